"""News of a long search, on standard error."""

import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context

from hortus.languages import Phrase, tr
from hortus.solver.limits import Progress
from hortus.views.text import print_aside, write_aside

COMPILE_NOTICE = Phrase(
    "Compiling the search. This happens once, and is not counted against --time."
    " `hortus prepare` compiles all searches ahead."
)

_QUIET_SECONDS = 1.0
_TICK_IN_TERMINAL = 0.2
_TICK_IN_PIPE = 3.0


@contextmanager
def progress_line() -> Iterator[Callable[[Progress], None]]:
    """A listener for a search. A terminal gets one line kept fresh, a pipe a line now and then."""
    ticker = _Ticker()
    thread = threading.Thread(target=copy_context().run, args=[ticker.run], daemon=True)
    thread.start()
    try:
        yield ticker.hear
    finally:
        ticker.done.set()
        thread.join()


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A listener for so many parts done of so many. A pipe gets a line for each."""
    from rich import progress
    from rich.console import Console

    console, told = Console(stderr=True), set()
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    with progress.Progress(
        doing, *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=None)

        def hear(done: int, parts: int) -> None:
            bar.update(task, completed=done, total=parts)
            if bar.disable and done not in told:
                told.add(done)
                print_aside(tr("{doing}: {done} of {parts}", doing=doing, done=done, parts=parts))

        yield hear


class _Ticker:
    def __init__(self) -> None:
        self.done = threading.Event()
        self._in_terminal = sys.stderr.isatty()
        self._started = time.monotonic()
        self._lock = threading.Lock()
        self._latest = Progress()
        self._announced = False
        self._shown = ""

    def hear(self, progress: Progress) -> None:
        with self._lock:
            if progress.compiling and not self._announced:
                self._announced = True
                self._erase()
                print_aside(COMPILE_NOTICE())
            self._latest = _merged(self._latest, progress)

    def run(self) -> None:
        while not self.done.wait(_TICK_IN_TERMINAL if self._in_terminal else _TICK_IN_PIPE):
            with self._lock:
                self._show(time.monotonic() - self._started, _news(self._latest))
        with self._lock:
            self._erase()

    def _show(self, seconds: float, news: str) -> None:
        if self._in_terminal and seconds > _QUIET_SECONDS:
            line = f"{seconds:3.0f} s  {news or tr('searching')}"
            line = line[: shutil.get_terminal_size().columns - 1]
            write_aside(f"\r{line:{len(self._shown)}}")
            self._shown = line
        elif not self._in_terminal and news != self._shown and not self._latest.compiling:
            print_aside(f"{seconds:3.0f} s  {news}")
            self._shown = news

    def _erase(self) -> None:
        if self._in_terminal and self._shown:
            # Two more columns cover an echoed ^C.
            write_aside(f"\r{'':{len(self._shown) + 2}}\r")
            self._shown = ""


def _merged(earlier: Progress, news: Progress) -> Progress:
    """A search may report its value and its bound apart."""
    return Progress(
        value=earlier.value if news.value is None else news.value,
        bound=earlier.bound if news.bound is None else news.bound,
        doing=news.doing or earlier.doing,
        compiling=news.compiling,
    )


def _news(progress: Progress) -> str:
    parts = [
        tr("compiling") if progress.compiling else progress.doing,
        None if progress.value is None else tr("value {value:g}", value=round(progress.value, 1)),
        None if progress.bound is None else tr("bound {bound}", bound=progress.bound),
    ]
    return ", ".join(filter(None, parts))
