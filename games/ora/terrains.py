"""What the shape of a land tells, where its picture leaves out a terrain."""

from collections.abc import Mapping

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.land import HEARTLAND_TERRAIN, MOUNTAIN_COLUMN, Space

_BY_COLUMN = dict(enumerate(map(Terrain, "WCPPPPHHM"), -2))
_EITHER_SIDE = 3
"""The one column in which the two sides of a district differ."""


def implied_terrain(space: Space, cards: Mapping[Space, Card]) -> tuple[Terrain | None, bool]:
    """The terrain that the tiles put there, if any, and whether that is certain."""
    column, row = space
    if space in HEARTLAND_TERRAIN:
        return HEARTLAND_TERRAIN[space], True
    if column in (-2, MOUNTAIN_COLUMN) and space not in cards:
        return None, True  # An empty edge is what a row that has slid sideways looks like.
    if column != _EITHER_SIDE:
        return _BY_COLUMN.get(column), True
    first, *others = (cards.get((left, row)) for left in range(_EITHER_SIDE))
    needs_hills = space in cards and Terrain.PLAINS not in cards[space].terrains
    if needs_hills or first == MOOR or FOREST in others:
        return Terrain.HILLSIDE, True
    return Terrain.PLAINS, first == FOREST
