"""Breaking a run of things into rows, never within one of them if that can be helped."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.cells import cell_len, chop_cells

T = TypeVar("T")

_UNBROKEN = re.compile(r"[-+]?[\d.,]*[\d½](?:\s?%)? (?:[±×] )?[^ ]+|[^ ]+")
"""A word, or an amount with its noun or its margin: `4 grain`, `43.2 ± 0.2`."""
_WORD = re.compile(r"[^ ]+")
_ITEM = re.compile(r"[^ ].*?(?:[,;](?= )|$)")


def rows_that_fit(
    items: Iterable[T], size_of: Callable[[T], int], gap: int, width: int
) -> list[list[T]]:
    """An item that is too wide by itself has a row of its own."""
    rows: list[list[T]] = []
    used = 0
    for item in items:
        if not rows or used + size_of(item) > width:
            rows.append([])
            used = 0
        rows[-1].append(item)
        used += size_of(item) + gap
    return rows


def even_strips(columns: Sequence[T], fits: Callable[[Sequence[T]], bool]) -> list[Sequence[T]]:
    """The fewest strips that all fit, with about as many columns in each."""
    for count in range(1, len(columns) + 1):
        cuts = [math.ceil(len(columns) * strip / count) for strip in range(count + 1)]
        strips = [columns[cuts[strip] : cuts[strip + 1]] for strip in range(count)]
        if all(map(fits, strips)):
            break
    return strips


def lines_that_fit(phrases: Iterable[str], between: str, width: int) -> list[str]:
    return [between.join(row) for row in rows_that_fit(phrases, cell_len, len(between), width)]


def wrapped(words: str, width: int, hang: int = 0, *, is_list: bool = False) -> list[str]:
    """Lines of at most `width` columns. Those after the first are indented by `hang`.

    A list is broken between its items, where they fit.
    """
    if cell_len(words) <= width:
        return [words]
    room = max(2, width - hang)
    pieces = _pieces(words, room, [_ITEM] * is_list + [_UNBROKEN, _WORD])
    first, *_ = rows_that_fit(pieces, cell_len, 1, width) or [[]]
    later = lines_that_fit(pieces[len(first) :], " ", room)
    return [" ".join(first), *(" " * hang + line for line in later)]


def _pieces(words: str, room: int, units: Sequence[re.Pattern[str]]) -> list[str]:
    """The largest `units` that fit, and failing those a run of letters."""
    if not units:
        return chop_cells(words, room)
    return [
        piece
        for unit in units[0].findall(words)
        for piece in ([unit] if cell_len(unit) <= room else _pieces(unit, room, units[1:]))
    ]
