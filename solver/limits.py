"""How long a search may run, and how it is watched and stopped."""

import contextvars
import math
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar, get_args

from hortus.games.errors import HortusError, InputError
from hortus.games.words import unknown
from hortus.languages import tr
from hortus.solver.results import SearchAnswer

T = TypeVar("T")
Engine = Literal["auto", "cp-sat", "search"]

EFFORT_PER_SECOND = 1000
"""One unit of effort is a fixed amount of work, sized to take about a millisecond."""
MOST_WORKERS = 256
_UNLIMITED = 2**62
_POLL_SECONDS = 0.004
_IMPORTING = threading.RLock()


class Cancel(Protocol):
    """What a search needs of a `threading.Event`."""

    def is_set(self) -> bool: ...


class Interrupted(HortusError):  # noqa: N818 (as KeyboardInterrupt, it is no fault)
    """The search was told to stop before it could give any answer."""

    def __init__(self, message: str | None = None) -> None:
        super().__init__(message or tr("the search was stopped before it had an answer"))


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True, kw_only=True)
class Limit:
    """What the user allows. With neither `time` nor `effort`, the question's default holds."""

    time: float | None = None
    effort: float | None = None
    seed: int = 0
    workers: int = field(default_factory=all_cores)
    engine: Engine = "auto"

    def __post_init__(self) -> None:
        if self.time is not None and self.effort is not None:
            raise InputError(tr("give a time or an effort, not both"))
        if self.time is not None and not 0 < self.time < math.inf:
            raise InputError(tr("must be a number of seconds above 0"), "time")
        if self.effort is not None and not 0 < self.effort < 10**12:
            raise InputError(tr("must be at least 1, and under a million million"), "effort")
        if not 1 <= self.workers <= MOST_WORKERS:
            raise InputError(
                tr("must be from {lowest} to {highest}", lowest=1, highest=MOST_WORKERS), "workers"
            )
        if not 0 <= self.seed < 2**31:
            raise InputError(
                tr("must be from {lowest} to {highest}", lowest=0, highest=2**31 - 1), "seed"
            )
        if self.engine not in get_args(Engine):
            raise unknown("engine", str(self.engine), get_args(Engine))


@dataclass(frozen=True, kw_only=True)
class Progress:
    """News from a running search."""

    value: float | None = None
    bound: int | None = None
    doing: str | None = None
    compiling: bool = False
    build_answer: Callable[[], SearchAnswer] | None = field(default=None, repr=False, compare=False)
    """Runs only if a listener asks, maybe later and in another thread. So it may use only what
    the search no longer changes, and it may not search or charge the budget."""

    @property
    def answer(self) -> SearchAnswer | None:
        """The answer so far, of the question's own type."""
        return self.build_answer() if self.build_answer else None


class _Shared:
    """The clocks and the signals to stop that all budgets of one question share."""

    def __init__(
        self, on_progress: Callable[[Progress], None] | None, cancel: Cancel | None
    ) -> None:
        self.on_progress, self.cancel = on_progress, cancel
        self.interrupted = False
        self.work = 0.0
        self.pauses = 0
        self.slow_to_stop: list[object] = []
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
        cancel: Cancel | None = None,
    ) -> None:
        self.limit = limit
        self._shared = _Shared(on_progress, cancel)
        self._parent: Budget | None = None
        self._stopped = False
        self._deadline = self._allowed(default_seconds)

    @property
    def counts_work(self) -> bool:
        return self.limit.effort is not None

    @property
    def seconds(self) -> float:
        """Wall time since the question was asked, pauses aside."""
        return self._shared.wall()

    @property
    def interrupted(self) -> bool:
        if self._shared.cancel is not None and self._shared.cancel.is_set():
            self.interrupt()
        return self._shared.interrupted

    @property
    def is_slow_to_stop(self) -> bool:
        return bool(self._shared.slow_to_stop)

    def remaining(self) -> float:
        if self._stopped or self.interrupted or (self._parent and self._parent.expired()):
            return 0.0
        return max(0.0, self._deadline - self._now())

    def expired(self) -> bool:
        return self.remaining() <= 0

    def charge(self, seconds: float) -> None:
        """Count work done: steps divided by a constant rate, never a measured time."""
        self._shared.charge(seconds)

    def allowance(self, steps_per_second: float) -> int:
        """How many steps a kernel may take. Under a time limit, `alarm` stops it instead."""
        if not self.counts_work:
            return _UNLIMITED
        return min(_UNLIMITED, math.ceil(self.remaining() * steps_per_second))

    def share(self, fraction: float = 1.0, at_most: float = math.inf) -> "Budget":
        """A part of what is left. It ends with this budget, and can be stopped alone."""
        return self._child(min(self.remaining() * fraction, at_most), self)

    def renewed(self, default_seconds: float = 2.0, times: float = 1.0) -> "Budget":
        """The whole limit again, so many `times`, for questions that spend it on every move."""
        return self._child(self._allowed(default_seconds) * times, None)

    def stop(self) -> None:
        self._stopped = True

    def interrupt(self) -> None:
        """End every budget of this question."""
        self._shared.interrupted = True

    def report(self, progress: Progress) -> None:
        if self._shared.on_progress:
            self._shared.on_progress(progress)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the wall clock, for what the first call alone must do."""
        self._shared.pause()
        try:
            yield
        finally:
            self._shared.resume()

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Import search libraries in here: off the clock, and one thread at a time, since two
        that enter a cycle of imports from different ends can see half a module."""
        with self.paused(), self.slow_to_stop(), _IMPORTING:
            yield

    @contextmanager
    def slow_to_stop(self) -> Iterator[None]:
        """Around a library's work that may not hear a stop. A caller who cancels need not wait."""
        self._shared.slow_to_stop.append(self)
        try:
            yield
        finally:
            self._shared.slow_to_stop.remove(self)

    @contextmanager
    def alarm(
        self, ring: Callable[[], object], when: Callable[[], bool] | None = None
    ) -> Iterator[None]:
        """Call `ring` from another thread, again and again, once the budget has expired."""
        done, is_due = threading.Event(), when or self.expired

        def watch() -> None:
            while not done.wait(_POLL_SECONDS):
                if is_due():
                    ring()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()

    def _now(self) -> float:
        return self._shared.work if self.counts_work else self._shared.wall()

    def _allowed(self, default_seconds: float) -> float:
        if self.limit.effort is not None:
            return self.limit.effort / EFFORT_PER_SECOND
        return self.limit.time or default_seconds

    def _child(self, seconds: float, parent: "Budget | None") -> "Budget":
        child = Budget(self.limit)
        child._shared, child._parent, child._deadline = self._shared, parent, self._now() + seconds
        return child


def on_workers(workers: int, job: Callable[[int], T]) -> list[T]:
    """Run `job(0)`, `job(1)` and so on side by side. Kernels and CP-SAT release the GIL."""
    if workers == 1:
        return [job(0)]
    outcomes: list[Future[T]] = [Future() for _ in range(workers)]

    def work(worker: int) -> None:
        try:
            outcomes[worker].set_result(job(worker))
        except BaseException as error:
            outcomes[worker].set_exception(error)

    # Python waits for a pool's threads before `atexit` could tell their search to stop.
    threads = [
        threading.Thread(target=contextvars.copy_context().run, args=(work, worker), daemon=True)
        for worker in range(workers)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return [outcome.result() for outcome in outcomes]
