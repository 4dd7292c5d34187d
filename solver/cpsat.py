"""The one place that runs CP-SAT, and that decides which of its figures can be believed."""

import contextvars
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ortools.sat.python import cp_model

from hortus.solver.limits import Budget
from hortus.solver.results import Status, status_of

_SMALLEST_CHARGE = 0.002
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Outcome:
    """What CP-SAT found. Read variables from `solver` only if `value` is not None."""

    status: Status
    value: int | None
    bound: int | None
    solver: cp_model.CpSolver


def maximize(
    model: cp_model.CpModel,
    budget: Budget,
    *,
    workers: int | None = None,
    parameters: Mapping[str, Any] | None = None,
    on_solution: Callable[[cp_model.CpSolverSolutionCallback], None] | None = None,
    on_bound: Callable[[int], None] | None = None,
) -> Outcome:
    """Solve a model that maximises a whole number, for as long as the budget lasts."""
    if not model.has_objective():
        raise AssertionError("with no objective, CP-SAT calls any solution optimal")
    solver = _solver(budget, workers, parameters or {})
    if budget.expired():
        return Outcome("unknown", None, None, solver)

    # Stopped early, CP-SAT reports a bound of 0. Only one that it announced is real.
    announced: list[int] = []
    # CP-SAT's threads call back, and know nothing of the caller's language.
    context = contextvars.copy_context()

    def announce(bound: float) -> None:
        if math.isfinite(bound):
            announced.append(math.floor(bound + _ROUNDING))
            if on_bound:
                context.copy().run(on_bound, announced[-1])

    solver.best_bound_callback = announce
    with budget.alarm(solver.stop_search), budget.slow_to_stop():
        status = solver.solve(model, _Listener(on_solution) if on_solution else None)
    budget.charge(max(solver.deterministic_time, _SMALLEST_CHARGE))

    if status == cp_model.MODEL_INVALID:
        raise AssertionError(f"invalid model: {model.validate() or solver.solution_info()}")
    if status == cp_model.INFEASIBLE:
        return Outcome("infeasible", None, None, solver)
    if status == cp_model.UNKNOWN:
        return Outcome("unknown", None, min(announced, default=None), solver)
    value = round(solver.objective_value)
    bound = math.floor(solver.best_objective_bound + _ROUNDING)
    return Outcome(status_of(value, bound), value, bound, solver)


def _solver(
    budget: Budget, workers: int | None, parameters: Mapping[str, Any]
) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = workers or budget.limit.workers
    solver.parameters.random_seed = budget.limit.seed
    # Left on, it swallows Ctrl-C and drops Python's handler.
    solver.parameters.catch_sigint_signal = False
    # Presolve has given false optima and false proofs of infeasibility in CP-SAT 9.15.
    solver.parameters.cp_model_presolve = False
    # Neighbourhood search presolves all the same, and may end a proof.
    solver.parameters.use_lns = False
    if budget.counts_work:
        solver.parameters.max_deterministic_time = budget.remaining()
    else:
        solver.parameters.max_time_in_seconds = budget.remaining()
    for name, value in parameters.items():
        if isinstance(value, list):
            getattr(solver.parameters, name).extend(value)
        else:
            setattr(solver.parameters, name, value)
    return solver


class _Listener(cp_model.CpSolverSolutionCallback):
    def __init__(self, on_solution: Callable[[cp_model.CpSolverSolutionCallback], None]) -> None:
        super().__init__()
        self._on_solution, self._context = on_solution, contextvars.copy_context()

    def on_solution_callback(self) -> None:
        self._context.copy().run(self._on_solution, self)
