"""`solve`: the best answer to a layout puzzle, and the user's own attempt."""

from dataclasses import replace

from hortus.games.errors import IllegalError
from hortus.games.ora.attempt import read_attempt, read_first_moves
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.position import GamePosition, Holding, OraPosition
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.games.ora.scoring import score_land
from hortus.languages import Phrase
from hortus.solver.attempts import Finish, Try
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.layout.best import best_layout, rank_spaces
from hortus.solver.ora.layout.incumbent import NO_LAYOUT, Incumbent
from hortus.solver.ora.layout.posed import pose
from hortus.solver.ora.layout.solution import Answering, OraSolution

_NOTES = {
    None: Phrase(
        "With no [puzzle], this is the best layout of the same cards: "
        "rearrange = true and clear = true."
    ),
    Puzzle(): Phrase(
        "This [puzzle] allows no change. Give it cards, or rearrange = true and clear = true."
    ),
}
_RECORD = Phrase(
    "The record is {total}, by the game in this file. The figures that follow are for its cards "
    "laid out anew, which is no game."
)
_RECORD_NOTE = Phrase(
    "`hortus show` draws the record game's {total} points, replayed by the rules. "
    "`hortus bound` with `--at 2` proves a ceiling on every game from this start."
)
_NO_ANSWER_YET = Phrase("More cards must move before this is an answer: {fault}.")


def solve(position: OraPosition, options: Options, budget: Budget) -> OraSolution:
    with budget.paused():
        holding, task = pose(position)
    return solve_task(position, holding, task, options.top, budget)


def solve_task(
    position: OraPosition, holding: Holding, task: Task, top: int, budget: Budget
) -> OraSolution:
    """With one card to add, its `top` spaces are ranked too."""
    answering = Answering(position, holding, task)
    record = _record_of(position, holding)
    preface = None if record is None else _RECORD(total=record)
    note = _NOTES.get(position.puzzle) if record is None else _RECORD_NOTE
    notes = (note(total=record),) if note else ()

    def offer(incumbent: Incumbent) -> None:
        def so_far() -> OraSolution:
            solution = answering.solution(incumbent, None)
            return replace(solution, preface=preface, notes=(*position.warnings, *notes))

        budget.report(Progress(value=incumbent.value, bound=incumbent.bound, build_answer=so_far))

    incumbent = best_layout(task, budget, offer)
    ranked = rank_spaces(incumbent, top, budget) if top and len(task.offered) == 1 else None
    return replace(answering.solution(incumbent, ranked), preface=preface, notes=notes)


def attempt(position: OraPosition, text: str) -> Try:
    """Steps that leave a card unnamed count as they lie, and also as first moves."""
    holding, task = pose(position)
    answering, fault = Answering(position, holding, task), None
    first = read_first_moves(task, text, position.rules.cards)
    try:
        layout = read_attempt(task, text, position.rules.cards)
        value = task.judge(layout).total
    except IllegalError as error:
        if first is None:
            raise
        fault, layout, value = error, first.layout, task.judge_so_far(first.layout).total

    def best_finish(budget: Budget) -> Finish:
        assert first, "only first moves are finished"
        incumbent = best_layout(first.rest, budget)
        if fault and incumbent.bound == NO_LAYOUT:
            raise fault
        return Finish(incumbent.value if incumbent.layout else None, incumbent.bound)

    return Try(
        value=value,
        after=None if cut_off_cloister(layout.land) else answering.position_after(layout),
        is_answer=fault is None,
        best_finish=best_finish if first else None,
        notes=(_NO_ANSWER_YET(fault=fault.reason),) if fault else (),
    )


def _record_of(position: OraPosition, holding: Holding) -> int | None:
    """A record game is no puzzle, so its layout's figures must not be taken for the record's."""
    record, total = position.record, score_land(holding.land, holding.goods).total
    is_game = isinstance(position, GamePosition) and not (position.puzzle or position.typed)
    return total if record and is_game and record.value == total else None
