"""The prior's lessons: at some decisions all moves are rated, and it learns to name the best."""

import numpy as np

from hortus.solver.jit.intrinsics import copy, uniform
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.listing import list_steps
from hortus.solver.ora.kernel.prior import logit, step_rows
from hortus.solver.ora.kernel.rating import rate_moves
from hortus.solver.ora.kernel.steps import move_on, play_move, play_step
from hortus.solver.ora.kernel.value import active_rows
from training.ora.optimizer import add_slope, compiled

TEMPERATURE = 1.5
"""In points. A step that loses so much should be e times less likely."""
PATHS, PATH_NOISE = 3, 4.0
"""Later steps are taught along so many good moves, drawn with this noise in points."""
WEIGHT = 10.0
"""It lifts the gradients well above Adam's epsilon."""


@compiled
def teach(rules, nets, games, works, decisions, share, seed, slopes):
    """Replay the decisions on the game, and add the gradients of a share of them."""
    game, work = games[0], works[0]
    for decision in decisions:
        if uniform(seed) < share:
            _teach_decision(rules[0], nets[0], game, work, seed, slopes)
        play_move(rules[0], game, decision.move, work.ranked)
        move_on(rules[0], game)


@compiled
def _teach_decision(rules, net, game, work, seed, slopes):
    moves = work.moves[: rate_moves(rules, net, game, work)]
    _discard_repeats(moves)
    back, child = np.zeros(r.PRIOR_UNITS, np.float32), work.games[0]
    for number in range(PATHS):
        path = _drawn(moves, seed).steps
        copy(child, game)
        for depth in range(np.count_nonzero(path)):
            if depth or not number:
                list_steps(rules, child, work, depth)
                options = work.options[depth, : work.listed[depth]]
                _teach_step(net, work.hidden, options, moves, path[:depth], back, slopes)
            play_step(rules, child, path[depth], work.ranked)
    for row in work.active[: active_rows(work.seen, work.active)]:
        add_slope(slopes[row], back, r.VALUE_UNITS, r.PRIOR_UNITS)


@compiled
def _discard_repeats(moves):
    """Another way of paying often comes to the same, and then need not be tried."""
    for index in range(1, len(moves)):
        for other in moves[max(0, index - 16) : index]:
            if other.key == moves[index].key and other.value >= moves[index].value:
                moves[index].value = -1e9


@compiled
def _drawn(moves, seed):
    chosen, luckiest = 0, -1e9
    for index in range(len(moves)):
        luck = moves[index].value + 2 * PATH_NOISE * uniform(seed)
        if luck > luckiest:
            chosen, luckiest = index, luck
    return moves[chosen]


@compiled
def _teach_step(net, hidden, options, moves, begun, back, slopes):
    """Cross-entropy against the softmax of the best value that each option leads to."""
    if len(options) < 2:
        return
    before = begun[-1] if len(begun) else 0
    logits = np.array([logit(net, hidden, step, before) for step in options])
    errors = _softmax(logits) - _softmax(_best_values(options, moves, begun) / TEMPERATURE)
    units, forth = hidden.units[r.VALUE_UNITS :], np.zeros(r.PRIOR_UNITS, np.float32)
    for index in range(len(options)):
        if abs(errors[index]) < 1e-3:
            continue
        scaled = np.float32(WEIGHT * errors[index] / r.ONE)
        for row in step_rows(options[index], before):
            weights = net.rows[row].units[r.VALUE_UNITS :]
            for unit in range(r.PRIOR_UNITS):
                firing = scaled * np.float32(units[unit] > 0)
                back[unit] += firing * np.float32(weights[unit])
                forth[unit] = firing * np.float32(units[unit])
            add_slope(slopes[row], forth, r.VALUE_UNITS, r.PRIOR_UNITS)


@compiled
def _best_values(options, moves, begun):
    """The moves are in the order of the options."""
    best, index, depth = np.full(len(options), -1e9), 0, len(begun)
    for move in moves:
        same = 0
        while same < depth and move.steps[same] == begun[same]:
            same += 1
        if same == depth:
            while options[index] != move.steps[depth]:
                index += 1
            best[index] = max(best[index], move.value)
    return best


@compiled
def _softmax(logits):
    weights = np.exp(np.maximum(logits - logits.max(), -30))
    return weights / weights.sum()
