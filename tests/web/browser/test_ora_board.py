"""Whole jobs on the board of Ora et Labora, by taps alone."""

import re

from playwright.sync_api import expect

import hortus
from hortus.web.ora.board import BOARD
from hortus.web.ora.faces import name_of
from support.browser import DESKTOP, button, check_looks, tap
from support.ora_board import CODE

FINAL_LAND = [
    ["", "fishing", "market", "", "kiln", "farming", "", "hilltop", "château"],
    ["", "harb", "", "", "", "shanty", "", "artist"],
]
"""By a few letters of each name. Columns run from the water to the mountain."""
FINAL_GOODS = {"Coins": 9, "Wine": 2, "Books": 1, "Reliquaries": 1, "Wonders": 1}


def saved(games):
    (path,) = games.glob("*.toml")
    return hortus.load(path)


def look(page, control):
    tap(page, control, "look")


def set_up(page, *controls):
    for control in controls:
        tap(
            page,
            button(page, control, exact=True) if isinstance(control, str) else control,
            "setup",
        )


def check(page):
    check_looks(page)
    assert not CODE.search(page.locator("body").inner_text())


def next_tap(page, turn):
    """A simple player, who builds and settles when possible, and else works their own land."""
    choices = [
        ".dock .primary:enabled",
        ".cell:has(.gain)",
        ".loose.open",
        f".cell.open >> nth={-(turn % 2)}",
        ".dock .actions button >> nth=-1",
    ]
    return next(own.first for own in map(page.locator, choices) if own.count())


def test_a_whole_short_game_by_taps_to_its_final_score(visit, games):
    page = visit("/#/new/ora", reduced_motion="reduce")
    set_up(page, "3", "Ireland")
    check(page)
    look(page, "Start the game")
    # Red hires the Farmyard of Green, who sends the prior.
    for control in ("Green", "Farmyard", "Confirm", "Prior"):
        look(page, page.get_by_role("button", name=re.compile(f"^{control}")).first)
    check(page)
    for turn in range(400):
        if page.locator(".panel .score").count():
            break
        look(page, next_tap(page, turn))

    game = saved(games)
    totals = [str(player.total) for player in hortus.score(game).players]
    expect(page.locator(".score tfoot td")).to_have_text(totals)
    verbs = {line.split()[0] for line in game.log}
    assert game.is_over
    assert verbs >= {"USE", "BUILD", "SETTLE", "FELL_TREES", "CUT_PEAT", "WORK_CONTRACT"}
    check(page)


def test_a_final_table_is_entered_and_gets_its_true_total(visit, games):
    page = visit("/#/new/ora", DESKTOP, color_scheme="dark")
    set_up(page, "Finished", "1", "Lands")
    for plot in ("Coast plot", "Mountain plot"):
        set_up(page, "Add a district or a plot", plot, "Confirm")
    for row, names in enumerate(FINAL_LAND):
        for column, letters in enumerate(names):
            if letters:
                set_up(page, page.locator(".cell").nth(9 * row + column))
                page.get_by_role("searchbox").fill(letters)
                set_up(page, page.locator(".found button").first)
    for name, count in FINAL_GOODS.items():
        page.get_by_role("textbox", name=name, exact=True).fill(str(count))
        with page.expect_response("**/api/board/setup?*"):
            page.keyboard.press("Tab")
    check(page)
    look(page, "See the score")

    # Goods 45, economic values 39, and settlements of 24, -1, 23, 2 and 22.
    expect(page.locator(".score tbody td")).to_have_text(["45", "39", "70"])
    assert hortus.score(saved(games)).players[0].total == 154
    look(page, "Red, Settlements")
    look(page, page.locator(".detail", has_text="Fishing Village"))
    expect(page.locator(".cell.lit")).to_have_count(4)
    button(page, "Check the players").click()
    button(page, "One more").click()
    expect(page.locator(".claim .verdict")).to_contain_text("Wrong")
    button(page, "Show the best layout").click()
    expect(page.locator("section.best")).to_contain_text("Nothing beats that")
    check(page)


def test_a_puzzle_is_solved_by_moving_cards_in_french(visit):
    page = visit("/#/puzzle/ora/ora-02-good-neighbours", locale="fr-FR")
    answer = hortus.solve(hortus.load("ora-02-good-neighbours"), workers=1).after.holdings()[0].land
    look(page, page.locator(".loose").first)
    look(page, page.locator(".cell.open").first)
    look(page, "Un indice")
    expect(page.locator(".cell.changed")).to_have_count(1)  # A hint keeps the player's try.
    look(page, "Fermer")
    with hortus.language("fr"):
        for number, space in enumerate(answer.terrain):
            card, cell = answer.cards.get(space), page.locator(".cell").nth(number)
            if card and not card.is_landscape and name_of(card) not in cell.inner_text():
                look(page, page.locator(".spread").get_by_role("button", name=name_of(card)))
                look(page, cell)
    button(page, "Vérifier").click()
    expect(page.locator(".verdict.good")).to_be_visible()
    check(page)


def test_a_solo_plan_is_followed_and_made_again_when_it_is_left(visit, games):
    late = hortus.load("ora-solo-france")
    at = max(m.at for m in BOARD.timeline(late) if m.round == 30)
    (games / "solo.toml").write_text(hortus.dumps(hortus.load("ora-solo-france", at=at)))
    page = visit("/?game=solo")
    look(page, "Plan")
    expect(page.locator(".panel")).to_contain_text("It ends with")
    look(page, "Play it")
    expect(page.locator(".panel")).to_contain_text("It ends with")
    expect(page.locator(".panel")).not_to_contain_text("made again")
    look(page, "Pass")
    expect(page.locator(".panel")).to_contain_text("The plan was made again.")
    check(page)

    with page.expect_request("**/api/ora/plan?*") as asked:
        button(page, "Think longer").click()
    with page.expect_event("requestfailed", lambda request: request == asked.value):
        page.get_by_role("link", name="Go back").click()
