"""Gardens, tiles and spaces as the board shows them, each with its name in words."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from hortus.games.leaves.cards import Cards, Kind
from hortus.games.leaves.garden import COUNTS
from hortus.games.leaves.layout import Layout, Point
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.tiles import COLOURS, MUSHROOM, PUDDLE, Terrain
from hortus.languages import noun, tr
from hortus.views import svg
from hortus.views.leaves import pieces
from hortus.views.leaves.palette import FILLS
from hortus.views.leaves.pieces import SPACE, TILE
from hortus.web.game import Drawing, Prose

_MARGIN = 4
_LEAST_ACROSS, _LEAST_DOWN = 5, 3
"""In tiles, so that a young garden is not drawn huge."""
_PLACE = r"-?\d+,-?\d+"
_MOVE = re.compile(rf"((?:[PYOVGW]\*?){{2}}/(?:[PYOVGW]\*?){{2}})(?: {_PLACE}(?: \w+@{_PLACE})*)?")


def garden(
    layout: Layout,
    dwellers: Mapping[Kind, Iterable[Point]],
    cards: Cards,
    *,
    room: Iterable[Point] = (),
    framed: Iterable[Point] = (),
    lit: Collection[Point] | None = None,
    shown: Collection[str] = COUNTS,
) -> Drawing:
    """`room` is further tiles to keep in view. Spaces that are not `lit` are dimmed."""
    dimmed = () if lit is None else layout.spaces.keys() - lit
    parts = [
        *(pieces.tile(at, own) for at, own in layout.tiles.items()),
        *(_box(at, TILE, "frame", rx=8) for at in framed),
        *(_box(at, SPACE, "veil") for at in sorted(dimmed)),
        *pieces.tokens(layout, dwellers, cards, shown),
    ]
    xs, ys = zip(*layout.tiles, *room, strict=True)
    (left, width), (top, height) = _span(xs, _LEAST_ACROSS), _span(ys, _LEAST_DOWN)
    return Drawing((left, top, width, height), "".join(parts))


def miniature(layout: Layout) -> Drawing:
    """The colours alone."""
    squares = (
        svg.rect(x, y, 1, 1, fill=FILLS[terrain[0]]) for (x, y), terrain in layout.spaces.items()
    )
    (left, right), (top, bottom) = (
        (min(own), max(own)) for own in zip(*layout.spaces, strict=True)
    )
    return Drawing((left, top, right - left + 1, bottom - top + 1), "".join(squares))


def tile(terrains: Sequence[Terrain | None]) -> Drawing:
    names = ", ".join(terrain_name(terrain) for terrain in terrains if terrain)
    label = tr("Tile: {spaces}", spaces=names)
    return Drawing((0, 0, TILE, TILE), pieces.tile((0, 0), terrains), label)


def space(terrain: Terrain) -> Drawing:
    box = (-SPACE / 2, -SPACE / 2, SPACE, SPACE)
    return Drawing(box, pieces.space(terrain), terrain_name(terrain).capitalize())


def token(count: str) -> Drawing:
    return Drawing((-12, -12, 24, 24), pieces.token(count, 0, 0))


def terrain_name(terrain: Terrain) -> str:
    if terrain == PUDDLE:
        return noun("puddle")
    colour = noun(COLOURS[terrain[0]])
    return tr("{colour} with a mushroom", colour=colour) if MUSHROOM in terrain else colour


def place_name(at: Point) -> str:
    """For those who cannot see the garden."""
    return tr("Column {x}, row {y}", x=at[0], y=at[1])


def prose(text: str) -> Prose:
    """A tile's picture stands for its code, and for the place that follows it in a move."""
    parts = _MOVE.split(text)
    return [tile(read_tile(part)) if index % 2 else part for index, part in enumerate(parts)]


def _box(at: Point, side: int, role: str, **style: float) -> str:
    return svg.rect(at[0] * side, at[1] * side, side, side, **style, **{"class": role})


def _span(places: Sequence[int], least: int) -> tuple[float, float]:
    size = max(least, max(places) - min(places) + 1) * TILE + 2 * _MARGIN
    return (min(places) + max(places) + 1) * TILE / 2 - size / 2, size
