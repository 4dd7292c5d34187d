"""Rating moves in a game of several players: successive halving, over games played out."""

from collections.abc import Sequence

from hortus.solver.game import Goal
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.search.candidates import Candidate, Ratings
from hortus.solver.ora.search.clock import Offer, time_flag, unheard
from hortus.solver.ora.search.estimates import estimated
from hortus.solver.ora.search.searcher import Searcher
from hortus.solver.ora.search.trials import Game, Trial

_ROUNDS, _MOST_GAMES = 3, 600
"""The games are for each move in each round. More would hardly shrink the error."""
_OFFER_SECONDS = 0.15


def rate_by_rollouts(
    searchers: Sequence[Searcher],
    candidates: Sequence[Candidate],
    goal: Goal,
    budget: Budget,
    offer: Offer[Ratings] = unheard,
) -> Ratings:
    """Each round of games drops the worse half of the moves, but never a given one."""
    halving = _Halving(searchers, candidates, goal, offer)
    running = halving.trials
    halving.begin(budget)
    for rounds_left in range(_ROUNDS, 0, -1):
        if budget.expired():
            break
        if rounds_left < _ROUNDS:
            running = halving.better_half(running)
        halving.play_round(running, budget.share(1 / rounds_left))
    return halving.ratings(halving.snapshot())


class _Halving:
    def __init__(
        self,
        searchers: Sequence[Searcher],
        candidates: Sequence[Candidate],
        goal: Goal,
        offer: Offer[Ratings],
    ) -> None:
        self._searchers, self._goal, self._offer = searchers, goal, offer
        self._is_ending, self._next_offer, self._value = searchers[0].is_ending, 0.0, 0.0
        self.trials = [Trial(candidate, searchers[0]) for candidate in candidates]

    def begin(self, budget: Budget) -> None:
        """The games that are needed for any answer at all."""
        with time_flag(budget) as stop:
            for trial in self.trials:
                if (
                    trial is self.trials[0]
                    or trial.candidate.given
                    or trial.candidate.value is None
                ):
                    trial.play(self._searchers[0], stop)
        self._ranked()
        self._offer_if_due(budget)

    def play_round(self, trials: Sequence[Trial], budget: Budget) -> None:
        playing = [trial for trial in trials if not trial.candidate.move.state.is_over]
        turns = iter(sorted(playing, key=lambda trial: bool(trial.games)) * _MOST_GAMES)
        with time_flag(self._searchers[0].budget) as stop:

            def work(worker: int) -> None:
                while not budget.expired() and (trial := next(turns, None)):
                    trial.play(self._searchers[worker], stop)
                    self._offer_if_due(budget)

            on_workers(len(self._searchers), work)

    def better_half(self, trials: Sequence[Trial]) -> list[Trial]:
        ranked = [trial for trial in self._ranked() if trial in trials]
        kept = max(2, (len(ranked) + 1) // 2)
        return [trial for rank, trial in enumerate(ranked) if rank < kept or trial.candidate.given]

    def snapshot(self) -> dict[Trial, list[Game]]:
        return {trial: trial.games.copy() for trial in self.trials}

    def ratings(self, played: dict[Trial, list[Game]]) -> Ratings:
        found = estimated(played, self._goal, is_ending=self._is_ending)
        return Ratings([rated for _, rated in found], sum(map(len, played.values())))

    def _ranked(self) -> list[Trial]:
        found = estimated(self.snapshot(), self._goal, is_ending=self._is_ending)
        self._value = round(found[0][1].total.mean, 1)
        return [trial for trial, _ in found]

    def _offer_if_due(self, budget: Budget) -> None:
        if budget.seconds >= self._next_offer:
            self._next_offer, played = budget.seconds + _OFFER_SECONDS, self.snapshot()
            self._offer(self._value, lambda: self.ratings(played))
