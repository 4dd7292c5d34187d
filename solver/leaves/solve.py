"""`solve`, and the user's own attempt at a puzzle."""

import re
from functools import partial

from hortus.games.errors import InputError
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import continued
from hortus.games.leaves.sentences import read_line
from hortus.games.words import reading
from hortus.languages import tr
from hortus.solver.attempts import Finish, Try
from hortus.solver.leaves.histories.posed import Posed, pose
from hortus.solver.leaves.record import record_of
from hortus.solver.leaves.search.incumbent import News, Result, progress_of
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.leaves.solution import LeavesSolution, clues
from hortus.solver.leaves.wording import steps
from hortus.solver.limits import Budget
from hortus.solver.results import status_of

_EARNINGS = re.compile(r"(?<=\d)  [^\W\d][^@/;\n]*(?=;|$)", re.MULTILINE)


def solve(position: LeavesPosition, budget: Budget) -> LeavesSolution:
    if position.puzzle is None and (record := record_of(position)):
        return record
    posed = pose(position)
    solution = partial(_solution, position, posed)

    def offer(news: News) -> None:
        budget.report(progress_of(news, posed.spread, solution))

    return solution(best_line(posed.task, budget, watcher=offer))


def attempt(position: LeavesPosition, text: str) -> Try:
    posed = pose(position)
    with reading("try"):
        line = _read_try(text)
        if posed.task.place and not line:
            raise InputError(tr("there is no move; write a tile and its x,y, as in 'PP/OG* 1,0'"))
        rest = posed.task.rest(line)

    def best_finish(budget: Budget) -> Finish:
        result = best_line(rest, budget)
        return Finish(result.value - posed.spread.below, result.ceiling.value + posed.spread.above)

    return Try(
        value=rest.garden.value(rest.objective) - posed.spread.below,
        after=continued(position, position.to_move, line),
        is_answer=not rest.place,
        best_finish=best_finish if rest.place else None,
        doubt=sum(posed.spread),
    )


def _read_try(text: str) -> list[Move]:
    """A step may be pasted as `solve` prints it, with what it earns after two spaces."""
    try:
        return read_line(text)
    except InputError:
        if not _EARNINGS.search(text):
            raise
        return read_line(_EARNINGS.sub("", text))


def _solution(position: LeavesPosition, posed: Posed, result: Result) -> LeavesSolution:
    value, bound = result.value - posed.spread.below, result.ceiling.value + posed.spread.above
    return LeavesSolution(
        game=position.game,
        status=status_of(value, bound),
        value=value,
        bound=bound,
        proved_by=result.engine if value == bound else None,
        play=tuple(map(str, result.line)),
        steps=tuple(steps(posed.task.garden, result.line)),
        clues=clues(position, result.line[0]) if result.line else None,
        after=continued(position, position.to_move, result.line),
        notes=posed.standing.notes,
    )
