"""Spaces and the parts of a score in words."""

from collections.abc import Iterable

from hortus.games.leaves.layout import Point
from hortus.games.leaves.notation import write_point
from hortus.languages import trc


def part_name(part: str) -> str:
    """A part of the score, or `total`, as a sentence names it."""
    return {
        "total": trc("part", "total"),
        "bees": trc("part", "bees"),
        "hummingbirds": trc("part", "hummingbirds"),
        "leaf": trc("part", "leaf"),
        "mushroom": trc("part", "mushroom"),
        "puddle": trc("part", "puddle"),
        "burly": trc("part", "burly"),
        "majority": trc("part", "majority"),
    }[part]


def places(points: Iterable[Point]) -> str:
    return " ".join(map(write_point, sorted(points)))
