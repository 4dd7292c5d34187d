"""A position's layout puzzle as a task."""

from hortus.games.errors import InputError
from hortus.games.ora.position import Holding, OraPosition
from hortus.games.ora.puzzle import Puzzle, Task

SAME_CARDS = Puzzle(rearrange=True, clear=True)
SAME_CARDS_KEYS = "rearrange = true and clear = true"


def pose(position: OraPosition) -> tuple[Holding, Task]:
    if position.puzzle is None and len(position.names) > 1:
        raise InputError(
            f"with several players, add a [puzzle] that has player = one of"
            f" {', '.join(position.names)}, and for instance {SAME_CARDS_KEYS}"
        )
    holding = position.puzzle_holding()
    task = position.task(holding, position.puzzle or SAME_CARDS)
    task.check()
    return holding, task
