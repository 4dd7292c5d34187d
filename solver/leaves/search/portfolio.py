"""Which engines work on a puzzle, and for how long."""

from collections.abc import Collection
from dataclasses import replace

from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile
from hortus.solver.alongside import allows_cp_sat
from hortus.solver.leaves.proof.ceilings import (
    Ceiling,
    counting_ceiling,
    may_be_proved,
    tight_ceiling,
)
from hortus.solver.leaves.search.incumbent import Incumbent, Result, Watcher
from hortus.solver.limits import Budget
from hortus.solver.results import Prover

_QUICK_SECONDS = 0.7
"""A proof this short needs no good line to begin with."""
_FIRST_SHARE = 0.1
_LINE_SHARE = 0.6
_ALWAYS_EXHAUSTED = 2
"""With so few tiles to lay, every line is tried."""


def best_line(
    task: Task,
    budget: Budget,
    openers: Collection[Tile] | None = None,
    watcher: Watcher | None = None,
) -> Result:
    """The best line found and the lowest ceiling proved. Only the kernel knows of `openers`."""
    ceiling = counting_ceiling(task)
    if not task.place:
        return Result((), task.value(()), replace(ceiling, value=task.value(())), "search")
    incumbent = Incumbent(task, openers, ceiling, watcher)
    if budget.interrupted:
        line = task.any_line(openers)
        return Result(line, task.value(line), ceiling, "search")
    if budget.limit.engine == "cp-sat" and openers is None:
        return _by_cp_sat(task, None, ceiling, budget, incumbent)
    return _by_kernel(task, ceiling, budget, openers, incumbent)


def ceiling_alone(task: Task, budget: Budget, openers: Collection[Tile] | None) -> Ceiling:
    """The ceiling that `best_line` would prove with this budget, without its search for a line."""
    if task.place <= _ALWAYS_EXHAUSTED:
        return best_line(task, budget, openers).ceiling
    if allows_cp_sat(budget) and not budget.expired():
        return tight_ceiling(task, budget.share(1 - _LINE_SHARE))
    return counting_ceiling(task)


def _by_cp_sat(
    task: Task, known: Result | None, ceiling: Ceiling, budget: Budget, incumbent: Incumbent
) -> Result:
    with budget.importing():
        from hortus.solver.leaves.proof.cpsat import prove
    line = known.line if known else None
    proof = prove(task, budget, line, incumbent.found_by_cp_sat, incumbent.lowered_by_cp_sat)
    ceiling = replace(ceiling, value=proof.bound)
    return Result(proof.line, task.value(proof.line), ceiling, "both" if known else "cp-sat")


def _by_kernel(
    task: Task,
    ceiling: Ceiling,
    budget: Budget,
    openers: Collection[Tile] | None,
    incumbent: Incumbent,
) -> Result:
    with budget.importing():
        from hortus.solver.jit.calling import compiling
        from hortus.solver.leaves.codec.encoding import EncodedTask, Line, decode_line
        from hortus.solver.leaves.proof.branch_and_bound import exhaust, exhausting_seconds
        from hortus.solver.leaves.search.local_search import improve

    def result(line: Line, ceiling: Ceiling, engine: Prover) -> Result:
        moves = decode_line(task.garden, line.moves)
        if task.value(moves) != line.value:
            raise AssertionError(f"the kernel counts {line.value} for {moves}")
        return Result(moves, line.value, ceiling, engine)

    def announce(line: Line, doing: str) -> None:
        incumbent.found(line.value, lambda: decode_line(task.garden, line.moves), "search", doing)

    def improved(line: Line, share: Budget) -> Line:
        return improve(encoded, line, ceiling.value, share, announce)

    with compiling(budget):
        encoded = EncodedTask(task, openers)
        moves = encoded.any_line()
    line = Line(encoded.value(moves), moves)

    needed = exhausting_seconds(encoded) / budget.limit.workers
    if needed < budget.remaining() or task.place <= _ALWAYS_EXHAUSTED:
        if needed > _QUICK_SECONDS:
            line = improved(line, budget.share(_FIRST_SHARE, needed / 10))
        line, is_proved, _ = exhaust(encoded, line, ceiling.value, budget, announce)
        return result(line, replace(ceiling, value=line.value) if is_proved else ceiling, "search")

    if budget.limit.engine == "search":
        return result(improved(line, budget), ceiling, "search")

    if may_be_proved(task) and openers is None:
        line = improved(line, budget.share(2 * _FIRST_SHARE))
        found = result(line, ceiling, "search")
        if found.is_proved or budget.interrupted:
            return found
        return _by_cp_sat(task, found, ceiling, budget, incumbent)

    line = improved(line, budget.share(_LINE_SHARE))
    if line.value == ceiling.value or budget.expired():
        return result(line, ceiling, "search")
    ceiling = tight_ceiling(task, budget, line.value, incumbent.lowered_by_cp_sat)
    if line.value < ceiling.value and not budget.expired():
        line = improved(line, budget)
    return result(line, ceiling, "both")
