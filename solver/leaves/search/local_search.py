"""Good lines for puzzles too long to prove: ever wider beams, then annealing."""

from collections.abc import Callable
from functools import partial

import numpy as np

from hortus.languages import tr
from hortus.solver.jit.calling import compiling, stop_flag
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.codec.encoding import EncodedTask, Line
from hortus.solver.leaves.kernel.annealing import WALK, anneal
from hortus.solver.leaves.search.beam import WIDEST, beam_lines, beam_seconds
from hortus.solver.limits import Budget, Limit, on_workers

_STEPS_PER_SECOND = 2.5e6
_WIDENING = 8
_TEMPERATURES = ((0.8, 0.4), (1.05, 0.5), (1.4, 0.55))
"""Hot and cold: from mending the best line to forgetting most of it."""
_LONGEST_WALK_SECONDS = 3.0
_RIPENESS = {"total": 0.3, "bees": 0.1, "hummingbirds": 0.3, "dwellers": 0.0}
_BEAM_SHARE = {"total": 0.5, "bees": 0.2, "hummingbirds": 0.2, "dwellers": 0.05}
"""The network that leads the beam has learned to play for the total."""

OnLine = Callable[[Line, str], None]
"""Hears the best line so far, and the name of the method at work."""


def improve(
    encoded: EncodedTask, known: Line, ceiling: int, budget: Budget, on_line: OnLine | None = None
) -> Line:
    """Search until the budget is out or the ceiling is reached."""
    search = LocalSearch(encoded, known, ceiling, budget, on_line)
    with compiling(budget):
        beam_lines(encoded, 1, Budget(Limit(workers=1)))
        search.walk(known.moves, _TEMPERATURES[0], 1, np.ones(1, np.int64), 0)
    search.widen_beams(budget.share(_BEAM_SHARE[encoded.task.objective]))
    search.lengthen_walks()
    return search.best


class LocalSearch:
    def __init__(
        self,
        encoded: EncodedTask,
        known: Line,
        ceiling: int,
        budget: Budget,
        on_line: OnLine | None,
    ) -> None:
        self.best, self._on_line = known, on_line
        self._encoded, self._ceiling, self._budget = encoded, ceiling, budget
        self._seeds = np.random.default_rng(budget.limit.seed).integers(
            2**62, size=(budget.limit.workers, 1)
        )

    def widen_beams(self, budget: Budget) -> None:
        """Each beam's pace tells how wide the next can be."""
        width = 1
        while True:
            before = budget.remaining()
            self._consider(beam_lines(self._encoded, width, budget)[0], tr("beam search"))
            taken = before - budget.remaining()
            if width < _WIDENING**2:
                taken = beam_seconds(self._encoded, width)
            affordable = min(int(0.85 * width * budget.remaining() / max(taken, 1e-9)), WIDEST)
            if affordable <= width or self._is_over:
                return
            width = affordable if affordable < width * _WIDENING**2 else width * _WIDENING

    def lengthen_walks(self) -> None:
        seconds = 0.02
        while not self._is_over:
            for temperatures in _TEMPERATURES:
                self._walk_together(temperatures, min(seconds, self._budget.remaining()))
            seconds = min(3 * seconds, _LONGEST_WALK_SECONDS)

    def walk(
        self, start: Ints, temperatures: tuple[float, float], steps: int, stop: Ints, worker: int
    ) -> Ints:
        encoded, task = self._encoded, self._encoded.task
        walks = np.zeros(1, WALK)
        walk = walks[0]
        walk["place"], walk["fixed"], walk["value"] = task.place, task.fixed, -1
        walk["in_pool"][encoded.faces] = 1
        walk["may_open"][encoded.faces] = encoded.may_open
        scale = 1.0 if task.objective == "total" else 0.6
        walk["hot"], walk["cold"] = (scale * temperature for temperature in temperatures)
        walk["ripeness"], walk["line"][: task.place] = _RIPENESS[task.objective], start
        stack = encoded.root.repeat(task.place + 2)
        anneal(stack, encoded.faces, walks, steps, self._seeds[worker], stop)
        return np.array(walk["best"][: task.place])

    @property
    def _is_over(self) -> bool:
        return self._budget.expired() or self.best.value >= self._ceiling

    def _walk_together(self, temperatures: tuple[float, float], seconds: float) -> None:
        steps = 1 + int(seconds * _STEPS_PER_SECOND)
        with stop_flag(self._budget) as stop:
            walk = partial(self.walk, self.best.moves, temperatures, steps, stop)
            for moves in on_workers(self._budget.limit.workers, walk):
                self._consider(moves, tr("annealing"))
        self._budget.charge(steps / _STEPS_PER_SECOND)

    def _consider(self, moves: Ints, doing: str) -> None:
        value = self._encoded.value(moves)
        if value >= self.best.value:
            self.best = Line(value, moves)
        if self._on_line:
            self._on_line(self.best, doing)
