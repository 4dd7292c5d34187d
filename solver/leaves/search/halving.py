"""Estimated advice, by successive halving.

The network's best moves play the game out, and the worse half drops out after each round.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.solver.jit.calling import compiling
from hortus.solver.jit.intrinsics import Floats
from hortus.solver.leaves.codec.encoding import counts_of
from hortus.solver.leaves.search.decision import Candidate, Decision, Ranking
from hortus.solver.leaves.search.evidence import Evidence
from hortus.solver.leaves.search.field import Field, varied
from hortus.solver.leaves.search.rollouts import Rollouts
from hortus.solver.limits import Budget

_MOST_CONTENDERS = 48
_FINALISTS = 2
_FIRST_DEALS = 2
"""Every move gets these, whatever the budget."""
_FEWEST_DEALS_BEFORE_A_CUT = 5
_ENTRY_SECONDS = 0.03
_BATCH_SECONDS = 0.15
_PLENTY_OF_DEALS = 1_000_000


def successive_halving(
    decision: Decision, budget: Budget, offer: Callable[[Ranking], None]
) -> Ranking:
    with compiling(budget):
        trial = _Trial(decision, budget, offer)
    games = budget.remaining() * budget.limit.workers / trial.rollouts.seconds(1)
    size = max(_FINALISTS, min(int(games / 6 / _FEWEST_DEALS_BEFORE_A_CUT), _MOST_CONTENDERS))
    trial.enter(size, budget)

    rounds = math.ceil(math.log2(size / _FINALISTS))
    for rounds_left in range(rounds, 0, -1):
        trial.play(budget.share(1 / (rounds_left + 2)))
        trial.cut(_FINALISTS << rounds_left - 1)
    trial.play(budget)
    return trial.ranking()


class _Trial:
    """The moves still in the running."""

    def __init__(
        self, decision: Decision, budget: Budget, offer: Callable[[Ranking], None]
    ) -> None:
        self._decision, self._offer, self._field = decision, offer, Field(decision)
        self.rollouts = Rollouts(decision, budget.limit.seed, budget.limit.workers)
        self._worths = self.rollouts.worths(self._field.codes)
        self._evidence = self._evidence_of((), [self.rollouts.first_deals((), _FIRST_DEALS)])
        self._samples, self._is_whole = 0, False

    def enter(self, size: int, budget: Budget) -> None:
        """A few moves at a time, so that even a long list can be watched and stopped."""
        by_network = self._field.codes[np.argsort(-self._worths, kind="stable")].tolist()
        given = self._field.given(by_network)
        listed = dict.fromkeys([by_network[0], *given, *varied(by_network)[: self._decision.top]])
        codes = list(dict.fromkeys([*listed, *self._staying(by_network, size)]))
        at_once = math.ceil(_ENTRY_SECONDS / self.rollouts.seconds(_FIRST_DEALS))
        entered, results = 0, []
        while not entered or (entered < len(codes) and not budget.interrupted):
            joining = codes[entered : entered + at_once]
            results.append(self.rollouts.first_deals(joining, _FIRST_DEALS))
            entered += len(joining)
            self._is_whole = entered >= len(listed)
            self._evidence = self._evidence_of(codes[:entered], results)
            self._count(len(joining) * _FIRST_DEALS, budget)

    def play(self, budget: Budget) -> None:
        codes, workers = self._evidence.codes, budget.limit.workers
        while not budget.expired() and self._evidence.deals < _PLENTY_OF_DEALS:
            seconds = min(budget.remaining() / workers if budget.counts_work else 1, _BATCH_SECONDS)
            deals = math.ceil(seconds / self.rollouts.seconds(len(codes)))
            results = self.rollouts.fresh_deals(codes, deals, budget)
            if len(results):
                self._evidence = self._evidence.plus(results)
                self._count(len(results) * len(codes), budget)

    def cut(self, size: int) -> None:
        merits = self._evidence.wins if self._decision.goal == "win" else self._evidence.totals
        best_first = [self._evidence.codes[row] for row in np.argsort(-merits, kind="stable")]
        if len(staying := set(self._staying(best_first, size))) < len(best_first):
            self._evidence = self._evidence.only(staying)

    def ranking(self) -> Ranking:
        evidence, field, decision = self._evidence, self._field, self._decision
        earned = counts_of(field.gardens)
        expected = {
            code: evidence.expected(code, earned[field.index[code]]) for code in evidence.codes
        }
        best_first = sorted(expected, key=lambda c: expected[c].merit(decision.goal), reverse=True)

        def candidate(code: int, move: Move, after: Garden) -> Candidate:
            return Candidate(
                move=move,
                after=after,
                expected=expected[code],
                margins=evidence.margins(code),
                gap_margins=evidence.gap_margins(code, best_first[0]),
            )

        value = expected[best_first[0]].total
        ranking = field.ranking(best_first, varied(best_first), candidate, value)
        return replace(ranking, samples=self._samples, is_whole=self._is_whole)

    def _staying(self, best_first: Sequence[int], size: int) -> Iterator[int]:
        """The best `size` moves, and whatever they are worth, enough to fill the answer."""
        given = self._field.given(best_first, each=size // 2)
        return chain(varied(best_first)[: self._decision.top], best_first[:size], given)

    def _evidence_of(self, codes: Sequence[int], results: Sequence[Floats]) -> Evidence:
        return Evidence.of(codes, self._decision, np.concatenate(results, axis=1))

    def _count(self, games: int, budget: Budget) -> None:
        self._samples += games
        budget.charge(self.rollouts.seconds(games))
        self._offer(self.ranking())
