"""The best layout and the lowest ceiling so far, which all engines share."""

from hortus.games.errors import IllegalError
from hortus.games.ora.land import Land
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.scoring import WATER_DWELLING, goods_points, score_land
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import Prover

NO_LAYOUT = -1000
"""Lower than any land scores."""
_NEIGHBOURS = 4


class Outcome:
    """`value` is NO_LAYOUT while `layout` is None, and so is `bound` once none can exist."""

    def __init__(self, task: Task, budget: Budget) -> None:
        self.task = task
        self.layout: Layout | None = None
        self.value = NO_LAYOUT
        self.bound = _plain_ceiling(task)
        self.proved_by: Prover | None = None
        self._budget = budget
        self._announced = self.value, self.bound
        self.offer(task.land)

    @property
    def proved(self) -> bool:
        return self.value == self.bound

    def offer(self, land: Land) -> None:
        """Keep the land if it is the best yet, and the plain rules allow it."""
        layout = self.task.paid_for(land)
        if layout is None or score_land(land, self.task.goods_left(layout)).total <= self.value:
            return
        try:
            self.value, self.layout = self.task.judge(layout).total, layout
        except IllegalError:
            return
        self._changed()

    def limit(self, bound: int, engine: Prover) -> None:
        """Record that no layout beats both `bound` and the best one."""
        self.bound = min(self.bound, max(bound, self.value))
        if bound <= self.value:
            self.proved_by = self.proved_by or engine
        self._changed()

    def announce(self, value: int = NO_LAYOUT, bound: int | None = None) -> None:
        """Report progress. An engine may announce figures before it hands them in."""
        highest = max(self._announced[0], value)
        lowest = self._announced[1] if bound is None else min(self._announced[1], bound)
        self._announced = highest, max(highest, lowest)
        if not self.task.required:
            self._budget.report(Progress(value=highest, bound=self._announced[1]))

    def _changed(self) -> None:
        if self.value > self.bound:
            raise AssertionError(f"false bound: {self.value} was reached above {self.bound}")
        self.announce(self.value, self.bound)


def _plain_ceiling(task: Task) -> int:
    """Every settlement beside the four best cards: the bound until a search gives a better one."""
    cards = [*task.land.cards.values(), *task.offered]
    values = [card.dwelling for card in cards] + [WATER_DWELLING]
    around = sum(max(0, value) for value in sorted(values)[-_NEIGHBOURS:])
    own = (card.economic + (card.dwelling + around if card.is_settlement else 0) for card in cards)
    return goods_points(task.goods) + sum(max(0, points) for points in own)
