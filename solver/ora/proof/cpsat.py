"""Last moves and ceilings from CP-SAT."""

from collections.abc import Callable, Mapping
from typing import Any

from hortus.models.ora.counting.outlook import FEW_ACTIONS, Outlook
from hortus.models.ora.future.draft import theme_of
from hortus.models.ora.future.model import FutureModel, LastMoveModel
from hortus.models.stoppable import AbandonedError
from hortus.solver.cpsat import maximize
from hortus.solver.limits import Budget
from hortus.solver.ora.proof.lines import Line, Ranking, arranged

_LAST_MOVE_SECONDS = 0.3
"""Of deterministic time, for the first ceiling. Most last moves are solved in less."""
_MERGED_SHARE = 0.5
# The models are small, and probing would take longer than their search.
_LAST_MOVE = {"cp_model_probing_level": 0, "symmetry_level": 0}
# Nearly all of a ceiling comes from the first linear relaxation, so that is solved at once.
_WHOLE_RELAXATION = {
    **_LAST_MOVE,
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
    "root_lp_iterations": 100_000,
}
_CEILING = {**_WHOLE_RELAXATION, "optimize_with_lb_tree_search": True}
_ROOT = {**_WHOLE_RELAXATION, "stop_after_root_propagation": True}


def best_lines(outlook: Outlook, count: int, budget: Budget) -> Ranking:
    """The best line of each of the `count` best themes, while the others pass."""
    try:
        state, model = outlook.state, LastMoveModel(outlook.undisturbed(), budget.expired)
    except AbandonedError:
        return Ranking([], None)
    lines: list[Line] = []
    bounds = []
    while len(lines) < count:
        solved = maximize(model.model, budget, workers=1, parameters=_LAST_MOVE)
        bounds.append(solved.bound)
        if solved.value is None:
            break
        drafts = model.read(solved.solver)
        # Very rarely the rights to a chain of uses add up, but no order of play has them all.
        if line := arranged(state, outlook.seat, drafts):
            lines.append(line._replace(bound=solved.bound))
        elif not lines:
            break
        model.exclude(theme_of(state, (*drafts[0].action, *drafts[0].last)))
    return Ranking(sorted(lines, key=lambda line: -line.total), bounds[0])


def root_ceiling(outlook: Outlook, budget: Budget) -> int | None:
    """A fixed piece of work, so that every question finds the same figure for a position."""
    if outlook.is_last_move:
        capped = {**_WHOLE_RELAXATION, "max_deterministic_time": _LAST_MOVE_SECONDS}
        return _ceiling(LastMoveModel, outlook, capped, budget)
    # Far from the end, cuts take as long again and gain a point or two.
    parameters = {**_ROOT, "cut_level": int(outlook.actions <= FEW_ACTIONS)}
    return _ceiling(FutureModel, outlook.merged(), parameters, budget)


def relaxed_ceiling(
    outlook: Outlook, budget: Budget, on_bound: Callable[[int], None] | None = None
) -> int | None:
    """As low as the budget can bring it. None if that ends before CP-SAT has a bound."""
    if outlook.is_last_move:
        return _ceiling(LastMoveModel, outlook, _WHOLE_RELAXATION, budget, on_bound)
    merged = outlook.merged()
    if outlook.actions > FEW_ACTIONS or merged.stretches == outlook.stretches:
        return _ceiling(FutureModel, merged, _CEILING, budget, on_bound)
    # Single actions say more, but their model is so much slower that it often ends higher.
    ceilings = (
        _ceiling(FutureModel, merged, _CEILING, budget.share(_MERGED_SHARE), on_bound),
        _ceiling(FutureModel, outlook, _CEILING, budget, on_bound),
    )
    return min((ceiling for ceiling in ceilings if ceiling is not None), default=None)


def _ceiling(
    kind: type[FutureModel],
    outlook: Outlook,
    parameters: Mapping[str, Any],
    budget: Budget,
    on_bound: Callable[[int], None] | None = None,
) -> int | None:
    try:
        model = kind(outlook, budget.expired).model
    except AbandonedError:
        return None
    solved = maximize(model, budget, workers=1, parameters=parameters, on_bound=on_bound)
    if solved.status == "infeasible":
        raise AssertionError("passing to the end is always possible, and the model forbids it")
    return solved.bound
