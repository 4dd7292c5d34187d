"""Adam over the rows of a net, on inputs that are made easy to learn from.

What is learned for a counter is each level's step up from the level below, so a rare level starts
from its neighbours. And every input is centred on its mean. Without that all rows push a unit the
same way, and a quarter of the units end up never firing.
"""

import numba
import numpy as np

from hortus.solver.ora.codec.weights import empty_net
from hortus.solver.ora.kernel import records as r

compiled = numba.njit(fastmath={"reassoc", "contract", "arcp", "nsz", "afn"}, error_model="numpy")
"""The kernels that it calls inherit these flags, and need infinities to work."""

BIAS_ROW = r.FIRST_CLOCK_ROW + r.MODE_CLOCK * r.LEVELS + 1
"""Every mode is at this level or above."""
_UNITS = ("f4", r.HIDDEN)
SLOPE = np.dtype([("units", *_UNITS), ("samples", "f4"), ("is_due", "?")], align=True)
"""A row's gradient, and in how many of the value's samples it was active."""
STEP = np.dtype(
    [("units", *_UNITS), ("mean", *_UNITS), ("square", *_UNITS), ("share", "f4"), ("rate", "f4")],
    align=True,
)
"""A row's step, Adam's two moments, and the share of samples that take the step."""


class Optimizer:
    """Gradients are added to `slopes`, and `net` follows."""

    def __init__(self, seed, start=None):
        self.net, self.slopes = empty_net(), np.zeros(r.NET_ROWS, SLOPE)
        self.steps = steps = np.zeros(r.NET_ROWS, STEP)
        level = np.arange(r.NET_ROWS) % r.LEVELS
        level[r.FIRST_CARD_ROW :] = 1
        steps["rate"], steps["square"] = np.select([level == 0, level == 1], [0, 1], 0.6), 1e3
        steps["rate"][r.FIRST_OUTPUT_ROW + 1], steps["rate"][r.FIRST_CARD_ROW :] = 4, 2
        if start is None:
            spread = np.where(level == 1, 0.05, 0.0)
            spread[r.FIRST_OUTPUT_ROW + 1], spread[r.FIRST_IDEA_ROW :] = 1.2, 0
            drawn = np.random.default_rng(seed).normal(size=steps["units"].shape)
            steps["units"] = drawn * spread[:, None]
        else:
            self.net[:] = start
            steps["units"] = rows = start["rows"]["units"][0] / r.ONE
            steps["units"][level > 1] -= rows[np.flatnonzero(level > 1) - 1]
        self.slopes["is_due"] = True
        self.descend(0.0, 1)

    def descend(self, rate, samples):
        _descend(self.net, self.steps, self.slopes, np.float32(rate), samples)


@compiled
def _descend(nets, steps, slopes, rate, samples):
    for row in range(r.FIRST_CARD_ROW - 1, 0, -1):
        if row % r.LEVELS > 1 and slopes[row].is_due:
            lower, slope = slopes[row - 1], slopes[row]
            lower.samples, lower.is_due = lower.samples + slope.samples, True
            for unit in range(r.HIDDEN):
                lower.units[unit] += slope.units[unit]
    of_bias, shift = slopes[BIAS_ROW].units.copy(), np.zeros(r.HIDDEN, np.float32)
    for row in range(r.NET_ROWS):
        step, slope = steps[row], slopes[row]
        is_output = r.FIRST_OUTPUT_ROW <= row < r.FIRST_CARD_ROW
        if row != BIAS_ROW and not is_output:
            step.share += 0.03 * (slope.samples / samples - step.share) + 1e-9
        if slope.is_due:
            _adam(step, slope, of_bias, shift, rate * step.rate)
    steps[BIAS_ROW].units[:] += shift
    _write_rows(nets[0].rows, steps, slopes)


@compiled
def _adam(step, slope, of_bias, shift, rate):
    """`shift` gathers what the bias must gain, so that the units' means stay as they are."""
    share = step.share
    for unit in range(r.HIDDEN):
        centred = slope.units[unit] - share * of_bias[unit]
        step.mean[unit] += np.float32(0.2) * (centred - step.mean[unit]) + np.float32(1e-12)
        step.square[unit] += np.float32(0.01) * (
            centred * centred + np.float32(1) - step.square[unit]
        )
        change = rate * step.mean[unit] / np.sqrt(step.square[unit])
        step.units[unit] -= change
        shift[unit] += share * change
        slope.units[unit] = 0


@compiled
def _write_rows(rows, steps, slopes):
    total = np.zeros(r.HIDDEN, np.float32)
    for row in range(r.NET_ROWS):
        is_level = row < r.FIRST_CARD_ROW
        if is_level or slopes[row].is_due:
            kept, step, written = np.float32(is_level and row % r.LEVELS > 0), steps[row], rows[row]
            for unit in range(r.HIDDEN):
                total[unit] = kept * total[unit] + step.units[unit]
                written.units[unit] = np.int32(np.rint(total[unit] * np.float32(r.ONE)))
        slopes[row].samples, slopes[row].is_due = 0, False


@compiled
def add_slope(slope, gradient, first, length):
    """To so many of a row's units, from the first."""
    slope.is_due = True
    units = slope.units[first:]
    for unit in range(length):
        units[unit] += gradient[unit]
