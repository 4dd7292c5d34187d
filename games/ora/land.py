"""A player's land: its tiles, its adjacency, and where a card may be laid."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from hortus.games.ora.cards import (
    CLAY_MOUND,
    CLOISTER_OFFICE,
    FARMYARD,
    FOREST,
    MOOR,
    Card,
    Terrain,
)
from hortus.languages import Phrase, noun, one_of, tr

Space = tuple[int, int]
"""Column and row. A mountain is named by its upper row."""

TILES_IN_A_PILE = 9
MOUNTAIN_COLUMN = 6
BASIC_BUILDINGS: Mapping[Space, Card] = {
    (4, 0): CLAY_MOUND,
    (2, 1): FARMYARD,
    (4, 1): CLOISTER_OFFICE,
}


class Side(Enum):
    """The side of a district or a plot that lies face up."""

    HILLS = "HILLS"
    PLAINS = "PLAINS"
    COAST = "COAST"
    MOUNTAIN = "MOUNTAIN"

    @property
    def is_district(self) -> bool:
        return self in DISTRICT_SIDES


DISTRICT_SIDES = (Side.HILLS, Side.PLAINS)
PLOT_SIDES = (Side.COAST, Side.MOUNTAIN)


def _terrains(column: int, *rows: str) -> dict[Space, Terrain]:
    return {
        (column + right, down): Terrain(letter)
        for down, row in enumerate(rows)
        for right, letter in enumerate(row)
    }


HEARTLAND_TERRAIN: Mapping[Space, Terrain] = _terrains(0, "PPPPH", "PPPPP")
_HEARTLAND_LANDSCAPE = {(0, 0): MOOR, (1, 0): FOREST, (2, 0): FOREST, (0, 1): MOOR, (1, 1): FOREST}
_TILE_TERRAIN = {
    Side.HILLS: _terrains(0, "PPPHH"),
    Side.PLAINS: _terrains(0, "PPPPH"),
    Side.COAST: _terrains(-2, "WC", "WC"),
    Side.MOUNTAIN: _terrains(5, "HM", "H"),
}
_TILE_LANDSCAPE = {Side.HILLS: (MOOR, FOREST, FOREST), Side.PLAINS: (FOREST,)}
_TILE_NAMES = {
    Side.HILLS: Phrase("hills district in row {row}"),
    Side.PLAINS: Phrase("plains district in row {row}"),
    Side.COAST: Phrase("coast plot in rows {row} and {lower}"),
    Side.MOUNTAIN: Phrase("mountain plot in rows {row} and {lower}"),
}
_INNER_COLUMN = {Side.COAST: -1, Side.MOUNTAIN: 5}


class Tile(NamedTuple):
    """A district or a plot in its place. `row` is a plot's upper row."""

    side: Side
    row: int

    @property
    def terrain(self) -> dict[Space, Terrain]:
        return {(c, self.row + down): kind for (c, down), kind in _TILE_TERRAIN[self.side].items()}

    @property
    def landscape(self) -> dict[Space, Card]:
        """The forests and moors that come with the tile."""
        return {(c, self.row): card for c, card in enumerate(_TILE_LANDSCAPE.get(self.side, ()))}

    @property
    def command(self) -> str:
        return f"BUY_{'DISTRICT' if self.side.is_district else 'PLOT'} {self.row} {self.side.name}"

    def __str__(self) -> str:
        return _TILE_NAMES[self.side](row=self.row, lower=self.row + 1)


class Ground:
    """The terrain of a land. Lands that differ only in their cards share one."""

    def __init__(self, terrain: Mapping[Space, Terrain]) -> None:
        self.terrain: Mapping[Space, Terrain] = {
            space: terrain[space] for space in sorted(terrain, key=reading_order)
        }

    @cached_property
    def neighbours(self) -> Mapping[Space, tuple[Space, ...]]:
        return {space: tuple(self._beside(space)) for space in self.terrain}

    def _beside(self, space: Space) -> Iterator[Space]:
        column, row = space
        if column == MOUNTAIN_COLUMN:
            around = [
                (column, row - 2),
                (column - 1, row),
                (column - 1, row + 1),
                (column, row + 2),
            ]
        else:
            around = [(column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)]
            if column + 1 == MOUNTAIN_COLUMN:
                around.append((MOUNTAIN_COLUMN, row - 1))
        return (other for other in around if other in self.terrain)


