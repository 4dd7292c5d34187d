"""`generate`: a new layout puzzle, for which the greedy answer is wrong."""

import random

from hortus.games.errors import InputError
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import Holding, OraPosition, TablePosition
from hortus.games.words import counted
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.layout.dealing import MOST_CARDS_DEALT, deal_puzzle, greedy_value
from hortus.solver.ora.layout.solution import Answering, OraSolution

_DEALS = 60


def generate(size: int, budget: Budget) -> tuple[OraPosition, OraSolution]:
    """A land with `size` cards to add. With several, deals that greed solves are passed over."""
    if size > MOST_CARDS_DEALT:
        raise InputError(f"an Ora puzzle has at most {MOST_CARDS_DEALT} cards to add", "size")
    dice = random.Random(budget.limit.seed)
    for deal in range(1, _DEALS + 1):
        task = deal_puzzle(dice, size)
        outcome = best_layout(task, budget)
        if not outcome.proved:
            raise InputError("the limit was too short to prove a puzzle of this size")
        if size == 1 or deal == _DEALS or greedy_value(task) < outcome.value:
            break
    holding = Holding("1", Picture(task.land))
    title = f"Add {counted(size, 'card')}, deal {budget.limit.seed}"
    position = TablePosition(title=title, players=(holding,), puzzle=task.puzzle)
    return position, Answering(position, holding, task).solution(outcome, None)
