"""A garden's tiles, and all that can be read from them without knowing their order."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from hortus.games.leaves.tiles import MUSHROOM, PUDDLE, Terrain, Tile

Point = tuple[int, int]
"""x runs right and y runs down, counted in tiles or in spaces."""
Zone = frozenset[Point]

START: Point = (0, 0)
ROUNDS = 12
FULL_GARDEN = ROUNDS + 1
POLLINATED_SIZE = 3


def sides(point: Point) -> tuple[Point, ...]:
    """Left, right, below and above."""
    x, y = point
    return (x - 1, y), (x + 1, y), (x, y + 1), (x, y - 1)


def corners(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)


def opposite_sides(point: Point) -> tuple[tuple[Point, Point], ...]:
    left, right, below, above = sides(point)
    return (left, right), (above, below)


def joined(first: Point, points: Container[Point]) -> list[Point]:
    """Those of the points that are joined to the first by sides, nearest first."""
    found = [first]
    for point in found:
        found += [side for side in sides(point) if side in points and side not in found]
    return found


def square(top_left: Point) -> tuple[Point, ...]:
    """The spaces of a 2×2 block, in the order of a tile's."""
    x, y = top_left
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def spaces_of(at: Point) -> tuple[Point, ...]:
    """The spaces under the tile at `at`."""
    return square((2 * at[0], 2 * at[1]))


@dataclass(frozen=True)
class Layout:
    tiles: Mapping[Point, Tile]

    def with_tile(self, at: Point, tile: Tile) -> "Layout":
        return Layout({**self.tiles, at: tile})

    def openings(self) -> list[Point]:
        """The empty tile positions that share a side with a tile."""
        return sorted({side for at in self.tiles for side in sides(at)} - self.tiles.keys())

    @cached_property
    def spaces(self) -> Mapping[Point, Terrain]:
        return {
            space: terrain
            for at, tile in self.tiles.items()
            for space, terrain in zip(spaces_of(at), tile, strict=True)
        }

    def letter(self, space: Point) -> str | None:
        """A space's colour or puddle, its mushroom aside; None where no tile lies."""
        terrain = self.spaces.get(space)
        return terrain[0] if terrain else None

    def colour(self, zone: Zone) -> str:
        return self.spaces[next(iter(zone))][0]

    @cached_property
    def mushrooms(self) -> frozenset[Point]:
        return frozenset(space for space, terrain in self.spaces.items() if MUSHROOM in terrain)

    @cached_property
    def puddles(self) -> frozenset[Point]:
        return frozenset(space for space, terrain in self.spaces.items() if terrain == PUDDLE)

    @cached_property
    def zones(self) -> list[Zone]:
        return [group for group in self._groups if self.colour(group) != PUDDLE]

    @cached_property
    def puddle_groups(self) -> list[Zone]:
        return [group for group in self._groups if self.colour(group) == PUDDLE]

    @cached_property
    def pollinated_zones(self) -> list[Zone]:
        return [zone for zone in self.zones if len(zone) >= POLLINATED_SIZE]

    @cached_property
    def pollinated_spaces(self) -> frozenset[Point]:
        return frozenset().union(*self.pollinated_zones)

    @property
    def largest_zone(self) -> int:
        return max(len(zone) for zone in self.zones)

    @cached_property
    def hummingbirds(self) -> Mapping[Point, int]:
        """How many sit on each complete tile."""
        settled = self.pollinated_spaces | self.puddles
        complete = {at for at in self.tiles if settled.issuperset(spaces_of(at))}
        return {
            at: 1 + sum(complete.issuperset(pair) for pair in opposite_sides(at)) for at in complete
        }

    def squares(self, test: Callable[[set[str]], bool]) -> Iterator[Point]:
        """The squares of laid spaces whose set of letters passes `test`."""
        for top_left in sorted(self.spaces):
            block = square(top_left)
            if all(space in self.spaces for space in block) and test(
                {self.spaces[space][0] for space in block}
            ):
                yield top_left

    @cached_property
    def _groups(self) -> list[Zone]:
        groups: list[Zone] = []
        left = {space: terrain[0] for space, terrain in self.spaces.items()}
        while left:
            first, letter = next(iter(left.items()))
            groups.append(frozenset(joined(first, {s for s in left if left[s] == letter})))
            for space in groups[-1]:
                del left[space]
        return groups
