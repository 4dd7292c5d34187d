"""The cards whose pieces bear on later moves, followed through a garden whose end is known.

Each carries a `memory` from move to move: a mask that holds only what the tiles still to come can
feel. Histories that differ in nothing else then fall together.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Protocol

from hortus.games.leaves.cards import Rules
from hortus.games.leaves.dwellers import Pieces, bga_pick, packings
from hortus.games.leaves.histories.grid import Grid, bits
from hortus.games.leaves.layout import START, Layout, Point, square
from hortus.games.leaves.tiles import PUDDLE

Steps = Iterator[tuple[int, Pieces]]
"""For each allowed choice, the memory after the move and the new pieces."""


class Trail(Protocol):
    sight: int
    """The only spaces that matter."""
    ceiling: int
    """No history earns more pieces."""
    waits: bool
    """Whether a piece may come with a tile that is out of sight."""

    def steps(self, memory: int, before: int, after: int) -> Steps: ...


class Squares:
    """Thoughtful and flirty. The memory holds the top-left space of each spoiled square."""

    waits = False

    def __init__(self, grid: Grid, squares: list[Point]) -> None:
        self._grid = grid
        self._blocks = {top_left: grid.mask(square(top_left)) for top_left in squares}
        self._spoils = {
            top_left: grid.mask(other for other in squares if block & self._blocks[other])
            for top_left, block in self._blocks.items()
        }
        self.sight = grid.mask(space for top_left in squares for space in square(top_left))
        self.ceiling = min(len(squares), self.sight.bit_count() // 4)

    def steps(self, memory: int, before: int, after: int) -> Steps:
        listed = [
            top_left
            for top_left, block in self._blocks.items()
            if block & after == block and not block & -block & memory
        ]
        for taken in self._choices(listed, after):
            spoiled = memory
            for top_left in taken:
                spoiled |= self._spoils[top_left]
            yield spoiled, taken

    def _choices(self, listed: list[Point], laid: int) -> Iterator[Pieces]:
        return packings(listed)


class PickedSquares(Squares):
    """Thoughtful on BGA: one square for each zone and move, found by a walk over the zone."""

    waits = True

    def __init__(self, grid: Grid, squares: list[Point], layout: Layout) -> None:
        super().__init__(grid, squares)
        self._zones = [grid.mask(zone) for zone in layout.zones if not zone.isdisjoint(squares)]
        self.sight = sum(self._zones)

    def _choices(self, listed: list[Point], laid: int) -> Iterator[Pieces]:
        grid, top_lefts = self._grid, self._grid.mask(listed)
        parts = (part for zone in self._zones for part in grid.groups(zone & laid))
        yield tuple(
            bga_pick(frozenset(grid.spaces(part)), listed) for part in parts if part & top_lefts
        )


class Pairs:
    """Collector and friendly. The memory holds the free spaces with a partner still to come."""

    waits = False

    def __init__(self, grid: Grid, kin: int, rules: Rules) -> None:
        self._grid, self._rules = grid, rules
        self.sight = kin & grid.corners(kin)
        self.ceiling = sum((grid.corners(bit) & kin).bit_count() for bit in bits(kin)) // 2

    def steps(self, memory: int, before: int, after: int) -> Steps:
        grid, newcomer = self._grid, after ^ before
        awaited = grid.corners(self.sight ^ after)
        partners = list(bits(memory & grid.corners(newcomer)))
        for left_out in range(len(partners) + 1):
            on_newcomer = left_out if self._rules == "bga" else min(left_out, 1)
            for picked in map(sum, combinations(partners, len(partners) - left_out)):
                free = memory ^ picked | (0 if left_out else newcomer)
                yield free & awaited, grid.spaces(picked) + grid.spaces(newcomer) * on_newcomer


class Lines:
    """Explorer. The memory holds the free mushrooms in lines that are still to grow."""

    waits = False

    def __init__(self, grid: Grid, mushrooms: frozenset[Point]) -> None:
        self._grid = grid
        lines = {
            grid.mask(other for other in mushrooms if other[axis] == mushroom[axis])
            for mushroom in mushrooms
            for axis in (0, 1)
        }
        self._lines = [line for line in lines if line.bit_count() >= 3]
        self.sight = self._growing(0)
        self.ceiling = self._middles(self.sight).bit_count()

    def steps(self, memory: int, before: int, after: int) -> Steps:
        free = memory | after ^ before
        middles = self._middles(free)
        yield (free ^ middles) & self._growing(after), self._grid.spaces(middles)

    def _middles(self, free: int) -> int:
        return sum({bit for line in self._lines for bit in list(bits(line & free))[1:-1]})

    def _growing(self, laid: int) -> int:
        spaces = 0
        for line in self._lines:
            if line & ~laid:
                spaces |= line
        return spaces


def trail_of(card: str, grid: Grid, layout: Layout, rules: Rules) -> Trail | None:
    """None for a card that is not among `MARKED_CARDS`."""
    match card:
        case "thoughtful":
            plain = list(layout.squares(lambda found: len(found) == 1 and PUDDLE not in found))
            return PickedSquares(grid, plain, layout) if rules == "bga" else Squares(grid, plain)
        case "flirty":
            mixed = layout.squares(lambda found: len(found) == 4)
            return Squares(grid, [top_left for top_left in mixed if top_left != START])
        case "explorer":
            return Lines(grid, layout.mushrooms)
        case "collector":
            return Pairs(grid, grid.mask(layout.mushrooms), rules)
        case "friendly":
            return Pairs(grid, grid.mask(layout.puddles), rules)
    return None
