import pytest

from hortus.games.ora.cards import CARDS, FOREST, MOOR
from hortus.games.ora.land import HEARTLAND, Side, Tile

MOUNTAINS = HEARTLAND.with_tiles([Tile(Side.MOUNTAIN, 0), Tile(Side.MOUNTAIN, 2)])


def rows(land, side, **rules):
    return [tile.row for tile in land.tiles_for([side], **rules)]


def test_a_district_goes_above_or_below_and_brings_its_forests():
    assert rows(HEARTLAND, Side.HILLS) == [-1, 2]
    land = HEARTLAND.with_tile(Tile(Side.HILLS, 2))
    assert [land.cards.get((column, 2)) for column in range(4)] == [MOOR, FOREST, FOREST, None]
    assert (land.districts, land.plots) == (1, 0)


def test_a_plot_touches_the_middle_or_a_plot_on_its_side():
    assert rows(HEARTLAND, Side.COAST) == rows(MOUNTAINS, Side.COAST) == [-1, 0, 1]
    assert rows(MOUNTAINS, Side.MOUNTAIN) == [-2, 4]


def test_touching_a_plot_is_enough_for_a_district_only_by_the_coast_rule():
    land = HEARTLAND.with_tiles([Tile(Side.COAST, 1), Tile(Side.COAST, 3)])
    assert rows(land, Side.PLAINS) == [-1, 2]
    assert rows(land, Side.PLAINS, district_by_coast=True) == [-1, 2, 3, 4]


def test_a_hillside_touches_the_mountain_of_its_own_plot_only():
    assert set(MOUNTAINS.neighbours((5, 1))) == {(5, 0), (5, 2), (4, 1), (6, 0)}
    assert set(MOUNTAINS.neighbours((5, 2))) == {(5, 1), (5, 3), (6, 2)}
    for space in MOUNTAINS.terrain:
        assert all(space in MOUNTAINS.neighbours(other) for other in MOUNTAINS.neighbours(space))


@pytest.mark.parametrize(
    ("card", "space", "reason"),
    [
        ("G22", (6, 1), "named by its upper row: 6,0"),
        ("G12", (9, 9), "no land at 9,9"),
        ("G12", (1, 0), "taken by the forest"),
        ("G12", (6, 0), "goes on coast, plains or hillside, and 6,0 is mountain"),
        ("G02", (3, 0), "not beside another one"),
    ],
)
def test_a_refusal_names_the_rule(card, space, reason):
    assert reason in MOUNTAINS.why_not_card(CARDS[card], space)


def test_the_listed_spaces_are_those_with_no_refusal():
    for card in CARDS.values():
        allowed = [at for at in MOUNTAINS.terrain if not MOUNTAINS.why_not_card(card, at)]
        assert MOUNTAINS.spaces_for(card) == allowed
