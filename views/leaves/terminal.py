"""Gardens in letters and box lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from operator import itemgetter

from rich.console import Group, RenderableType
from rich.text import Text

from hortus.games.leaves.layout import Point, spaces_of
from hortus.games.leaves.tiles import Terrain, Tile
from hortus.views.leaves.palette import FILLS
from hortus.views.leaves.scene import Bed, Scene
from hortus.views.text import text

_SPACE = 3
_PITCH = 2 * _SPACE + 1
_ROWS = 3
_GUTTER = 4
_GAP = 2
_NEW = "bold red"

# By the lines that meet: 1 left, 2 right, 4 up, 8 down.
_JOINTS = " ───│┘└┴│┐┌┬│┤├┼"
_NEW_JOINTS = " ═══║╝╚╩║╗╔╦║╣╠╬"
_KEYS = {"leaf": "l", "mushroom": "m", "puddle": "p"}

Canvas = dict[Point, tuple[str, str]]
"""A character and its style, by column and row."""


def draw(scene: Scene, width: int) -> RenderableType:
    blocks = [block for bed in scene.beds for block in _blocks(bed, width)]
    lines: list[Text] = [*map(text, scene.setting)]
    for row in _rows_of(blocks, width):
        lines += [Text(), *_side_by_side(row)]
    for name, tiles in scene.offers.items():
        lines += [Text(), *_offer(name, tiles, width)]
    return Group(*lines, Text(), text(_legend(scene), "dim"))


def _legend(scene: Scene) -> str:
    kinds = {kind for bed in scene.beds for there in bed.dwellers.values() for kind in there}
    several = any(len(there) > 1 for bed in scene.beds for there in bed.dwellers.values())
    parts = [
        "W puddle",
        "* mushroom",
        "^ hummingbird" if any(bed.layout.hummingbirds for bed in scene.beds) else None,
        *(f"{key} {kind} dweller" for kind, key in _KEYS.items() if kind in kinds),
        "+ several" if several else None,
        "═ new" if any(bed.new for bed in scene.beds) else None,
    ]
    unbroken = (part.replace(" ", "=", 1) for part in parts if part)
    return f"{'  '.join(unbroken)}. Tiles are numbered above and left, spaces below and right."


def _blocks(bed: Bed, width: int) -> Iterator[list[Text]]:
    """The garden under its heading, in several strips if it is wider than the terminal."""
    xs = [x for x, _ in bed.layout.tiles]
    columns = max(1, (width - 2 * _GUTTER - 1) // _PITCH)
    for left in range(min(xs), max(xs) + 1, columns):
        grid = _grid(bed, [at for at in bed.layout.tiles if left <= at[0] < left + columns])
        if left == min(xs):
            room = min(width, max(32, *(line.cell_len for line in grid)))
            grid = [*_headings(bed, room), *grid]
        yield grid


def _headings(bed: Bed, room: int) -> list[Text]:
    heading = text(bed.heading, "bold")
    heading.truncate(room, overflow="ellipsis")
    return [heading, *map(Text, bed.tallies)]


def _grid(bed: Bed, tiles: Sequence[Point]) -> list[Text]:
    canvas: Canvas = {}
    _frame(canvas, tiles, _JOINTS, "dim")
    _frame(canvas, [at for at in tiles if at in bed.new], _NEW_JOINTS, _NEW)
    for x, y in tiles:
        for index, space in enumerate(spaces_of((x, y))):
            corner = (x * _PITCH + 1 + index % 2 * _SPACE, y * _ROWS + 1 + index // 2)
            _write(canvas, corner, _cell(bed, space), _style(bed.layout.spaces[space]))
        birds = "^" * bed.layout.hummingbirds.get((x, y), 0)
        _write(canvas, ((x + 1) * _PITCH - len(birds), y * _ROWS), birds, "bold cyan")
        if (x, y) in bed.new and len(bed.new) > 1:
            _write(canvas, (x * _PITCH + 1, y * _ROWS), str(bed.new.index((x, y)) + 1), _NEW)
    _axes(canvas, tiles)
    return _lines(canvas)


def _cell(bed: Bed, space: Point) -> str:
    there = bed.dwellers.get(space, [])
    mark = "+" if len(there) > 1 else "".join(_KEYS[kind] for kind in there)
    return f"{mark:1}{bed.layout.spaces[space]:2}"


def _style(terrain: Terrain) -> str:
    return f"#000000 on {FILLS[terrain[0]]}"


def _frame(canvas: Canvas, tiles: Sequence[Point], joints: str, style: str) -> None:
    arms: dict[Point, int] = {}

    def join(first: Point, second: Point, towards: int, back: int) -> None:
        arms[first] = arms.get(first, 0) | towards
        arms[second] = arms.get(second, 0) | back

    for x, y in tiles:
        left, top = x * _PITCH, y * _ROWS
        for column in range(left, left + _PITCH):
            for row in (top, top + _ROWS):
                join((column, row), (column + 1, row), 2, 1)
        for row in range(top, top + _ROWS):
            for column in (left, left + _PITCH):
                join((column, row), (column, row + 1), 8, 4)
    canvas.update({point: (joints[meeting], style) for point, meeting in arms.items()})


def _axes(canvas: Canvas, tiles: Sequence[Point]) -> None:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*tiles, strict=True))
    left, top, right, bottom = xs[0] * _PITCH, ys[0] * _ROWS, xs.stop * _PITCH, ys.stop * _ROWS
    for x in xs:
        _write(canvas, (x * _PITCH + 1, top - 1), f"{x:>3}", "bold")
        _write(canvas, (x * _PITCH, bottom + 1), f"{2 * x:>3}{2 * x + 1:>3}", "dim")
    for y in ys:
        _write(canvas, (left - _GUTTER, y * _ROWS + 1), f"{y:>3}", "bold")
        for half in (0, 1):
            _write(canvas, (right + 1, y * _ROWS + 1 + half), f"{2 * y + half:>3}", "dim")


def _write(canvas: Canvas, start: Point, words: str, style: str) -> None:
    canvas.update({(start[0] + n, start[1]): (letter, style) for n, letter in enumerate(words)})


def _lines(canvas: Canvas) -> list[Text]:
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    lines = []
    for row in rows:
        runs = groupby((canvas.get((column, row), (" ", "")) for column in columns), itemgetter(1))
        lines.append(Text.assemble(*(("".join(c for c, _ in run), style) for style, run in runs)))
    return lines


def _block_width(block: Sequence[Text]) -> int:
    return max(line.cell_len for line in block)


def _rows_of(blocks: Sequence[list[Text]], width: int) -> list[list[list[Text]]]:
    rows: list[list[list[Text]]] = [[]]
    for block in blocks:
        if rows[-1] and sum(_block_width(one) + _GAP for one in [*rows[-1], block]) > width + _GAP:
            rows.append([])
        rows[-1].append(block)
    return rows


def _side_by_side(blocks: Sequence[list[Text]]) -> Iterator[Text]:
    widths = [*map(_block_width, blocks)]
    for parts in zip_longest(*blocks, fillvalue=Text()):
        pairs = zip(parts, widths, strict=True)
        line = Text(" " * _GAP).join(part + " " * (room - part.cell_len) for part, room in pairs)
        line.rstrip()
        yield line


def _offer(name: str, tiles: Sequence[Tile], width: int) -> Iterator[Text]:
    """A row of loose tiles, such as the market."""
    across = max(1, (width - len(name)) // (2 * _SPACE + _GAP))
    for first in range(0, len(tiles), across):
        if first:
            yield Text()
        for half in (0, 2):
            line = Text(name if first == half == 0 else " " * len(name))
            for tile in tiles[first : first + across]:
                line.append(" " * _GAP)
                for terrain in tile[half : half + 2]:
                    line.append(f" {terrain:2}", _style(terrain))
            yield line
