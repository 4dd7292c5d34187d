"""Sets of a garden's spaces as integer bitmasks."""

from collections.abc import Iterable, Iterator
from functools import cache

from hortus.games.leaves.layout import Layout, Point


class Grid:
    """One bit for each space, row by row. A blank column keeps the rows from touching."""

    def __init__(self, layout: Layout) -> None:
        xs, ys = zip(*layout.spaces, strict=True)
        left, top = min(xs), min(ys)
        self.width: int = max(xs) - left + 2
        self._bits: dict[Point, int] = {
            (x, y): 1 << ((y - top) * self.width + x - left) for x, y in layout.spaces
        }
        self._points = {bit: space for space, bit in self._bits.items()}
        self.whole = sum(self._points)
        self.spaces = cache(self._spaces)
        self.groups = cache(self._groups)

    def mask(self, spaces: Iterable[Point]) -> int:
        """Spaces outside the garden are left out."""
        return sum({self._bits.get(space, 0) for space in spaces})

    def corners(self, mask: int) -> int:
        """The spaces that touch these at a corner."""
        beside = mask << 1 | mask >> 1
        return beside << self.width | beside >> self.width

    def _spaces(self, mask: int) -> tuple[Point, ...]:
        return tuple(sorted(self._points[bit] for bit in bits(mask)))

    def _groups(self, mask: int) -> list[int]:
        """The parts of `mask` that are joined by sides."""
        groups = []
        while mask:
            group, grown = 0, mask & -mask
            while grown != group:
                group = grown
                grown |= mask & (
                    grown << 1 | grown >> 1 | grown << self.width | grown >> self.width
                )
            groups.append(group)
            mask ^= group
        return groups


def bits(mask: int) -> Iterator[int]:
    """Each set bit as a mask of its own, lowest first."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
