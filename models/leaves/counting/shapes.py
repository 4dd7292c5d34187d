"""How compact a garden can become: its shared sides, its crossings and its lines of three."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from math import isqrt

from hortus.games.leaves.layout import Point, sides, square

Figure = Sequence[Sequence[Point]]
"""The ways in which a few tiles can lie, each with its first tile at 0,0."""

SIDE: Figure = (((0, 0), (1, 0)), ((0, 0), (0, 1)))
CROSSING: Figure = (square((0, 0)),)
"""Four tiles that meet at a point."""
LINE: Figure = (((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (0, 2)))

_WHOLE = 12
"""A figure's credit, which one to four tiles can share evenly."""


def within(laid: Collection[Point], steps: int) -> set[Point]:
    """The empty sites at most that many steps away."""
    reached = set(laid)
    for _ in range(steps):
        reached |= {side for at in reached for side in sides(at)}
    return reached.difference(laid)


def placings(figure: Figure, sites: Collection[Point]) -> list[frozenset[Point]]:
    """Every copy of the figure that has a tile on one of the sites."""
    return [
        frozenset((x + dx, y + dy) for dx, dy in way)
        for way in figure
        for x, y in sorted({(x - dx, y - dy) for x, y in sites for dx, dy in way})
    ]


def count(figure: Figure, laid: Collection[Point]) -> int:
    return sum(all((x + dx, y + dy) in laid for dx, dy in way) for way in figure for x, y in laid)


def most_new(
    figure: Figure, laid: Collection[Point], place: int, barred: Collection[Point] = ()
) -> int:
    """The most copies, clear of the `barred` tiles, that `place` more tiles can finish.

    Each copy's credit is shared among its empty sites. Three steps away there are at least
    twelve sites with as much credit as any further one.
    """
    credit = dict.fromkeys(within(laid, min(place, 3)), 0)
    for copy in placings(figure, credit):
        empty = copy.difference(laid)
        if len(empty) <= place and copy.isdisjoint(barred):
            for at in empty.intersection(credit):
                credit[at] += _WHOLE // len(empty)
    return sum(sorted(credit.values(), reverse=True)[:place]) // _WHOLE


def most_sides(tiles: int) -> int:
    """Tiles in r rows and c columns share at most 2n - r - c sides, and r c is at least n."""
    return 2 * tiles - (isqrt(4 * tiles - 1) + 1) if tiles else 0


def most_new_sides(laid: Collection[Point], place: int) -> int:
    beside = sorted((sum(s in laid for s in sides(at)) for at in within(laid, 1)), reverse=True)
    return min(
        most_sides(len(laid) + place) - count(SIDE, laid),
        most_sides(place) + sum(beside[:place]),
        most_new(SIDE, laid, place),
    )


def most_new_crossings(laid: Collection[Point], place: int) -> int:
    """Each crossing is a face of the plane graph of shared sides."""
    faces = count(SIDE, laid) + most_new_sides(laid, place) - (len(laid) + place) + 1
    return min(faces - count(CROSSING, laid), most_new(CROSSING, laid, place))


@cache
def most_hummingbirds(complete: int) -> int:
    """Pushing all rows together to one side loses no line of three."""

    def lines(rows: tuple[int, ...]) -> int:
        return sum(max(0, row - 2) for row in rows) + sum(rows[2:])

    return complete + max(map(lines, _partitions(complete, complete)))


def _partitions(total: int, largest: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for first in range(1, min(total, largest) + 1):
        for rest in _partitions(total - first, first):
            yield first, *rest
