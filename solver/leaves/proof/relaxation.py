"""Lowering the counted ceilings with CP-SAT."""

from collections.abc import Callable, Mapping
from typing import Any

from ortools.sat.python import cp_model

from hortus.games.leaves.garden import COUNTS, OBJECTIVES
from hortus.games.leaves.task import Task
from hortus.models.leaves.counting.tally import Tally
from hortus.models.leaves.outline import Outline
from hortus.models.leaves.relaxation import Relaxation
from hortus.models.sums import total
from hortus.solver.cpsat import maximize
from hortus.solver.limits import Budget

_WHOLE_LP = {"linearization_level": 2, "cut_level": 0}
_BIRTHS_FIRST = {**_WHOLE_LP, "search_branching": cp_model.FIXED_SEARCH}
_MOST_OUTLINED = 7
"""With more tiles to lay, any old zone can be reached, and the outline proves nothing more."""


class Lowering:
    """The lowest ceilings so far. Each one proved is a constraint for the next."""

    def __init__(
        self, task: Task, reached: int, on_bound: Callable[[int], None] | None = None
    ) -> None:
        self._task, self._reached, self._on_bound = task, reached, on_bound
        self.tally = Tally(task)
        self._objective = OBJECTIVES[task.objective]
        sums = [*((name,) for name in COUNTS), self._objective]
        self._ceilings = {names: self.tally.ceiling(names) for names in sums}

    @property
    def value(self) -> int:
        return min(
            self._ceilings[self._objective], sum(map(self.counts.__getitem__, self._objective))
        )

    @property
    def counts(self) -> dict[str, int]:
        """No count falls, so none can gain more than a sum that holds it."""
        now = self._task.garden.counts
        room = self._ceilings[self._objective] - sum(now[name] for name in self._objective)
        counts = {name: self._ceilings[name,] for name in COUNTS}
        return counts | {name: min(counts[name], now[name] + room) for name in self._objective}

    def lower_to(self, value: int) -> None:
        self._ceilings[self._objective] = min(value, self._ceilings[self._objective])

    def relax(self, budget: Budget) -> None:
        """These models are too small for more workers to help."""
        if budget.expired() or not self._task.place:
            return
        relaxation = Relaxation(self.tally)
        self._lower(relaxation, ("bees",), budget.share(0.5), _BIRTHS_FIRST)
        for kind in self._task.garden.cards.dwellers:
            self._lower(relaxation, (kind,), budget.share(0.05), _WHOLE_LP)
        is_outlined = self._task.place <= _MOST_OUTLINED
        if self._objective != ("bees",):
            share = budget.share(0.4 if is_outlined else 1)
            self._lower(relaxation, self._objective, share, _BIRTHS_FIRST)
        if is_outlined and not budget.expired():
            Outline(relaxation)
            for names in dict.fromkeys([("hummingbirds",), self._objective]):
                share = budget.share(1 if names == self._objective else 0.3)
                self._lower(relaxation, names, share, _WHOLE_LP)

    def _lower(
        self,
        relaxation: Relaxation,
        names: tuple[str, ...],
        budget: Budget,
        parameters: Mapping[str, Any],
    ) -> None:
        if budget.interrupted or (names == self._objective and self.value <= self._reached):
            return
        for capped, ceiling in self._ceilings.items():
            relaxation.model.add(total(relaxation.counts[name] for name in capped) <= ceiling)
        relaxation.model.maximize(total(relaxation.counts[name] for name in names))
        outcome = maximize(relaxation.model, budget, workers=1, parameters=parameters)
        if outcome.status == "infeasible":
            raise AssertionError("a relaxation allows no line at all")
        if outcome.bound is not None:
            self._ceilings[names] = min(self._ceilings[names], outcome.bound)
        if self._on_bound:
            self._on_bound(self.value)
