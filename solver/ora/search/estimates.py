"""From games played out to estimates, whose errors count the model's own.

A game's final totals vary far more than moves differ. So moves are compared by a blend of the
values met on the way, and the final totals of all the games together set the level.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from hortus.models.ora.counting.outlook import has_fixed_end
from hortus.solver.game import Goal
from hortus.solver.ora.search.candidates import Estimate, Rated
from hortus.solver.ora.search.prospects import Prospect, Rival
from hortus.solver.ora.search.trials import Game, Trial

Table = NDArray[np.float64]

LEAST_CHANCE = 0.01
"""No estimate of a chance is shown nearer to 0 or 1, or with a smaller margin."""
_PRIOR_GAMES, _PRIOR_SPREAD = 4, 6.0
"""The value function's own rating counts as so many games, which are taken to vary so much."""
_SPREAD_GAMES = 2
"""A move's own spread is drawn toward that of all moves, which counts as so many games."""
_PARTS_GAMES = 20
"""Likewise its parts, before an ending."""
_LEVEL_ERROR, _MOVE_ERROR = 1.0, 1.0
"""The model's own error in points: for the root of the decisions left, and between two moves."""
_RIVALS_ERROR = 0.3
"""In an ending, so much of the games' spread counts as error: real rivals choose otherwise."""
_LENGTH_ERROR = 0.25
"""For each decision left in a game with no fixed end, whose length the playouts may misjudge."""
_ENDING_GAIN, _DECISION_GAIN = 5.0, 0.5
"""What a player who follows the advice scores above the playouts, which search nothing."""
_STEEPNESS = 1.45
"""Of the logistic curve. At 1.7 it is the normal one, which proved too sure in self-play."""


def estimated(
    played: Mapping[Trial, Sequence[Game]], goal: Goal, *, is_ending: bool
) -> list[tuple[Trial, Rated]]:
    """Best first. At least one trial must have a game."""
    pool = _Pool(played, is_ending)
    found = [(trial, pool.rated(trial, games)) for trial, games in played.items()]

    def rank(entry: tuple[Trial, Rated]) -> tuple[float, float]:
        trial, rated = entry
        # Among sure wins the totals decide, and their charges make a leader end the game.
        surest = 1.0 if trial.candidate.move.state.is_over else 1 - LEAST_CHANCE
        chance = min(rated.win.mean, surest) if goal == "win" and rated.win else 0.0
        return -chance, -rated.total.mean

    return sorted(found, key=rank)


