"""The ceiling on any sum of counts: the best way to share the new tiles among the colours."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import COLOURS
from hortus.models.leaves.counting.colours import Colour
from hortus.models.leaves.counting.dwellers import gain_of, most_flirty
from hortus.models.leaves.counting.prospects import Prospects

_IMPOSSIBLE = -10_000
_BY_COLOUR = ("bees", "leaf", "mushroom")
"""The counts that a pattern holds. Bit n of a subset's number says that it has the nth."""
_SUBSETS = np.array([[subset >> n & 1 for subset in range(8)] for n in range(len(_BY_COLOUR))])


class Tally:
    def __init__(self, task: Task) -> None:
        self.prospects = Prospects(task)
        self.colours = [Colour(self.prospects, letter) for letter in COLOURS]
        self.patterns = {colour: list(colour.patterns()) for colour in self.colours}
        cards = task.garden.cards
        self.mushroom_gain = gain_of(cards.mushroom, self.prospects)
        self.puddle_gain = gain_of(cards.puddle, self.prospects)
        self.flirty_gain = most_flirty(self.prospects) if cards.leaf == "flirty" else 0
        self._by_singles = self._share_out()

    def ceiling(self, names: Collection[str]) -> int:
        """On the sum of those counts in the final garden."""
        prospects = self.prospects
        counts = {**prospects.garden.counts, "hummingbirds": prospects.most_hummingbirds}
        counts["leaf"] += self.flirty_gain
        gain = max(self._gain(names, puddles) for puddles in prospects.puddle_tiles)
        return sum(counts[name] for name in names) + gain

    def largest_zone(self) -> int:
        return max(self.prospects.layout.largest_zone, *(c.largest_zone() for c in self.colours))

    def _gain(self, names: Collection[str], puddles: int) -> int:
        place = self.prospects.place

        def of_colours(counted: Collection[str]) -> int:
            subset = sum(1 << n for n, name in enumerate(_BY_COLOUR) if name in counted)
            return int(self._by_singles[2 * place - puddles, subset])

        gain = of_colours(set(names) - {"mushroom"})
        if "mushroom" in names:
            gain += self.mushroom_gain(place - puddles)
            if self.prospects.garden.cards.mushroom == "host":
                gain = min(gain, of_colours(names))
        return gain + (self.puddle_gain(puddles) if "puddle" in names else 0)

    def _share_out(self) -> NDArray[np.int64]:
        """A knapsack over dominoes and singles, for each subset of the counts at once."""
        place = self.prospects.place
        best = np.full((place + 1, 2 * place + 1, _SUBSETS.shape[1]), _IMPOSSIBLE)
        best[0, 0] = 0
        for patterns in self.patterns.values():
            table = np.array(patterns)
            firsts = np.flatnonzero(table[:, 2] == 0)  # Each supply begins with no births.
            gains = np.maximum.reduceat(table[:, 3:] @ _SUBSETS, firsts)
            before, best = best, np.full_like(best, _IMPOSSIBLE)
            for (dominoes, singles), gain in zip(table[firsts, :2].tolist(), gains, strict=True):
                after = best[dominoes:, singles:]
                np.maximum(after, before[: len(after), : after.shape[1]] + gain, out=after)
        return np.asarray(best[place])
