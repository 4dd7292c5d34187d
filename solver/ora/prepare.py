"""`prepare`: tiny searches that between them call every kernel."""

from random import Random

from hortus.games.ora.replay import opening
from hortus.games.ora.rules import PRINTED
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.dealing import deal_puzzle
from hortus.solver.ora.layout.incumbent import Incumbent
from hortus.solver.ora.layout.search import Search
from hortus.solver.ora.search.searcher import Searcher

_SET_UPS = (["CONFIG 3 france long", "START R G B"], ["CONFIG 1 france long", "START R G"])


def _games(budget: Budget) -> None:
    for log in _SET_UPS:
        Searcher(opening(log, PRINTED), budget, portable=False)


def _layouts(budget: Budget) -> None:
    Search(Incumbent(deal_puzzle(Random(0), 2)), budget).run(budget)


WARM_UPS = (_games, _layouts)
