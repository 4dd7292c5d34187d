"""Every order in which a picture can have been laid: a dynamic programme over sets of tiles.

A *state* packs the trails' memories into one integer. A *tally* packs the counts, as the digits
of one number. For each set of tiles and each state, the table holds all tallies that can be
reached as the bits of one integer, so that a move adds its gain to all of them by a shift.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from hortus.games.leaves.cards import CHOICE_CARDS, MARKED_CARDS, Cards, Rules
from hortus.games.leaves.dwellers import Pieces, Scene, outcomes
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.histories.gains import OnceEach, Peak, bees_of, once_each
from hortus.games.leaves.histories.grid import Grid, bits
from hortus.games.leaves.histories.trails import Trail, trail_of
from hortus.games.leaves.layout import START, Layout, Point, sides, spaces_of
from hortus.games.leaves.notation import Mark, Move

States = dict[int, int]
"""The set of tallies for each state."""


class Outcome(NamedTuple):
    """All that a garden's history means for the score."""

    bees: int
    hummingbirds: int
    leaf: int
    mushroom: int
    puddle: int
    peak: int
    """The move on which the largest zone reached its size; 0 where that decides nothing."""

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(self._fields[:-1], self[:-1], strict=True))


class Ending(NamedTuple):
    """Where some histories end in the table."""

    state: int
    tally: int


class _Step(NamedTuple):
    change: int
    """The bits of the state that flip."""
    gain: int
    card: str
    pieces: Pieces

    @property
    def suffixes(self) -> list[Mark]:
        return [Mark(self.card, space) for space in self.pieces if self.card in CHOICE_CARDS]


class _Lane:
    """A trail's share of the state: its memory, and above that its pieces if they are `kept`."""

    def __init__(
        self, card: str, trail: Trail, grid: Grid, offset: int, weight: int, marked: Pieces
    ) -> None:
        self.card, self.trail, self._grid = card, trail, grid
        self._offset, self._weight, self._marked = offset, weight, marked
        self._pieces_offset = offset + grid.whole.bit_length()
        self.memory = grid.whole << offset
        self.steps = cache(self._steps)

    def pieces(self, state: int) -> Pieces:
        return self._grid.spaces(state >> self._pieces_offset & self._grid.whole)

    def _steps(self, memory: int, before: int, after: int, kept: bool) -> list[_Step]:
        return [
            _Step(
                memory ^ left << self._offset
                | (self._grid.mask(pieces) << self._pieces_offset if kept else 0),
                len(pieces) * self._weight,
                self.card,
                pieces,
            )
            for left, pieces in self.trail.steps(memory >> self._offset, before, after)
            if self._fits_marks(pieces)
        ]

    def _fits_marks(self, pieces: Pieces) -> bool:
        """All the pieces on one space come with one move."""
        marked = self._marked
        return not marked or all(pieces.count(space) == marked.count(space) for space in pieces)


class _Tile(NamedTuple):
    at: Point
    spaces: int
    neighbours: int
    gains: list[tuple[OnceEach, int]]
    """Those that this tile bears on, with the weight of their digit."""
    lanes: list[_Lane]


