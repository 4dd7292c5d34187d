"""Simulated annealing over whole lines, for puzzles too long to prove."""

import math
from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints, below, copy, count, uniform
from hortus.solver.leaves.kernel.laying import play
from hortus.solver.leaves.kernel.state import (
    AT_SHIFT,
    CHOICE_SHIFT,
    FACE,
    FULL_GARDEN,
    PUDDLE,
    ROW,
    TURN_SHIFT,
    TURNS,
    Garden,
    Gardens,
    is_open,
    letters_of,
    points,
    position_of,
)

Walk = Any
"""One record of `WALK`."""

_TURN = TURNS - 1 << TURN_SHIFT
_POSITION = 0xFFF << AT_SHIFT
_CHOICES = 24
_ILLEGAL = -1.0

WALK = np.dtype(
    [
        ("place", np.int64),
        ("fixed", np.bool_),
        ("in_pool", np.int8, FACE + 1),
        ("may_open", np.int8, FACE + 1),
        ("hot", np.float64),
        ("cold", np.float64),
        ("ripeness", np.float64),  # What a pollinated space is worth on the way to a point.
        ("line", np.int64, FULL_GARDEN),  # Where the walk stands. It must begin legal.
        ("trial", np.int64, FULL_GARDEN),
        ("value", np.int64),  # Of `best`.
        ("best", np.int64, FULL_GARDEN),
    ],
    align=True,
)


@kernel
def anneal(stack: Gardens, tiles: Ints, walks: Any, steps: int, seed: Ints, stop: Ints) -> None:
    """Cool from `hot` to `cold` in `steps`.

    `stack[n]` holds the garden after n moves of the line, and its last record is scratch.
    """
    walk, scratch = walks[0], stack[len(stack) - 1]
    for index in range(walk.place):
        walk.trial[index] = walk.line[index]
    height = _accept(stack, walk, 0)
    temperature, cooling = walk.hot, (walk.cold / walk.hot) ** (1 / steps)
    for _ in range(steps):
        if stop[0]:
            return
        temperature *= cooling
        _change(stack, tiles, walk, seed)
        first = 0
        while first < walk.place and walk.trial[first] == walk.line[first]:
            first += 1
        if first == walk.place:
            continue
        copy(scratch, stack[first])
        drop = height - _finish(scratch, walk, first)
        if drop <= 0 or (drop <= height and uniform(seed) < math.exp(-drop / temperature)):
            height = _accept(stack, walk, first)
        else:
            for index in range(first, walk.place):
                walk.trial[index] = walk.line[index]


@helper
def _height(garden: Garden, walk: Walk) -> float:
    return float(points(garden) + walk.ripeness * count(garden.pollinated))


@helper
def _finish(garden: Garden, walk: Walk, first: int) -> float:
    if not walk.may_open[walk.trial[0] & FACE]:
        return _ILLEGAL
    for index in range(first, walk.place):
        if not is_open(garden, position_of(walk.trial[index])):
            return _ILLEGAL
        play(garden, walk.trial[index])
    return _height(garden, walk)


@helper
def _accept(stack: Gardens, walk: Walk, first: int) -> float:
    for index in range(first, walk.place):
        walk.line[index] = walk.trial[index]
        copy(stack[index + 1], stack[index])
        play(stack[index + 1], walk.line[index])
    garden = stack[walk.place]
    if points(garden) > walk.value:
        walk.value = points(garden)
        for index in range(walk.place):
            walk.best[index] = walk.line[index]
    return _height(garden, walk)


@helper
def _change(stack: Gardens, tiles: Ints, walk: Walk, seed: Ints) -> None:
    one, other = below(seed, walk.place), below(seed, walk.place)
    kind = below(seed, 16)
    if kind < 2:
        _turn(walk, one, seed)
    elif kind < 4:
        _turn(walk, one, seed)
        _turn(walk, _neighbour(walk, one, other), seed)
    elif kind < 7:
        _relocate(stack, walk, one, seed)
    elif kind < 10:
        _swap(walk, one, other, seed)
    elif walk.fixed:
        _swap(walk, one, other, seed)
        if kind < 12:
            _relocate(stack, walk, one, seed)
    elif kind < 12:
        _reorder(walk, one, other)
    elif kind < 13:
        _retile(walk, one, tiles[below(seed, len(tiles))])
        _turn(walk, one, seed)
    else:
        _recolour(walk, one, seed)


@helper
def _turn(walk: Walk, index: int, seed: Ints) -> None:
    choice = below(seed, _CHOICES) if below(seed, 3) == 0 else 0
    kept = walk.trial[index] & (FACE | _POSITION)
    walk.trial[index] = kept | below(seed, TURNS) << TURN_SHIFT | choice << CHOICE_SHIFT


@helper
def _neighbour(walk: Walk, index: int, start: int) -> int:
    """A move whose tile lies beside this one's, looking from `start` on."""
    for offset in range(walk.place):
        other = (start + offset) % walk.place
        apart = abs(position_of(walk.trial[other]) - position_of(walk.trial[index]))
        if apart == 1 or apart == ROW:
            return int(other)
    return index


@helper
def _relocate(stack: Gardens, walk: Walk, index: int, seed: Ints) -> None:
    """Move a tile to an opening of the finished garden. In free order it is then laid last."""
    garden = stack[index if walk.fixed else walk.place]
    at = garden.openings[below(seed, garden.opening_count)]
    while not is_open(garden, at):
        at = garden.openings[below(seed, garden.opening_count)]
    walk.trial[index] = walk.trial[index] & ~_POSITION | at << AT_SHIFT
    _turn(walk, index, seed)
    if not walk.fixed:
        _reorder(walk, index, walk.place - 1)


@helper
def _swap(walk: Walk, one: int, other: int, seed: Ints) -> None:
    """Two tiles change places. A fixed order keeps the tiles' turns to be laid, a free one not."""
    swapped = (walk.trial[one] ^ walk.trial[other]) & (_POSITION | _TURN if walk.fixed else FACE)
    walk.trial[one] ^= swapped
    walk.trial[other] ^= swapped
    if below(seed, 4):
        _turn(walk, one, seed)
    if below(seed, 2):
        _turn(walk, other, seed)


@helper
def _reorder(walk: Walk, source: int, target: int) -> None:
    move, step = walk.trial[source], 1 if target > source else -1
    for index in range(source, target, step):
        walk.trial[index] = walk.trial[index + step]
    walk.trial[target] = move


@helper
def _retile(walk: Walk, index: int, face: int) -> None:
    """Lay another tile here. If it lies elsewhere, the two change places."""
    swapped = (walk.trial[index] ^ face) & FACE
    for other in range(walk.place):
        if walk.trial[other] & FACE == face:
            walk.trial[other] ^= swapped
    walk.trial[index] ^= swapped


@helper
def _recolour(walk: Walk, index: int, seed: Ints) -> None:
    """Change one letter of a tile, if the pool has such a tile either way round."""
    shift = 3 * below(seed, 3)
    face = walk.trial[index] & FACE & ~(7 << shift) | below(seed, PUDDLE + 1) << shift
    if not walk.in_pool[face]:
        main, special, plain = letters_of(face)
        face = main | plain << 3 | special << 6
        if not walk.in_pool[face]:
            return
        # Mirror the tile, so that the letters stay where they were.
        walk.trial[index] ^= 2 << TURN_SHIFT + (walk.trial[index] >> TURN_SHIFT & 1)
    _retile(walk, index, face)
