import random
import re
from xml.etree import ElementTree

import pytest

from hortus.games.ora.cards import CARDS
from hortus.games.ora.land import Land
from hortus.games.ora.picture import Picture, read_picture
from hortus.games.ora.position import GamePosition, Holding, TablePosition
from hortus.solver.ora.layout.dealing import deal_cards, deal_land
from hortus.views.ora import terminal
from hortus.views.ora.scene import Estate, OraScene
from hortus.views.ora.view import VIEW
from hortus.views.page import Page
from hortus.views.svg import ACCENT, document

SOLO = GamePosition(log=("CONFIG 1 france long", "START R G", "USE LR1", "COMMIT"))
PEAKS = "P:moor P P P:SG5 H:LR1 H M:G28\nP P P:LR2 P P:LR3 H ^"


def table(land, name="1"):
    return TablePosition(players=(Holding(name, Picture(land)),))


def text_of(drawing, width=80):
    page = Page(width)
    drawing.write(page)
    return str(page)


def drawn(position, before=None, width=80):
    return text_of(VIEW.whole(position, before), width)


def words_in_svg(position, before=None):
    svg = document(VIEW.whole(position, before).figure(), "Ora")
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


def test_a_land_reads_without_colour():
    position = TablePosition(players=(Holding("1", read_picture(PEAKS)),))
    lines = drawn(position).splitlines()
    assert lines[0] == "Player 1: 22 points (goods 0, economic 14, settlements 8)"
    assert lines[1].split() == list("0123456")
    assert [cell.split() for cell in lines[3].split("│")[4:8]] == [
        ["P", "SG5", "5"],
        ["H", "LR1", "3"],
        ["H"],
        ["M", "G28", "7"],
    ]
    assert "=8" in lines[6]


@pytest.mark.parametrize("width", [30, 33, 40, 64, 80, 120])
def test_the_largest_land_fits_and_shows_every_card(width):
    dice = random.Random(0)
    buildings, settlements = deal_cards(dice)
    land = deal_land(dice, 9, 9, buildings + settlements)
    drawing = drawn(table(land), width=width)
    assert max(len(line) for line in drawing.splitlines()) <= width
    ids = {card.id for card in land.without_landscape().cards.values()}
    assert all(id_ in drawing for id_ in ids)
    spaces = re.findall(r"│[WCPHM](?= )", drawing)
    assert len(spaces) == len(land.terrain)
    assert ids < set(words_in_svg(table(land)))


@pytest.mark.parametrize("width", range(44, 68, 4))
def test_a_dwelling_value_stands_apart_however_narrow_the_column(width):
    drawing = drawn(table(read_picture(PEAKS.replace("G28", "G22")).land), width=width)
    assert " -4│" in drawing


@pytest.mark.parametrize("width", [11, 12, 13])
def test_no_letter_of_a_name_is_lost(width):
    ground = read_picture(PEAKS).land.ground
    for card in CARDS.values():
        land = Land(ground, {(0, 0): card})
        page = Page(width)
        terminal.write(OraScene((), (Estate("", (), land, None),), {}), page)
        cell = "".join(re.findall(r"│(.*?)│", str(page).partition("Further")[0]))
        assert card.name.replace(" ", "") in re.sub(r"[ -]", "", cell)


def test_changes_are_marked():
    land = read_picture(PEAKS).land
    before, after = table(land), table(land.with_card(CARDS["F08"], (3, 1)))
    assert "*" not in drawn(after)
    assert drawn(after, before).count("P*") == 1
    assert "".join(VIEW.whole(after, before).figure().elements).count(ACCENT) == 1


def test_a_move_marks_the_building_that_it_uses():
    after = SOLO.extended(["USE LR3", "COMMIT"])
    drawing = drawn(after, SOLO)
    assert ("P*LR3" in drawing, "H*LR1" in drawing) == (True, False)
    assert "*" not in drawn(SOLO, SOLO)


def test_a_game_shows_its_wheel_goods_clergy_and_display():
    drawing = drawn(SOLO)
    for words in (
        "Round 1, action 2 of 2",
        "clay 0",
        "Goods: 2 clay",
        "@L",
        "Neutral",
        "G01 Priory",
    ):
        assert words in drawing
    assert {"Wheel", "joker", "L", "Display", "Priory"} < set(words_in_svg(SOLO))


def test_a_name_stays_text():
    position = table(read_picture(PEAKS).land, name="<b>[red]&")
    assert "<b>[red]&" in drawn(position)
    assert any("<b>[red]&" in words for words in words_in_svg(position))


def test_a_work_contract_is_marked_before_its_owner_answers():
    log = ("CONFIG 3 france long", "START R G B")
    before = GamePosition(log=log)
    drawing = drawn(before.extended(["WORK_CONTRACT LG2 Pn"]), before)
    assert ("P*LG2" in drawing, "P*LR2" in drawing) == (True, False)


def test_advice_leaves_the_goods_and_the_wheel_as_they_are():
    before = GamePosition(log=("CONFIG 3 france long", "START R G B", "COMMIT"))
    built = text_of(VIEW.advised(before, before.extended(["BUILD G01 3 1", "COMMIT"])))
    felled = text_of(VIEW.advised(before, before.extended(["FELL_TREES 1 0", "COMMIT"])))
    facts = {line for line in drawn(before).splitlines() if line.startswith(("Goods", "Wh", "Pl"))}
    assert facts <= set(built.splitlines())
    assert built.index("Player G") < built.index("P*G01") < built.index("Player R")
    assert "*G01 Priory" in built
    assert (felled.count("│P*"), felled.count("forest")) == (1, drawn(before).count("forest"))


def test_a_change_shows_only_the_lands_that_it_touches():
    before = GamePosition(log=("CONFIG 3 france long", "START R G B"))
    used = before.extended(["USE LR1", "COMMIT"])
    hired = before.extended(["WORK_CONTRACT LB1 Pn", "WITH_LAYBROTHER", "USE LB1", "COMMIT"])
    for one, other, names in ((before, used, "R"), (used, before, "R"), (before, hired, "RB")):
        assert re.findall(r"Player (\w)", text_of(VIEW.changed(one, other))) == [*names]


def test_advice_for_a_player_out_of_turn_begins_with_their_land():
    before = GamePosition(log=("CONFIG 3 france long", "START R G B"))
    after = before.extended(["COMMIT", "COMMIT", "USE LB1", "COMMIT"])
    assert re.findall(r"Player (\w)", text_of(VIEW.advised(before, after))) == ["B", "R", "G"]
