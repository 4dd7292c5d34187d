"""Whole jobs on the board of Under the Leaves, by taps alone."""

import re

import pytest
from playwright.sync_api import expect

import hortus
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.tiles import faces
from hortus.web.leaves.drawing import terrain_name
from support.browser import DESKTOP, PHONE, button, check_looks, tap

CODE = re.compile(r"[PYOVGW]\*?[PYOVGW]\*?/[PYOVGW]|@\d|`")
CORNERS = ("Top left", "Top right", "Bottom left", "Bottom right")
CHOICE = """game = "leaves"
cards = ["runner", "collector", "shy"]
market = ["Y*V/PP", "WY/VV", "O*Y/PP"]
start = "WP/VY*"
moves = ["PP/OG* 1,0", "YY/PW 0,1"]
"""


def name_tile(page, tile, route="setup"):
    """Taps the colour of each space that is asked for, until the tile is settled."""
    for _ in CORNERS:
        corner = CORNERS.index(page.locator(".keypad").get_attribute("aria-label"))
        colour = terrain_name(read_tile(tile)[corner]).capitalize()
        tap(page, button(page, colour, exact=True), route)
        if not button(page, "Take back the last colour").and_(page.locator(":enabled")).count():
            return
    raise AssertionError(f"four taps did not settle {tile}")


def lay_any_tile(page):
    tap(page, page.locator(".offer:enabled").first, "look")
    tap(page, page.locator(".place.open").first, "look")
    if not button(page, "Lay the tile").count():
        tap(page, page.locator(".candidate").first, "look")
    tap(page, "Lay the tile", "look")


def saved(games):
    (path,) = games.glob("*.toml")
    return hortus.load(path)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_from_an_empty_table_to_advice_and_the_next_draw(visit, games, device):
    page = visit(device=device, color_scheme="dark" if device is DESKTOP else "light")
    page.get_by_role("link", name="Set up a table").first.click()
    tap(page, "Restless", "setup")
    check_looks(page)
    tap(page, "Next: the gardens", "setup")
    name_tile(page, "WP/VY*")
    tap(page, "Column 1, row 0: add a tile", "setup")
    check_looks(page)
    name_tile(page, "PP/OG*")
    page.reload()
    tap(page, "Next: the garden of Wren", "setup")
    name_tile(page, "YW/P*O")
    tap(page, "Next: the market", "setup")
    for tile in ("O*Y/PP", "WY/VV", "Y*P/GG"):
        name_tile(page, tile)
    button(page, "Start the game").click()

    button(page, "Advice").click()
    expect(button(page, "Think longer")).to_be_visible()
    expect(page.locator(".advice li")).to_have_count(4)
    expect(page.locator(".garden .advised.best")).to_be_visible()
    assert not CODE.search(page.locator("main").text_content())
    check_looks(page)
    before = saved(games)
    assert before.cards.leaf == "restless"
    assert [*before.players[0].picture.values()] == ["W", "P", "P", "P", "V", "Y*", "O", "G*"]
    assert str(before.players[1].start) == "YW/P*O"

    tap(page, "Play it", "look")
    name_tile(page, "WG/OO", "look")
    after = saved(games)
    assert len(after.players[1].moves) == 1
    assert faces([read_tile("WG/OO")]) < faces(after.market)


def test_a_move_with_a_choice_by_keyboard_then_rated_undone_and_redone(visit, games):
    (games / "choice.toml").write_text(CHOICE)
    page = visit("/?game=choice", DESKTOP)
    expect(page.locator(".offer")).to_have_count(3)
    page.keyboard.press("1")
    button(page, "Column 1, row 1: earns").press("Enter")
    expect(page.get_by_text("Tap where the piece goes.")).to_be_visible()
    assert not button(page, "Lay the tile").count()
    for place in ("Column 1, row 1", "Column 2, row 2"):
        tap(page, f"Piece: {place}", "look")
    button(page, "Rate it").click()
    expect(page.locator(".advice")).to_contain_text("Your move")

    page.keyboard.press("l")
    expect(page.locator(".keypad")).to_be_visible()
    assert str(saved(games).players[0].moves[-1]) == "Y*V/PP 1,1 collector@1,1 collector@2,2"
    tap(page, "Undo", "look")
    assert (games / "choice.toml").read_text() == CHOICE
    tap(page, "Redo", "look")
    assert len(saved(games).players[0].moves) == 3


