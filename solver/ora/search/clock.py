"""What goes by the wall clock: cutting work short, and offering the answer so far."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hortus.solver.limits import Budget

T = TypeVar("T")
Offer = Callable[[float, Callable[[], T]], None]
"""Takes the best total so far, and a way to build that answer which stays valid as the search
goes on."""
GO_ON = np.zeros(1, np.int64)
"""The flag of work that nothing cuts short."""
_OVERRUN, _GRACE_SECONDS = 1.25, 0.05


def unheard(_value: float, _build: Callable[[], object]) -> None:
    """The offer of a search that nobody watches."""


def out_of_time(budget: Budget) -> bool:
    """Unlike `expired`, never true for a spent effort, so no result under one depends on timing."""
    return budget.interrupted or (not budget.counts_work and budget.expired())


def overran(budget: Budget, times: int = 1) -> bool:
    """Whether the question has taken clearly longer than so many times the time given."""
    allowed = budget.limit.time
    return allowed is not None and budget.seconds > _OVERRUN * allowed * times + _GRACE_SECONDS


@contextmanager
def time_flag(budget: Budget) -> Iterator[NDArray[np.int64]]:
    """An array for a kernel to poll: its one element turns 1 once it is out of time."""
    flag = np.array([out_of_time(budget)], np.int64)
    with budget.alarm(lambda: flag.fill(1), when=lambda: out_of_time(budget)):
        yield flag
