"""Gardens as SVG."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hortus.games.leaves.layout import Point, spaces_of
from hortus.games.leaves.tiles import MUSHROOM, Tile, face
from hortus.languages import tr
from hortus.views import svg
from hortus.views.leaves.palette import FILLS
from hortus.views.leaves.scene import AXES, DWELLER_NAMES, LETTERS, Bed, LeavesScene
from hortus.views.svg import Figure

Piece = Callable[[float, float], str]
"""Draws something small around a point."""

_SPACE = 38
_TILE = 2 * _SPACE
_AXIS = 26
_GARDENS_ACROSS = 2
_OFFER_ACROSS = 6
_DWELLER_FILLS = {"leaf": "#2f6b34", "mushroom": "#8a4b26", "puddle": "#1f5f9e"}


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
    placed = Figure(0, 0, drawn).at(_AXIS - xs[0] * _TILE, _AXIS - ys[0] * _TILE)
    grid = Figure(len(xs) * _TILE + 2 * _AXIS, len(ys) * _TILE + 2 * _AXIS, [placed])
    tallies = (svg.caption(tally, 12) for tally in bed.tallies)
    return svg.stack([svg.caption(bed.heading, 15, font_weight="bold"), *tallies, grid], 0)


def _tile(x: int, y: int, tile: Tile) -> Iterator[str]:
    for (column, row), terrain in zip(spaces_of((x, y)), tile, strict=True):
        left, top = column * _SPACE, row * _SPACE
        yield svg.rect(left, top, _SPACE, _SPACE, fill=FILLS[terrain[0]], stroke=svg.PAPER)
        yield svg.label(left + 10, top + 11, terrain[0], 13, font_weight="bold")
        if MUSHROOM in terrain:
            yield _mushroom(left + 28, top + 11)
    yield svg.rect(
        x * _TILE, y * _TILE, _TILE, _TILE, fill="none", stroke=svg.INK, stroke_width=1.5
    )


def _marks(bed: Bed) -> Iterator[str]:
    yield from (_frame(x, y) for x, y in bed.marked)
    for number, (x, y) in enumerate(bed.new if len(bed.new) > 1 else (), 1):
        yield svg.circle(x * _TILE + _SPACE, y * _TILE + _SPACE, 8, fill=svg.ACCENT)
        yield svg.label(x * _TILE + _SPACE, y * _TILE + _SPACE, str(number), 11, fill="#fff")


def _frame(x: int, y: int) -> str:
    line: dict[str, str | float] = {"fill": "none", "stroke": svg.ACCENT, "stroke_width": 4}
    return svg.rect(x * _TILE, y * _TILE, _TILE, _TILE, rx=3, **line)


def _pieces(bed: Bed) -> Iterator[str]:
    """Pieces stand in a row along the foot of their space."""
    standing: dict[Point, list[Piece]] = {
        space: [partial(_dweller, kind) for kind in kinds] for space, kinds in bed.dwellers.items()
    }

    def put(spaces: Sequence[Point], piece: Piece) -> None:
        emptiest = min(spaces, key=lambda space: len(standing.get(space, ())))
        standing.setdefault(emptiest, []).append(piece)

    for at, count in bed.layout.hummingbirds.items():
        for _ in range(count):
            put(spaces_of(at), _hummingbird)
    for zone in bed.layout.pollinated_zones:
        put(sorted(zone), _bee)
    for (column, row), pieces in standing.items():
        for index, piece in enumerate(pieces, 1):
            yield piece(_SPACE * (column + (index - 0.5) / len(pieces)), row * _SPACE + 27)


def _axes(xs: range, ys: range) -> Iterator[str]:
    """Tiles are numbered above and left, spaces below and right."""
    for x in xs:
        yield svg.label((x + 0.5) * _TILE, ys[0] * _TILE - 12, str(x), font_weight="bold")
    for y in ys:
        yield svg.label(xs[0] * _TILE - 14, (y + 0.5) * _TILE, str(y), font_weight="bold")
    for column in range(2 * xs.start, 2 * xs.stop):
        yield svg.label(
            (column + 0.5) * _SPACE, ys.stop * _TILE + 11, str(column), 10, fill=svg.FAINT
        )
    for row in range(2 * ys.start, 2 * ys.stop):
        yield svg.label(xs.stop * _TILE + 12, (row + 0.5) * _SPACE, str(row), 10, fill=svg.FAINT)


def _offer(name: str, tiles: Sequence[Tile], to_take: Tile | None) -> Figure:
    def loose_tile(tile: Tile) -> Figure:
        marks = [_frame(0, 0)] if to_take and face(tile) == to_take else []
        return Figure(_TILE, _TILE, [*_tile(0, 0, tile), *marks])

    loose = [*map(loose_tile, tiles)]
    rows = svg.rows(loose, _OFFER_ACROSS, 12)
    return svg.stack([svg.caption(name, font_weight="bold"), *rows], 6)


def _legend(scene: LeavesScene) -> Figure:
    keys: dict[str, Piece] = {
        tr("mushroom"): _mushroom,
        tr("pollinated zone"): _bee,
        tr("hummingbird"): _hummingbird,
        **{name(): partial(_dweller, kind) for kind, name in DWELLER_NAMES.items()},
    }
    entries = [
        svg.beside([Figure(18, 16, [piece(9, 8)]), svg.caption(name, 11)], 4)
        for name, piece in keys.items()
    ]
    remarks = [
        ", ".join(letter() for letter in LETTERS),
        AXES(),
        tr("Red frames mark the tile to take, and where to lay it.") * bool(scene.to_take),
    ]
    return svg.stack([*svg.rows(entries, 3, 16), svg.paragraphs(remarks, 11)], 4)


def _shapes(x: float, y: float, *paths: tuple[str, str]) -> str:
    """Outlined paths with their fills, drawn around x,y."""
    outline: dict[str, str | float] = {"stroke": svg.INK, "stroke_width": 0.7}
    parts = [svg.element("path", None, d=path, fill=fill, **outline) for path, fill in paths]
    return Figure(0, 0, parts).at(x, y)


def _mushroom(x: float, y: float) -> str:
    return _shapes(x, y, ("M-2 0h4l1 7h-6z", "#fffaf0"), ("M-7 1a7 7.5 0 0 1 14 0z", "#c8402f"))


def _bee(x: float, y: float) -> str:
    wings = "M0-2c-8-4-2-9 0 0c2-9 8-4 0 0z"
    body = "M-7 2a7 4.5 0 0 0 14 0a7 4.5 0 0 0-14 0z"
    stripes = "M-3.5-1.8h1.6v7.6h-1.6zM1-2.2h1.6v8.4h-1.6z"
    return _shapes(x, y, (wings, "#fff"), (body, "#ffc800"), (stripes, svg.INK))


def _hummingbird(x: float, y: float) -> str:
    bird = "M10-4L5-5Q2-7 0-3L-6-8Q-6-2-3 1L-9 7Q3 6 5-2.5z"
    return _shapes(x, y, (bird, "#0f9c96"))


def _dweller(kind: str, x: float, y: float) -> str:
    disc = svg.circle(x, y, 7.5, fill=_DWELLER_FILLS[kind], stroke="#fff")
    return disc + svg.label(x, y, kind[0].upper(), 10, fill="#fff", font_weight="bold")
