"""A beam search for a puzzle's line, led by the value network."""

from typing import Any

import numpy as np

from hortus.solver.jit.calling import stop_flag
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.codec.encoding import EncodedTask, gardens_after
from hortus.solver.leaves.codec.weights import load_weights, new_tools
from hortus.solver.leaves.kernel.beam import CHILD, expand
from hortus.solver.leaves.kernel.outlook import IN_HAND, IN_ORDER, PLENTY
from hortus.solver.leaves.kernel.state import CHOICE_SHIFT, FACE, Gardens
from hortus.solver.limits import Budget, on_workers

WIDEST = 200_000
"""Two layers of gardens and their children then take about 700 MB."""
_AMPLE_SPARES = 10
_PARTS_PER_WORKER = 16
_SECONDS_A_TILE = 8e-6
_SECONDS_A_CHILD = 2.5e-6


def beam_seconds(task: EncodedTask, width: int) -> float:
    """About how long one core takes. It is also what an effort is charged."""
    return sum(width * _seconds_a_garden(task, depth) for depth in range(task.task.place))


def beam_lines(task: EncodedTask, width: int, budget: Budget) -> Ints:
    """Whole lines, best first. Once the budget is out, only the best gardens go on."""
    tile_bit = np.zeros(FACE + 1, np.int64)
    tile_bit[task.faces] = 1 << np.arange(len(task.faces))
    gardens, lines = task.root, np.zeros((1, 0), np.int64)
    for depth in range(task.task.place):
        available = task.allowed(depth) & ~tile_bit[lines & FACE].sum(axis=1)
        children = _children(task, gardens, available, _breadth(task, depth), budget)
        budget.charge(len(gardens) * _seconds_a_garden(task, depth))
        children = _best_distinct(children, lines, 1 if budget.expired() else width)
        parents, moves = np.ascontiguousarray(children["parent"]), children["move"].copy()
        lines = np.column_stack([lines[parents], moves])
        if depth + 1 < task.task.place:
            gardens = gardens_after(gardens, moves, parents)
    return lines


def _supply(task: EncodedTask) -> int:
    if task.task.fixed:
        return IN_ORDER
    return PLENTY if len(task.faces) >= task.task.place + _AMPLE_SPARES else IN_HAND


def _tiles_at(task: EncodedTask, depth: int) -> int:
    return 1 if task.task.fixed else len(task.faces) - depth


def _breadth(task: EncodedTask, depth: int) -> int:
    return min(4 + 2 * _tiles_at(task, depth), 32)


def _seconds_a_garden(task: EncodedTask, depth: int) -> float:
    return _SECONDS_A_TILE * _tiles_at(task, depth) + _SECONDS_A_CHILD * _breadth(task, depth)


def _children(
    task: EncodedTask, gardens: Gardens, available: Ints, breadth: int, budget: Budget
) -> Any:
    workers = min(budget.limit.workers, len(gardens))
    # Small parts, taken as they come, keep a fast core from waiting for a slow one.
    size = -(-len(gardens) // (_PARTS_PER_WORKER * workers))
    firsts = iter(range(0, len(gardens), size))
    found: dict[int, Any] = {}

    def work(_: int) -> None:
        tools = new_tools(load_weights(), breadth, _supply(task))
        for first in firsts:
            part, children = slice(first, first + size), np.empty(size * breadth, CHILD)
            count = expand(gardens[part], available[part], task.faces, tools, children, stop)
            children["parent"][:count] += first
            found[first] = children[:count]

    with stop_flag(budget) as stop:
        on_workers(workers, work)
    return np.concatenate([found[first] for first in sorted(found)])


def _best_distinct(children: Any, lines: Ints, width: int) -> Any:
    """The best children, keeping one order of each set of moves."""
    if len(children) > 4 * width:
        children = children[np.argpartition(-children["worth"], 4 * width)[: 4 * width]]
    children = children[np.argsort(-children["worth"], kind="stable")]
    keys = _scrambled(lines).sum(axis=1)[children["parent"]] + _scrambled(children["move"])
    return children[np.sort(np.unique(keys, return_index=True)[1])[:width]]


def _scrambled(moves: Ints) -> Ints:
    mixed = (moves & (1 << CHOICE_SHIFT) - 1) * 0x2545F4914F6CDD1D
    return np.asarray((mixed ^ mixed >> 29) * 0x5851F42D4C957F2D)