class Orders:
    """The histories of a layout. Where `marks` names a card, they put all its pieces just so.

    `placed` tells apart histories whose pieces lie differently, and `timed` those whose peaks
    differ. Both cost time.
    """

    def __init__(
        self,
        layout: Layout,
        cards: Cards,
        rules: Rules,
        marks: tuple[Mark, ...] = (),
        *,
        placed: bool = False,
        timed: bool = False,
    ) -> None:
        self._layout, self._cards, self._rules = layout, cards, rules
        self._marks, self._placed = marks, placed
        self._grid = Grid(layout)
        self._gains: list[tuple[OnceEach, int]] = []
        self._lanes: list[_Lane] = []
        self._digits: dict[str, int] = {}
        """The weight in a tally of each count that can vary, lowest first."""
        self._choose_digits(timed)
        self._tiles = [self._tile(at) for at in layout.tiles]
        self._table = self._fill()

    def endings(self) -> Iterator[tuple[Garden, dict[Outcome, Ending]]]:
        """The outcomes, grouped by a garden that plays on as they would, if they are `placed`.

        That garden's counts are not those of any history.
        """
        layout, cards, rules = self._layout, self._cards, self._rules
        unmarked = {
            kind: outcomes(card, Scene(layout, START, (), rules))[0]
            for kind, card in cards.dwellers.items()
            if card not in MARKED_CARDS
        }
        for state, tallies in self._table.get(self._grid.whole, {}).items():
            marked = {lane.card: lane.pieces(state) for lane in self._lanes}
            pieces = {k: unmarked.get(k, marked.get(c, ())) for k, c in cards.dwellers.items()}
            garden = Garden(cards, rules, layout, 0, pieces)
            counts = {**garden.counts, "peak": 0}
            found = {
                Outcome(**{**counts, **self._read(tally)}): Ending(state, tally)
                for tally in (bit.bit_length() - 1 for bit in bits(tallies))
            }
            if found := {key: end for key, end in found.items() if self._has_all_marks(key)}:
                yield garden, found

    def moves(self, ending: Ending) -> list[Move]:
        """One history that ends so."""
        laid, line = self._grid.whole, []
        for _ in self._tiles[1:]:
            move, laid, ending = next(self._last_moves(laid, ending))
            line.append(move)
        return line[::-1]

    def _choose_digits(self, timed: bool) -> None:
        grid, layout, weight = self._grid, self._layout, 1
        for kind, card in self._cards.dwellers.items():
            if trail := trail_of(card, grid, layout, self._rules):
                offset = 2 * grid.whole.bit_length() * len(self._lanes)
                marked = tuple(mark.space for mark in self._marks if mark.card == card)
                self._lanes.append(_Lane(card, trail, grid, offset, weight, marked))
                self._digits[kind], weight = weight, weight * (trail.ceiling + 1)
            elif gain := once_each(card, grid, layout):
                self._gains.append((gain, weight))
                self._digits[kind], weight = weight, weight * (gain.ceiling + 1)
        if timed:
            peak = Peak(grid, layout)
            self._gains.append((peak, weight))
            self._digits["peak"], weight = weight, weight * (peak.ceiling + 1)
        self._gains += [(bees, weight) for bees in bees_of(grid, layout)]
        self._digits["bees"] = weight

    def _read(self, tally: int) -> dict[str, int]:
        counts = {}
        for name, weight in reversed(self._digits.items()):
            counts[name], tally = divmod(tally, weight)
        return counts

    def _has_all_marks(self, outcome: Outcome) -> bool:
        return all(
            sum(mark.card == card for mark in self._marks) in (0, getattr(outcome, kind))
            for kind, card in self._cards.dwellers.items()
        )

    def _tile(self, at: Point) -> _Tile:
        spaces = self._grid.mask(spaces_of(at))
        return _Tile(
            at,
            spaces,
            self._grid.mask(space for side in sides(at) for space in spaces_of(side)),
            [(gain, weight) for gain, weight in self._gains if gain.sight & spaces],
            [lane for lane in self._lanes if lane.trail.sight & spaces or lane.trail.waits],
        )

    def _fill(self) -> dict[int, States]:
        start, *others = self._tiles
        layer = {start.spaces: self._lay(start, 0, {0: 1})}
        table = dict(layer)
        for _ in others:
            grown: dict[int, States] = {}
            for (before, states), tile in product(layer.items(), others):
                if states and tile.neighbours & before and not tile.spaces & before:
                    merged = grown.setdefault(before | tile.spaces, {})
                    for state, tallies in self._lay(tile, before, states).items():
                        merged[state] = merged.get(state, 0) | tallies
            table |= grown
            layer = grown
        return table

    def _lay(self, tile: _Tile, before: int, states: States) -> States:
        after = before | tile.spaces
        for lane in tile.lanes:
            seen_before, seen_after = before & lane.trail.sight, after & lane.trail.sight
            moved: States = {}
            for state, tallies in states.items():
                steps = lane.steps(state & lane.memory, seen_before, seen_after, self._placed)
                for change, gain, _, _ in steps:
                    key = state ^ change
                    moved[key] = moved.get(key, 0) | tallies << gain
            states = moved
        gain = _sure_gain(tile, before)
        return {state: tallies << gain for state, tallies in states.items()} if gain else states

    def _last_moves(self, after: int, ending: Ending) -> Iterator[tuple[Move, int, Ending]]:
        """The moves that lead here, each with the spaces laid before it and how they ended."""
        for tile in reversed(self._tiles[1:]):
            before = after ^ tile.spaces
            if not tile.spaces & after or not tile.neighbours & before:
                continue
            for state, tallies in self._table.get(before, {}).items():
                for steps in product(*self._choices(tile, before, state)):
                    tally = ending.tally - _sure_gain(tile, before) - sum(s.gain for s in steps)
                    arrives = state ^ sum(step.change for step in steps) == ending.state
                    if arrives and tally >= 0 and tallies >> tally & 1:
                        marks = tuple(mark for step in steps for mark in step.suffixes)
                        move = Move(self._layout.tiles[tile.at], tile.at, marks)
                        yield move, before, Ending(state, tally)

    def _choices(self, tile: _Tile, before: int, state: int) -> Iterator[list[_Step]]:
        for lane in tile.lanes:
            sight = lane.trail.sight
            after = (before | tile.spaces) & sight
            yield lane.steps(state & lane.memory, before & sight, after, self._placed)


def _sure_gain(tile: _Tile, before: int) -> int:
    after, total = before | tile.spaces, 0
    for gain, weight in tile.gains:
        total += weight * gain.gain(before & gain.sight, after & gain.sight)
    return total
