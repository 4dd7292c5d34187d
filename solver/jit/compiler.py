"""Compiling in a process of its own, which can be stopped at once and leaves the GIL alone."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from hortus.solver.limits import Budget, Interrupted, Progress

_POLL_SECONDS = 0.02


class Order(NamedTuple):
    """Which kernel to compile, from which sources, and for which types of arguments."""

    module: str
    name: str
    digest: str
    types: Any


class Compiler:
    """Its process starts with the first order, and later ones reuse the helpers compiled there."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    @contextmanager
    def in_use(self) -> Iterator["Compiler"]:
        """For this thread, and the workers that it starts."""
        token = _CURRENT.set(self)
        try:
            yield self
        finally:
            _CURRENT.reset(token)
            self._close()

    def compile(self, order: Order) -> bytes | None:
        """The kernel's code, or None if the process fails. Raises Interrupted if told to stop."""
        with self.holding(self._lock):
            self._budget.report(Progress(compiling=True))
            code = None if self._budget.interrupted else self._ask(order)
            if code is None and self._budget.interrupted:
                raise Interrupted
            self._budget.report(Progress())
            return code

    @contextmanager
    def holding(self, lock: threading.Lock) -> Iterator[None]:
        """Off the clock. Whoever has the lock may compile for long, so waiting can be stopped."""
        with self._budget.paused():
            while not lock.acquire(timeout=_POLL_SECONDS):
                if self._budget.interrupted and _COMPILING:
                    raise Interrupted
            try:
                yield
            finally:
                lock.release()

    def _close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(self, order: Order) -> bytes | None:
        if self._process and self._process.poll() is not None:
            self._close()  # Writing to it would raise SIGPIPE, which ends the command.
        _COMPILING.add(self)
        try:
            process = self._process = self._process or _started()
            assert process.stdin
            assert process.stdout
            with self._budget.alarm(process.kill, when=lambda: self._budget.interrupted):
                pickle.dump(pickle.dumps(order), process.stdin)
                process.stdin.flush()
                code: bytes = pickle.load(process.stdout)
                return code
        except (OSError, EOFError, pickle.UnpicklingError):
            self._close()
            return None
        finally:
            _COMPILING.remove(self)


_COMPILING: set[Compiler] = set()
_CURRENT: ContextVar[Compiler | None] = ContextVar("compiler", default=None)


@contextmanager
def compiler_for(budget: Budget) -> Iterator[Compiler]:
    """Kernels first called in here are compiled off this budget's clock, by one process."""
    outer = _CURRENT.get()
    with nullcontext(outer) if outer else Compiler(budget).in_use() as compiler:
        yield compiler


def _started() -> subprocess.Popen[bytes]:
    # It must find the modules that this process found, and no others in the working folder.
    paths = os.pathsep.join(os.path.abspath(path) for path in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "hortus.solver.jit.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": paths},
        start_new_session=True,  # Ctrl-C is for the caller to handle.
    )
