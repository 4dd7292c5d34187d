"""One run of the exact CP-SAT model of a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ortools.sat.python.cp_model import CpSolverSolutionCallback

from hortus.games.leaves.notation import Move
from hortus.games.leaves.task import Task
from hortus.models.leaves.puzzle import PuzzleModel
from hortus.models.stoppable import AbandonedError
from hortus.solver.cpsat import maximize
from hortus.solver.limits import Budget

# The model is nearly all clauses, so an LP only slows it.
_CLAUSES_ONLY = {"linearization_level": 0}
_SUBSOLVERS = ["no_lp", "quick_restart_no_lp", "core"]
_MOST_WORKERS = 4
"""Each loads its own copy of the model."""
_SECONDS_FOR_TWELVE = 6.0
"""To build and load the largest model."""
_CONSTRAINTS_BUILT_PER_SECOND = 80_000


@dataclass(frozen=True)
class Improvement:
    """The best line found, if any beat the value given, and a proven ceiling on every line."""

    line: tuple[Move, ...] | None
    bound: int


def improve(
    task: Task,
    budget: Budget,
    to_beat: int,
    ceiling: int,
    on_line: Callable[[tuple[Move, ...]], None] | None = None,
) -> Improvement:
    """Look for a line worth more than `to_beat`, given a proven `ceiling`."""
    if ceiling <= to_beat or budget.remaining() <= _SECONDS_FOR_TWELVE * (task.place / 12) ** 3:
        return Improvement(None, ceiling)
    try:
        puzzle = PuzzleModel(task, budget.expired)
    except AbandonedError:
        return Improvement(None, ceiling)
    budget.charge(len(puzzle.model.proto.constraints) / _CONSTRAINTS_BUILT_PER_SECOND)
    puzzle.model.maximize(puzzle.value)
    workers = min(budget.limit.workers, _MOST_WORKERS)

    def announce(solution: CpSolverSolutionCallback) -> None:
        if on_line:
            on_line(puzzle.line(solution.boolean_value))

    best = None
    while to_beat < ceiling:
        puzzle.model.add_linear_constraint(puzzle.value, to_beat + 1, ceiling)
        outcome = maximize(
            puzzle.model,
            budget,
            workers=workers,
            parameters=_parameters(workers),
            on_solution=announce,
        )
        if outcome.status == "infeasible":
            return Improvement(best, to_beat)
        if outcome.bound is not None:
            ceiling = min(ceiling, max(to_beat, outcome.bound))
        if outcome.value is None:
            break
        line = puzzle.line(outcome.solver.boolean_value)
        value = task.value(line)
        if puzzle.is_exact and value != outcome.value:
            raise AssertionError(f"the model gives {outcome.value}, and the rules {value}")
        if value > to_beat:
            best, to_beat = line, value
        # A line that the model overrates has now been scored by the rules, and is set aside.
        puzzle.forbid(outcome.solver.boolean_value)
    return Improvement(best, ceiling)


def _parameters(workers: int) -> dict[str, Any]:
    if workers == 1:
        return _CLAUSES_ONLY
    full = min(workers, len(_SUBSOLVERS))
    return {**_CLAUSES_ONLY, "subsolvers": _SUBSOLVERS, "num_full_subsolvers": full}
