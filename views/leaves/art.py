"""Gardens as SVG."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.layout import spaces_of
from hortus.games.leaves.tiles import Tile, face
from hortus.languages import tr
from hortus.views import svg
from hortus.views.leaves import pieces
from hortus.views.leaves.pieces import SPACE, TILE
from hortus.views.leaves.scene import AXES, DWELLER_NAMES, LETTERS, Bed, LeavesScene
from hortus.views.svg import Figure

Piece = Callable[[float, float], str]
"""Draws something small around a point."""

_AXIS = 26
_GARDENS_ACROSS = 2
_OFFER_ACROSS = 6


def figure(scene: LeavesScene) -> Figure:
    offers = (_offer(name, tiles, scene.to_take) for name, tiles in scene.offers.items())
    parts = [svg.paragraphs(scene.setting, 13), gardens(scene), *offers, _legend(scene)]
    return svg.stack(parts, 16)


def gardens(scene: LeavesScene) -> Figure:
    return svg.stack(svg.rows([*map(_garden, scene.beds)], _GARDENS_ACROSS), 16)


def _garden(bed: Bed) -> Figure:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*bed.tiles, strict=True))
    drawn = [
        *(part for (x, y), tile in bed.tiles.items() for part in _tile(x, y, tile)),
        *_marks(bed),
        *_pieces(bed),
        *_axes(xs, ys),
    ]
    placed = Figure(0, 0, drawn).at(_AXIS - xs[0] * TILE, _AXIS - ys[0] * TILE)
    grid = Figure(len(xs) * TILE + 2 * _AXIS, len(ys) * TILE + 2 * _AXIS, [placed])
    tallies = (svg.caption(tally, 12) for tally in bed.tallies)
    return svg.stack([svg.caption(bed.heading, 15, font_weight="bold"), *tallies, grid], 0)


def _tile(x: int, y: int, tile: Tile) -> Iterator[str]:
    """With the letters that a move is typed in, clear of the hummingbirds in the middle."""
    yield pieces.tile((x, y), tile)
    for (column, row), terrain in zip(spaces_of((x, y)), tile, strict=True):
        across = x * TILE + (TILE - 8 if column % 2 else 8)
        yield svg.label(across, row * SPACE + 9, terrain[0], 10, font_weight="bold")


def _marks(bed: Bed) -> Iterator[str]:
    yield from (_frame(x, y) for x, y in bed.marked)
    for number, (x, y) in enumerate(bed.new if len(bed.new) > 1 else (), 1):
        yield svg.circle(x * TILE + SPACE, y * TILE + 10, 8, fill=svg.ACCENT)
        yield svg.label(x * TILE + SPACE, y * TILE + 10, str(number), 11, fill="#fff")


def _frame(x: int, y: int) -> str:
    line: dict[str, str | float] = {"fill": "none", "stroke": svg.ACCENT, "stroke_width": 4}
    return svg.rect(x * TILE, y * TILE, TILE, TILE, rx=3, **line)


def _pieces(bed: Bed) -> Iterator[str]:
    dwellers = {
        kind: [space for space, kinds in bed.dwellers.items() for own in kinds if own == kind]
        for kind in KINDS
    }
    return pieces.tokens(bed.layout, dwellers, bed.cards)


def _axes(xs: range, ys: range) -> Iterator[str]:
    """Tiles are numbered above and left, spaces below and right."""
    for x in xs:
        yield svg.label((x + 0.5) * TILE, ys[0] * TILE - 12, str(x), font_weight="bold")
    for y in ys:
        yield svg.label(xs[0] * TILE - 14, (y + 0.5) * TILE, str(y), font_weight="bold")
    for column in range(2 * xs.start, 2 * xs.stop):
        yield svg.label(
            (column + 0.5) * SPACE, ys.stop * TILE + 11, str(column), 10, fill=svg.FAINT
        )
    for row in range(2 * ys.start, 2 * ys.stop):
        yield svg.label(xs.stop * TILE + 12, (row + 0.5) * SPACE, str(row), 10, fill=svg.FAINT)


def _offer(name: str, tiles: Sequence[Tile], to_take: Tile | None) -> Figure:
    def loose_tile(tile: Tile) -> Figure:
        marks = [_frame(0, 0)] if to_take and face(tile) == to_take else []
        return Figure(TILE, TILE, [*_tile(0, 0, tile), *marks])

    loose = [*map(loose_tile, tiles)]
    rows = svg.rows(loose, _OFFER_ACROSS, 12)
    return svg.stack([svg.caption(name, font_weight="bold"), *rows], 6)


def _legend(scene: LeavesScene) -> Figure:
    keys: dict[str, Piece] = {
        tr("mushroom"): pieces.mushroom,
        tr("pollinated zone"): partial(pieces.token, "bees"),
        tr("hummingbird"): partial(pieces.token, "hummingbirds"),
        **{name(): partial(pieces.token, kind) for kind, name in DWELLER_NAMES.items()},
    }
    entries = [
        svg.beside([Figure(24, 22, [piece(12, 8)]), svg.caption(name, 11)], 4)
        for name, piece in keys.items()
    ]
    remarks = [
        ", ".join(letter() for letter in LETTERS),
        AXES(),
        tr("Red frames mark the tile to take, and where to lay it.") * bool(scene.to_take),
    ]
    return svg.stack([*svg.rows(entries, 3, 16), svg.paragraphs(remarks, 11)], 4)
