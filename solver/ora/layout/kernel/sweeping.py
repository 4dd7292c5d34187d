"""Choosing the settlements' spaces.

With a price on each card in place of the rule that it exists once, every space takes its
favourite card, and its value depends only on the settlements on it and beside it. One backward
pass then gives the exact best of that looser puzzle from every partial choice, which bounds a
depth-first search over the real one.
"""

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.layout.kernel.arrays import (
    ALLOWED,
    DONE,
    NO_VALUE,
    NONE,
    SCALE,
    Board,
    Scratch,
    Sweep,
)
from hortus.solver.ora.layout.kernel.assigning import lay_cards
from hortus.solver.ora.layout.kernel.screening import is_screened_out

IMPOSSIBLE = -(2**30)
_STEPS_PER_DECISION = 10


@helper
def _closing_worth(sweep: Sweep, step: int, window: int) -> int:
    worth = 0
    for row in range(sweep.first_closed[step], sweep.first_closed[step + 1]):
        space, own, around = sweep.closed[row, 0], sweep.closed[row, 1], sweep.closed[row, 2]
        worth += sweep.worth[space, sweep.ones[window & own], sweep.ones[window & around]]
    return worth


@helper
def _row_after(sweep: Sweep, step: int, window: int) -> int:
    return int(sweep.start[step + 1] + (window & ((1 << sweep.width[step + 1]) - 1)))


@helper
def _promise(sweep: Sweep, step: int, window: int, left: int) -> int:
    """The most that this step's decision, the window's lowest bit, and all later ones add."""
    left -= window & 1
    if left < 0:
        return IMPOSSIBLE
    later: int = sweep.to_come[_row_after(sweep, step, window), left]
    return _closing_worth(sweep, step, window) + later


@kernel
def sweep_backwards(sweep: Sweep, settled: Ints) -> int:
    """Fill `to_come`. Return the best priced value, and mark its spaces in `settled`."""
    steps, most, to_come = len(sweep.order), sweep.to_come.shape[1] - 1, sweep.to_come
    for left in range(most + 1):
        to_come[sweep.start[steps], left] = IMPOSSIBLE if left else 0
    for step in range(steps - 1, -1, -1):
        for earlier in range(1 << sweep.width[step]):
            room = most - sweep.ones[earlier]
            if room < 0:
                continue
            row, window = sweep.start[step] + earlier, earlier << 1
            worth, after = _closing_worth(sweep, step, window), _row_after(sweep, step, window)
            to_come[row, 0] = worth + to_come[after, 0]
            window |= 1
            worth_if, after_if = (
                _closing_worth(sweep, step, window),
                _row_after(sweep, step, window),
            )
            for left in range(1, room + 1):
                to_come[row, left] = max(
                    worth + to_come[after, left], worth_if + to_come[after_if, left - 1]
                )
    left = sweep.fewest
    for count in range(sweep.fewest, most + 1):
        if to_come[0, count] > to_come[0, left]:
            left = count
    best, window = int(to_come[0, left]), 0
    for step in range(steps):
        window = (window & ((1 << sweep.width[step]) - 1)) << 1
        window |= _promise(sweep, step, window | 1, left) > _promise(sweep, step, window, left)
        settled[sweep.order[step]] = window & 1
        left -= window & 1
    return best


@kernel
def explore(
    board: Board,
    sweep: Sweep,
    offset: int,
    share: tuple[int, int],
    work: Scratch,
    target: Ints,
    best: Ints,
    stop: Ints,
) -> tuple[int, bool]:
    """The best layout from `target[0]` up, or NO_VALUE, and whether every choice has been seen.

    A further call goes on from there. `offset` turns a priced value into a bound, and `share` is
    this worker's number and their count.
    """
    windows, gained, tried, digest = work.path[0], work.path[1], work.path[2], work.path[3]
    count, step, left, found = work.place[0], work.place[1], work.place[2], NO_VALUE
    while step >= 0 or count > sweep.fewest:
        if step < 0:
            count = min(count, sweep.to_come.shape[1]) - 1
            step, left, gained[0], tried[0] = 0, count, offset, 0
        is_mine = left == 0 and digest[step] % share[1] == share[0]
        if is_mine and (work.depth[0] or not is_screened_out(work, target[0])):
            found = max(found, lay_cards(board, work, target, best, stop))
        if work.steps[DONE] >= work.steps[ALLOWED] or stop[0]:
            work.place[0], work.place[1], work.place[2] = count, step, left
            return found, False
        work.steps[DONE] += _STEPS_PER_DECISION
        if left == 0 or step == len(sweep.order) or tried[step] == 2:
            step -= 1
            if step >= 0 and windows[step + 1] & 1:
                left += 1
                _settle(board, work, sweep.order[step], -1)
            continue
        window = (windows[step] & ((1 << sweep.width[step]) - 1)) << 1
        without = _promise(sweep, step, window, left)
        with_it = _promise(sweep, step, window | 1, left)
        settle = int(with_it > without) ^ tried[step]
        needed = max(IMPOSSIBLE // 2, target[0] * SCALE - gained[step])
        tried[step] = 2 if min(without, with_it) < needed else tried[step] + 1
        if (with_it if settle else without) >= needed:
            gained[step + 1] = gained[step] + _closing_worth(sweep, step, window | settle)
            digest[step + 1] = digest[step]
            if settle:
                _settle(board, work, sweep.order[step], 1)
                digest[step + 1] = (digest[step] * 31 + step) % 1009
            step, left = step + 1, left - settle
            windows[step], tried[step] = window | settle, 0
    work.place[0], work.place[1] = count, step
    return found, True


@helper
def _settle(board: Board, work: Scratch, space: int, change: int) -> None:
    work.settled[space] += change
    work.weight[space] += change
    for side in range(board.neighbours.shape[1]):
        if board.neighbours[space, side] != NONE:
            work.weight[board.neighbours[space, side]] += change
