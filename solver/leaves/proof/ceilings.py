"""Proven ceilings on what a garden can still reach."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from hortus.games.leaves.garden import COUNTS, OBJECTIVES, Garden
from hortus.games.leaves.task import Task
from hortus.models.leaves.counting.tally import Tally
from hortus.solver.leaves.proof.wording import what_limits
from hortus.solver.limits import Budget

_GROWTH_PER_TILE = 30.0
_HARDEST_PROOF = 3e10
"""Seven tiles in a fixed order, five in any order, or three from the box."""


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
    return _ceiling(tally, tally.ceiling(OBJECTIVES[task.objective]), counts)


def ceiling_of_full(garden: Garden) -> Ceiling:
    return Ceiling(garden.value(), garden.counts, garden.layout.largest_zone, ())


def tight_ceiling(
    task: Task,
    budget: Budget,
    reached: int | None = None,
    on_bound: Callable[[int], None] | None = None,
) -> Ceiling:
    """As low as CP-SAT can bring the counting ceiling. Some line is known to be worth `reached`."""
    with budget.importing():
        from hortus.solver.leaves.proof.exact_model import improve
        from hortus.solver.leaves.proof.relaxation import Lowering

    floor = task.garden.value(task.objective) if reached is None else reached
    lowering = Lowering(task, floor, on_bound)
    lowering.relax(budget.share(0.5) if may_be_proved(task) else budget)
    if may_be_proved(task):
        lowering.lower_to(improve(task, budget, floor, lowering.value).bound)
    return _ceiling(lowering.tally, lowering.value, lowering.counts)


def may_be_proved(task: Task) -> bool:
    """Whether the exact model has a fair chance in half a minute."""
    orders = 1 if task.fixed else math.perm(len(task.tiles), task.place)
    return orders * _GROWTH_PER_TILE**task.place <= _HARDEST_PROOF


def _ceiling(tally: Tally, value: int, counts: Mapping[str, int]) -> Ceiling:
    return Ceiling(value, counts, tally.largest_zone(), what_limits(tally, counts))