class Land:
    """An immutable land. The methods that change it return a new one, and check no rule."""

    __slots__ = ("cards", "ground")

    def __init__(self, ground: Ground, cards: Mapping[Space, Card]) -> None:
        self.ground = ground
        self.cards = cards

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Land) and (self.cards, self.terrain) == (
            other.cards,
            other.terrain,
        )

    def __hash__(self) -> int:
        return hash(frozenset(self.cards.items()))

    @property
    def terrain(self) -> Mapping[Space, Terrain]:
        """Every space, by row and then by column."""
        return self.ground.terrain

    def neighbours(self, space: Space) -> tuple[Space, ...]:
        return self.ground.neighbours[space]

    def empty_spaces(self) -> list[Space]:
        return [space for space in self.terrain if space not in self.cards]

    def spaces_with(self, card: Card) -> list[Space]:
        """Where a card lies, by row and then by column. Forests and moors lie in many places."""
        return sorted((at for at, c in self.cards.items() if c.id == card.id), key=reading_order)

    def touches_cloister(self, space: Space) -> bool:
        cards = self.cards
        return any(at in cards and cards[at].cloister for at in self.ground.neighbours[space])

    def spaces_for(self, card: Card) -> list[Space]:
        """Every space where the card may be laid now."""
        cards, allowed = self.cards, card.terrains
        spaces = [at for at, kind in self.terrain.items() if kind in allowed and at not in cards]
        return [at for at in spaces if self.touches_cloister(at)] if card.cloister else spaces

    def why_not_card(self, card: Card, space: Space) -> str | None:
        """The rule that forbids laying the card there, or None."""
        at = space_name(space)
        if space not in self.terrain:
            column, row = space
            if column == MOUNTAIN_COLUMN and (column, row - 1) in self.terrain:
                upper = space_name((column, row - 1))
                return tr(
                    "a mountain is named by its upper row: {upper}, not {space}",
                    upper=upper,
                    space=at,
                )
            return tr("there is no land at {space}", space=at)
        if space in self.cards:
            return tr("{space} is taken by the {card}", space=at, card=noun(self.cards[space].name))
        if self.terrain[space] not in card.terrains:
            return wrong_terrain(card, space, self.terrain[space])
        if card.cloister and not self.touches_cloister(space):
            return tr(
                "the {card} is a cloister building, and {space} is not beside another one",
                card=noun(card.name),
                space=at,
            )
        return None

    def why_not_tile(self, tile: Tile, *, district_by_coast: bool = False) -> str | None:
        """The rule that forbids adding the tile, or None.

        With `district_by_coast`, a district may also go in any row that has coast.
        """
        terrain, row = self.terrain, tile.row
        if tile.side.is_district:
            if (0, row) in terrain:
                return tr("row {row} already holds the heartland or a district", row=row)
            if (0, row - 1) in terrain or (0, row + 1) in terrain:
                return None
            if district_by_coast and (_INNER_COLUMN[Side.COAST], row) in terrain:
                return None
            return tr(
                "row {row} is not directly above or below the heartland or a district", row=row
            )
        column = _INNER_COLUMN[tile.side]
        if (column, row) in terrain or (column, row + 1) in terrain:
            return tr("a {tile} overlaps another plot", tile=tile)
        if any(
            at in terrain for at in ((0, row), (0, row + 1), (column, row - 1), (column, row + 2))
        ):
            return None
        return tr(
            "a {tile} touches neither the heartland, a district nor a plot on its side", tile=tile
        )

    def tiles_for(
        self, sides: Iterable[Side] = Side, *, district_by_coast: bool = False
    ) -> list[Tile]:
        """Every place where a tile with one of these sides may be added now."""
        spaces = list(self.terrain)
        rows = range(spaces[0][1] - 2, spaces[-1][1] + 2)
        tiles = (Tile(side, row) for side in sides for row in rows)
        return [t for t in tiles if not self.why_not_tile(t, district_by_coast=district_by_coast)]

    @property
    def districts(self) -> int:
        return sum(column == 0 for column, _ in self.terrain) - 2

    @property
    def plots(self) -> int:
        return sum(column in _INNER_COLUMN.values() for column, _ in self.terrain) // 2

    @property
    def districts_left(self) -> int:
        """How many of the box's districts are not part of this land."""
        return max(0, TILES_IN_A_PILE - self.districts)

    @property
    def plots_left(self) -> int:
        return max(0, TILES_IN_A_PILE - self.plots)

    def with_card(self, card: Card, space: Space) -> "Land":
        """The land with the card on that space, in place of whatever lay there."""
        return Land(self.ground, {**self.cards, space: card})

    def without(self, *spaces: Space) -> "Land":
        return Land(self.ground, {at: c for at, c in self.cards.items() if at not in spaces})

    def with_tile(self, tile: Tile) -> "Land":
        return self.with_tiles((tile,))

    def with_tiles(self, tiles: Iterable[Tile]) -> "Land":
        terrain, cards = dict(self.terrain), dict(self.cards)
        for tile in tiles:
            terrain |= tile.terrain
            cards |= tile.landscape
        return Land(Ground(terrain), cards)

    def without_landscape(self) -> "Land":
        return Land(self.ground, {at: c for at, c in self.cards.items() if not c.is_landscape})

    def laid_as(self, other: "Land") -> "Land":
        """This terrain, forests and moors, under the buildings and settlements of `other`."""
        landscape = {at: card for at, card in self.cards.items() if card.is_landscape}
        return Land(self.ground, landscape | dict(other.without_landscape().cards))


def reading_order(space: Space) -> tuple[int, int]:
    return space[1], space[0]


def space_name(space: Space) -> str:
    return f"{space[0]},{space[1]}"


def terrains_of(card: Card) -> str:
    return one_of(noun(str(terrain)) for terrain in card.terrains)


def wrong_terrain(card: Card, space: Space, terrain: Terrain) -> str:
    return tr(
        "the {card} goes on {allowed}, and {space} is {terrain}",
        card=noun(card.name),
        allowed=terrains_of(card),
        space=space_name(space),
        terrain=noun(str(terrain)),
    )


HEARTLAND = Land(Ground(HEARTLAND_TERRAIN), {**_HEARTLAND_LANDSCAPE, **BASIC_BUILDINGS})
"""The land that a long game starts with."""
