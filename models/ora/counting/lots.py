"""The places where a card could ever go, and what it would find there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hortus.games.ora.cards import FOREST, Card, Terrain
from hortus.games.ora.land import MOUNTAIN_COLUMN, Land, Side, Space, Tile
from hortus.games.ora.scoring import WATER_DWELLING, dwelling_value

Need = Literal["nothing", "forest", "moor", "district", "plot"]

_TERRAINS_BY_COLUMN = {
    (column, terrain, "district" if side.is_district else "plot")
    for side in Side
    for (column, _), terrain in Tile(side, 0).terrain.items()
}


class Lot(NamedTuple):
    terrain: Terrain
    needs: Need
    """What must be cleared or bought first."""
    dwelling_beside: int
    settlements_beside: int
    open_sides: int
    """How many of its neighbours could still take a card. Water is not among them."""

    def gain(self, card: Card) -> int:
        """What the card scores here, before any other new card."""
        own = card.dwelling + self.dwelling_beside if card.is_settlement else 0
        return card.economic + own + added_dwelling(card) * self.settlements_beside


def added_dwelling(card: Card) -> int:
    """The Houseboat's value takes the place of the water's."""
    return card.dwelling - WATER_DWELLING * (Terrain.WATER in card.terrains)


def lot_at(land: Land, space: Space, terrain: Terrain) -> Lot:
    """A space of the land, or one that a tile could add."""
    cards, (column, row) = land.cards, space
    if space in land.terrain:
        needs: Need = (
            "nothing" if space not in cards else "forest" if cards[space] == FOREST else "moor"
        )
    else:
        needs = "district" if (column, terrain, "district") in _TERRAINS_BY_COLUMN else "plot"
    if column == MOUNTAIN_COLUMN:
        around = [(column - 1, row), (column - 1, row + 1)]
    elif terrain is Terrain.WATER:
        around = [(column + 1, row)]
    else:
        around = [(column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row)]
        if column + 1 == MOUNTAIN_COLUMN and (column + 1, row - 1) in land.terrain:
            around[-1] = (column + 1, row - 1)
    dwelling = sum(dwelling_value(land, at) for at in around if at in land.terrain)
    if terrain is Terrain.COAST:
        dwelling += WATER_DWELLING * (needs == "plot")
        around.remove((column - 1, row))
    taken = [cards[at] for at in around if at in cards and not cards[at].is_landscape]
    settlements = sum(card.is_settlement for card in taken)
    return Lot(terrain, needs, dwelling, settlements, len(around) - len(taken))


def near_lots(land: Land) -> Iterator[Lot]:
    """One for each space that is open on the land, or that a tile could add beside a card."""
    for space, terrain in land.terrain.items():
        if space not in land.cards or land.cards[space].is_landscape:
            yield lot_at(land, space, terrain)
    rows = [row for _, row in land.terrain]
    for row in range(min(rows) - 1, max(rows) + 2):
        for column, terrain, _ in sorted(_TERRAINS_BY_COLUMN, key=str):
            # Water and mountains count only for their own tile, so new ones are always far.
            is_outer = terrain in (Terrain.WATER, Terrain.MOUNTAIN)
            if (column, row) not in land.terrain and not is_outer:
                lot = lot_at(land, (column, row), terrain)
                if lot not in FAR_LOTS:
                    yield lot


FAR_LOTS = (
    Lot(Terrain.WATER, "plot", 0, 0, 1),
    Lot(Terrain.COAST, "plot", WATER_DWELLING, 0, 3),
    Lot(Terrain.PLAINS, "district", 0, 0, 4),
    Lot(Terrain.HILLSIDE, "district", 0, 0, 4),
    Lot(Terrain.HILLSIDE, "plot", 0, 0, 4),
    Lot(Terrain.MOUNTAIN, "plot", 0, 0, 2),
)
"""Every kind of space on a new tile that touches no card laid so far."""
