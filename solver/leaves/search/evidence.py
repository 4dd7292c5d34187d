"""What games played out say of each move, and how sure that is."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hortus.solver.jit.intrinsics import Floats, Ints
from hortus.solver.leaves.kernel.rollouts import (
    BEES,
    FIGURES,
    MAJORITIES,
    SMOOTHED,
    SMOOTHED_WIN,
    TOTAL,
    WIN,
)
from hortus.solver.leaves.search.decision import Decision, Figures

Sums = NDArray[np.float64]
T = TypeVar("T", float, Sums)

_LEAST_CHANCE = 0.01

# Allowances for the model's own errors, which no number of games shrinks.
_TOTAL_ERROR = 0.35
_GAP_ERROR = 0.1
"""Both in points, for each square root of the player's moves left."""
_WIN_ERROR = 0.04
_WIN_GAP_ERROR = 0.025
"""Both at even chances."""

_PRIOR_DEALS = 2
"""Imagined deals of a usual scatter, so that a few which happen to agree leave a margin."""
_COUNTS, _CHANCES = slice(BEES, MAJORITIES), slice(MAJORITIES, WIN + 1)


@dataclass(frozen=True)
class Evidence:
    """The results of some moves on the same deals, summed."""

    codes: tuple[int, ...]
    decision: Decision
    deals: int
    sums: Sums
    """By move and figure."""
    products: Sums
    """By move, move and figure. They give the scatter of a difference between two moves."""

    @classmethod
    def of(cls, codes: Collection[int], decision: Decision, results: Floats) -> "Evidence":
        wide = results.astype(np.float64)
        products = np.einsum("dmf,dnf->mnf", wide, wide)
        return cls(tuple(codes), decision, len(wide), wide.sum(axis=0), products)

    def plus(self, results: Floats) -> "Evidence":
        new = Evidence.of(self.codes, self.decision, results)
        sums, products = self.sums + new.sums, self.products + new.products
        return replace(self, deals=self.deals + new.deals, sums=sums, products=products)

    def only(self, staying: Collection[int]) -> "Evidence":
        rows = [row for row, code in enumerate(self.codes) if code in staying]
        codes = tuple(self.codes[row] for row in rows)
        return replace(
            self, codes=codes, sums=self.sums[rows], products=self.products[np.ix_(rows, rows)]
        )

    @cached_property
    def totals(self) -> Sums:
        """The real totals, shrunk towards the smoothed ones while the deals are few.

        Their mean stays that of the real ones, since smoothing biases the level most of all.
        """
        shift = self.sums[:, SMOOTHED] - self.sums[:, TOTAL]
        shrunk = self.sums[:, TOTAL] + self._smoothing * (shift - shift.mean())
        return np.asarray(shrunk / self.deals)

    @cached_property
    def wins(self) -> Sums:
        """The shares of games won, shrunk likewise towards the chances by the smoothed totals."""
        return np.asarray(self._blended(self.sums[:, SMOOTHED_WIN], self.sums[:, WIN]) / self.deals)

    def expected(self, code: int, earned: Ints) -> Figures:
        """The mean figures of a move after which the garden has the counts `earned`.

        The counts still to be earned are scaled to add up to the move's entry in `totals`.
        """
        row = self.codes.index(code)
        means = self.sums[row] / self.deals
        to_come = means[_COUNTS] - earned
        if points := to_come.sum():
            correction = max(self.totals[row] - means[TOTAL], -points)
            means[_COUNTS] += to_come * correction / points
            means[TOTAL] += correction
        means[WIN] = hedged(self.wins[row])
        return Figures.of(means.tolist())

    def margins(self, code: int) -> Figures:
        row = self.codes.index(code)
        errors = self._sampling_errors(self.sums[row], self.products[row, row])
        errors[TOTAL] = math.hypot(errors[TOTAL], _TOTAL_ERROR * math.sqrt(self._moves_left))
        sampling = self._blended(errors[SMOOTHED_WIN], errors[WIN])
        errors[WIN] = math.hypot(sampling, _win_error(_WIN_ERROR, self.wins[row]))
        return Figures.of(errors.tolist())

    def gap_margins(self, code: int, first: int) -> Figures:
        own, other, products = self.codes.index(code), self.codes.index(first), self.products
        squares = products[own, own] - 2 * products[own, other] + products[other, other]
        errors = self._sampling_errors(self.sums[own] - self.sums[other], squares)
        sampling = self._blended(errors[SMOOTHED], errors[TOTAL])
        errors[TOTAL] = math.hypot(sampling, _GAP_ERROR * math.sqrt(self._moves_left))
        sampling = self._blended(errors[SMOOTHED_WIN], errors[WIN])
        errors[WIN] = math.hypot(sampling, _win_error(_WIN_GAP_ERROR, self.wins[other]))
        return Figures.of(errors.tolist())

    @property
    def _moves_left(self) -> int:
        return self.decision.garden.moves_left

    @property
    def _smoothing(self) -> float:
        """The weight of smoothed figures. Their bias equals the noise that they save at about
        three times as many deals as the square of the moves left."""
        even = 3 * self._moves_left**2
        return even / (even + self.deals)

    def _blended(self, smoothed: T, real: T) -> T:
        return real + self._smoothing * (smoothed - real)

    def _sampling_errors(self, sums: Sums, squares: Sums) -> Sums:
        usual = np.full(FIGURES, float(self._moves_left))
        usual[_CHANCES], usual[SMOOTHED_WIN] = 0.25, 0.04
        scatter = squares - sums**2 / self.deals + _PRIOR_DEALS * usual
        return np.asarray(np.sqrt(scatter / (self.deals - 1 + _PRIOR_DEALS) / self.deals))


def hedged(chance: float) -> float:
    """Short of a proof, nothing is certain. The order of chances is kept."""
    return _LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * chance


def _win_error(at_even_chances: float, chance: float) -> float:
    return at_even_chances * 2 * math.sqrt(hedged(chance) * (1 - hedged(chance)))
