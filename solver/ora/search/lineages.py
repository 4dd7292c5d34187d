"""Which of several plans gets the next try: all at first, then ever fewer, and at last the best.

Improving one plan soon stalls, and where it stalls depends much on how it began.
"""

import math
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

import numpy as np

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.search.clock import Offer
from hortus.solver.ora.search.moves import decision_starts

NO_IDEAS = np.zeros((r.MOST_MOMENTS, r.IDEAS), bool)
_TRIES_PER_DECISION = 6
"""After so many in a row have failed, the worse half of the lineages ends, or else the last."""


class Plan(NamedTuple):
    total: int
    game: Action
    ideas: Record = NO_IDEAS
    """By moment, as a beam gives them."""

    @classmethod
    def replayed(cls, state: State, commands: Commands, ideas: Record = NO_IDEAS) -> "Plan":
        end = after(state, commands)
        return cls(end.players[0].score.total, Action(commands, end), ideas)

    def or_better(self, other: "Plan") -> "Plan":
        """This one of equals."""
        return other if other.total > self.total else self


@dataclass
class Lineage:
    plan: Plan | None = None
    """The best that has come of one fresh plan."""
    tries: int = 0


class Lineages:
    """Shared by the workers."""

    def __init__(self, first: Plan, count: int, offer: Offer[Plan]) -> None:
        self.best, self._count, self._offer = first, count, offer
        self._alive, self._failures, self._lock = [Lineage() for _ in range(count)], 0, Lock()
        self.add(first)

    def next_to_try(self, share_left: float) -> Lineage | None:
        """The share is of the time. None once the last lineage has stalled."""
        with self._lock:
            alive = self._alive
            alive.sort(key=lambda lineage: -lineage.plan.total if lineage.plan else -math.inf)
            del alive[math.ceil(self._count**share_left) :]
            if self._failures > _TRIES_PER_DECISION * len(decision_starts(self.best.game.commands)):
                del alive[len(alive) // 2 :]
                self._failures = 0
            if chosen := min(alive, key=lambda lineage: lineage.tries, default=None):
                chosen.tries += 1
            return chosen

    def add(self, plan: Plan | None, lineage: Lineage | None = None) -> None:
        """A new plan replaces its equal, so that the search drifts."""
        if plan is None:
            return
        with self._lock:
            if lineage:
                self._failures += lineage.plan is not None
                lineage.plan = plan.or_better(lineage.plan or plan)
            if plan.total > self.best.total:
                self._failures = 0
            best = self.best = plan.or_better(self.best)
            self._offer(best.total, lambda: best)