class _Pool:
    """What all the games together say."""

    def __init__(self, played: Mapping[Trial, Sequence[Game]], is_ending: bool) -> None:
        self._is_ending = is_ending
        self._seat = seat = next(iter(played)).candidate.seat
        self._games = games = [game for own in played.values() for game in own]
        blends, totals = _table(games, "blends"), _table(games, "totals")
        surprises = totals[:, seat] - blends[:, seat]
        self._level, self._level_variance = surprises.mean(), _variance(surprises) / len(games)
        self._lead_surprises = self._leads(totals) - self._leads(blends)
        self._usual_lead = (self._leads(blends) - blends[:, seat]).mean()
        if is_ending:
            self._level_variance, self._lead_surprises = 0.0, np.zeros(2)
        self._parts, self._decisions = _table(games, "parts"), _table(games, "decisions").mean()
        own = {trial: _table(own, "blends")[:, seat] for trial, own in played.items() if own}
        squares = sum(((row - row.mean()) ** 2).sum() for row in own.values())
        self._variance = (squares + _PRIOR_SPREAD**2) / (len(games) - len(own) + 1)
        gaps = [row - value for t, row in own.items() if (value := t.candidate.value) is not None]
        self._gap = np.concatenate(gaps).mean() if gaps else 0.0
        # In an ending the network is the worse judge, so its guess never comes first.
        self._highest_guess = max(row.mean() for row in own.values()) - 1 if is_ending else math.inf

    def rated(self, trial: Trial, games: Sequence[Game]) -> Rated:
        candidate = trial.candidate
        now = candidate.whole.state.seats[self._seat]
        if candidate.move.state.is_over:
            totals = [player.score.total for player in candidate.move.state.players]
            prospect = Prospect(now, tuple(now.score.parts.values()), is_plan=True)
            won = Estimate(float(now.score.total == max(totals)))
            return Rated(candidate, Estimate(now.score.total), prospect, won)
        left = _table(games, "decisions").mean() if games else self._decisions
        blend = self._blend(games, candidate.value, left)
        gain = 0.0 if self._is_ending else _ENDING_GAIN + _DECISION_GAIN * left
        length_error = 0.0 if has_fixed_end(candidate.move.state) else _LENGTH_ERROR * left
        margin = math.hypot(blend.margin, length_error)
        total = Estimate(float(blend.mean + self._level + gain), margin, blend.noise)
        prospect = (
            self._prospect(trial, games) if games else Prospect(now, self._parts.mean(0).tolist())
        )
        return Rated(candidate, total, prospect, self._win(games, blend, left), not games)

    def _blend(self, games: Sequence[Game], value: float | None, left: float) -> Estimate:
        count, prior = len(games), (value or 0) + self._gap
        if games:
            blends = _table(games, "blends")[:, self._seat]
            weight = 0 if value is None or self._is_ending else _PRIOR_GAMES
            mean = (blends.sum() + weight * prior) / (count + weight)
            squares = ((blends - blends.mean()) ** 2).sum()
            variance = (squares + _SPREAD_GAMES * self._variance) / (count - 1 + _SPREAD_GAMES)
        else:
            mean, variance = min(prior, self._highest_guess), max(self._variance, _PRIOR_SPREAD**2)
        own = variance / max(1, count) + self._is_ending * _RIVALS_ERROR**2 * variance
        shared = self._level_variance + _LEVEL_ERROR**2 * max(0, left - 1)
        noise = math.sqrt(own + _MOVE_ERROR**2)
        return Estimate(float(mean), math.sqrt(noise**2 + shared), noise)

    def _win(self, games: Sequence[Game], blend: Estimate, left: float) -> Estimate:
        """Each game's lead, blurred by what may yet happen and by the errors of two totals."""
        if games:
            leads = self._leads(_table(games, "totals" if self._is_ending else "blends"))
        else:
            leads = np.array([blend.mean + self._usual_lead])
        leads = leads + self._lead_surprises.mean() + 0.5  # A tie is a win.
        error = math.sqrt(2) * blend.margin
        unknown = _variance(self._lead_surprises) if len(self._games) > 1 else left * _PRIOR_SPREAD
        blur = math.sqrt(unknown + error**2)

        def chance(shift: float) -> float:
            return float(np.exp(-np.logaddexp(0, -_STEEPNESS * (leads + shift) / blur)).mean())

        margin, noise = ((chance(x) - chance(-x)) / 2 for x in (error, blend.noise))
        return Estimate(chance(0), margin, noise)

    def _prospect(self, trial: Trial, games: Sequence[Game]) -> Prospect:
        parts, count = _table(games, "parts"), len(games)
        trust = 1.0 if self._is_ending else count / (count + _PARTS_GAMES)
        totals = _table(games, "totals")
        rivals = totals[:, self._seat] - self._leads(totals)
        return Prospect(
            now=trial.candidate.whole.state.seats[self._seat],
            parts=(trust * parts.mean(0) + (1 - trust) * self._parts.mean(0)).tolist(),
            errors=[math.sqrt(_variance(part) / count) for part in parts.T],
            feats=trial.feats(games),
            games=count,
            prepares=trial.prepares(games),
            rival=Rival(float(rivals.mean()), math.sqrt(_variance(rivals) / count)),
        )

    def _leads(self, table: Table) -> Table:
        """For each game, how far the player is ahead of the best of the others."""
        leads: Table = table[:, self._seat] - np.delete(table, self._seat, axis=1).max(axis=1)
        return leads


def _table(games: Sequence[Game], field: str) -> Table:
    return np.array([getattr(game, field) for game in games], np.float64)


def _variance(values: Table) -> float:
    return float(values.var(ddof=1)) if len(values) > 1 else _PRIOR_SPREAD**2
