"""Which blanks in a typed picture stand for places with no tile, and which are mere spacing.

Where the letters line up in columns, the columns tell. Elsewhere a blank can hide a gap only if
it comes before a tile, and is unusually wide in both of that tile's rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from typing import NamedTuple

from hortus.games.errors import AmbiguousError
from hortus.games.leaves.layout import FULL_GARDEN, joined, spaces_of
from hortus.languages import tr

NO_TILE = "."
_TAB_SIZES = (8, 4)
_PLAIN_TAB = 4
_STRAY_BLANKS = 3


class Cell(NamedTuple):
    """A space or a dot as it was typed, with the blank before it."""

    blank: str
    word: str

    @property
    def lead(self) -> int:
        return len(self.blank.replace("\t", " " * _PLAIN_TAB))


Row = Sequence[Cell]
Columns = tuple[tuple[int, ...], ...]
"""For each row, the column of each cell."""


class Guess(NamedTuple):
    """Blanks that the typist may have meant otherwise, since their width depends on the font."""

    row: int
    """The first that has them, from 1."""
    is_gap: bool


class Reading(NamedTuple):
    columns: Columns
    guess: Guess | None = None


class _Doubt(NamedTuple):
    """A blank that may hide tiles, before the same cell in the rows `top` and `top + 1`."""

    top: int
    cell: int
    tiles: int | None
    """How many, if the blank has the width of a whole number of them."""
    is_slight: bool
    """It is very narrow, or no wider than blanks that are surely mere spacing."""


def reading_of(rows: Sequence[Row]) -> Reading:
    """Raises AmbiguousError where the blanks can be read in two ways. Each row has a space."""
    packed = _widened(rows, {})
    is_dotted_rectangle = _has_dots(rows) and len({len(row) for row in rows}) == 1
    is_padded = is_dotted_rectangle and any(row[-1].word == NO_TILE for row in rows)
    if is_padded or len(rows) % 2 or len(_spaces(rows, packed)) > 4 * FULL_GARDEN:
        return Reading(packed)
    if not rows[0][0].blank and all(row[0].blank for row in rows[1:]):
        # The first row stands on the line of the opening quotes, without the others' indent.
        rows = [[rows[0][0]._replace(blank=rows[1][0].blank), *rows[0][1:]], *rows[1:]]

    readings = {columns for columns in _lined_up(rows) if _is_garden(rows, columns)}
    if len(readings) > 1:
        raise _two_readings(_first_difference(*readings))
    doubts = [] if readings or is_dotted_rectangle else list(_doubts(rows))
    columns = readings.pop() if readings else _by_width(rows, doubts)
    if columns != packed:
        return Reading(columns, Guess(_first_difference(columns, packed) + 1, is_gap=True))
    if doubts and _may_hide_tiles(rows, doubts):
        return Reading(packed, Guess(doubts[0].top + 1, is_gap=False))
    return Reading(packed)


def _first_difference(*readings: Columns) -> int:
    return next(y for y, ways in enumerate(zip(*readings, strict=True)) if len(set(ways)) > 1)


def _lined_up(rows: Sequence[Row]) -> Iterator[Columns]:
    """A garden has no empty column, so a cell's column is the rank of the place where it starts.

    A tab may have any usual size or stand for one space, and a mushroom may push its row along.
    """
    tabs_separate = any(cell.blank == "\t" for row in rows for cell in row[1:])
    tabs = _TAB_SIZES if tabs_separate else (*_TAB_SIZES, _Spacing.of(rows).space)
    for tab, counts_stars in product(tabs, (False, True)):
        starts = [list(_starts(row, tab, counts_stars)) for row in rows]
        places = sorted({start for own in starts for start in own})
        yield tuple(tuple(map(places.index, own)) for own in starts)


def _starts(row: Row, tab: int, counts_stars: bool) -> Iterator[int]:
    line = ""
    for blank, word in row:
        line = (line + blank).expandtabs(tab)
        yield len(line)
        line += word if counts_stars else word[0]


def _by_width(rows: Sequence[Row], found: Sequence[_Doubt]) -> Columns:
    """For rows that do not line up exactly."""
    packed, doubts = _widened(rows, {}), [doubt for doubt in found if not doubt.is_slight]
    if not doubts:
        return packed
    if all(doubt.tiles for doubt in doubts):
        measured = _widened(rows, {doubt: doubt.tiles or 0 for doubt in doubts})
        # Tiles that plainly stand under others are never slid left to make a garden of them.
        if _is_garden(rows, measured) or max(map(max, measured)) == max(map(max, packed)):
            return measured
    if _is_garden(rows, packed) and not _may_hide_tiles(rows, doubts):
        return packed
    raise _two_readings(next((doubt for doubt in doubts if not doubt.tiles), doubts[0]).top)


def _may_hide_tiles(rows: Sequence[Row], doubts: Sequence[_Doubt]) -> bool:
    """Whether a gap of one tile at any of the blanks, or at all of them, leaves a garden."""
    others = [*({doubt: 1} for doubt in doubts), dict.fromkeys(doubts, 1)]
    return any(_is_garden(rows, _widened(rows, gaps)) for gaps in others)


@dataclass(frozen=True)
class _Spacing:
    """How a picture is spaced where there is surely no gap, in letters."""

    space: int
    """The usual step from a tile's left space to its right."""
    widest: int
    """The widest blank within a tile."""
    between: int
    """The narrowest blank between two tiles."""
    is_plain: bool
    """Whether most tiles are no further apart than the spaces within them."""
    is_even: bool
    """Whether all tiles are spaced alike within, with or without room for a mushroom."""

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "_Spacing":
        blanks = [(i in _tile_starts(row), row[i].lead) for row in rows for i in range(1, len(row))]
        within = [lead for starts_tile, lead in blanks if not starts_tile] or [0]
        between = [lead for starts_tile, lead in blanks if starts_tile] or within
        steps = {
            len(row[i - 1].word) + row[i].lead
            for row in rows
            for i in set(range(1, len(row))) - _tile_starts(row)
        }
        return cls(
            space=1 + _median(within),
            widest=max(within),
            between=min(between),
            is_plain=_median(between) <= min(within),
            is_even=len(set(within)) == 1 or len(steps) == 1,
        )


