"""A player's best last moves, from the engines that the limit allows."""

from hortus.models.ora.counting.outlook import Outlook
from hortus.models.ora.future.draft import Theme, theme_of
from hortus.solver.limits import Budget
from hortus.solver.ora.proof import branch_and_bound
from hortus.solver.ora.proof.lines import Line, Ranking

_MODEL_SHARE = 0.9


def rank_last_moves(outlook: Outlook, count: int, budget: Budget) -> Ranking:
    """At least one line, however short the budget. The player must be the one to act."""
    engine, rankings = budget.limit.engine, []
    if engine != "search" and not budget.interrupted:
        with budget.importing():
            from hortus.solver.ora.proof import cpsat
        rankings.append(cpsat.best_lines(outlook, count, budget.share(_MODEL_SHARE)))
        if rankings[0].is_proved or (rankings[0].lines and engine == "cp-sat"):
            return rankings[0]
    # With CP-SAT alone, the search is given no time, and supplies only its first line.
    rankings.append(branch_and_bound.best_lines(outlook, count, budget.share(engine != "cp-sat")))
    if rankings[-1].is_proved:
        return rankings[-1]
    best: dict[Theme, Line] = {}
    for line in sorted((line for r in rankings for line in r.lines), key=lambda line: -line.total):
        best.setdefault(theme_of(outlook.state, line.decisions[0]), line)
    return Ranking(list(best.values())[:count], rankings[0].bound)
