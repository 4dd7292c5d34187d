"""A beam search: from each decision to the next, only the games of the highest value go on."""

from typing import NamedTuple

import numpy as np

from hortus.solver.jit.intrinsics import Ints
from hortus.solver.limits import Budget
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.search import advance, expand
from hortus.solver.ora.kernel.steps import KIND_MASK
from hortus.solver.ora.kernel.value import FAMILY_BITS
from hortus.solver.ora.search.clock import time_flag

MOVES_PER_SECOND, CALL_SECONDS = 1_300_000, 1e-4
"""For counting effort: the moves rated, and what a level or a rollout takes beside them."""
_WIDEST = 80_000
"""For all workers together. A unit of width takes about 15 kB."""
_FADING = 0.9
"""What is left of a game's credit after a moment. By then the value has seen some of the gain."""
_UNGUIDED = np.isin(np.arange(r.IDEAS) & KIND_MASK, (0, r.SKIP, r.HIRE, r.BUILD_NEUTRAL))
_HURRIED = 500
"""Once the time is up, only so many moves are sorted and played."""
_CROWDING, _NOISE_SLOTS = 2.5, 4096
_PHASE_COST, _FIRST_GUESS = 5, 6e-5
"""What a solo phase takes beside an action, and an action's seconds for each unit of width."""


class Steering(NamedTuple):
    """What decides, beside their values, which games go on."""

    noise: float = 0.0
    """Each family gains or loses up to so many points, so that another beam goes another way."""
    seed: int = 0
    guide: Record | None = None
    """By moment and idea, the credit in points for playing it. It keeps a beam near a plan."""


UNSTEERED = Steering()


class Beam:
    """The games are kept best first, and all are at the start of the same moment.

    A family is the games with the same cards in the same hands.
    """

    def __init__(
        self,
        rules: Record,
        net: Record,
        games: Record,
        budget: Budget,
        steering: Steering = UNSTEERED,
    ) -> None:
        noise, seed, self._guide = steering
        self.rules, self.net, self.games, self.budget = rules, net, games, budget
        self._work = np.zeros(1, r.WORK)
        self._noises = np.random.default_rng(seed).uniform(-noise, noise, _NOISE_SLOTS)
        self._levels: list[Record] = []
        self._moments: list[int] = []
        self._credits = np.zeros(len(games))

    @property
    def values(self) -> Record:
        return self._levels[-1]["value"]

    def line(self, rank: int) -> Record:
        """The moves that lead to one of the games."""
        moves = np.zeros(len(self._levels), r.MOVE)
        for depth in reversed(range(len(moves))):
            moves[depth] = self._levels[depth][rank]
            rank = moves[depth]["parent"]
        return moves[moves["steps"][:, 0] != 0]

    def ideas(self, rank: int) -> Record:
        """By moment, the ideas on the way to one of the games."""
        found = np.zeros((r.MOST_MOMENTS, r.IDEAS), bool)
        for level, moment in zip(self._levels[::-1], self._moments[::-1], strict=True):
            found[moment, level["steps"][rank] % r.IDEAS] = True
            rank = level["parent"][rank]
        return found & ~_UNGUIDED

    def origin(self, rank: int) -> int:
        """Which of the first games one of the present ones comes from."""
        for level in reversed(self._levels):
            rank = int(level["parent"][rank])
        return rank

    def play_moment(self, width: int, stop: Ints) -> None:
        moment = self.games["moment"][0]
        while (deciding := self.games["moment"] == moment).any():
            moves = self._moves(deciding, width, stop)
            if stop[0] and len(moves) > _HURRIED:
                moves = moves.take(np.argpartition(-moves["value"], _HURRIED)[:_HURRIED])
            credits = self._credits[moves["parent"]]
            if self._guide is not None:
                credits += self._guide[moment].take(moves["steps"] % r.IDEAS).sum(axis=1)
            best = self._best(moves, credits, width)
            moves, self._credits = moves.take(best), credits[best]
            children = np.empty(len(moves), r.GAME)
            advance(self.rules, self.games, self._work, moves, children)
            self.games = children
            self._levels.append(moves)
            self._moments.append(moment)
        self._credits *= _FADING

    def play_to_end(self, *, gives_up: bool = False) -> None:
        """Each moment gets the width at which the budget will just last.

        A beam that `gives_up` stops short of the end if the search is interrupted.
        """
        first, end = self.games["moment"][0], self.games["end"][0]
        kinds = self.rules["moments"][0, first:end]["kind"]
        costs = np.where(kinds == r.PHASE, _PHASE_COST, 1)
        widest, pace = _WIDEST // self.budget.limit.workers, _FIRST_GUESS
        with time_flag(self.budget) as stop:
            for index, cost in enumerate(costs):
                if gives_up and self.budget.interrupted:
                    return
                left = self.budget.remaining()
                width = int(np.clip(left / costs[index:].sum() / pace, 1, widest))
                full = 2 * len(self.games) >= width
                if not left:
                    self.games = self.games[:1]
                self.play_moment(width, stop)
                if full and left:
                    pace += 0.2 * ((left - self.budget.remaining()) / cost / width - pace)

    def _moves(self, deciding: Record, width: int, stop: Ints) -> Record:
        """The moves of the games that still decide. The others stay as they are."""
        parents = np.flatnonzero(deciding)
        games = self.games if deciding.all() else self.games.take(parents)
        kept = np.empty(8 * width + 20, r.MOVE)
        length, rated = expand(self.rules, self.net, games, self._work, kept, stop)
        self.budget.charge(rated / MOVES_PER_SECOND + CALL_SECONDS)
        moves = kept[:length]
        if games is self.games:
            return moves
        moves["parent"] = parents[moves["parent"]]
        waiting = np.flatnonzero(~deciding)
        stays = self._levels[-1].take(waiting)
        stays["steps"], stays["parent"] = 0, waiting
        return np.concatenate((_raw(stays), _raw(moves))).view(r.MOVE)

    def _best(self, moves: Record, credits: Record, width: int) -> Record:
        """One move for each key. A move falls back for the better ones of its family."""
        keys, values = moves["key"], moves["value"]
        order = np.argsort(-values, kind="stable")
        order = order[np.sort(np.unique(keys[order], return_index=True)[1])]
        if len(order) > width:
            families = keys[order] >> 64 - FAMILY_BITS
            grouped = np.argsort(families, kind="stable")
            ahead = np.arange(len(order)) - np.searchsorted(families[grouped], families[grouped])
            steered = values[order] + credits[order] + self._noises[families % _NOISE_SLOTS]
            merits = steered[grouped] - _CROWDING * np.log1p(ahead)
            order = order[np.sort(grouped[np.argsort(-merits, kind="stable")[:width]])]
        return order[:width]


def _raw(records: Record) -> Record:
    """numpy joins plain bytes many times faster than records."""
    return records.view(np.uint8)
