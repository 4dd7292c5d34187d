"""How long a search may run, and how it is watched and stopped."""

import math
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, TypeVar, get_args

from hortus.games.errors import InputError
from hortus.games.words import unknown

T = TypeVar("T")
Engine = Literal["auto", "cp-sat", "search"]

EFFORT_PER_SECOND = 1000
"""One unit of effort is a fixed amount of work, sized to take about a millisecond."""
MOST_WORKERS = 256
_UNLIMITED = 2**62
_POLL_SECONDS = 0.004


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True, kw_only=True)
class Limit:
    """What the user allows. With neither `time` nor `effort`, the question's default holds."""

    time: float | None = None
    effort: int | None = None
    seed: int = 0
    workers: int = field(default_factory=all_cores)
    engine: Engine = "auto"

    def __post_init__(self) -> None:
        if self.time is not None and self.effort is not None:
            raise InputError("give a time or an effort, not both")
        if self.time is not None and not 0 < self.time < math.inf:
            raise InputError("must be a number of seconds above 0", "time")
        if self.effort is not None and not 0 < self.effort < 10**12:
            raise InputError("must be at least 1, and under a million million", "effort")
        if not 1 <= self.workers <= MOST_WORKERS:
            raise InputError(f"must be from 1 to {MOST_WORKERS}", "workers")
        if not 0 <= self.seed < 2**31:
            raise InputError(f"must be from 0 to {2**31 - 1}", "seed")
        if self.engine not in get_args(Engine):
            raise unknown("engine", str(self.engine), get_args(Engine))


@dataclass(frozen=True, kw_only=True)
class Progress:
    """News from a running search."""

    value: float | None = None
    bound: int | None = None
    doing: str | None = None
    compiling: bool = False


class _Run:
    """The clocks and the Ctrl-C flag that all budgets of one question share."""

    def __init__(self, on_progress: Callable[[Progress], None] | None) -> None:
        self.on_progress = on_progress
        self.interrupted = False
        self.work = 0.0
        self.pauses = 0
        self._lock = threading.Lock()
        self._started = time.perf_counter()
        self._paused_at = 0.0

    def wall(self) -> float:
        with self._lock:
            return (self._paused_at if self.pauses else time.perf_counter()) - self._started

    def charge(self, seconds: float) -> None:
        with self._lock:
            self.work += seconds

    def pause(self) -> None:
        with self._lock:
            if not self.pauses:
                self._paused_at = time.perf_counter()
            self.pauses += 1

    def resume(self) -> None:
        with self._lock:
            self.pauses -= 1
            if not self.pauses:
                self._started += time.perf_counter() - self._paused_at


class Budget:
    """A running limit, counted in seconds.

    Under a time limit these are seconds of the wall clock. Under an effort they are the work
    that searches `charge`, so that a run repeats. A search does both, and need not know which.
    """

    def __init__(
        self,
        limit: Limit,
        default_seconds: float = 2.0,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> None:
        self.limit = limit
        self._run = _Run(on_progress)
        self._parent: Budget | None = None
        self._stopped = False
        self._deadline = self._allowed(default_seconds)

    @property
    def counts_work(self) -> bool:
        return self.limit.effort is not None

    @property
    def seconds(self) -> float:
        """Wall time since the question was asked, pauses aside."""
        return self._run.wall()

    @property
    def interrupted(self) -> bool:
        return self._run.interrupted

    @property
    def is_paused(self) -> bool:
        return self._run.pauses > 0

    def remaining(self) -> float:
        if self._stopped or self.interrupted or (self._parent and self._parent.expired()):
            return 0.0
        return max(0.0, self._deadline - self._now())

    def expired(self) -> bool:
        return self.remaining() <= 0

    def charge(self, seconds: float) -> None:
        """Count work done: steps divided by a constant rate, never a measured time."""
        self._run.charge(seconds)

    def allowance(self, steps_per_second: float) -> int:
        """How many steps a kernel may take. Under a time limit, `alarm` stops it instead."""
        if not self.counts_work:
            return _UNLIMITED
        return min(_UNLIMITED, math.ceil(self.remaining() * steps_per_second))

    def share(self, fraction: float = 1.0, at_most: float = math.inf) -> "Budget":
        """A part of what is left. It ends with this budget, and can be stopped alone."""
        return self._child(min(self.remaining() * fraction, at_most), self)

    def renewed(self, default_seconds: float = 2.0) -> "Budget":
        """The whole limit once more, for questions that spend it on every move."""
        return self._child(self._allowed(default_seconds), None)

    def stop(self) -> None:
        self._stopped = True

    def interrupt(self) -> None:
        """End every budget of this question."""
        self._run.interrupted = True

    def report(self, progress: Progress) -> None:
        if self._run.on_progress:
            self._run.on_progress(progress)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the wall clock, for compiling and for loading libraries."""
        self._run.pause()
        try:
            yield
        finally:
            self._run.resume()

    @contextmanager
    def alarm(self, ring: Callable[[], object]) -> Iterator[None]:
        """Call `ring` from another thread, again and again, once the budget has expired."""
        done = threading.Event()

        def watch() -> None:
            while not done.wait(_POLL_SECONDS):
                if self.expired():
                    ring()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()

    def _now(self) -> float:
        return self._run.work if self.counts_work else self._run.wall()

    def _allowed(self, default_seconds: float) -> float:
        if self.limit.effort is not None:
            return self.limit.effort / EFFORT_PER_SECOND
        return self.limit.time or default_seconds

    def _child(self, seconds: float, parent: "Budget | None") -> "Budget":
        child = Budget(self.limit)
        child._run, child._parent, child._deadline = self._run, parent, self._now() + seconds
        return child


def on_workers(workers: int, job: Callable[[int], T]) -> list[T]:
    """Run `job(0)`, `job(1)` and so on side by side. Kernels and CP-SAT release the GIL."""
    if workers == 1:
        return [job(0)]
    with ThreadPoolExecutor(workers) as pool:
        return list(pool.map(job, range(workers)))
