"""What a tile earns whatever the order of those before it: bees, and one piece for a group.

A group holds its piece from the move on which it first passes its card's test, so the spaces
laid `before` and `after` a move settle the gain.
"""

from collections.abc import Callable, Iterable
from functools import cache

from hortus.games.leaves.dwellers import RESTLESS_SIZE, RUNNER_LENGTH
from hortus.games.leaves.histories.grid import Grid
from hortus.games.leaves.layout import POLLINATED_SIZE, ROUNDS, Layout, Zone
from hortus.games.leaves.tiles import COLOURS


class OnceEach:
    """One piece for each group of at least `size` spaces that newly passes `test`."""

    def __init__(
        self, grid: Grid, groups: Iterable[Zone], size: int, test: Callable[[int], bool] = bool
    ) -> None:
        self._grid, self._size, self._test = grid, size, test
        self._groups = [group for group in map(grid.mask, groups) if self._passes(group)]
        self._passing = cache(self._find_passing)
        self.sight = sum(self._groups)
        """The only spaces that matter."""
        self.ceiling = sum(group.bit_count() // size for group in self._groups)
        self.gain = cache(self._gain)

    def _gain(self, before: int, after: int) -> int:
        paid = sum(self._passing(before))
        return sum(not part & paid for part in self._passing(after))

    def _find_passing(self, laid: int) -> list[int]:
        parts = (part for group in self._groups for part in self._grid.groups(group & laid))
        return list(filter(self._passes, parts))

    def _passes(self, group: int) -> bool:
        return group.bit_count() >= self._size and self._test(group)


class Bees(OnceEach):
    """The bees of one colour."""

    def _gain(self, before: int, after: int) -> int:
        return super()._gain(before, after) * len(self._passing(after))


class Peak(OnceEach):
    """Counts up to the move on which a zone first has the garden's largest size."""

    def __init__(self, grid: Grid, layout: Layout) -> None:
        super().__init__(grid, layout.zones, layout.largest_zone)
        self.sight, self.ceiling = grid.whole, ROUNDS

    def _gain(self, before: int, after: int) -> int:
        return int(before > 0 and not any(zone & before == zone for zone in self._groups))


def bees_of(grid: Grid, layout: Layout) -> list[Bees]:
    return [
        Bees(grid, (zone for zone in layout.zones if layout.colour(zone) == c), POLLINATED_SIZE)
        for c in COLOURS
    ]


def once_each(card: str, grid: Grid, layout: Layout) -> OnceEach | None:
    """None for a card that does not pay by groups."""
    mushrooms = grid.mask(layout.mushrooms)

    def has_run(zone: int) -> bool:
        across = down = zone
        for _ in range(RUNNER_LENGTH - 1):
            across &= across >> 1
            down &= down >> grid.width
        return bool(across | down)

    match card:
        case "restless":
            return OnceEach(grid, layout.zones, RESTLESS_SIZE)
        case "runner":
            return OnceEach(grid, layout.zones, RUNNER_LENGTH, has_run)
        case "host":
            return OnceEach(grid, layout.zones, 2, lambda zone: (zone & mushrooms).bit_count() > 1)
        case "diver":
            return OnceEach(grid, layout.puddle_groups, 2)
    return None
