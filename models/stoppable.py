"""A model whose building can be given up, since a large one takes seconds."""

from collections.abc import Callable
from typing import Any

from ortools.sat.python.cp_model import Constraint, CpModel, IntVar

ShouldStop = Callable[[], bool]

_CALLS_BETWEEN_CHECKS = 64


class AbandonedError(Exception):
    """The model was given up half built."""


class StoppableModel(CpModel):
    """Raises AbandonedError from the calls that every rule makes, once `should_stop` says so."""

    def __init__(self, should_stop: ShouldStop | None = None) -> None:
        super().__init__()
        self._should_stop, self._calls = should_stop, 0

    def finish(self) -> None:
        """From here on the model is whole, and adding to it never raises."""
        self._should_stop = None

    def new_bool_var(self, name: str) -> IntVar:
        self._check()
        return super().new_bool_var(name)

    def add(self, ct: Any) -> Constraint:
        self._check()
        return super().add(ct)

    def _check(self) -> None:
        if self._should_stop and self._calls % _CALLS_BETWEEN_CHECKS == 0 and self._should_stop():
            raise AbandonedError
        self._calls += 1
