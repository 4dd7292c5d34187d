"""Proving a puzzle by the kernel's branch and bound, on all cores."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from hortus.languages import tr
from hortus.solver.jit.calling import compiling, stop_flag
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.codec.encoding import EncodedTask, Line
from hortus.solver.leaves.kernel.branch_and_bound import SEARCH, STACK_DEPTH, search_part
from hortus.solver.limits import Budget, on_workers

_STEPS_PER_SECOND = 2.5e6
_PARTS_PER_WORKER = 32


class Exhausted(NamedTuple):
    line: Line
    is_proved: bool
    steps: int


def exhausting_seconds(encoded: EncodedTask) -> float:
    """Roughly how long one core needs, going by the number of plans."""
    task = encoded.task
    openings = len(task.garden.layout.openings())
    sequences = math.prod(openings + 1.3 * depth for depth in range(task.place))
    choices = 1 if task.fixed else math.comb(len(task.tiles), task.place)
    return sequences * choices / _STEPS_PER_SECOND


def exhaust(
    encoded: EncodedTask,
    known: Line,
    ceiling: int,
    budget: Budget,
    on_line: Callable[[Line, str], None] | None = None,
) -> Exhausted:
    """The best line, or the best found in time. It is at least as good as `known`."""
    task, workers = encoded.task, budget.limit.workers
    if known.value >= ceiling or not task.place:
        return Exhausted(known, True, 0)
    searches = np.zeros(workers, SEARCH)
    searches["place"], searches["fixed"] = task.place, task.fixed
    searches["openers"], searches["value"] = encoded.allowed(0), known.value
    searches["line"][:, : task.place] = known.moves
    searches["allowance"] = -(-budget.allowance(_STEPS_PER_SECOND) // workers)
    best, part_count = np.array([known.value]), _PARTS_PER_WORKER * workers
    parts = iter(range(part_count))

    def search(worker: int, part: int, stop: Ints) -> bool:
        stack, own = encoded.root.repeat(STACK_DEPTH), searches[worker : worker + 1]
        return search_part(stack, encoded.faces, own, part, part_count, best, stop)

    def line_of(worker: int) -> Line:
        return Line(int(searches["value"][worker]), searches["line"][worker, : task.place].copy())

    def work(worker: int) -> bool:
        for part in parts:
            if not search(worker, part, stop) or best[0] >= ceiling:
                return False
            if on_line:
                on_line(line_of(worker), tr("searching"))
        return True

    with compiling(budget):
        search(0, 0, np.ones(1, np.int64))
    with stop_flag(budget) as stop:
        finished = all(on_workers(workers, work))
    steps, line = int(searches["steps"].sum()), line_of(int(searches["value"].argmax()))
    budget.charge(steps / _STEPS_PER_SECOND)
    return Exhausted(line, finished or line.value >= ceiling, steps)
