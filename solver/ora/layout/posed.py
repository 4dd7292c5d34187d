"""A position's layout puzzle as a task."""

from hortus.games.errors import InputError
from hortus.games.ora.position import Holding, OraPosition
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.languages import tr

SAME_CARDS = Puzzle(rearrange=True, clear=True)


def pose(position: OraPosition) -> tuple[Holding, Task]:
    if position.puzzle is None and len(position.names) > 1:
        raise InputError(
            tr(
                "with several players, add a [puzzle] that has player = one of {names}, "
                "and for instance rearrange = true and clear = true",
                names=", ".join(position.names),
            )
        )
    holding = position.puzzle_holding()
    task = position.task(holding, position.puzzle or SAME_CARDS)
    task.check()
    return holding, task
