"""Lands in letters and box lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from textwrap import wrap

from rich.text import Text

from hortus.games.ora.card_texts import price_of
from hortus.games.ora.cards import Card
from hortus.games.ora.land import Space
from hortus.languages import Phrase, noun, tr
from hortus.views.canvas import Canvas
from hortus.views.flow import even_strips, lines_that_fit
from hortus.views.ora.palette import banner_fill, ground_fill
from hortus.views.ora.scene import TERRAIN_LETTERS, Estate, OraScene, WheelStep
from hortus.views.page import Page

_GUTTER = 3
_BARE, _NARROWEST, _WIDEST = 3, 6, 11
"""Widths of a column: with no card, with forests only or short of room, and with room to spare."""
_SYLLABLE = re.compile(
    r"""(?<=\w\w) (?<![bcdfgpt](?=[lr]))
    (?= (?:[cs]h|qu|[bcdfgpt][lr]|[b-dfgj-np-tv-z]) [aeiouyàâéèêîô] \w )""",
    re.VERBOSE,
)
"""Where a name may be hyphenated: before the consonant, or pair of them, that opens a syllable."""
_NEW = "*"
_BRIEF = Phrase("{cost}; on {terrains}; economic {economic}, dwelling {dwelling}")

_Cell = list[tuple[str, str]]
"""A space's lines, each with its style."""


def write(scene: OraScene, page: Page) -> None:
    for line in scene.setting:
        page.say(line)
    if scene.wheel:
        page.listing(_wheel(scene.wheel), indent=0)
    for estate in scene.estates:
        page.heading(estate.heading)
        for fact in estate.facts:
            page.listing(fact, indent=0)
        _land(estate, page)
    if scene.estates:
        page.legend([*_marks(scene), *(letter() for letter in TERRAIN_LETTERS)])
    for name, cards in scene.offers.items():
        page.gap()
        _offer(name, cards, scene.to_take, page)


def _wheel(steps: Sequence[WheelStep]) -> str:
    shown = (f"{name} {step.amount}" for step in reversed(steps) for name in step.indicators)
    return tr("Wheel: {indicators}.", indicators=", ".join(shown) or tr("empty"))


def _marks(scene: OraScene) -> list[str]:
    marks = [f"{_NEW} {scene.mark()}"] * any(estate.changed for estate in scene.estates)
    marks += [tr("top right: dwelling"), tr("† cloister")]
    marks += [tr("= score")] * any(estate.points for estate in scene.estates)
    marks += [tr("@P prior"), tr("@L lay brother")] * any(estate.clergy for estate in scene.estates)
    return marks


def _offer(name: str, cards: Sequence[Card], to_take: frozenset[Card], page: Page) -> None:
    rows = [
        (
            f"{_NEW * (card in to_take)}{card.id} {noun(card.name)}{' †' * card.cloister}",
            price_of(card),
            " ".join(terrain.value for terrain in card.terrains),
            str(card.economic),
            str(card.dwelling),
        )
        for card in cards
    ]
    table = [(name, tr("Cost"), tr("Goes on"), tr("Econ"), tr("Dwell")), *rows]
    brief = (
        (card, _BRIEF(cost=cost, terrains=terrains, economic=economic, dwelling=dwelling))
        for card, cost, terrains, economic, dwelling in rows
    )
    page.table(table, numbers=(3, 4), brief=[(name, ""), *brief])


def _land(estate: Estate, page: Page) -> None:
    """In several strips, if it is wider than the terminal."""
    room = page.width - _GUTTER - 1
    strips = even_strips(estate.columns, lambda strip: _spare(estate, strip, room) >= 0)
    for strip in strips:
        if strip is not strips[0]:
            page.say(tr("Further right:"), "dim")
        page.lines += _grid(estate, _widths(estate, strip, room))


def _grid(estate: Estate, widths: Mapping[int, int]) -> list[Text]:
    spaces = [space for space in estate.land.terrain if space[0] in widths]
    cells = {space: _cell(estate, space, widths[space[0]]) for space in spaces}
    rows = range(min(r for _, r in spaces), max(r + estate.height((c, r)) for c, r in spaces))
    heights = dict.fromkeys(rows, 1)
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


def _least_width(estate: Estate, column: int) -> int:
    return _NARROWEST if any(x == column for x, _ in estate.land.cards) else _BARE


def _spare(estate: Estate, columns: Sequence[int], room: int) -> int:
    return room - sum(_least_width(estate, column) + 1 for column in columns)


def _widths(estate: Estate, columns: Sequence[int], room: int) -> dict[int, int]:
    """Columns with buildings share the room that is to spare."""
    built = {x for (x, _), card in estate.land.cards.items() if not card.is_landscape} & {*columns}
    share = max(0, _spare(estate, columns, room)) // max(1, len(built))
    each = min(_WIDEST, _NARROWEST + share)
    return {x: each if x in built else _least_width(estate, x) for x in columns}


def _cell(estate: Estate, space: Space, room: int) -> _Cell:
    card, changed = estate.land.cards.get(space), space in estate.changed
    head = estate.land.terrain[space].value + (_NEW if changed else " ")
    fill = ground_fill(estate.land, space)
    ground = _ink(fill)
    head_style = f"bold #b00000 on {fill}" if changed else ground
    if card is None or card.is_landscape:
        return [(head, head_style), *((line, ground) for line in _name_lines(card, room))]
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
        *((line, _ink(banner_fill(card))) for line in _name_lines(card, room)),
        *((line, f"bold {ground}") for line in wrap(" ".join(tags), room)),
    ]


def _name_lines(card: Card | None, room: int) -> list[str]:
    words = noun(card.name).split() if card else []
    return lines_that_fit((part for word in words for part in _hyphenated(word, room)), " ", room)


def _hyphenated(word: str, room: int) -> Iterator[str]:
    while len(word) > room:
        cuts = [found.start() for found in _SYLLABLE.finditer(word) if found.start() <= room]
        cut = max(cuts, default=room - 1)
        yield f"{word[:cut]}-"[:room]
        word = word[cut:]
    yield word


def _ink(fill: str) -> str:
    return f"#000000 on {fill}"