def test_pieces_in_doubt_light_up_and_are_written_as_marks(visit, games):
    picture = 'garden = """\nW P P P\nV Y* O G*\n. . Y* V\n. . P P\n"""\n'
    (games / "doubt.toml").write_text(
        CHOICE.partition("start")[0].replace('"Y*V/PP"', '"WO/GG"') + picture
    )
    page = visit("/?game=doubt")
    button(page, "Change the table").click()
    expect(page.locator(".candidate")).to_have_count(3)
    for place in ("Column 1, row 1", "Column 3, row 1"):
        tap(page, f"Piece: {place}", "setup")
    check_looks(page)
    tap(page, "Next: the market", "setup")
    button(page, "Save the changes").click()
    expect(page.get_by_text("Take a tile.")).to_be_visible()
    assert [*map(str, saved(games).players[0].marks)] == ["collector@1,1", "collector@3,1"]


def test_hortus_deals_and_replies_and_undo_goes_back_to_the_player(visit, games):
    page = visit("/#/play/leaves")
    page.get_by_label("Who plays Wren").select_option(label="hortus: beginner")
    button(page, "Start the game").click()
    lay_any_tile(page)
    expect(button(page, "Round 2/12")).to_be_visible()
    position = saved(games)
    assert [len(player.moves) for player in position.players] == [1, 1]
    assert len(position.market) == 3
    assert not page.locator(".advice, .advised").count()

    page.reload()
    expect(button(page, "Round 2/12")).to_be_visible()
    tap(page, "Undo", "look")
    assert [len(player.moves) for player in saved(games).players] == [0, 0]


def test_the_last_move_opens_the_score_whose_lines_light_up_and_claims_are_checked(visit, games):
    (games / "end.toml").write_text(hortus.dumps(hortus.load("leaves-last-move")))
    page = visit("/?game=end")
    lay_any_tile(page)
    score = hortus.score(saved(games))
    expect(page.locator("tfoot td")).to_have_text([str(own.total) for own in score.players])
    expect(page.locator(".verdict")).to_contain_text(score.winners[0])
    tap(page, f"{score.players[0].name}, Hummingbirds", "look")
    assert 0 < page.locator(".garden .veil").count() < 52

    button(page, "Check the players").click()
    verdicts = page.locator(".claim .verdict strong")
    expect(verdicts).to_have_text(["Right."] * len(score.players))
    button(page, "One more").click()
    expect(verdicts.first).to_have_text("Wrong.")
    check_looks(page)


def test_a_review_opens_a_turn_and_a_variation_leaves_the_game_alone(visit, games):
    text = hortus.dumps(hortus.load("leaves-finished", at=4))
    (games / "short.toml").write_text(text)
    page = visit("/?game=short", DESKTOP)
    tap(page, button(page, "Review", exact=True), "look")
    button(page, "Review the game").click()
    expect(page.get_by_text("Tap a bar")).to_be_visible()
    expect(page.locator(".graph .hotspot")).to_have_count(4)
    tap(page, "Round 1: about", "look")
    tap(page, "The move played", "look")
    check_looks(page)
    tap(page, "Lay the tile", "look")
    tap(page, "Back to the game", "look")

    tap(page, "Moves", "look")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".steps")).to_contain_text("3 / 4")
    lay_any_tile(page)
    expect(page.get_by_text("Variation, not saved")).to_be_visible()
    check_looks(page)
    assert (games / "short.toml").read_text() == text


def test_hints_lead_to_the_answer_of_a_puzzle_in_french(visit):
    page = visit("/#/puzzles/leaves", locale="fr-FR")
    page.locator(".rows a").first.click()
    while True:
        tap(page, "Un indice", "look")
        expect(page.locator(".offer[aria-pressed=true]")).to_be_visible()
        tap(page, "Un autre indice", "look")
        expect(page.locator(".place.hinted")).to_be_visible()
        tap(page, "Un autre indice", "look")
        tap(page, "Poser la tuile", "look")
        if not button(page, "Un indice").count():
            break
    expect(page.get_by_text("Résolu")).to_be_visible()
    assert not CODE.search(page.locator("main").text_content())
    check_looks(page)
    page.get_by_role("link", name="Retour").click()
    expect(page.get_by_role("img", name="Résolu")).to_have_count(1)
    check_looks(page)
