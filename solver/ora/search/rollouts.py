"""Rating moves in a game of several players, by playing each out many times.

All seats play by the value function, with a little noise. A game's final totals vary far more than
moves differ. So moves are compared by a blend of the values met on the way, and the final totals
of all the games together set the level.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hortus.solver.game import Goal
from hortus.solver.limits import Progress, on_workers
from hortus.solver.ora.search.searcher import Candidate, Rated, Rollout, Searcher

Table = NDArray[np.float64]

NOISE = 0.3
_LAMBDA = 0.85
"""The weight of each of a player's decisions in the blend, beside that of the one before."""
_PRIOR_GAMES, _PRIOR_SPREAD = 4, 6.0
"""The value function's own rating counts as so many games, which are taken to vary so much."""
_ROUNDS, _MOST_GAMES = 3, 3000
"""The games are for each move in each round. More would hardly shrink the error."""
_PROBIT = 1.7
"""Scales the logistic curve to the normal one."""


class _Trial:
    """A candidate's games. Each is a row of blends, and a row of totals, by seat."""

    def __init__(self, candidate: Candidate, searcher: Searcher) -> None:
        self.candidate = candidate
        self.start = searcher.codec.encode(candidate.whole.state)
        self.games: list[Table] = []

    def play(self, searcher: Searcher) -> None:
        rollout = searcher.rollout(self.start, NOISE)
        self.games.append(np.array([_blends(rollout), rollout.totals], np.float64))


def rate_by_rollouts(
    searchers: Sequence[Searcher], candidates: Sequence[Candidate], goal: Goal
) -> list[Rated]:
    """Best first. Each round of games drops the worse half, but never a given move."""
    budget, seat = searchers[0].budget, searchers[0].state.seat_to_move or 0
    trials = running = [_Trial(candidate, searchers[0]) for candidate in candidates]
    for trial in trials:
        if trial is trials[0] or trial.candidate.value is None:
            trial.play(searchers[0])
    for rounds_left in range(_ROUNDS, 0, -1):
        _play_round(searchers, running, 1 / rounds_left)
        rated = _ratings(trials, seat, goal)
        budget.report(Progress(value=round(rated[0][1].expected, 1)))
        ranked = [trial for trial, _ in rated if trial in running]
        running = ranked[: max(2, (len(ranked) + 1) // 2)]
        running += [trial for trial in ranked[len(running) :] if trial.candidate.given]
    return [rating for _, rating in rated]


def _play_round(searchers: Sequence[Searcher], trials: Sequence[_Trial], share: float) -> None:
    budget = searchers[0].budget.share(share)
    playing = [trial for trial in trials if not trial.candidate.whole.state.is_over]
    turns = iter(playing * _MOST_GAMES)

    def work(worker: int) -> None:
        while not budget.expired() and (trial := next(turns, None)):
            trial.play(searchers[worker])

    on_workers(len(searchers), work)


def _blends(rollout: Rollout) -> list[float]:
    """Each seat's lambda-return, with what its noise lost given back."""
    blends = (rollout.totals - rollout.penalties).astype(float).tolist()
    moves = rollout.decisions[::-1]
    for seat, value, regret in zip(
        moves["seat"].tolist(),
        moves["move"]["value"].tolist(),
        moves["regret"].tolist(),
        strict=True,
    ):
        blends[seat] = _LAMBDA * blends[seat] + (1 - _LAMBDA) * value + regret
    return list(blends)


def _leads(table: Table, seat: int) -> Table:
    """For each game, how far the seat is ahead of the best of the others."""
    leads: Table = table[..., seat] - np.delete(table, seat, axis=-1).max(axis=-1)
    return leads


def _ratings(trials: Sequence[_Trial], seat: int, goal: Goal) -> list[tuple[_Trial, Rated]]:
    games = np.array([game for trial in trials for game in trial.games])
    surprises = games[:, 1, seat] - games[:, 0, seat]
    lead_surprises = _leads(games[:, 1], seat) - _leads(games[:, 0], seat)
    played = [trial for trial in trials if trial.games and trial.candidate.value is not None]
    gaps = [game[0, seat] - (t.candidate.value or 0) for t in played for game in t.games]
    level, level_variance = surprises.mean(), _variance(surprises) / len(games)
    usual_lead = (_leads(games[:, 0], seat) - games[:, 0, seat]).mean()
    found = []
    for trial in trials:
        own = np.array(trial.games).reshape(-1, *games.shape[1:])[:, 0]
        blends, value = own[:, seat], trial.candidate.value
        weight = 0 if value is None else _PRIOR_GAMES
        prior = (value or 0) + (float(np.mean(gaps)) if gaps else 0)
        mean = (blends.sum() + weight * prior) / (len(blends) + weight)
        margin = math.sqrt(_variance(blends) / max(1, len(blends)) + level_variance)
        leads = _leads(own, seat) if len(own) else np.array([mean + usual_lead])
        odds = (leads + lead_surprises.mean() + 0.5) / math.sqrt(_variance(lead_surprises) + 1e-3)
        win = float(np.mean(0.5 + 0.5 * np.tanh(_PROBIT / 2 * odds)))
        rating = Rated(trial.candidate, float(mean + level), margin if len(own) > 1 else None, win)
        found.append((trial, _if_over(rating, seat), float(leads.mean())))
    if goal == "win":
        found.sort(key=lambda entry: (-round(entry[1].win or 0, 3), -entry[2]))
    else:
        found.sort(key=lambda entry: -entry[1].expected)
    return [(trial, rating) for trial, rating, _ in found]


def _if_over(rating: Rated, seat: int) -> Rated:
    """A move that ends the game needs no estimate."""
    state = rating.candidate.whole.state
    if not state.is_over:
        return rating
    totals = [player.score.total for player in state.players]
    return Rated(rating.candidate, totals[seat], None, float(totals[seat] == max(totals)))


def _variance(values: Table) -> float:
    return float(values.var(ddof=1)) if len(values) > 1 else _PRIOR_SPREAD**2
