"""What a garden offers to the tiles that are still to come."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from hortus.games.leaves.layout import POLLINATED_SIZE, Point, Zone, sides
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import PUDDLE, Tile
from hortus.models.leaves.counting import shapes


def site_of(space: Point) -> Point:
    return space[0] // 2, space[1] // 2


def domino_of(face: Tile) -> str:
    return face.bottom_left


def singles_of(face: Tile) -> tuple[str, str]:
    """The letters of the mushroom or puddle, and of the plain space."""
    return face.top_left[0], face.top_right


def has_puddle(face: Tile) -> bool:
    return face.top_left == PUDDLE


class Prospects:
    def __init__(self, task: Task) -> None:
        self.garden, self.place = task.garden, task.place
        self.layout = task.garden.layout
        self.tiles = task.tiles if task.place else ()
        self.dominoes = Counter(map(domino_of, self.tiles))
        self.singles = Counter(letter for face in self.tiles for letter in singles_of(face))
        self.mushrooms = Counter(singles_of(face)[0] for face in self.tiles if not has_puddle(face))

    @property
    def puddle_tiles(self) -> range:
        """How many of the tiles laid can have a puddle. The others have a mushroom."""
        return self.taken(self.singles[PUDDLE])

    def taken(self, offered: int) -> range:
        """How many can be laid, of some of the tiles."""
        spare = len(self.tiles) - self.place
        return range(max(0, offered - spare), min(offered, self.place) + 1)

    @cached_property
    def new_sides(self) -> int:
        return shapes.most_new_sides(self.layout.tiles.keys(), self.place)

    @cached_property
    def new_crossings(self) -> int:
        return shapes.most_new_crossings(self.layout.tiles.keys(), self.place)

    def unlaid(self, spaces: Iterable[Point]) -> set[Point]:
        return {space for space in spaces if space not in self.layout.spaces}

    def fringe(self, zone: Zone) -> set[Point]:
        """The empty spaces through which a zone can grow."""
        return self.unlaid(side for space in zone for side in sides(space))

    @cached_property
    def open_zones(self) -> list[Zone]:
        """The zones and groups of puddles that can still grow."""
        on_offer = self.dominoes + self.singles
        return [
            zone
            for zone in self.layout.zones + self.layout.puddle_groups
            if on_offer[self.layout.colour(zone)] and self.fringe(zone)
        ]

    def open_zones_of(self, letter: str) -> list[Zone]:
        return [zone for zone in self.open_zones if self.layout.colour(zone) == letter]

    @cached_property
    def spoilt(self) -> set[Point]:
        """The tiles that can never be complete."""
        return {
            site_of(space)
            for zone in self.layout.zones
            if len(zone) < POLLINATED_SIZE and zone not in self.open_zones
            for space in zone
        }

    @cached_property
    def most_hummingbirds(self) -> int:
        laid = self.layout.tiles.keys()
        hopeful = laid - self.spoilt
        lines = shapes.count(shapes.LINE, hopeful)
        lines += shapes.most_new(shapes.LINE, laid, self.place, self.spoilt)
        complete = len(hopeful) + self.place
        return min(complete + lines, shapes.most_hummingbirds(complete))
