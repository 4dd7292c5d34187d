"""One move that was played, against the best that the search finds in its place."""

from typing import NamedTuple

from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.languages import tr
from hortus.models.ora.counting.outlook import Outlook
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.search.endgame import best_lines, completed, last_move_outlook, rated
from hortus.solver.ora.search.moves import told
from hortus.solver.ora.search.prospects import planned_prospect
from hortus.solver.ora.search.ranking import quick_lines, rate
from hortus.solver.ora.search.reasons import why

_PLAYED_MOVE_SHARE = 0.4


class Judgement(NamedTuple):
    best: tuple[str, ...]
    words: str
    why: str
    lost: float
    is_clear: bool
    exact: bool = False
    margin: float | None = None
    """The standard error of the loss, if it is an estimate."""


def judged(state: State, played: Commands, reached: int | None, budget: Budget) -> Judgement:
    """`reached` is the total that a solo game really came to: it is a plan that opens so."""
    if outlook := last_move_outlook(state):
        return _solved(outlook, played, budget)
    moves = rate(state, [played], Options(top=1), budget).moves
    best, own = moves[0], next(move for move in moves if move.candidate.given)
    total = own.total._replace(mean=max(own.total.mean, reached or own.total.mean))
    # The plan's figures explain nothing if the game itself did better.
    prospect = own.prospect._replace(is_plan=own.prospect.is_plan and total == own.total)
    return Judgement(
        best=best.candidate.move.lines,
        words=told(state, best.candidate.whole.commands),
        why=why(best.prospect, best.total.mean, prospect, total.mean, tr("the move played")),
        lost=best.total.mean - total.mean,
        is_clear=best.total.stands_out_from(total) and not best.is_guess,
        margin=round(best.total.error_beside(total), 2),
    )


def _solved(outlook: Outlook, played: Commands, budget: Budget) -> Judgement:
    state, known = outlook.state, quick_lines(outlook.state, budget)
    own_line = completed(outlook, played, budget.share(_PLAYED_MOVE_SHARE))
    ranking = best_lines(outlook, 1, budget, known)
    line = ranking.lines[0]
    best, own = rated(outlook, line), rated(outlook, own_line)
    better, worse = (planned_prospect(state, outlook.seat, x.decisions) for x in (line, own_line))
    return Judgement(
        best=best.play,
        words=best.words,
        why=why(better, line.total, worse, own_line.total, tr("the move played")),
        lost=line.total - own_line.total,
        is_clear=own_line.total == own_line.bound,
        exact=ranking.is_proved and best.exact and own.exact,
    )
