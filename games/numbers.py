"""Sets of numbers in words."""

from collections.abc import Iterable
from itertools import groupby

from hortus.languages import one_of, tr


def either(numbers: Iterable[int]) -> str:
    """`3, 5 to 8 or 10`."""
    words = []
    for _, pairs in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [tr("{low} to {high}", low=run[0], high=run[-1])] if len(run) > 2 else run
    return one_of(words)
