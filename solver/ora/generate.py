"""`generate`: a new layout puzzle, for which the greedy answer is wrong."""

import random
from collections.abc import Callable

from hortus.games.errors import InputError
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import Holding, OraPosition, TablePosition
from hortus.languages import tr
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.dealing import MOST_CARDS_DEALT, deal_puzzle, greedy_value
from hortus.solver.ora.layout.solution import OraSolution
from hortus.solver.ora.solve import solve_task

_DEALS = 60


def generate(size: int, budget: Budget, on_puzzle: Callable[[OraPosition], None]) -> OraSolution:
    """A land with `size` cards to add. With several, deals that greed solves are passed over."""
    if size > MOST_CARDS_DEALT:
        raise InputError(
            tr("an Ora puzzle has at most {most} cards to add", most=MOST_CARDS_DEALT), "size"
        )
    dice = random.Random(budget.limit.seed)
    title = f"Add {size} card{'s' * (size > 1)}, deal {budget.limit.seed}"
    for _ in range(_DEALS):
        task = deal_puzzle(dice, size)
        holding = Holding("1", Picture(task.land))
        position = TablePosition(title=title, players=(holding,), puzzle=task.puzzle)
        on_puzzle(position)
        solution = solve_task(position, holding, task, 0, budget)
        if budget.interrupted:
            break
        if solution.value is None or solution.status != "optimal":
            raise InputError(tr("the limit was too short to prove a puzzle of this size"))
        if size == 1 or greedy_value(task, lambda: budget.interrupted) < solution.value:
            break
    return solution
