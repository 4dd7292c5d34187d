"""Branch and bound in two stages: which tile goes where, then their turns, order and choices.

Fixing the positions first is what makes the ceiling tight enough to cut.
"""

from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints, copy, lowest
from hortus.solver.leaves.kernel.ceiling import ceiling, plan, unlaid_tiles
from hortus.solver.leaves.kernel.laying import choices, gain, lay
from hortus.solver.leaves.kernel.state import (
    AT_SHIFT,
    CHOICE_SHIFT,
    FULL_GARDEN,
    ROW,
    TURN_SHIFT,
    TURNS,
    Garden,
    Gardens,
    first_space,
    has,
    is_open,
    points,
)
from hortus.solver.leaves.kernel.touch import touch_of

Search = Any
"""One record of `SEARCH`."""

STACK_DEPTH = 2 * FULL_GARDEN
_MEMORY_BITS = 12
_SPLIT_DEPTH = 2

SEARCH = np.dtype(
    [
        ("place", np.int64),
        ("fixed", np.bool_),
        ("openers", np.int64),  # The tiles, by index, that may be laid first.
        ("allowance", np.int64),
        ("steps", np.int64),
        ("value", np.int64),  # Of `line`; -1 until there is one.
        ("line", np.int64, FULL_GARDEN),
        ("plans", np.int64),
        # The rest is scratch, by depth or by slot.
        ("opening", np.int64, FULL_GARDEN),
        ("tile", np.int64, FULL_GARDEN),
        ("untried", np.int64, FULL_GARDEN),
        ("turn", np.int64, FULL_GARDEN),
        ("choice", np.int64, FULL_GARDEN),
        ("turns", np.int64, FULL_GARDEN),
        ("moves", np.int64, FULL_GARDEN),
        ("reach", np.int64, FULL_GARDEN),
        ("memory", np.int64, (1 << _MEMORY_BITS, 6)),
    ],
    align=True,
)


@kernel
def search_part(
    stack: Gardens, tiles: Ints, searches: Any, part: int, parts: int, best: Ints, stop: Ints
) -> bool:
    """Search one of `parts` shares of the plans for `stack[0]`, and say whether it was finished.

    `best[0]` is the highest value known to any worker.
    """
    search = searches[0]
    split = min(_SPLIT_DEPTH, search.place - 1)
    depth = used = branch = 0
    search.opening[0], search.tile[0] = 0, -1
    while depth >= 0:
        if not _next_plan(stack[depth], search, depth, len(tiles), used):
            depth -= 1
            if depth >= 0:
                used ^= 1 << search.tile[depth]
            continue
        if depth == split:
            branch += 1
            if branch % parts != part:
                continue
        garden = stack[depth + 1]
        copy(garden, stack[depth])
        plan(garden, int(garden.openings[search.opening[depth]]), tiles[search.tile[depth]])
        if depth + 1 < search.place:
            used |= 1 << search.tile[depth]
            depth += 1
            # In free order, rising openings visit each set of positions once.
            search.opening[depth] = 0 if search.fixed else search.opening[depth - 1] + 1
            search.tile[depth] = -1
        elif _must_stop(search, stop) or (
            _is_promising(garden, search, best) and not _lay_plan(stack, search, best, stop)
        ):
            return False
    return True


@helper
def _must_stop(search: Search, stop: Ints) -> bool:
    return bool(stop[0] or search.steps >= search.allowance)


@helper
def _next_plan(garden: Garden, search: Search, depth: int, tiles: int, used: int) -> bool:
    """Move on to the next opening and tile to try at this depth."""
    while search.opening[depth] < garden.opening_count:
        if is_open(garden, int(garden.openings[search.opening[depth]])):
            for tile in range(search.tile[depth] + 1, tiles):
                if tile == depth if search.fixed else not has(used, tile):
                    search.tile[depth] = tile
                    return True
        search.opening[depth] += 1
        search.tile[depth] = -1
    return False


@helper
def _is_promising(garden: Garden, search: Search, best: Ints) -> bool:
    search.steps += 1
    return bool(ceiling(garden, search.reach) > best[0])


@helper
def _lay_plan(stack: Gardens, search: Search, best: Ints, stop: Ints) -> bool:
    """Try every turn, order and choice of the plan in `stack[place]`."""
    search.plans += 1
    depth, root = 0, search.place
    _begin(stack[root], search, depth)
    while depth >= 0:
        if not search.untried[depth]:
            depth -= 1
            continue
        if _must_stop(search, stop):
            return False
        garden, slot = stack[root + depth], lowest(search.untried[depth]) >> 2
        turn, choice = search.turn[depth], search.choice[depth]
        move = garden.face[slot] | turn << TURN_SHIFT | garden.at[slot] << AT_SHIFT
        search.moves[depth] = move | choice << CHOICE_SHIFT
        touch = touch_of(garden, move)
        is_last = depth + 1 == search.place
        _advance(
            search, depth, 1 if is_last or not garden.wants_dwellers else choices(garden, touch)
        )
        if is_last:
            _note(search, points(garden) + gain(garden, touch), best)
            continue
        after = stack[root + depth + 1]
        copy(after, garden)
        lay(after, search.moves[depth])
        search.turns[depth + 1] = search.turns[depth] | (TURNS + turn) << 4 * slot
        if (search.fixed or _is_news(after, search, depth + 1)) and _is_promising(
            after, search, best
        ):
            depth += 1
            _begin(after, search, depth)
    return True


@helper
def _begin(garden: Garden, search: Search, depth: int) -> None:
    """List the planned tiles that can be laid now."""
    left, ready = unlaid_tiles(garden), 0
    if search.fixed:
        left &= -left
    while left:
        slot = lowest(left) >> 2
        left &= left - 1
        if depth or has(search.openers, search.tile[slot + search.place - garden.slots]):
            for step in (1, -1, ROW, -ROW):
                ready |= has(garden.laid, first_space(garden, garden.at[slot] + step)) << 4 * slot
    search.untried[depth], search.turn[depth], search.choice[depth] = ready, 0, 0


@helper
def _advance(search: Search, depth: int, choice_count: int) -> None:
    search.choice[depth] += 1
    if search.choice[depth] == choice_count:
        search.choice[depth] = 0
        search.turn[depth] += 1
        if search.turn[depth] == TURNS:
            search.turn[depth] = 0
            search.untried[depth] &= search.untried[depth] - 1


@helper
def _note(search: Search, value: int, best: Ints) -> None:
    if value > search.value:
        search.value = value
        for depth in range(search.place):
            search.line[depth] = search.moves[depth]
        best[0] = max(best[0], value)


@helper
def _is_news(garden: Garden, search: Search, depth: int) -> bool:
    """False if another order has led to the same tiles and pieces with as many points."""
    turns, held = search.turns[depth], garden.held
    mixed = (turns + 3 * held[0] + 5 * held[1] + 7 * held[2]) * 0x2545F4914F6CDD1D
    seen = search.memory[mixed >> 64 - _MEMORY_BITS & (1 << _MEMORY_BITS) - 1]
    key = (search.plans, turns, held[0], held[1], held[2])
    if (seen[0], seen[1], seen[2], seen[3], seen[4]) == key and seen[5] >= points(garden):
        return False
    seen[0], seen[1], seen[2], seen[3], seen[4] = key
    seen[5] = points(garden)
    return True
