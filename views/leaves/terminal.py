"""Gardens in letters and box lines."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import Group, RenderableType
from rich.text import Text

from hortus.games.leaves.layout import Point, spaces_of
from hortus.games.leaves.tiles import Terrain, Tile
from hortus.views.canvas import DOUBLE, Box, Canvas
from hortus.views.flow import lines_that_fit, rows_that_fit
from hortus.views.leaves.palette import FILLS
from hortus.views.leaves.scene import AXES, Bed, LeavesScene
from hortus.views.text import text

_SPACE = 3
_PITCH = 2 * _SPACE + 1
_ROWS = 3
_GUTTER = 4
_GAP = 2
_NEW = "bold red"
_MARKS = {
    "b": "pollinated zone",
    "l": "leaf dweller",
    "m": "mushroom dweller",
    "p": "puddle dweller",
    "+": "several",
}


def draw(scene: LeavesScene, width: int) -> RenderableType:
    blocks = [block for bed in scene.beds for block in _blocks(bed, width)]
    lines: list[Text] = [*map(text, scene.setting)]
    for row in rows_that_fit(blocks, _block_width, _GAP, width):
        lines += [Text(), *_side_by_side(row)]
    for name, tiles in scene.offers.items():
        lines += [Text(), *_offer(name, tiles, width)]
    legend = [*lines_that_fit(_legend(scene), " " * _GAP, width), AXES]
    return Group(*lines, Text(), *(text(line, "dim") for line in legend))


def _legend(scene: LeavesScene) -> list[str]:
    marks = {mark for bed in scene.beds for mark in _marks(bed).values()}
    parts = [
        "W puddle",
        "* mushroom",
        "^ hummingbird" if any(bed.layout.hummingbirds for bed in scene.beds) else None,
        *(f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in marks),
        "═ new" if any(bed.new for bed in scene.beds) else None,
    ]
    return [part for part in parts if part]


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
    canvas, marks = Canvas(), _marks(bed)
    canvas.frame(map(_box, tiles), "dim")
    canvas.frame((_box(at) for at in tiles if at in bed.new), _NEW, DOUBLE)
    for at in tiles:
        left, top, right, _ = _box(at)
        for index, space in enumerate(spaces_of(at)):
            column, row = left + 1 + index % 2 * _SPACE, top + 1 + index // 2
            terrain = bed.layout.spaces[space]
            canvas.write(column, row, f"{marks.get(space, ' ')}{terrain:2}", _style(terrain))
        birds = "^" * bed.layout.hummingbirds.get(at, 0)
        canvas.write(right - len(birds), top, birds, "bold cyan")
        if at in bed.new and len(bed.new) > 1:
            canvas.write(left + 1, top, str(bed.new.index(at) + 1), _NEW)
    _axes(canvas, tiles)
    return canvas.lines()


def _box(at: Point) -> Box:
    x, y = at
    return x * _PITCH, y * _ROWS, (x + 1) * _PITCH, (y + 1) * _ROWS


def _marks(bed: Bed) -> dict[Point, str]:
    """A bee stands for each pollinated zone, on a space without dwellers if there is one."""
    letters = {space: [kind[0] for kind in kinds] for space, kinds in bed.dwellers.items()}
    for zone in bed.layout.pollinated_zones:
        letters.setdefault(min(sorted(zone), key=letters.__contains__), []).append("b")
    return {space: "+" if len(there) > 1 else there[0] for space, there in letters.items()}


def _style(terrain: Terrain) -> str:
    return f"#000000 on {FILLS[terrain[0]]}"


def _axes(canvas: Canvas, tiles: Sequence[Point]) -> None:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*tiles, strict=True))
    left, top, right, bottom = xs[0] * _PITCH, ys[0] * _ROWS, xs.stop * _PITCH, ys.stop * _ROWS
    for x in xs:
        canvas.write(x * _PITCH + 1, top - 1, f"{x:>3}", "bold")
        canvas.write(x * _PITCH, bottom + 1, f"{2 * x:>3}{2 * x + 1:>3}", "dim")
    for y in ys:
        canvas.write(left - _GUTTER, y * _ROWS + 1, f"{y:>3}", "bold")
        for half in (0, 1):
            canvas.write(right + 1, y * _ROWS + 1 + half, f"{2 * y + half:>3}", "dim")


def _block_width(block: Sequence[Text]) -> int:
    return max(line.cell_len for line in block)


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
