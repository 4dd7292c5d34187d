"""The best layout and the lowest ceiling so far, which all engines share."""

from collections.abc import Callable
from copy import copy

from hortus.games.errors import IllegalError
from hortus.games.ora.land import Land
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.scoring import WATER_DWELLING, goods_points, score_land
from hortus.solver.results import Prover

NO_LAYOUT = -1000
"""Lower than any land scores."""
_NEIGHBOURS = 4

Watcher = Callable[["Incumbent"], None]
"""Hears of each improvement, in a copy that no engine changes."""


class Incumbent:
    """`value` is NO_LAYOUT while `layout` is None, and so is `bound` once none can exist."""

    def __init__(self, task: Task, watcher: Watcher | None = None) -> None:
        self.task = task
        self.layout: Layout | None = None
        self.value = NO_LAYOUT
        self.bound = _plain_ceiling(task)
        self.proved_by: Prover | None = None
        self._watcher = watcher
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
        before, self.bound = self.bound, min(self.bound, max(bound, self.value))
        if bound <= self.value:
            self.proved_by = self.proved_by or engine
        if self.bound < before:
            self._changed()

    def _changed(self) -> None:
        if self.value > self.bound:
            raise AssertionError(f"false bound: {self.value} was reached above {self.bound}")
        if self._watcher:
            self._watcher(copy(self))


def _plain_ceiling(task: Task) -> int:
    """Every settlement beside the four best cards: the bound until a search gives a better one."""
    cards = [*task.land.cards.values(), *task.offered]
    values = [card.dwelling for card in cards] + [WATER_DWELLING]
    around = sum(max(0, value) for value in sorted(values)[-_NEIGHBOURS:])
    own = (card.economic + (card.dwelling + around if card.is_settlement else 0) for card in cards)
    return goods_points(task.goods) + sum(max(0, points) for points in own)
