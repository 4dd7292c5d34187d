"""What every search from one state shares: the compiled game, the network and room to work in."""

import math
from typing import NamedTuple

import numpy as np

from hortus.games.errors import InputError
from hortus.games.ora.state import State
from hortus.languages import tr
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.game import Goal, Options
from hortus.solver.jit.calling import compiling
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.limits import Budget, all_cores
from hortus.solver.ora.codec.encoding import Codec
from hortus.solver.ora.codec.tables import tables_for
from hortus.solver.ora.codec.weights import net_for
from hortus.solver.ora.kernel import plan_layout, search, steps
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.search.beam import CALL_SECONDS, MOVES_PER_SECOND, UNSTEERED, Beam, Steering
from hortus.solver.ora.search.clock import GO_ON

NOISE = 0.3
"""In points. It makes the games that are played out differ."""
HORIZON = 7
"""With so many decisions left, a player looks ahead to the end."""

_DOUBT, _ENDING_DOUBT = 1.5, 5.0
"""For `prior.prune`. A lookahead is to find what the network overlooks, so it doubts more."""
_LONGEST_GAME, _DECISIONS_TO_A_REPLY = 1000, 4
"""Within so many decisions for each player, every rival has moved."""
_NEAR_THE_END = 3
"""So many more buildings in the display than end a two-player game."""
_WIDTH_IN_A_SECOND, _LEAST_WIDTH, _RIVALS_SHARE = 32, 4, 8
"""The width of a lookahead grows with the root of the time. The rivals' is a part of it."""


class Rollout(NamedTuple):
    decisions: Record
    totals: Ints
    end: Record
    """The game as it stands after the decisions."""


class Searcher:
    """One for each thread."""

    def __init__(
        self,
        state: State,
        budget: Budget,
        *,
        portable: bool = False,
        goal: Goal = "score",
        number: int = 0,
    ) -> None:
        if state.seat_to_move is None:
            raise InputError(tr("the game is over, so there is no move to make"))
        self.state, self.seat, self.budget = state, state.seat_to_move, budget
        self.plays_to_win = goal == "win" and not state.mode.is_solo
        self.is_ending = _is_ending(state, self.seat)
        self.seed = np.array([budget.limit.seed * 1009 + number + 1], np.int64)
        self._work, self._decisions = np.zeros(1, r.WORK), np.zeros(_LONGEST_GAME, r.DECISION)
        self._widths = _widths(self.seat, budget) if self.is_ending else [0] * r.SEATS
        portable = portable and state.mode.is_solo
        with budget.paused():  # Both are cached, so only a first call takes time.
            tables_for(state.mode, portable)
            self.net = net_for(state.mode)
        self.codec = Codec(state, portable=portable)
        self.plays_for_time = self.is_ending and self.plays_to_win and _trails(state, self.seat)
        if self.plays_for_time:
            self.codec.play_for_time(self.seat)
        self._narrow = self.codec.rules(r.NARROW, _ENDING_DOUBT if self.is_ending else _DOUBT)
        with compiling(budget):
            self._warm_up()

    def _warm_up(self) -> None:
        rules, games, moves = self._narrow, np.zeros(1, r.GAME), np.zeros(0, r.MOVE)
        stop = np.ones(1, np.int64)
        steps.take_step(rules, games, self._work, steps.SURVEY)
        search.expand(rules, self.net, games[:0], self._work, moves, stop)
        search.advance(rules, games, self._work, moves, games)
        if self.state.mode.is_solo:
            tasks, layouts = np.zeros(1, plan_layout.TASK), np.zeros(3, plan_layout.LAYOUT)
            plan_layout.anneal(tasks, layouts, 0, self.seed, stop)
        else:
            self.rollout(games, 0.0, stop)

    def beam(
        self,
        state: State,
        breadth: int,
        budget: Budget,
        steering: Steering = UNSTEERED,
        doubt: float = math.inf,
    ) -> Beam:
        rules, games = self.codec.rules(breadth, doubt), self.codec.encode(state)
        return Beam(rules, self.net, games, budget, steering)

    def rollout(self, start: Record, noise: float, stop: Ints) -> Rollout:
        """A game played out, with lookahead in an ending. Its decisions last until the next."""
        return self._played(self._narrow, start, self._widths, self._decisions, noise, stop)

    def best_rival(self, start: Record) -> float:
        """The highest total that a rival expects after their next decision, or has in the end."""
        players = self.state.mode.players
        decisions = self._decisions[: _DECISIONS_TO_A_REPLY * players]
        made, totals, _ = self._played(self._narrow, start, [0] * r.SEATS, decisions, 0.0, GO_ON)
        expected = dict(enumerate(totals.tolist()))
        expected |= zip(
            made["seat"][::-1].tolist(), made["move"]["value"][::-1].tolist(), strict=True
        )
        return float(max(total for seat, total in expected.items() if seat != self.seat))

    def planned_decision(self, state: State, stop: Ints) -> Record:
        """The moves up to COMMIT with which the widest lookahead begins."""
        start, rules = self.codec.encode(state), self.codec.rules(r.MEDIUM)
        widths = [
            min(r.WIDEST_PLAN, 4 * width) * (n == self.seat) for n, width in enumerate(self._widths)
        ]
        made = self._played(rules, start, widths, self._decisions[:2], 0.0, stop).decisions
        return made["move"][made["moment"] == start["moment"][0]]

    def _played(
        self,
        rules: Record,
        start: Record,
        widths: list[int],
        decisions: Record,
        noise: float,
        stop: Ints,
    ) -> Rollout:
        games, totals = start.copy(), np.zeros(self.state.mode.players, np.int64)
        plans = self._work["plans"][0]
        plans["width"], plans["horizon"], plans["length"], plans["played"] = widths, HORIZON, 0, 0
        made, rated = search.play_on(
            rules, self.net, games, self._work, decisions, totals, self.seed, noise, stop
        )
        self.budget.charge(rated / MOVES_PER_SECOND + CALL_SECONDS)
        return Rollout(decisions[:made], totals, games[0])


def searchers_for(state: State, options: Options, budget: Budget) -> list[Searcher]:
    """One for each worker. More workers than cores would only share the same time."""
    return [
        Searcher(state, budget, portable=options.portable, goal=options.goal, number=number)
        for number in range(min(budget.limit.workers, all_cores()))
    ]


def _is_ending(state: State, seat: int) -> bool:
    """Whether the rest of a game of several is short enough to be planned in every playout."""
    mode = state.mode
    if mode.is_solo:
        return False
    if outlook := outlook_of(state, seat):
        return outlook.actions + outlook.phases <= HORIZON
    is_late = state.round >= mode.end_from_round and state.phase == "action"
    return is_late and len(state.display) <= (mode.end_display or 0) + _NEAR_THE_END


def _widths(seat: int, budget: Budget) -> list[int]:
    seconds = budget.remaining() * min(budget.limit.workers, all_cores())
    own = int(np.clip(_WIDTH_IN_A_SECOND * math.sqrt(seconds), _LEAST_WIDTH, r.WIDEST_PLAN))
    rivals = max(_LEAST_WIDTH, own // _RIVALS_SHARE)
    return [own if other == seat else rivals for other in range(r.SEATS)]


def _trails(state: State, seat: int) -> bool:
    totals = [player.score.total for player in state.players]
    return totals[seat] < max(totals)
