"""A position's puzzle as a task, on a garden whose history may be in doubt."""

from dataclasses import dataclass

from hortus.games.errors import InputError
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.task import Task, task_of
from hortus.languages import tr
from hortus.solver.leaves.histories.standing import Spread, Standing, standing_of


@dataclass(frozen=True)
class Posed:
    """A position's puzzle, for one history of its garden."""

    task: Task
    standing: Standing
    spread: Spread


def pose(position: LeavesPosition) -> Posed:
    seat = position.to_move
    standing = standing_of(position, seats=[seat])
    if position.puzzle is None:
        raise InputError(
            tr('there is no [puzzle] left to solve; add one, with a list of tiles or tiles = "box"')
        )
    task = task_of(position.puzzle, standing.table.gardens[seat], standing.supply)
    return Posed(task, standing, standing.spreads[seat][task.objective])
