"""Lands in letters and box lines."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from textwrap import wrap

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from hortus.games.ora.cards import Card
from hortus.games.ora.land import Space
from hortus.views.canvas import Canvas
from hortus.views.flow import broken_at_commas, lines_that_fit
from hortus.views.ora.palette import banner_fill, ground_fill
from hortus.views.ora.scene import Estate, OraScene, WheelStep, price_of
from hortus.views.text import text

_GUTTER = 4
_BARE, _WILD, _NARROWEST, _WIDEST = 3, 6, 5, 11
"""Widths of a column: with no card, with forests only, and with buildings."""
_NEW = "*"
_TERRAINS = ("W water", "C coast", "P plains", "H hillside", "M mountain")

_Cell = list[tuple[str, str]]
"""A space's lines, each with its style."""


def draw(scene: OraScene, width: int) -> RenderableType:
    parts: list[RenderableType] = [*map(text, scene.setting)]
    if scene.wheel:
        parts += map(text, broken_at_commas([_wheel(scene.wheel)], width))
    for estate in scene.estates:
        parts += [Text()] * bool(parts)
        facts = map(text, broken_at_commas(estate.facts, width))
        parts += [text(estate.heading, "bold"), *facts, *_grid(estate, width)]
    for keys in (_TERRAINS, _marks(scene)):
        parts += (text(line, "dim") for line in lines_that_fit(keys, "  ", width))
    for name, cards in scene.offers.items():
        parts += [Text(), _offer(name, cards)]
    return Group(*parts)


def _wheel(steps: Sequence[WheelStep]) -> str:
    shown = (f"{name} {step.amount}" for step in reversed(steps) for name in step.indicators)
    return f"Wheel: {', '.join(shown) or 'empty'}."


def _marks(scene: OraScene) -> list[str]:
    marks = ["top right: dwelling", "† cloister"]
    marks += ["= score"] * any(estate.points for estate in scene.estates)
    marks += ["@P prior", "@L lay brother"] * any(estate.clergy for estate in scene.estates)
    marks += [f"{_NEW} changed"] * any(estate.changed for estate in scene.estates)
    return marks


def _offer(name: str, cards: Sequence[Card]) -> Table:
    numbers = (Column(heading, justify="right") for heading in ("Econ", "Dwell"))
    table = Table(Column(name), "Cost", "Goes on", *numbers, box=None, pad_edge=False)
    for card in cards:
        table.add_row(
            f"{card.id} {card.name}{' †' * card.cloister}",
            price_of(card),
            " ".join(terrain.value for terrain in card.terrains),
            str(card.economic),
            str(card.dwelling),
        )
    return table


def _grid(estate: Estate, width: int) -> list[Text]:
    widths = _widths(estate, width)
    cells = {space: _cell(estate, space, widths[space[0]]) for space in estate.land.terrain}
    heights = dict.fromkeys(estate.rows, 1)
    for space, lines in cells.items():
        spill = 2 * (estate.height(space) - 1)  # A mountain also has the next row and its border.
        heights[space[1]] = max(heights[space[1]], len(lines) - spill)
    lefts, tops = _edges(widths, _GUTTER), _edges(heights, 1)

    canvas = Canvas()
    boxes = []
    for (column, row), lines in cells.items():
        top, bottom = tops[row], tops[row + estate.height((column, row))]
        boxes.append((lefts[column], top, lefts[column + 1], bottom))
        blank = [("", _ink(ground_fill(estate.land, (column, row))))] * (
            bottom - top - 1 - len(lines)
        )
        for y, (words, style) in enumerate(lines + blank, top + 1):
            canvas.write(lefts[column] + 1, y, words.ljust(widths[column]), style)
    canvas.frame(boxes, "dim")
    for column, room in widths.items():
        canvas.write(lefts[column] + 1, 0, str(column).center(room), "bold")
    for row in heights:
        canvas.write(0, tops[row] + 1, str(row).rjust(_GUTTER - 1), "bold")
    return canvas.lines()


def _edges(sizes: Mapping[int, int], first: int) -> dict[int, int]:
    """Where the border before each column or row lies, and the one after the last."""
    edges = accumulate((size + 1 for size in sizes.values()), initial=first)
    return dict(enumerate(edges, min(sizes)))


def _widths(estate: Estate, width: int) -> dict[int, int]:
    """Columns with buildings share the room that the others leave."""
    widths = dict.fromkeys(estate.columns, _BARE)
    built = {column for (column, _), card in estate.land.cards.items() if not card.is_landscape}
    widths |= {column: _WILD for column, _ in estate.land.cards}
    room = width - _GUTTER - len(widths) - 1 - sum(widths[c] for c in widths if c not in built)
    each = max(_NARROWEST, min(_WIDEST, room // max(1, len(built))))
    return widths | dict.fromkeys(built, each)


def _cell(estate: Estate, space: Space, room: int) -> _Cell:
    card, changed = estate.land.cards.get(space), space in estate.changed
    head = estate.land.terrain[space].value + (_NEW if changed else " ")
    fill = ground_fill(estate.land, space)
    ground = _ink(fill)
    head_style = f"bold #b00000 on {fill}" if changed else ground
    if card is None or card.is_landscape:
        return [(head, head_style), *([(card.name[:room], ground)] if card else [])]
    head += estate.id_of(card)
    value = f"{'†' if card.cloister else ' '}{card.dwelling}"
    if len(head) + len(value) <= room:
        top = [(head + value.rjust(room - len(head)), head_style)]
    else:
        top = [(head, head_style), (value.rjust(room), ground)]
    tags = [f"={estate.points[space]}"] if space in estate.points else []
    tags += (f"@{'P' if man.is_prior else 'L'}" for man in estate.clergy.get(space, ()))
    return [
        *top,
        *((line, _ink(banner_fill(card))) for line in _name_lines(card.name, room)),
        *((line, f"bold {ground}") for line in wrap(" ".join(tags), room)),
    ]


def _name_lines(name: str, room: int) -> list[str]:
    """The name on two lines at most, cut short if it must be."""
    first, *rest = wrap(name, room, break_long_words=False)
    lines = [first, *rest[-1:]]
    return [line if len(line) <= room else f"{line[: room - 1]}." for line in lines]


def _ink(fill: str) -> str:
    return f"#000000 on {fill}"
