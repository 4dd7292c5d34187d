"""Gardens in letters and box lines."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from hortus.games.leaves.layout import Point, spaces_of
from hortus.games.leaves.tiles import Terrain, Tile, face
from hortus.languages import Phrase, tr
from hortus.views.canvas import DOUBLE, Box, Canvas
from hortus.views.flow import even_strips, rows_that_fit
from hortus.views.leaves.palette import FILLS
from hortus.views.leaves.scene import AXES, DWELLER_NAMES, LETTERS, Bed, LeavesScene
from hortus.views.page import Page, width_of

_SPACE = 3
_PITCH = 2 * _SPACE + 1
_ROWS = 3
_HEADING = 32
_NEW = "bold red"
_MARKS = {
    "b": Phrase("pollinated zone"),
    **{kind[0]: name for kind, name in DWELLER_NAMES.items()},
    "+": Phrase("several"),
}


def write(scene: LeavesScene, page: Page) -> None:
    for line in scene.setting:
        page.say(line)
    page.side_by_side(block for bed in scene.beds for block in _blocks(bed, page.width))
    for name, tiles in scene.offers.items():
        page.gap()
        page.say(name)
        for row in rows_that_fit(tiles, lambda _: _PITCH + 1, 1, page.width):
            page.lines += _loose(row, scene.to_take)
    if scene.beds:
        page.gap()
        page.legend(_legend(scene))
        page.say(AXES(), "dim")


def _legend(scene: LeavesScene) -> list[str]:
    marks = {mark for bed in scene.beds for mark in _marks(bed).values()}
    parts = [
        tr("═ the advised move") if scene.to_take else None,
        tr("═ new") if any(bed.new for bed in scene.beds) else None,
        *(letter() for letter in LETTERS),
        tr("* mushroom"),
        tr("^ hummingbird") if any(bed.layout.hummingbirds for bed in scene.beds) else None,
        *(f"{mark} {meaning()}" for mark, meaning in _MARKS.items() if mark in marks),
    ]
    return [part for part in parts if part]


def _blocks(bed: Bed, width: int) -> Iterator[list[Text]]:
    """The garden under its heading, in several strips if it is wider than the terminal."""

    def grid(columns: Sequence[int], tight: bool) -> list[Text]:
        return _grid(bed, [at for at in bed.tiles if at[0] in columns], tight)

    xs = sorted({x for x, _ in bed.tiles})
    strips = even_strips(xs, lambda columns: width_of(grid(columns, tight=True)) <= width)
    for columns in strips:
        roomy = grid(columns, tight=False)
        lines = roomy if width_of(roomy) <= width else grid(columns, tight=True)
        above = Page(min(width, max(_HEADING, width_of(lines))))
        if columns is strips[0]:
            above.say(bed.heading, "bold")
            for tally in bed.tallies:
                above.say(tally)
        else:
            above.say(tr("Further right:"), "dim")
        yield [*above.lines, *lines]


def _grid(bed: Bed, tiles: Sequence[Point], tight: bool) -> list[Text]:
    canvas, marks = Canvas(), _marks(bed)
    canvas.frame(map(_box, tiles), "dim")
    canvas.frame((_box(at) for at in tiles if at in bed.marked), _NEW, DOUBLE)
    for at in tiles:
        left, top, right, _ = box = _box(at)
        _fill(canvas, box, bed.tiles[at], (marks.get(space, " ") for space in spaces_of(at)))
        birds = "^" * bed.layout.hummingbirds.get(at, 0)
        canvas.write(right - len(birds), top, birds, "bold cyan")
        if at in bed.new and len(bed.new) > 1:
            canvas.write(left + 1, top, str(bed.new.index(at) + 1), _NEW)
    _axes(canvas, tiles, tight)
    return canvas.lines()


def _loose(tiles: Sequence[Tile], to_take: Tile | None) -> list[Text]:
    """A row of tiles that lie in no garden, such as the market."""
    canvas = Canvas()
    for index, tile in enumerate(tiles):
        left = index * (_PITCH + 2)
        box = left, 0, left + _PITCH, _ROWS
        if to_take and face(tile) == to_take:
            canvas.frame([box], _NEW, DOUBLE)
        else:
            canvas.frame([box], "dim")
        _fill(canvas, box, tile)
    return canvas.lines()


def _fill(canvas: Canvas, box: Box, tile: Tile, marks: Iterable[str] = " " * 4) -> None:
    left, top, _, _ = box
    for index, (terrain, mark) in enumerate(zip(tile, marks, strict=True)):
        column, row = left + 1 + index % 2 * _SPACE, top + 1 + index // 2
        canvas.write(column, row, f"{mark}{terrain:2}", _style(terrain))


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


def _axes(canvas: Canvas, tiles: Sequence[Point], tight: bool) -> None:
    """Numbers that are `tight` against the frame leave room for one more tile on a phone."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*tiles, strict=True))
    left, top, right, bottom = xs[0] * _PITCH, ys[0] * _ROWS, xs.stop * _PITCH, ys.stop * _ROWS
    for x in xs:
        canvas.write(x * _PITCH + 1, top - 1, f"{x:>3}", "bold")
        canvas.write(x * _PITCH, bottom + 1, f"{2 * x:>3}{2 * x + 1:>3}", "dim")
    for y in ys:
        number = str(y) if tight else f"{y:>3} "
        canvas.write(left - len(number), y * _ROWS + 1, number, "bold")
        for half in (0, 1):
            space = str(2 * y + half).rjust(2 if tight else 3)
            canvas.write(right + 1, y * _ROWS + 1 + half, space, "dim")
