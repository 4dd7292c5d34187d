"""A puzzle without its order of moves: the tiles taken, and what their patches can earn.

docs/leaves-models.md proves each constraint.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from ortools.sat.python import cp_model

from hortus.games.leaves.tiles import Tile
from hortus.models.leaves.counting.colours import Colour, Pattern
from hortus.models.leaves.counting.prospects import domino_of, has_puddle, singles_of
from hortus.models.leaves.counting.shapes import most_hummingbirds
from hortus.models.leaves.counting.tally import Tally
from hortus.models.leaves.logic import Key, Lit, Logic
from hortus.models.sums import Amount, total

_MOST = 100
"""More than any count that a garden can reach."""


class Relaxation:
    """Every legal line has a solution here whose `counts` are at least its own."""

    def __init__(self, tally: Tally) -> None:
        self._tally, self.prospects = tally, tally.prospects
        self.logic = Logic()
        self.model = self.logic.model
        self._cards = self.prospects.garden.cards

        self._taken = {face: self.logic.decision() for face in self.prospects.tiles}
        self.model.add(self._tiles_with(lambda _: True) == self.prospects.place)
        self._puddles = self._number(self.prospects.puddle_tiles, self._tiles_with(has_puddle))
        self._patterns = {colour: self._pattern(colour) for colour in tally.colours}
        self._births_of = {colour: self._births(colour) for colour in tally.colours}
        self.pollinated = {
            zone: self.logic.decision() for colour in tally.colours for zone in colour.loose
        }
        self.complete = {face: self.logic.only_if(taken) for face, taken in self._taken.items()}
        self.sides = self._at_most(self.prospects.new_sides)
        self.gains = {
            "bees": sum(self._of_pattern(colour, "bees") for colour in tally.colours),
            "leaf": self._leaf(),
            "mushroom": self._mushroom(),
            "puddle": self._at_most(_looked_up(self._puddles, tally.puddle_gain)),
        }
        self.hummingbirds = self._hummingbirds()
        self._pollination_needs_a_zone()
        self._births_use_pollinated_spaces()
        self._contacts_are_shared_out()

    @property
    def counts(self) -> dict[str, Amount]:
        now = self.prospects.garden.counts
        counts = {name: now[name] + gain for name, gain in self.gains.items()}
        return {**counts, "hummingbirds": self.hummingbirds}

    def _tiles_with(self, test: Callable[[Tile], bool]) -> Amount:
        return total(taken for face, taken in self._taken.items() if test(face))

    def _dominoes(self, letter: str) -> Amount:
        return self._tiles_with(lambda face: domino_of(face) == letter)

    def _singles(self, letter: str) -> Amount:
        return self._tiles_with(lambda face: letter in singles_of(face))

    def _at_most(self, *limits: Amount) -> cp_model.IntVar:
        number = self.model.new_int_var(0, _MOST, "")
        for limit in limits:
            self.model.add(number <= limit)
        return number

    def _number(self, values: Iterable[int], equal_to: Amount) -> dict[int, Lit]:
        choice = self.logic.one_of(values)
        self.model.add(_looked_up(choice, int) == equal_to)
        return choice

    def _pattern(self, colour: Colour) -> dict[Pattern, Lit]:
        choice = self.logic.one_of(_frugal(self._tally.patterns[colour]))
        self.model.add(_looked_up(choice, lambda h: h.dominoes) <= self._dominoes(colour.letter))
        self.model.add(_looked_up(choice, lambda h: h.singles) <= self._singles(colour.letter))
        return choice

    def _of_pattern(self, colour: Colour, field: str) -> Amount:
        return _looked_up(self._patterns[colour], lambda pattern: getattr(pattern, field))

    def _births(self, colour: Colour) -> Amount:
        """Bees are convex in births, so an LP mixes few with many. They are decided first."""
        patterns = self._patterns[colour]
        choice = self.logic.one_of(sorted({pattern.births for pattern in patterns}, reverse=True))
        for births, chosen in choice.items():
            self.model.add(chosen == total(patterns[h] for h in patterns if h.births == births))
        most_first = cast(list[cp_model.IntVar], list(choice.values()))
        self.model.add_decision_strategy(
            most_first, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE
        )
        return _looked_up(choice, int)

    def _leaf(self) -> Amount:
        by_colour = sum(self._of_pattern(colour, "leaf") for colour in self._tally.colours)
        return self._at_most(by_colour + self._tally.flirty_gain)

    def _mushroom(self) -> Amount:
        place, gain = self.prospects.place, self._tally.mushroom_gain
        limits = [_looked_up(self._puddles, lambda puddles: gain(place - puddles))]
        if self._cards.mushroom == "host":
            limits.append(sum(map(self._hosts, self._tally.colours)))
        return self._at_most(*limits)

    def _hosts(self, colour: Colour) -> Amount:
        hosts = self._at_most(self._of_pattern(colour, "hosts"))
        new = self._tiles_with(lambda face: singles_of(face)[0] == colour.letter)
        self.model.add(2 * hosts <= colour.hostless_mushrooms + new)
        return hosts

    def _hummingbirds(self) -> Amount:
        prospects = self.prospects
        old = len(prospects.layout.tiles) - len(prospects.spoilt)
        new = self._number(range(prospects.place + 1), total(self.complete.values()))
        by_shape = _looked_up(new, lambda complete: most_hummingbirds(old + complete))
        return self._at_most(by_shape, prospects.most_hummingbirds)

    def _pollination_needs_a_zone(self) -> None:
        for colour, births in self._births_of.items():
            if not colour.grown:
                for face, complete in self.complete.items():
                    if colour.letter in (domino_of(face), *singles_of(face)):
                        self.model.add(complete <= births)
                for zone in colour.loose:
                    self.model.add(self.pollinated[zone] <= births)

    def _births_use_pollinated_spaces(self) -> None:
        for colour, births in self._births_of.items():
            dominoes, singles = self._dominoes(colour.letter), self._singles(colour.letter)
            zones = total(self.pollinated[zone] for zone in colour.loose)
            spaces = total(len(zone) * self.pollinated[zone] for zone in colour.loose)
            self.model.add(2 * births <= dominoes + singles + zones)
            self.model.add(3 * births <= 2 * dominoes + singles + spaces)

    def _contacts_are_shared_out(self) -> None:
        """Two pairs of spaces meet at each shared side. Zones and dwellers compete for them."""
        births = total(self._births_of.values())
        patches = total((3 - has_puddle(face)) * done for face, done in self.complete.items())
        flirty = self.gains["leaf"] if self._cards.leaf == "flirty" else 0
        skipper = self.gains["puddle"] if self._cards.puddle == "skipper" else 0
        diver = self.gains["puddle"] if self._cards.puddle == "diver" else 0
        for of_one_colour in (births, patches + total(self.pollinated.values()) - births):
            # One contact of two different letters can serve both flirty and skipper.
            for unlike in (2 * flirty, skipper):
                self.model.add(of_one_colour + diver + unlike <= 2 * self.sides)


def _looked_up(choice: Mapping[Key, Lit], table: Callable[[Key], int]) -> Amount:
    return cp_model.LinearExpr.weighted_sum(list(choice.values()), list(map(table, choice)))


def _frugal(patterns: list[Pattern]) -> list[Pattern]:
    """Those that a supply of one patch fewer does not match."""
    known = set(patterns)
    return [
        pattern
        for pattern in patterns
        if pattern._replace(dominoes=pattern.dominoes - 1) not in known
        and pattern._replace(singles=pattern.singles - 1) not in known
    ]
