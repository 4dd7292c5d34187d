"""`prepare`: tiny searches that between them call every kernel."""

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.table import Table
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.leaves.codec.encoding import EncodedTask, Line, tile_gains
from hortus.solver.leaves.proof.branch_and_bound import exhaust
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.local_search import improve
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.limits import Budget

_OUT_OF_REACH = 1000


def _advice_and_puzzles(budget: Budget) -> None:
    garden, tiles = Garden.begin(START_TILES[0], Cards()), tuple(GARDEN_TILES)
    rank(Decision(Table((garden,)), 0, tiles[:3], tiles[3:]), budget)
    task = EncodedTask(Task(garden, tiles[:2], 2))
    tile_gains(task.root, task.faces)
    moves = task.any_line()
    line = Line(task.value(moves), moves)
    exhaust(task, improve(task, line, _OUT_OF_REACH, budget), _OUT_OF_REACH, budget)


WARM_UPS = (_advice_and_puzzles,)
