"""The best layout of a land: the function that other questions call."""

from dataclasses import replace
from typing import NamedTuple

from hortus.games.ora.cards import Card
from hortus.games.ora.land import Space
from hortus.games.ora.puzzle import Task
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.incumbent import NO_LAYOUT, Incumbent, Watcher
from hortus.solver.ora.layout.tidying import tidy

# Under `auto`: the search's share of the budget, then CP-SAT's share of the rest. CP-SAT is the
# better of the two only at choosing what to pay for.
_SHARES = (0.6, 0.3)
_SHARES_WHEN_PAYING = (0.15, 0.4)
_CP_SAT = {
    "linearization_level": 2,
    "subsolvers": ["max_lp", "default_lp", "pseudo_costs"],
    "cut_level": 0,
}
"""The bound comes from the linear relaxation, so the first worker gets the fullest one. Cuts
barely tighten it, and slow down every node."""


class RankedSpace(NamedTuple):
    space: Space
    value: int
    bound: int
    """No layout with the card here, or on a space that is not listed earlier, beats this."""


def best_layout(task: Task, budget: Budget, watcher: Watcher | None = None) -> Incumbent:
    """The best layout found within the budget, judged by the plain rules, and a proven bound.

    The task must be legal: see `Task.check`.
    """
    incumbent, engine = Incumbent(task, watcher), budget.limit.engine
    if engine == "cp-sat":
        _solve_model(incumbent, budget)
    elif not budget.interrupted:
        with budget.importing():
            from hortus.solver.ora.layout.search import Search
        search = Search(incumbent, budget)
        if engine == "auto":
            first, second = _SHARES_WHEN_PAYING if task.puzzle.pay else _SHARES
            search.run(budget.share(first))
            _solve_model(incumbent, budget.share(second))
        search.run(budget)
    if incumbent.layout and not budget.interrupted:
        incumbent.layout = tidy(task, incumbent.layout)
        if task.judge(incumbent.layout).total != incumbent.value:
            raise AssertionError("tidying changed the value of a layout")
    return incumbent


def rank_spaces(solved: Incumbent, count: int, budget: Budget) -> list[RankedSpace]:
    """The best spaces for a solved task's one card. Each is the best with the earlier barred."""
    (card,) = solved.task.offered
    ranked = _space_of(card, solved)
    while len(ranked) < count and not budget.expired():
        task = replace(solved.task, required=card, barred=frozenset(e.space for e in ranked))
        further = _space_of(card, best_layout(task, budget.share(0.5)))
        if not further:
            break
        ranked += further
    return sorted(ranked, key=lambda entry: -entry.value)


def _space_of(card: Card, incumbent: Incumbent) -> list[RankedSpace]:
    spaces = incumbent.layout.land.spaces_with(card) if incumbent.layout else []
    return [RankedSpace(space, incumbent.value, incumbent.bound) for space in spaces]


def _solve_model(incumbent: Incumbent, budget: Budget) -> None:
    """Ask CP-SAT for a layout that beats the best one so far."""
    if incumbent.proved_by or budget.expired():
        return
    with budget.importing():
        from hortus.models.ora.layout import LayoutModel
        from hortus.models.stoppable import AbandonedError
        from hortus.solver.cpsat import maximize

    try:
        model = LayoutModel(incumbent.task, incumbent.value + 1, budget.expired)
    except AbandonedError:
        return
    solved = maximize(
        model.model,
        budget,
        parameters=_CP_SAT,
        on_solution=lambda solution: incumbent.offer(model.read(solution)),
        on_bound=lambda bound: incumbent.limit(bound, "cp-sat"),
    )
    if solved.value is not None:
        incumbent.offer(model.read(solved.solver))
        if incumbent.value < solved.value:
            raise AssertionError(f"the plain rules do not confirm CP-SAT's {solved.value}")
    if solved.status == "infeasible":
        incumbent.limit(NO_LAYOUT, "cp-sat")
    elif solved.bound is not None:
        incumbent.limit(solved.bound, "cp-sat")
