"""Good layouts without a proof: simulated annealing over moves and swaps of cards."""

import math

import numpy as np

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.layout.kernel.arrays import NONE, Board

_HOT, _COLD = 3.5, 0.45
_MOVES_PER_TEMPERATURE = 256
_CARD_AT, _SPACE_OF, _WEIGHT, _DWELLING, _SEEN, _QUEUE, _STOCK = range(7)


@kernel
def anneal(board: Board, best: Ints, moves: int, seed: int, stop: Ints) -> int:
    """Improve `best`, a legal layout by space. Return how many moves were tried."""
    cards, spaces = board.fits.shape
    state = np.full((7, cards + spaces + len(board.stock) + 1), NONE, np.int64)
    for resource in range(len(board.stock)):
        state[_STOCK, resource] = board.stock[resource]
    for space in range(spaces):
        state[_WEIGHT, space], state[_DWELLING, space] = board.base_weight[space], board.rest[space]
    value = 0
    for space in range(spaces):
        value += _put(board, state, best[space], space)
    record, random, temperature = value, seed, _HOT
    for move in range(moves):
        if move % _MOVES_PER_TEMPERATURE == 0:
            if stop[0]:
                return move
            temperature = _HOT * (_COLD / _HOT) ** (move / moves)
        random = random * 6364136223846793005 + 1442695040888963407
        card = ((random >> 48) & 0xFFFF) * cards >> 16
        to = ((random >> 32) & 0xFFFF) * (spaces + board.optional[card]) >> 16
        to = NONE if to == spaces else to
        source = state[_SPACE_OF, card]
        other = NONE if to == NONE else state[_CARD_AT, to]
        if to == source or not (_may_go(board, card, to) and _may_go(board, other, source)):
            continue
        gain = _exchange(board, state, card, to, other, source)
        luck = (((random >> 16) & 0xFFFF) + 1) / 65536
        accepted = gain >= 0 or (gain > -12 * temperature and luck < math.exp(gain / temperature))
        if accepted and _is_legal(board, state, card, other):
            value += gain
            if value > record:
                record = value
                for space in range(spaces):
                    best[space] = state[_CARD_AT, space]
        else:
            _exchange(board, state, card, source, other, to)
    return moves


@helper
def _may_go(board: Board, card: int, space: int) -> bool:
    if card == NONE:
        return True
    return bool(board.optional[card] if space == NONE else board.fits[card, space])


@helper
def _exchange(board: Board, state: Ints, card: int, to: int, other: int, source: int) -> int:
    """Move `card` from `source` to `to`, and `other` the opposite way. Return the gain."""
    gain = _put(board, state, card, to) + _put(board, state, other, source)
    if to == NONE or source == NONE:
        taken, returned = (other, card) if to == NONE else (card, other)
        for resource in range(len(board.stock)):
            state[_STOCK, resource] -= board.uses[taken, resource] if taken != NONE else 0
            state[_STOCK, resource] += board.uses[returned, resource] if returned != NONE else 0
    return gain


@helper
def _put(board: Board, state: Ints, card: int, space: int) -> int:
    """Replace what lies on the space, and return the gain."""
    if card != NONE:
        state[_SPACE_OF, card] = space
    if space == NONE:
        return 0
    old = state[_CARD_AT, space]
    dwelling = board.rest[space] if card == NONE else board.dwelling[card]
    gain: int = (dwelling - state[_DWELLING, space]) * state[_WEIGHT, space]
    gain += 0 if card == NONE else board.economic[card]
    gain -= 0 if old == NONE else board.economic[old]
    state[_CARD_AT, space], state[_DWELLING, space] = card, dwelling
    change = int(0 <= card < board.settlements) - int(0 <= old < board.settlements)
    if change:
        state[_WEIGHT, space] += change
        gain += change * dwelling
        for side in range(board.neighbours.shape[1]):
            beside = board.neighbours[space, side]
            if beside != NONE:
                state[_WEIGHT, beside] += change
                gain += change * state[_DWELLING, beside]
    return gain


@helper
def _is_legal(board: Board, state: Ints, card: int, other: int) -> bool:
    """Whether the goods still suffice, and the cloister is whole, after these two cards moved."""
    for resource in range(len(board.stock)):
        if state[_STOCK, resource] < 0:
            return False
    if board.cloister[card] == (0 if other == NONE else board.cloister[other]):
        return True
    head = tail = cut_off = 0
    for space in range(len(board.rest)):
        laid = state[_CARD_AT, space]
        state[_SEEN, space] = laid == NONE or not board.cloister[laid]
        cut_off += 1 - state[_SEEN, space]
        if board.old_cloister[space]:
            state[_QUEUE, tail] = space
            tail += 1
    while head < tail:
        for side in range(board.neighbours.shape[1]):
            beside = board.neighbours[state[_QUEUE, head], side]
            if beside != NONE and not state[_SEEN, beside]:
                state[_SEEN, beside], state[_QUEUE, tail] = 1, beside
                tail, cut_off = tail + 1, cut_off - 1
        head += 1
    return cut_off == 0