def _doubts(rows: Sequence[Row]) -> Iterator[_Doubt]:
    spacing, has_dots = _Spacing.of(rows), _has_dots(rows)
    leads = [row[0].lead for row in rows]
    jitter = max(abs(a - b) for a, b in zip(leads[::2], leads[1::2], strict=True))
    if not leads[0] and not has_dots and leads[1] >= 2 * spacing.space:
        leads[0] = leads[1]  # Pasting often trims the first row.
    indents = [[own - min(leads) for own in leads[y : y + 2]] for y in range(0, len(rows), 2)]
    tile = _tile_width(rows, spacing)
    is_neat = jitter <= 1 and spacing.widest <= spacing.space and not (has_dots or _has_tabs(rows))
    is_flawless = is_neat and spacing.is_even and not jitter
    # Whoever writes dots for gaps, or spaces loosely, means less by a few more blanks.
    if has_dots:
        indent_slack = inner_slack = max(jitter, 2 * spacing.space - 1, spacing.widest)
    else:
        indent_slack = 1 if is_flawless else max(_STRAY_BLANKS if jitter else 1, spacing.widest)
        inner_slack = max(1 if spacing.is_plain else spacing.space, spacing.widest)
    # An indent of only one of a tile's rows is no gap, however wide it is.
    stray = max(max(pair) for pair in indents if min(pair) <= _STRAY_BLANKS) if jitter > 1 else 0

    for top in range(0, len(rows), 2):
        pair = rows[top : top + 2]
        for index in sorted(_tile_starts(pair[0]) & _tile_starts(pair[1])):
            if index:
                extra = [row[index].lead - spacing.between for row in pair]
                slack = slight = inner_slack
            else:
                extra, slack, slight = indents[top // 2], indent_slack, max(indent_slack, stray)
            if min(extra) > (0 if is_flawless else slack):
                tiles = round(extra[0] / tile)
                is_whole = all(abs(own - tiles * tile) <= 1 for own in extra)
                is_sure = is_whole and is_neat and min(extra) > _STRAY_BLANKS
                yield _Doubt(top, index, tiles if is_sure else None, min(extra) <= slight)


def _tile_width(rows: Sequence[Row], spacing: _Spacing) -> int:
    steps = [
        sum(len(row[i].word) + row[i + 1].lead for i in (index - 2, index - 1))
        for row in rows
        for index in _tile_starts(row)
        if index >= 2 and row[index].lead - spacing.between <= spacing.space
    ]
    return _median(steps or [2 * spacing.space])


def _tile_starts(row: Row) -> set[int]:
    return set([index for index, cell in enumerate(row) if cell.word != NO_TILE][::2])


def _widened(rows: Sequence[Row], gaps: dict[_Doubt, int]) -> Columns:
    """The cells side by side, but for gaps of so many tiles."""
    skips = {(y, at.cell): 2 * tiles for at, tiles in gaps.items() for y in (at.top, at.top + 1)}
    return tuple(
        tuple(accumulate(bool(index) + skips.get((y, index), 0) for index in range(len(row))))
        for y, row in enumerate(rows)
    )


def _spaces(rows: Sequence[Row], columns: Columns) -> set[tuple[int, int]]:
    return {
        (x, y)
        for y, (row, own) in enumerate(zip(rows, columns, strict=True))
        for cell, x in zip(row, own, strict=True)
        if cell.word != NO_TILE
    }


def _is_garden(rows: Sequence[Row], columns: Columns) -> bool:
    """Whether the spaces make whole tiles that hang together."""
    found = _spaces(rows, columns)
    left = min(x for x, _ in found)
    spaces = {(x - left, y) for x, y in found}
    tiles = {(x // 2, y // 2) for x, y in spaces}
    is_whole = all(spaces.issuperset(spaces_of(at)) for at in tiles)
    return is_whole and len(joined(min(tiles), tiles)) == len(tiles)


def _has_dots(rows: Sequence[Row]) -> bool:
    return any(cell.word == NO_TILE for row in rows for cell in row)


def _has_tabs(rows: Sequence[Row]) -> bool:
    return any("\t" in cell.blank for row in rows for cell in row)


def _two_readings(y: int) -> AmbiguousError:
    return AmbiguousError(
        tr(
            "the blanks here could be gaps in the garden or mere spacing; write a dot for each"
            " space with no tile, as in '. . O O', and take out the extra blanks"
        ),
        tr("row {row}", row=y + 1),
    )


def _median(widths: Iterable[int]) -> int:
    from statistics import median_low  # Slow to import, and only a picture needs it.

    return median_low(widths)
