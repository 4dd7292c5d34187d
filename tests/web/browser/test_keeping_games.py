"""The page's games are files: listed, shared between devices, and never overwritten."""

import re

from playwright.sync_api import expect

import hortus
from hortus.puzzles.editing import add_move
from support.browser import DESKTOP, button, check_looks, tap
from support.server import serving

GAME = """game = "leaves"  # Sunday
market = ["O*Y/PP", "WY/VV", "Y*P/GG"]

[[players]]
name = "<b>Ana</b>"
start = "WP/VY*"

[[players]]
name = "Bo"
start = "WO/YP*"
"""


def hold_a_move(page):
    tap(page, page.locator(".offer").first, "look")
    tap(page, page.locator(".place.open").first, "look")


def moves_in(path):
    return [[*map(str, player.moves)] for player in hortus.load(path).players]


def test_paste_rename_download_delete_and_restore(visit, games):
    page = visit()
    button(page, "Open a file").click()
    page.get_by_label("Or paste").fill(GAME.replace("WY/VV", "WW/VV"))
    button(page, "Open the game").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("WW/VV")
    check_looks(page)
    page.get_by_label("Or paste").fill(GAME)
    button(page, "Open the game").click()
    expect(page.locator(".seats .name").first).to_have_text("<b>Ana</b>")

    page.get_by_role("link", name="Go back").click()
    button(page, "Options for").click()
    button(page, "Rename").click()
    page.get_by_label("Name of the game").fill("Été 100%")
    page.keyboard.press("Enter")
    button(page, "Options for Été 100%").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.path().read_text() == GAME

    button(page, "Options for Été 100%").click()
    button(page, "Delete", exact=True).click()
    expect(page.get_by_text("1 deleted game")).to_be_visible()
    assert not (games / "Été 100%.toml").exists()
    button(page, "Restore").click()
    expect(page.get_by_role("link", name="Été 100%")).to_have_count(2)
    check_looks(page)
    page.get_by_role("link", name="Carry on").click()
    expect(page.locator(".offer")).to_have_count(3)


def test_an_upload_from_windows_and_a_change_of_language(visit):
    page = visit(device=DESKTOP)
    button(page, "Open a file").click()
    file = {"name": "club.toml", "mimeType": "text/plain", "buffer": GAME.encode("utf-16")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_role("heading", level=1)).to_have_text("club")
    button(page, "More").click()
    button(page, "Settings").click()
    button(page, "Français").click()
    expect(page.get_by_role("rowheader", name="Abeilles")).to_be_visible()


def test_two_devices_and_the_command_line_share_a_game(visit, games):
    (path := games / "ours.toml").write_text(GAME)
    phone, desktop = visit("/?game=ours"), visit("/?game=ours", DESKTOP)
    hold_a_move(phone)
    tap(phone, "Lay the tile", "look")
    expect(desktop.locator(".keypad")).to_be_visible()
    add_move(str(path), "", draw="WG/OO")
    expect(phone.get_by_text("Bo, take a tile.")).to_be_visible()
    assert "# Sunday" in path.read_text()


def test_a_move_made_elsewhere_first_is_not_overwritten(visit, games):
    (path := games / "ours.toml").write_text(GAME)
    page = visit("/?game=ours")
    hold_a_move(page)

    def sleep_through_polls(route):
        is_poll = "if-none-match" in route.request.headers
        route.fulfill(status=304) if is_poll else route.continue_()

    page.route(re.compile("/api/games/"), sleep_through_polls)
    add_move(str(path), "WY/VV 0,1", draw="WG/OO")
    button(page, "Lay the tile").click()
    expect(page.get_by_text("changed elsewhere first")).to_be_visible()
    expect(page.get_by_text("Bo, take a tile.")).to_be_visible()
    assert moves_in(path) == [["WY/VV 0,1"], []]


def test_a_move_waits_for_a_server_that_was_stopped(visit, games):
    (path := games / "ours.toml").write_text(GAME)
    with serving(games) as address:
        page = visit(f"{address}/?game=ours")
        hold_a_move(page)
    button(page, "Lay the tile").click()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    assert moves_in(path) == [[], []]
    with serving(games, port=int(address.rpartition(":")[2])):
        expect(page.locator(".keypad")).to_be_visible()
        expect(page.get_by_text("The connection is lost")).to_be_hidden()
    assert [*map(len, moves_in(path))] == [1, 0]
