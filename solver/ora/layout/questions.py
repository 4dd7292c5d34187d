"""The questions about a layout puzzle, as the adapter asks them."""

import random
from dataclasses import replace

from hortus.games.errors import InputError
from hortus.games.ora.attempt import read_attempt
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import Holding, OraPosition, TablePosition
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.games.ora.scoring import score_land
from hortus.games.words import counted
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.best import best_layout, rank_spaces
from hortus.solver.ora.layout.dealing import MOST_CARDS_DEALT, deal_puzzle, greedy_value
from hortus.solver.ora.layout.solution import Answering, OraSolution
from hortus.solver.results import Bounds, PlayerBound

_SAME_CARDS = Puzzle(rearrange=True, clear=True)
_SAME_CARDS_KEYS = "rearrange = true and clear = true"
_NOTES = {
    None: (f"With no [puzzle], this is the best layout of the same cards: {_SAME_CARDS_KEYS}.",),
    Puzzle(): (f"This [puzzle] allows no change. Give it cards, or {_SAME_CARDS_KEYS}.",),
}
_DEALS = 60


def solve(position: OraPosition, options: Options, budget: Budget) -> OraSolution:
    with budget.paused():
        holding, task = _task(position)
    outcome = best_layout(task, budget)
    ranked = rank_spaces(outcome, options.top, budget) if len(task.offered) == 1 else None
    solution = Answering(position, holding, task).solution(outcome, ranked)
    return replace(solution, notes=_NOTES.get(position.puzzle, ()))


def attempt(position: OraPosition, text: str) -> tuple[int, OraPosition]:
    holding, task = _task(position)
    layout = read_attempt(task, text, position.rules.cards)
    return task.judge(layout).total, Answering(position, holding, task).position_after(layout)


def bound(position: OraPosition, options: Options, budget: Budget) -> Bounds:
    """The ceiling of the puzzle. With none, the pictures are a finished game."""
    if position.puzzle is None:
        return Bounds(game="ora", players=tuple(map(_final_score, position.holdings())))
    with budget.paused():
        holding, task = _task(position)
    outcome = best_layout(task, budget)
    limit = (
        "A layout reaches the bound."
        if outcome.proved
        else "The bound is that of a looser puzzle. More time may lower it."
    )
    player = PlayerBound(
        name=holding.name,
        now=score_land(task.land, task.goods).total,
        bound=outcome.bound,
        reached=outcome.value,
        limits=(limit,),
    )
    return Bounds(game="ora", players=(player,))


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


def _task(position: OraPosition) -> tuple[Holding, Task]:
    if position.puzzle is None and len(position.names) > 1:
        raise InputError(
            f"with several players, add a [puzzle] that has player = one of"
            f" {', '.join(position.names)}, and for instance {_SAME_CARDS_KEYS}"
        )
    holding = position.puzzle_holding()
    task = position.task(holding, position.puzzle or _SAME_CARDS)
    task.check()
    return holding, task


def _final_score(holding: Holding) -> PlayerBound:
    total = score_land(holding.land, holding.goods).total
    over = "The game is over. `solve` finds the best layout of the same cards."
    return PlayerBound(name=holding.name, now=total, bound=total, reached=total, limits=(over,))
