"""A search in a thread of its own, since compiled code hears neither Ctrl-C nor `cancel`."""

import atexit
import contextvars
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import cache
from typing import Any, TypedDict, TypeVar, get_args

from hortus.games.arguments import expect, number, whole_number, wrong_type
from hortus.games.words import Vocabulary
from hortus.solver.limits import Budget, Cancel, Engine, Interrupted, Limit, Progress, all_cores
from hortus.solver.results import SearchAnswer

T = TypeVar("T")
A = TypeVar("A", bound=SearchAnswer)

_POLL_SECONDS = 0.02
_NEWS_SECONDS = 0.15
"""A listener hears the answer so far at least this often."""
_PATIENCE_SECONDS = 0.12
"""After a stop, so long for a search that is slow to stop. It then ends by itself."""
_EXIT_SECONDS = 10
"""So long at exit for searches to end. One that is stuck in a listener never would."""
_ENGINES: Vocabulary[Engine] = Vocabulary("engine", {name: name for name in get_args(Engine)})


class Search(TypedDict, total=False):
    """The keywords of every question that searches."""

    time: float | None
    """Seconds of search. The default is 2, and 30 for a puzzle."""
    effort: int | None
    """Work in place of time, about 1000 to the second. With one worker a run repeats exactly."""
    seed: int
    workers: int | None
    """The default is one for each core."""
    engine: str
    """`auto`, `cp-sat` or `search`."""
    cancel: Cancel | None
    """An event. Once it is set, the search returns its best answer so far."""
    on_progress: Callable[[Progress], None] | None
    """Called from the search's threads or the caller's, one call at a time."""


class Run:
    """One question, from its keywords to its answer. `present` makes that of the search's own."""

    def __init__(
        self,
        search: Search,
        default_seconds: float,
        present: Callable[[Any], SearchAnswer] = lambda answer: answer,
    ) -> None:
        for keyword in search.keys() - Search.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        self._listener, cancel = search.get("on_progress"), search.get("cancel")
        if self._listener is not None and not callable(self._listener):
            raise wrong_type(self._listener, "on_progress", "a function")
        if isinstance(cancel, type) or not (cancel is None or hasattr(cancel, "is_set")):
            raise wrong_type(cancel, "cancel", "a threading.Event")
        self.budget = Budget(_limit(search), default_seconds, self._hear, cancel)
        self._present = present
        self._context = contextvars.copy_context()  # It holds the caller's language.
        self._lock = threading.RLock()
        self._latest = Progress()
        self._told_at = time.monotonic()
        self._listeners_error: BaseException | None = None
        self._by_ctrl_c = False
        self._running_at = time.monotonic()

    def answer(self, job: Callable[[], SearchAnswer], nothing: Callable[[], SearchAnswer]) -> Any:
        """The job's answer. If a stop leaves it none, the answer so far, or else `nothing`."""
        try:
            return self.stamped(self._present(self.wait_for(job)))
        except Interrupted:
            return self.stamped(self._latest.answer or self._present(nothing()))

    def wait_for(self, job: Callable[[], T]) -> T:
        """Ctrl-C asks for the best answer so far. A second, or one while compiling, is raised."""
        outcome: Future[T] = Future()
        context = self._context.copy()
        thread = threading.Thread(target=context.run, args=(self._work, job, outcome), daemon=True)
        try:
            _UNDER_WAY[thread] = self.budget
            _end_if_left_behind()
            thread.start()
            while not (outcome.done() or self._has_waited_enough()):
                self._wait(outcome)
        except BaseException:
            self.budget.interrupt()
            if thread.is_alive():
                thread.join(_PATIENCE_SECONDS)
            else:
                _UNDER_WAY.pop(thread, None)
            raise
        finally:
            self._listener = None
        _end_if_left_behind()
        if outcome.done():
            thread.join()
        if self._listeners_error:
            raise self._listeners_error
        if not outcome.done():
            raise Interrupted
        if self._by_ctrl_c and isinstance(outcome.exception(), Interrupted):
            raise KeyboardInterrupt
        return outcome.result()

    def stamped(self, answer: A) -> A:
        seconds = round(self.budget.seconds, 3)
        return replace(answer, seconds=seconds, interrupted=self.budget.interrupted)

    def _work(self, job: Callable[[], T], outcome: Future[T]) -> None:
        from hortus.solver.jit.compiler import compiler_for

        try:
            with compiler_for(self.budget):
                found = job()
            outcome.set_result(found)
        except BaseException as error:
            outcome.set_exception(error)
        finally:
            _UNDER_WAY.pop(threading.current_thread(), None)

    def _has_waited_enough(self) -> bool:
        if self._by_ctrl_c or not self.budget.interrupted:
            self._running_at = time.monotonic()
        is_late = time.monotonic() - self._running_at > _PATIENCE_SECONDS
        return is_late and self.budget.is_slow_to_stop and self._latest.build_answer is not None

    def _wait(self, outcome: Future[T]) -> None:
        try:
            wait([outcome], _POLL_SECONDS)
            with self._lock:
                is_due = time.monotonic() - self._told_at >= _NEWS_SECONDS
                if is_due and self._latest.build_answer and not outcome.done():
                    self._tell(self._latest)
        except KeyboardInterrupt:
            if self._by_ctrl_c:
                raise
            self._by_ctrl_c = True
            self.budget.interrupt()

    def _hear(self, progress: Progress) -> None:
        with self._lock:
            build = self._latest.build_answer
            if found := progress.build_answer:
                build = cache(lambda: self._context.copy().run(self._shown, found))
            self._latest = replace(progress, build_answer=build)
            self._tell(self._latest)

    def _shown(self, found: Callable[[], SearchAnswer]) -> SearchAnswer:
        return self.stamped(self._present(found()))

    def _tell(self, progress: Progress) -> None:
        self._told_at = time.monotonic()
        if listener := self._listener:
            try:
                listener(progress)
            except BaseException as error:
                if isinstance(error, KeyboardInterrupt) and _is_main_thread():
                    raise
                # It goes straight to the caller: CP-SAT's threads could not pass it on.
                self._listener, self._listeners_error = None, error
                self.budget.interrupt()


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _limit(search: Search) -> Limit:
    seconds, effort, workers = search.get("time"), search.get("effort"), search.get("workers")
    engine = search.get("engine", "auto")
    expect(engine, str, "engine", "text")
    return Limit(
        time=None if seconds is None else number(seconds, "time", "a number of seconds"),
        effort=None if effort is None else number(effort, "effort"),
        seed=whole_number(search.get("seed", 0), "seed"),
        workers=all_cores() if workers is None else whole_number(workers, "workers"),
        engine=_ENGINES.read(engine),
    )


_UNDER_WAY: dict[threading.Thread, Budget] = {}
_EXITING = threading.Event()


def _end_if_left_behind() -> None:
    """At exit a daemon thread ends quietly, before it can trip on an answer that was cut short."""
    if _EXITING.is_set() and not _is_main_thread():
        raise SystemExit


@atexit.register
def _stop_all() -> None:
    """Python aborts if it shuts down under a thread that is still inside CP-SAT."""
    _EXITING.set()
    searches = _UNDER_WAY.copy()
    for budget in searches.values():
        budget.interrupt()
    deadline = time.monotonic() + _EXIT_SECONDS
    for thread in searches:
        if thread.is_alive():
            thread.join(max(0, deadline - time.monotonic()))
