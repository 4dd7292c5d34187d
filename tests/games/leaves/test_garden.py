"""Laying tiles, bees and hummingbirds."""

import pytest

from hortus.games.errors import IllegalError
from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move, read_tile
from support.leaves_pictures import lay

BEGUN = Garden.begin(read_tile("WP/VY*"), Cards())


def running(name, text, turns, **keys):
    return [garden.counts[name] for garden in lay(text, turns.split(), **keys)]


def test_a_start_tile_alone_earns_nothing():
    assert BEGUN.value() == 0


@pytest.mark.parametrize("at", ["1,0", "-1,0", "0,1", "0,-1"])
def test_a_tile_may_lie_on_any_side_and_need_not_match(at):
    assert BEGUN.after(read_move(f"GG/OO {at}")).moves_left == 11


@pytest.mark.parametrize("at", ["1,1", "-1,1", "2,0"])
def test_a_tile_must_touch_by_a_whole_side(at):
    with pytest.raises(IllegalError, match="shares no side"):
        BEGUN.after(read_move(f"WO/GG {at}"))


def test_a_tile_cannot_cover_another():
    with pytest.raises(IllegalError, match="already lies at 0,0"):
        BEGUN.after(read_move("WO/GG 0,0"))


def test_a_garden_may_have_a_hole():
    garden = BEGUN
    for at in ["1,0", "2,0", "2,1", "2,2", "1,2", "0,2", "0,1"]:
        garden = garden.after(read_move(f"WO/GG {at}"))
    assert (1, 1) in garden.layout.openings()


def test_a_first_tile_has_four_places_and_eight_orientations():
    assert len({move for move, _ in BEGUN.legal_moves(read_tile("WO/GG"))}) == 32


def test_the_game_ends_after_twelve_rounds():
    garden = BEGUN
    for x in range(1, 13):
        garden = garden.after(read_move(f"WO/GG {x},0"))
    assert garden.moves_left == 0
    with pytest.raises(IllegalError, match="12 rounds"):
        garden.after(read_move("WO/GG 13,0"))


THREE_ZONES = """
O P  P V  G P  P Y  G P  P O
W Y  P G  Y O  P V  O Y  P V
. .  P P  P P  P O  . .  . .
. .  O Y  V G  Y G  . .  . .
"""


def test_a_new_zone_pays_every_zone_of_its_colour():
    assert running("bees", THREE_ZONES, "1,0 2,0 3,0 4,0 5,0") == [1, 1, 3, 3, 6]


def test_growth_pays_nothing():
    assert running("bees", THREE_ZONES, "1,0 1,1 2,1 3,1 3,0") == [1, 1, 1, 1, 1]


def test_merged_zones_keep_their_bees_and_then_count_as_one():
    turns = "1,0 2,0 3,0 1,1 3,1 2,1 4,0 5,0"
    assert running("bees", THREE_ZONES, turns) == [1, 1, 3, 3, 3, 3, 3, 5]


THREE_COLOURS = """
W P  P P
Y Y  Y O
G V  O O
V G  G V
"""


def test_each_colour_is_paid_by_itself():
    assert running("bees", THREE_COLOURS, "0,1 1,1 1,0") == [0, 0, 3]


def test_corners_join_no_zone_and_puddles_are_no_colour():
    text = """
    P P  G O
    Y W  W Y
    V W  P P
    G G  O V
    """
    assert running("bees", text, "1,0 0,1 1,1") == [0, 0, 0]


def test_a_hummingbird_ignores_the_puddle_and_may_sit_on_the_start_tile():
    first, _, last = lay(THREE_COLOURS, ["1,0", "0,1", "1,1"])
    assert first.layout.hummingbirds == {(0, 0): 1}
    assert last.layout.hummingbirds == {(0, 0): 1, (1, 0): 1}


def test_a_tile_holds_up_to_three_hummingbirds():
    text = """
    . .  P P  . .
    . .  P P  . .
    P P  P P  P P
    P P  P W  P P
    . .  P P  . .
    . .  P P  . .
    """
    # Neighbours at a right angle add nothing; each opposite pair adds one.
    assert running("hummingbirds", text, "-1,0 0,-1 1,0 0,1", start=(1, 1)) == [2, 3, 5, 7]


def test_a_space_serves_several_kinds():
    text = """
    P P*  P* P
    W O   P  V
    """
    (garden,) = lay(text, ["1,0"])
    assert garden.counts == {"bees": 1, "hummingbirds": 0, "leaf": 1, "mushroom": 1, "puddle": 0}
