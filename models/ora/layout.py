"""A whole layout puzzle as one CP-SAT model."""

from ortools.sat.python.cp_model import CpSolver, CpSolverSolutionCallback

from hortus.games.ora.land import Land
from hortus.games.ora.puzzle import Task
from hortus.games.ora.scoring import goods_points
from hortus.models.ora.cloister import keep_cloister_whole
from hortus.models.ora.payment import pay_for
from hortus.models.ora.placement import Placement
from hortus.models.ora.tiles import Tiles
from hortus.models.stoppable import ShouldStop, StoppableModel


class LayoutModel:
    """Its solutions are the legal answers from `at_least` up. It maximises their total."""

    def __init__(self, task: Task, at_least: int, should_stop: ShouldStop | None = None) -> None:
        self.model = model = StoppableModel(should_stop)
        self.placement = placement = Placement(model, task, Tiles(model, task))
        cloister_buildings = sum(card.cloister for card in placement.cards)
        keep_cloister_whole(model, placement.staying, placement.cloistered, cloister_buildings)
        bought = {card: placement.laid[card] for card in task.offered}
        goods = pay_for(model, task.goods, bought) if task.puzzle.pay else goods_points(task.goods)
        self.total = total = placement.points() + goods
        model.add(total >= at_least)
        model.maximize(total)

    def read(self, solver: CpSolver | CpSolverSolutionCallback) -> Land:
        return self.placement.read(solver)
