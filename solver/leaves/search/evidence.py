"""What games played out say of each move, and how sure that is."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from hortus.solver.jit.intrinsics import Floats, Ints
from hortus.solver.leaves.kernel.rollouts import BEES, FIGURES, MAJORITIES, SMOOTHED, TOTAL, WIN
from hortus.solver.leaves.search.decision import Figures

Sums = NDArray[np.float64]

_LEAST_CHANCE = 0.01

# The model's own errors, which no number of games shrinks: `benchmarks.leaves_calibration`.
_TOTAL_ERROR = 0.25
_GAP_ERROR = 0.08
"""Both in points, for each square root of the player's moves left."""
_WIN_ERROR = 0.04
_WIN_GAP_ERROR = 0.015
"""Both at even chances."""

_PRIOR_DEALS = 2
"""Imagined deals of a usual scatter, so that a few which happen to agree leave a margin."""
_COUNTS, _CHANCES = slice(BEES, MAJORITIES), slice(MAJORITIES, WIN + 1)


@dataclass(frozen=True)
class Evidence:
    """The results of some moves on the same deals, summed."""

    codes: tuple[int, ...]
    deals: int
    sums: Sums
    """By move and figure."""
    products: Sums
    """By move, move and figure. They give the scatter of a difference between two moves."""

    @classmethod
    def of(cls, codes: Collection[int], results: Floats) -> "Evidence":
        wide = results.astype(np.float64)
        return cls(tuple(codes), len(wide), wide.sum(axis=0), np.einsum("dmf,dnf->mnf", wide, wide))

    def plus(self, results: Floats) -> "Evidence":
        new = Evidence.of(self.codes, results)
        deals = self.deals + new.deals
        return Evidence(self.codes, deals, self.sums + new.sums, self.products + new.products)

    def only(self, staying: Collection[int]) -> "Evidence":
        rows = [row for row, code in enumerate(self.codes) if code in staying]
        codes = tuple(self.codes[row] for row in rows)
        return Evidence(codes, self.deals, self.sums[rows], self.products[np.ix_(rows, rows)])

    def expected(self, code: int, earned: Ints) -> Figures:
        """The mean figures of a move after which the garden has the counts `earned`.

        Smoothed totals rank the moves, and the real ones set their level, which smoothing biases.
        The counts still to be earned are scaled to add up to that.
        """
        means = self.sums[self.codes.index(code)] / self.deals
        to_come = means[_COUNTS] - earned
        if points := to_come.sum():
            correction = max(means[SMOOTHED] + self._smoothing_bias - means[TOTAL], -points)
            means[_COUNTS] += to_come * correction / points
            means[TOTAL] += correction
        means[WIN] = hedged(self._win_chance(code))
        return Figures.of(means.tolist())

    def margins(self, code: int, moves_left: int) -> Figures:
        row, chance = self.codes.index(code), self._win_chance(code)
        errors = self._sampling_errors(self.sums[row], self.products[row, row], moves_left)
        errors[TOTAL] = math.hypot(errors[TOTAL], _TOTAL_ERROR * math.sqrt(moves_left))
        sampling = math.sqrt(chance * (1 - chance) / (self.deals + 2))
        errors[WIN] = math.hypot(sampling, _win_error(_WIN_ERROR, chance))
        return Figures.of(errors.tolist())

    def gap_margins(self, code: int, first: int, moves_left: int) -> Figures:
        own, other, products = self.codes.index(code), self.codes.index(first), self.products
        squares = products[own, own] - 2 * products[own, other] + products[other, other]
        errors = self._sampling_errors(self.sums[own] - self.sums[other], squares, moves_left)
        errors[TOTAL] = math.hypot(errors[SMOOTHED], _GAP_ERROR * math.sqrt(moves_left))
        errors[WIN] = math.hypot(errors[WIN], _win_error(_WIN_GAP_ERROR, self._win_chance(first)))
        return Figures.of(errors.tolist())

    @cached_property
    def _smoothing_bias(self) -> float:
        return float((self.sums[:, TOTAL] - self.sums[:, SMOOTHED]).mean() / self.deals)

    def _win_chance(self, code: int) -> float:
        """Laplace's rule of succession: two wins in two games make 75%."""
        return float((self.sums[self.codes.index(code), WIN] + 1) / (self.deals + 2))

    def _sampling_errors(self, sums: Sums, squares: Sums, moves_left: int) -> Sums:
        usual = np.full(FIGURES, float(moves_left))
        usual[_CHANCES] = 0.25
        scatter = squares - sums**2 / self.deals + _PRIOR_DEALS * usual
        return np.asarray(np.sqrt(scatter / (self.deals - 1 + _PRIOR_DEALS) / self.deals))


def hedged(chance: float) -> float:
    """Short of a proof, nothing is certain. The order of chances is kept."""
    return _LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * chance


def _win_error(at_even_chances: float, chance: float) -> float:
    return at_even_chances * 2 * math.sqrt(hedged(chance) * (1 - hedged(chance)))
