"""The queue of searches. They run in threads of their own, so that no tap waits behind one."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, NamedTuple

from hortus.languages import tr
from hortus.solver.limits import Interrupted, Progress
from hortus.web.limits import LONGEST_SEARCH_SECONDS, MOST_RUNNING, MOST_WAITING, RefusedError


class Job(NamedTuple):
    """A search that a route asks for."""

    ask: Callable[..., Any]
    """Takes the keywords of a search: its limits, `cancel` and `on_progress`."""
    present: Callable[[Any], object]
    """Makes JSON of its answer, and of each answer so far."""


class Search:
    """A job in the queue."""

    def __init__(self, job: Job, keywords: Mapping[str, Any], threads: ThreadPoolExecutor) -> None:
        self.stop = threading.Event()
        self.progress: Progress | None = None
        """The latest news, or None while the job waits. A slow page skips the rest."""
        task = threads.submit(contextvars.copy_context().run, self._answer, job, keywords)
        self.outcome = asyncio.wrap_future(task)

    def _answer(self, job: Job, keywords: Mapping[str, Any]) -> object:
        if self.stop.is_set():
            raise Interrupted
        self._hear(Progress())
        deadline = threading.Timer(LONGEST_SEARCH_SECONDS, self.stop.set)
        deadline.daemon = True
        deadline.start()
        try:
            return job.present(job.ask(**keywords, cancel=self.stop, on_progress=self._hear))
        finally:
            deadline.cancel()

    def _hear(self, progress: Progress) -> None:
        self.progress = progress


class Queue:
    """First come, first served. Only the event loop's thread may call it."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MOST_RUNNING, "hortus-search")
        self._searches: list[Search] = []

    def __len__(self) -> int:
        return len(self._searches)

    def ahead_of(self, search: Search) -> int:
        return self._searches.index(search)

    @contextmanager
    def running(self, job: Job, keywords: Mapping[str, Any]) -> Iterator[Search]:
        """Leaving the block cancels the search, whether it runs or waits."""
        if len(self) >= MOST_RUNNING + MOST_WAITING:
            cause = tr("{most} searches are waiting already; try again soon", most=MOST_WAITING)
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, cause, {"Retry-After": "2"})
        search = Search(job, keywords, self._threads)
        self._searches.append(search)
        try:
            yield search
        finally:
            search.stop.set()
            search.outcome.cancel()
            self._searches.remove(search)

    def stop_all(self) -> None:
        """Each search ends with its answer so far."""
        for search in self._searches:
            search.stop.set()
