"""Last moves and ceilings from CP-SAT."""

from collections.abc import Callable

from hortus.models.ora.counting.outlook import Outlook
from hortus.models.ora.future.draft import theme_of
from hortus.models.ora.future.model import FutureModel, LastMoveModel
from hortus.models.stoppable import AbandonedError
from hortus.solver.cpsat import maximize
from hortus.solver.limits import Budget
from hortus.solver.ora.proof.lines import Line, Ranking, arranged

_MOST_SINGLE_ACTIONS = 8
# The models are small, and a full presolve would take longer than their search.
_LAST_MOVE = {"cp_model_probing_level": 0, "max_presolve_iterations": 1, "symmetry_level": 0}
# Nearly all of a ceiling comes from the first linear relaxation, so that is solved at once.
_WHOLE_RELAXATION = {
    **_LAST_MOVE,
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
    "root_lp_iterations": 100_000,
}
_CEILING = {**_WHOLE_RELAXATION, "optimize_with_lb_tree_search": True}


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


def relaxed_ceiling(
    outlook: Outlook, budget: Budget, on_bound: Callable[[int], None] | None = None
) -> int | None:
    """None if the budget ends before CP-SAT has a bound."""
    try:
        if outlook.is_last_move:
            model, parameters = LastMoveModel(outlook, budget.expired).model, _WHOLE_RELAXATION
        else:
            stretches = outlook if outlook.actions <= _MOST_SINGLE_ACTIONS else outlook.merged()
            model, parameters = FutureModel(stretches, budget.expired).model, _CEILING
    except AbandonedError:
        return None
    solved = maximize(model, budget, workers=1, parameters=parameters, on_bound=on_bound)
    if solved.status == "infeasible":
        raise AssertionError("passing to the end is always possible, and the model forbids it")
    return solved.bound
