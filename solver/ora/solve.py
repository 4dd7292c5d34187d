"""`solve`: the best answer to a layout puzzle, and the user's own attempt."""

from dataclasses import replace

from hortus.games.ora.attempt import read_attempt
from hortus.games.ora.position import OraPosition
from hortus.games.ora.puzzle import Puzzle
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.best import best_layout, rank_spaces
from hortus.solver.ora.layout.posed import SAME_CARDS_KEYS, pose
from hortus.solver.ora.layout.solution import Answering, OraSolution

_NOTES = {
    None: (f"With no [puzzle], this is the best layout of the same cards: {SAME_CARDS_KEYS}.",),
    Puzzle(): (f"This [puzzle] allows no change. Give it cards, or {SAME_CARDS_KEYS}.",),
}


def solve(position: OraPosition, options: Options, budget: Budget) -> OraSolution:
    with budget.paused():
        holding, task = pose(position)
    outcome = best_layout(task, budget)
    ranked = rank_spaces(outcome, options.top, budget) if len(task.offered) == 1 else None
    solution = Answering(position, holding, task).solution(outcome, ranked)
    return replace(solution, notes=_NOTES.get(position.puzzle, ()))


def attempt(position: OraPosition, text: str) -> tuple[int, OraPosition]:
    holding, task = pose(position)
    layout = read_attempt(task, text, position.rules.cards)
    return task.judge(layout).total, Answering(position, holding, task).position_after(layout)
