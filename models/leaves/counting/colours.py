"""What one colour can earn from so many new dominoes and single spaces."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from hortus.games.leaves.dwellers import RESTLESS_SIZE, RUNNER_LENGTH
from hortus.games.leaves.layout import POLLINATED_SIZE, Zone, square
from hortus.models.leaves.counting.prospects import Prospects, site_of

_SQUARE = 4


class Pattern(NamedTuple):
    """With these patches and exactly `births` new pollinated zones, the most of each gain."""

    dominoes: int
    singles: int
    births: int
    bees: int
    leaf: int
    """Flirty belongs to no colour, and is 0 here."""
    hosts: int


class Colour:
    """`loose` are its old zones that are open and not pollinated; `grown`, open and pollinated."""

    def __init__(self, prospects: Prospects, letter: str) -> None:
        self.letter = letter
        self._prospects = prospects
        layout, pieces = prospects.layout, prospects.garden.pieces
        zones = prospects.open_zones_of(letter)
        self.standing = sum(layout.colour(zone) == letter for zone in layout.pollinated_zones)
        self.loose = [zone for zone in zones if len(zone) < POLLINATED_SIZE]
        self.grown = [zone for zone in zones if len(zone) >= POLLINATED_SIZE]
        self.hostless_mushrooms = sum(
            len(zone & layout.mushrooms) for zone in zones if zone.isdisjoint(pieces["mushroom"])
        )
        self._leafless = [zone for zone in self.grown if zone.isdisjoint(pieces["leaf"])]
        self._loose_spaces = sum(map(len, self.loose))
        self._loose_patches = sum(map(_patches, self.loose))
        self._one_short = self._count_one_short()
        self._old_dominoes = sum(len(z) - _patches(z) for z in self.loose + self._leafless)
        self._square_costs = list(accumulate(self._costs_of_squares()))

    def patterns(self) -> Iterator[Pattern]:
        prospects = self._prospects
        for dominoes in prospects.taken(prospects.dominoes[self.letter]):
            for singles in prospects.taken(prospects.singles[self.letter]):
                if dominoes + singles <= prospects.place:
                    for births in range(self._most_births(dominoes, singles) + 1):
                        yield self._pattern(dominoes, singles, births)

    def largest_zone(self) -> int:
        """Of the zones that can grow."""
        prospects = self._prospects
        dominoes = min(prospects.dominoes[self.letter], prospects.place)
        singles = min(prospects.singles[self.letter], prospects.place - dominoes)
        sizes = sorted(map(len, self.loose + self.grown), reverse=True)
        new_spaces = 2 * dominoes + singles
        return new_spaces + sum(sizes[: 2 * new_spaces])  # A space has two sides off its tile.

    def _most_births(self, dominoes: int, singles: int) -> int:
        patches = dominoes + singles
        by_one_patch = min(patches, len(self.loose), dominoes + self._one_short)
        spaces = 2 * dominoes + singles + self._loose_spaces
        return min((patches + by_one_patch) // 2, spaces // POLLINATED_SIZE)

    def _pattern(self, dominoes: int, singles: int, births: int) -> Pattern:
        bees = births * self.standing + births * (births + 1) // 2
        leaf, hosts = self._leaf(dominoes, singles, births), self._hosts(dominoes, singles, births)
        return Pattern(dominoes, singles, births, bees, leaf, hosts)

    def _leaf(self, dominoes: int, singles: int, births: int) -> int:
        spaces, patches = 2 * dominoes + singles, dominoes + singles
        spare = spaces + self._loose_spaces - POLLINATED_SIZE * births
        match self._prospects.garden.cards.leaf:
            case "thoughtful":
                waiting = bisect_right(self._square_costs, 0)
                return min(bisect_right(self._square_costs, spaces), waiting + spare)
            case "restless":
                return min(patches, self._restless(births, spare))
            case "runner":
                zones = births + len(self._leafless)
                spaces += self._loose_spaces + sum(map(len, self._leafless))
                backbones = dominoes + self._old_dominoes
                return min(patches, spare, zones, backbones, spaces // RUNNER_LENGTH)
        return 0

    def _restless(self, births: int, spare: int) -> int:
        """A zone of three needs two spare spaces, or another zone and one space between them."""
        nearly = sum(len(zone) == RESTLESS_SIZE - 1 for zone in self._leafless)
        zones = births + len(self._leafless) - nearly
        cheap = min(nearly, spare)
        spare -= cheap
        return cheap + min(zones, spare, (zones + spare) // 3)

    def _hosts(self, dominoes: int, singles: int, births: int) -> int:
        if self._prospects.garden.cards.mushroom != "host":
            return 0
        mushrooms = self.hostless_mushrooms + min(singles, self._prospects.mushrooms[self.letter])
        patches = dominoes + singles
        return min(mushrooms // 2, patches, patches + self._loose_patches - 2 * births)

    def _count_one_short(self) -> int:
        """How many zones one single space each could pollinate."""
        lone = [zone for zone in self.loose if len(zone) == 1]
        beside = Counter(space for zone in lone for space in self._prospects.fringe(zone))
        return len(self.loose) - len(lone) + sum(zones > 1 for zones in beside.values())

    def _costs_of_squares(self) -> list[int]:
        """The new spaces that each possible square needs, cheapest first."""
        prospects = self._prospects
        if prospects.garden.cards.leaf != "thoughtful" or not prospects.place:
            return []
        layout = prospects.layout
        unused = {space for space in layout.spaces if layout.letter(space) == self.letter}
        unused -= {s for top_left in prospects.garden.pieces["leaf"] for s in square(top_left)}
        top_lefts = {top_left for x, y in unused for top_left in square((x - 1, y - 1))}
        costs = [
            len(missing)
            for block in map(square, top_lefts)
            if (missing := prospects.unlaid(block)).union(unused).issuperset(block)
        ]
        return sorted(costs) + [_SQUARE] * prospects.place


def _patches(zone: Zone) -> int:
    return len({site_of(space) for space in zone})
