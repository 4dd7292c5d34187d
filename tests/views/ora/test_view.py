import random
from io import StringIO
from xml.etree import ElementTree

import pytest
from rich.console import Console

from hortus.games.ora.cards import CARDS
from hortus.games.ora.picture import Picture, read_picture
from hortus.games.ora.position import GamePosition, Holding, TablePosition
from hortus.solver.ora.layout.dealing import deal_cards, deal_land
from hortus.views.ora.view import VIEW
from hortus.views.svg import ACCENT, document

SOLO = GamePosition(log=("CONFIG 1 france long", "START R G", "USE LR1", "COMMIT"))
PEAKS = "P:moor P P P:SG5 H:LR1 H M:G28\nP P P:LR2 P P:LR3 H ^"


def table(land, name="1"):
    return TablePosition(players=(Holding(name, Picture(land)),))


def drawn(position, before=None, width=80):
    console = Console(file=StringIO(), width=1000, color_system=None)
    console.print(VIEW.draw(position, before, width))
    return console.file.getvalue()


def words_in_svg(position, before=None):
    svg = document(VIEW.figure(position, before), "Ora")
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


@pytest.mark.parametrize("width", [64, 80, 120])
def test_the_largest_land_fits_and_shows_every_card(width):
    dice = random.Random(0)
    buildings, settlements = deal_cards(dice)
    land = deal_land(dice, 9, 9, buildings + settlements)
    drawing = drawn(table(land), width=width)
    assert max(len(line) for line in drawing.splitlines()) <= width
    ids = {card.id for card in land.without_landscape().cards.values()}
    assert all(id_ in drawing for id_ in ids)
    assert ids < set(words_in_svg(table(land)))


@pytest.mark.parametrize("width", range(44, 68, 4))
def test_a_dwelling_value_stands_apart_however_narrow_the_column(width):
    drawing = drawn(table(read_picture(PEAKS.replace("G28", "G22")).land), width=width)
    assert " -4│" in drawing


def test_lines_break_between_goods():
    wide = drawn(SOLO, width=1000)
    wheel = next(line for line in wide.splitlines() if line.startswith("Wheel"))
    assert wheel.replace(", ", ",\n") in drawn(SOLO, width=12)


def test_changes_are_marked():
    land = read_picture(PEAKS).land
    before, after = table(land), table(land.with_card(CARDS["F08"], (3, 1)))
    assert "*" not in drawn(after)
    assert drawn(after, before).count("P*") == 1
    assert "".join(VIEW.figure(after, before).elements).count(ACCENT) == 1


def test_a_move_marks_the_building_that_it_uses():
    after = SOLO.extended(["USE LR3", "COMMIT"])
    drawing = drawn(after, SOLO)
    assert drawing.startswith("After the move of player R:")
    assert ("P*LR3" in drawing, "H*LR1" in drawing) == (True, False)
    assert "After" not in drawn(SOLO, SOLO)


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
