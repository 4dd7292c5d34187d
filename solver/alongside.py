"""Finding a ceiling while a search for moves spends the whole budget."""

from collections.abc import Callable
from typing import Any, TypeVar

from hortus.solver.limits import EFFORT_PER_SECOND, Budget, on_workers

T = TypeVar("T")
C = TypeVar("C")

_SHORTEST_LIMIT = 0.2
"""In seconds. Building a model takes about half of this."""


def allows_cp_sat(budget: Budget) -> bool:
    """Whether the question as a whole is given enough to build a model and solve it."""
    limit = budget.limit
    seconds = limit.effort / EFFORT_PER_SECOND if limit.effort else limit.time
    return limit.engine != "search" and (seconds is None or seconds >= _SHORTEST_LIMIT)


def alongside(search: Callable[[], T], ceiling: Callable[[], C], budget: Budget) -> tuple[T, C]:
    """Under an effort the ceiling comes second, so that its work cannot change the search."""
    if budget.counts_work:
        return search(), ceiling()
    jobs: list[Callable[[], Any]] = [search, ceiling]
    found, most = on_workers(len(jobs), lambda number: jobs[number]())
    return found, most
