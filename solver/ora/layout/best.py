"""The best layout of a land: the function that other questions call."""

from dataclasses import replace
from typing import NamedTuple

from hortus.games.ora.cards import Card
from hortus.games.ora.land import Space
from hortus.games.ora.puzzle import Task
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.outcome import NO_LAYOUT, Outcome, Watcher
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


def best_layout(task: Task, budget: Budget, watcher: Watcher | None = None) -> Outcome:
    """The best layout found within the budget, judged by the plain rules, and a proven bound.

    The task must be legal: see `Task.check`.
    """
    outcome, engine = Outcome(task, watcher), budget.limit.engine
    if engine == "cp-sat":
        _solve_model(outcome, budget)
    elif not budget.interrupted:
        with budget.importing():
            from hortus.solver.ora.layout.search import Search
        search = Search(outcome, budget)
        if engine == "auto":
            first, second = _SHARES_WHEN_PAYING if task.puzzle.pay else _SHARES
            search.run(budget.share(first))
            _solve_model(outcome, budget.share(second))
        search.run(budget)
    if outcome.layout and not budget.interrupted:
        outcome.layout = tidy(task, outcome.layout)
        if task.judge(outcome.layout).total != outcome.value:
            raise AssertionError("tidying changed the value of a layout")
    return outcome


def rank_spaces(solved: Outcome, count: int, budget: Budget) -> list[RankedSpace]:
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


def _space_of(card: Card, outcome: Outcome) -> list[RankedSpace]:
    spaces = outcome.layout.land.spaces_with(card) if outcome.layout else []
    return [RankedSpace(space, outcome.value, outcome.bound) for space in spaces]


def _solve_model(outcome: Outcome, budget: Budget) -> None:
    """Ask CP-SAT for a layout that beats the best one so far."""
    if outcome.proved_by or budget.expired():
        return
    with budget.importing():
        from hortus.models.ora.layout import LayoutModel
        from hortus.models.stoppable import AbandonedError
        from hortus.solver.cpsat import maximize

    try:
        model = LayoutModel(outcome.task, outcome.value + 1, budget.expired)
    except AbandonedError:
        return
    solved = maximize(
        model.model,
        budget,
        parameters=_CP_SAT,
        on_solution=lambda solution: outcome.offer(model.read(solution)),
        on_bound=lambda bound: outcome.limit(bound, "cp-sat"),
    )
    if solved.value is not None:
        outcome.offer(model.read(solved.solver))
        if outcome.value < solved.value:
            raise AssertionError(f"the plain rules do not confirm CP-SAT's {solved.value}")
    if solved.status == "infeasible":
        outcome.limit(NO_LAYOUT, "cp-sat")
    elif solved.bound is not None:
        outcome.limit(solved.bound, "cp-sat")
