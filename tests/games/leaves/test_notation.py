"""Tiles, moves, cards and pictures as text."""

import pytest

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.cards import Cards, read_cards
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.picture import layout_of, read_picture, write_picture


@pytest.mark.parametrize(
    "text", ["PP/OG* -1,0 flirty@1,-2", "  pp / og*  -1, 0   Flirty @ 1,-2 # a note"]
)
def test_a_move_is_read_in_any_case_and_spacing(text):
    move = read_move(text)
    assert move == (("P", "P", "O", "G*"), (-1, 0), (("flirty", (1, -2)),))
    assert str(move) == "PP/OG* -1,0 flirty@1,-2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("PP/OG*", "is no move"),
        ("PPOG 1,0", "is no move"),
        ("PP/OG* 1", "is no move"),
        ("PP/OX 1,0", "unknown colour 'X'"),
        ("PP/OW* 1,0", "never on a puddle"),
        ("PP/OG* 1,0 flirty", "is no piece"),
        ("PP/OG* 1,0 flirtee@1,0", "did you mean 'flirty'"),
    ],
)
def test_an_unreadable_move_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        read_move(text)


def test_cards_come_in_any_order_and_by_their_alias():
    cards = read_cards(["Burly", "shy", " meticulous ", "LONER"])
    assert cards == Cards("thoughtful", "loner", "shy", burly=True)
    assert read_cards(["réfléchi, solitaire et timide", "and burly"]) == cards


@pytest.mark.parametrize("words", [["host", "diver"], ["runner", "flirty", "host", "diver"]])
def test_each_kind_has_exactly_one_card(words):
    with pytest.raises(InputError, match="one leaf card"):
        read_cards(words)


PICTURE = """
O O  P* O
G W  Y  W
. .  G  G
. .  W  Y
"""


def test_a_picture_is_placed_by_its_start_tile_however_that_lies():
    assert layout_of(read_picture(PICTURE)).tiles == {
        (-1, 0): read_tile("OO/GW"),
        (0, 0): read_tile("P*O/YW"),
        (0, 1): read_tile("GG/WY"),
    }


def test_a_written_picture_reads_back():
    picture = read_picture(PICTURE)
    assert read_picture(write_picture(picture)) == picture


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("W O\n G G", "the picture shows 0"),
        ("W P  W O\n V Y*  Y P*", "the picture shows 2"),
        ("W P  G G\n V Y*  G G", "the box has no tile GG/GG"),
        ("W P  W\n V Y*  G", "does not have 2×2 spaces"),
        ("W P . .\n V Y* . .\n . . W O\n . . G G", "1,1 is not joined"),
        ("W P" + " W O" * 13 + "\n V Y*" + " G G" * 13, "14 tiles"),
    ],
)
def test_a_picture_that_is_no_garden_is_illegal(text, reason):
    with pytest.raises(IllegalError, match=reason):
        layout_of(read_picture(text))


def test_an_unknown_letter_in_a_picture_is_placed():
    with pytest.raises(InputError, match="line 2, space 1: unknown colour 'Q'"):
        read_picture("W P\nQ Y*")
