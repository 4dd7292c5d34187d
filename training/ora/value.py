"""The value's lessons: λ-returns, replayed from a memory of recent decisions."""

import numpy as np

from hortus.solver.jit.intrinsics import below, copy
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.value import refresh_accumulator, value
from training.ora.optimizer import add_slope, compiled

SAMPLE = np.dtype([("seen", r.VIEW), ("target", "f4")], align=True)
LARGEST_ERROR = 15.0


@compiled
def remember(decisions, totals, memory, stored, lambda_):
    """Store each decision with its λ-return. Regret gives back what exploring lost."""
    for seat in range(len(totals)):
        target, replaced = float(totals[seat]), False
        for index in range(len(decisions) - 1, -1, -1):
            decision = decisions[index]
            if decision.seat != seat:
                continue
            if not replaced:
                copy(memory[stored % len(memory)].seen, decision.seen)
                memory[stored % len(memory)].target = target
                stored += 1
                target = lambda_ * target + (1 - lambda_) * decision.move.value
            target += decision.regret
            # An action looks the same before and after the choice to buy no land.
            replaced = decision.stage == r.LAND_PURCHASE
    return stored


@compiled
def study(nets, works, memory, samples, seed, slopes, base_rate):
    """Add the gradients of so many samples. Return their mean squared error."""
    net, work, squares = nets[0], works[0], 0.0
    back, forth = np.zeros(r.VALUE_UNITS, np.float32), np.zeros(r.VALUE_UNITS, np.float32)
    for _ in range(samples):
        sample = memory[below(seed, len(memory))]
        view = sample.seen
        if not view.clocks[r.OUTPUT]:
            continue
        active = refresh_accumulator(net, view, work)
        error = value(net, view, work.hidden, view) - sample.target
        squares += error * error
        net.base[view.clocks[r.MODE_CLOCK] - 1, view.left] -= base_rate * error
        scaled = np.float32(min(LARGEST_ERROR, max(-LARGEST_ERROR, error)) / r.ONE)
        output = r.FIRST_OUTPUT_ROW + view.clocks[r.OUTPUT]
        hidden, weights = work.hidden.units, net.rows[output].units
        for unit in range(r.VALUE_UNITS):
            firing = scaled * np.float32(hidden[unit] > 0)
            back[unit] = firing * np.float32(weights[unit])
            forth[unit] = firing * np.float32(hidden[unit])
        add_slope(slopes[output], forth, 0, r.VALUE_UNITS)
        for row in work.active[:active]:
            add_slope(slopes[row], back, 0, r.VALUE_UNITS)
            slopes[row].samples += 1
    return squares / samples
