"""The best line and the lowest ceiling so far, for whoever watches. No engine reads them."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from hortus.games.leaves.notation import Move
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile
from hortus.languages import tr
from hortus.solver.leaves.histories.standing import Spread
from hortus.solver.leaves.proof.ceilings import Ceiling
from hortus.solver.limits import Progress
from hortus.solver.results import Prover, SearchAnswer


@dataclass(frozen=True)
class Result:
    line: tuple[Move, ...]
    value: int
    """Of the line, by the plain rules."""
    ceiling: Ceiling
    engine: Prover

    @property
    def is_proved(self) -> bool:
        return self.value == self.ceiling.value


class News(NamedTuple):
    value: int | None
    """None until an engine has found a line."""
    bound: int
    doing: str | None
    result: Callable[[], Result]
    """Decodes and replays the line, so it is called only on demand."""


Watcher = Callable[[News], None]


def progress_of(news: News, spread: Spread, answer: Callable[[Result], SearchAnswer]) -> Progress:
    """News of a posed puzzle, for the question's listener."""
    return Progress(
        value=None if news.value is None else news.value - spread.below,
        bound=news.bound + spread.above,
        doing=news.doing,
        build_answer=lambda: answer(news.result()),
    )


class Incumbent:
    def __init__(
        self,
        task: Task,
        openers: Collection[Tile] | None,
        ceiling: Ceiling,
        watcher: Watcher | None,
    ) -> None:
        self._task, self._ceiling, self._watcher = task, ceiling, watcher
        self._value: int | None = None
        self._line: Callable[[], tuple[Move, ...]] = lambda: task.any_line(openers)
        self._engines: set[Prover] = set()
        self._doing: str | None = None
        self._lock = threading.Lock()
        self._tell()

    def found(
        self, value: int, line: Callable[[], tuple[Move, ...]], engine: Prover, doing: str
    ) -> None:
        with self._lock:
            self._doing = doing
            if self._value is None or value > self._value:
                self._value, self._line = value, line
                self._engines.add(engine)
            self._tell()

    def found_by_cp_sat(self, line: tuple[Move, ...]) -> None:
        self.found(self._task.value(line), lambda: line, "cp-sat", "CP-SAT")

    def lowered_by_cp_sat(self, bound: int) -> None:
        with self._lock:
            self._doing = tr("lowering the ceiling")
            if bound < self._ceiling.value:
                self._ceiling = replace(self._ceiling, value=bound)
                self._engines.add("cp-sat")
            self._tell()

    def _tell(self) -> None:
        task, line, ceiling = self._task, self._line, self._ceiling
        engine: Prover = "both" if len(self._engines) > 1 else next(iter(self._engines), "search")

        def result() -> Result:
            moves = line()
            return Result(moves, task.value(moves), ceiling, engine)

        if self._watcher:
            self._watcher(News(self._value, ceiling.value, self._doing, result))
