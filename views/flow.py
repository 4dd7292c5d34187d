"""Breaking a run of things into rows, never within one of them."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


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


def lines_that_fit(phrases: Iterable[str], between: str, width: int) -> list[str]:
    return [between.join(row) for row in rows_that_fit(phrases, len, len(between), width)]


def broken_at_commas(lists: Iterable[str], width: int) -> list[str]:
    """Each list on lines of its own, on which an amount stays beside its good."""
    phrases = (re.split("(?<=,) ", listed) for listed in lists)
    return [line for parts in phrases for line in lines_that_fit(parts, " ", width)]
