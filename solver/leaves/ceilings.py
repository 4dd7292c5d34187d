"""Proven ceilings on what a garden can still reach."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from hortus.games.leaves.garden import COUNTS, OBJECTIVES
from hortus.games.leaves.task import Task
from hortus.models.leaves.counting.tally import Tally
from hortus.solver.leaves.limiting import what_limits
from hortus.solver.limits import Budget


@dataclass(frozen=True)
class Ceiling:
    value: int
    """On the garden's whole count for the task's objective."""
    counts: Mapping[str, int]
    """On each of `COUNTS` by itself, whatever the objective."""
    largest_zone: int
    limits: tuple[str, ...]
    """Sentences on what limits bees, hummingbirds and dwellers."""


def counting_ceiling(task: Task) -> Ceiling:
    """A few milliseconds, and no solver."""
    tally = Tally(task)
    counts = {name: tally.ceiling([name]) for name in COUNTS}
    value = tally.ceiling(OBJECTIVES[task.objective])
    return Ceiling(value, counts, tally.largest_zone(), what_limits(tally, counts))


def tight_ceiling(
    task: Task, budget: Budget, reached: int | None = None, workers: int | None = None
) -> Ceiling:
    """As low as CP-SAT can bring the counting ceiling. Some line is known to be worth `reached`."""
    with budget.paused():
        from hortus.solver.leaves.exact import improve
    ceiling = counting_ceiling(task)
    floor = task.garden.value(task.objective) if reached is None else reached
    if task.place > 5:
        return ceiling
    return replace(ceiling, value=improve(task, budget, floor, ceiling.value, workers).bound)


def relaxed_ceiling(
    task: Task, budget: Budget, reached: int, ceiling: int, workers: int | None
) -> int:
    return ceiling
