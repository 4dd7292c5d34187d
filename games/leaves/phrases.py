"""Sets of numbers and spaces in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from hortus.games.leaves.layout import Point
from hortus.games.leaves.notation import write_point


def listing(words: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`."""
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def either(numbers: Iterable[int]) -> str:
    """`3, 5 to 8 or 10`."""
    words = []
    for _, pairs in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listing(words, "or")


def places(points: Iterable[Point]) -> str:
    return " ".join(map(write_point, sorted(points)))
