"""Calling kernels within a budget: compiling is off the clock, and a kernel can be stopped."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from hortus.solver.jit.compiler import compiler_for
from hortus.solver.limits import Budget


@contextmanager
def compiling(budget: Budget) -> Iterator[None]:
    """Warm kernels up in here: the clock stands still, and the user hears of any compiling."""
    with budget.paused(), compiler_for(budget):
        yield


@contextmanager
def stop_flag(budget: Budget) -> Iterator[NDArray[np.int64]]:
    """An array for a kernel to poll: its one element turns 1 when the budget has expired."""
    flag = np.array([budget.expired()], dtype=np.int64)
    with budget.alarm(lambda: flag.fill(1)):
        yield flag
