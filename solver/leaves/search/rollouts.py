"""Estimated advice: the network's best moves play the game out, and the worse half drops out."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from hortus.games.leaves.notation import Move
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.solver.jit.calling import compiling, stop_flag
from hortus.solver.jit.intrinsics import Floats, Ints
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.codec.weights import load_weights, new_tools
from hortus.solver.leaves.kernel.outlook import ALONE, WITH_RIVALS
from hortus.solver.leaves.kernel.rollouts import (
    GAME,
    LEAD,
    SMOOTHED,
    TOTAL,
    WIN,
    rate_moves,
    roll_out,
)
from hortus.solver.leaves.kernel.state import GARDEN
from hortus.solver.leaves.search.decision import Candidate, Decision
from hortus.solver.limits import Budget, Progress, on_workers

_TURNS_PER_SECOND = 25_000
_SHORTLIST = 8
_MOST_CONTENDERS = 48
_FEWEST_FIRST_DEALS = 8
_BATCH_SECONDS = 0.25
_PLENTY_OF_DEALS = 1_000_000
"""More would shrink no margin that is printed."""
_LEAST_SCATTER = 1.0
"""Added to the squared deviations, so that a few deals which happen to agree leave a margin."""
_POINTS_FOR_A_WIN = 20
"""Early rounds have too few games to count wins alone, so the lead counts too."""


def estimate(
    decision: Decision, top: int, given: Sequence[Move], budget: Budget
) -> list[Candidate]:
    """The `top` moves and the `given` ones, all judged on the same deals."""
    with compiling(budget):
        trial = _Trial(decision, budget)
        kept = [encoding.encode_move(decision.garden, move) for move in given]
        by_network = trial.by_network()
        trial.warm_up(by_network[:1])
    field_size = _field_size(decision, top, budget)
    trial.enter(list(dict.fromkeys([*kept, *by_network[:field_size].tolist()])))

    for rounds_left in range(math.ceil(math.log2(field_size / max(top, 2))), 0, -1):
        trial.play(budget.share(1 / (rounds_left + 2)))
        trial.cut(max(top, 2) << rounds_left - 1, len(set(kept)))
    trial.play(budget)
    return trial.candidates()


def _field_size(decision: Decision, top: int, budget: Budget) -> int:
    games = budget.remaining() * budget.limit.workers * _TURNS_PER_SECOND / decision.later_moves
    return max(top, 2, min(int(games / 6 / _FEWEST_FIRST_DEALS), _MOST_CONTENDERS))


class _Trial:
    """The moves still in the running, with the sums of their results."""

    def __init__(self, decision: Decision, budget: Budget) -> None:
        self._decision, self._budget = decision, budget
        table, workers = decision.table, budget.limit.workers
        gardens = [encoding.encode_garden(garden) for garden in table.gardens]
        self._gardens = np.concatenate(gardens * 2, dtype=GARDEN)
        self._market = encoding.encode_faces(decision.market)
        self._unseen = encoding.encode_faces(decision.unseen)
        supply = WITH_RIVALS if decision.has_rivals else ALONE
        self._tools = [new_tools(load_weights(), _SHORTLIST, supply) for _ in range(workers)]
        self._seeds = np.random.default_rng(budget.limit.seed).integers(2**62, size=(workers, 1))

        self._game = np.zeros(1, GAME)
        self._game["players"], self._game["seat"] = len(gardens), decision.seat
        self._game["first_holder"] = -1 if table.burly is None else table.burly
        self._game["first_record"] = table.record
        if decision.has_rivals:
            self._game["majority_points"] = MAJORITY_POINTS
            self._game["burly_points"] = BURLY_POINTS * decision.garden.cards.burly

    def by_network(self) -> Ints:
        moves = encoding.market_moves(self._gardens[self._decision.seat :], self._market)
        worths = np.empty(len(moves), np.float32)
        rate_moves(self._gardens, self._game, self._market, moves, self._tools[0], worths)
        return moves[np.argsort(-worths, kind="stable")]

    def warm_up(self, moves: Ints) -> None:
        self._roll_out(moves, 0, np.ones(1, np.int64), 0)

    def enter(self, moves: Sequence[int]) -> None:
        self._moves = np.array(moves, np.int64)
        self._deals = 0
        self._sums, self._squares = np.zeros((2, len(moves), 4))

    def play(self, budget: Budget) -> None:
        turns = len(self._moves) * self._decision.later_moves
        workers = budget.limit.workers
        while self._deals < 2 or not (budget.expired() or self._deals >= _PLENTY_OF_DEALS):
            seconds = min(budget.remaining() / workers if budget.counts_work else 1, _BATCH_SECONDS)
            deals = max(2, math.ceil(seconds * _TURNS_PER_SECOND / turns))
            with stop_flag(budget) as stop:
                shares = on_workers(workers, partial(self._roll_out, self._moves, deals, stop))
            self._add(np.concatenate(shares, dtype=np.float64))
            budget.charge(sum(map(len, shares)) * turns / _TURNS_PER_SECOND)
            budget.report(Progress(value=round(self._expected().max(), 1), doing="playing ahead"))

    def cut(self, size: int, protected: int) -> None:
        """Keep the best `size` moves, and the first `protected` ones whatever they are worth."""
        merits = self._sums[:, SMOOTHED]
        if self._decision.goal == "win":
            merits = self._sums[:, LEAD] + _POINTS_FOR_A_WIN * self._sums[:, WIN]
        staying = np.union1d(np.argsort(-merits, kind="stable")[:size], np.arange(protected))
        self._moves = self._moves[staying]
        self._sums, self._squares = self._sums[staying], self._squares[staying]

    def candidates(self) -> list[Candidate]:
        deals = self._deals
        means = self._sums / deals
        scatter = (self._squares - deals * means**2)[:, TOTAL] + _LEAST_SCATTER
        margins = np.sqrt(scatter / (deals - 1) / deals)
        found = []
        for index, (code, expected) in enumerate(zip(self._moves, self._expected(), strict=True)):
            move, after = encoding.decode_move(self._decision.garden, int(code))
            win = float(means[index, WIN]) if self._decision.has_rivals else None
            found.append(Candidate(move, after, float(expected), win, float(margins[index])))
        return found

    def _expected(self) -> Floats:
        """Smoothed totals rank the moves. The real ones set their level, which smoothing biases."""
        smoothed, totals = self._sums[:, SMOOTHED], self._sums[:, TOTAL]
        return np.asarray((smoothed + (totals - smoothed).mean()) / self._deals)

    def _add(self, results: Floats) -> None:
        self._deals += len(results)
        self._sums += results.sum(axis=0)
        self._squares += (results**2).sum(axis=0)

    def _roll_out(self, moves: Ints, deals: int, stop: Ints, worker: int) -> Floats:
        results = np.empty((deals, len(moves), 4), np.float32)
        played = roll_out(
            self._gardens.copy(),
            self._game.copy(),
            self._market,
            self._unseen.copy(),
            moves,
            self._tools[worker],
            results,
            self._seeds[worker],
            stop,
        )
        return results[:played]
