"""Solving a puzzle with CP-SAT alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from hortus.games.leaves.notation import Move
from hortus.games.leaves.task import Task
from hortus.solver.leaves.proof.ceilings import counting_ceiling, may_be_proved
from hortus.solver.leaves.proof.exact_model import improve
from hortus.solver.leaves.proof.relaxation import Lowering
from hortus.solver.limits import Budget

_FIRST_LINE_SHARE = 0.4
_RELAXING_SHARE = 0.7
_BRIEF_SHARE = 0.2
_WINDOW = 2
"""The moves that the first line plans at a time."""


@dataclass(frozen=True)
class Proof:
    """The best line found, and a proven ceiling on every line."""

    line: tuple[Move, ...]
    bound: int


def prove(
    task: Task,
    budget: Budget,
    known: Sequence[Move] | None = None,
    on_line: Callable[[tuple[Move, ...]], None] = lambda line: None,
    on_bound: Callable[[int], None] | None = None,
) -> Proof:
    """Always a legal line, at least as good as `known`, and a ceiling."""
    if known is None:
        line = _first_line(task, budget.share(_FIRST_LINE_SHARE), on_line)
    else:
        line = _in_full(task, known)
    on_line(line)
    lowering = Lowering(task, task.value(line), on_bound)
    lowering.relax(budget.share(_BRIEF_SHARE if may_be_proved(task) else _RELAXING_SHARE))
    return _deepen(task, line, lowering.value, budget, on_line)


def _deepen(
    task: Task,
    line: tuple[Move, ...],
    bound: int,
    budget: Budget,
    on_line: Callable[[tuple[Move, ...]], None],
) -> Proof:
    """Solve the line's last moves again, one more each round.

    The last round is the whole puzzle. A model is only built if the one before it was solved.
    """

    def announce(first: tuple[Move, ...], last: tuple[Move, ...]) -> None:
        on_line(first + last)

    value = task.value(line)
    for kept in reversed(range(task.place)):
        rest = task.rest(line[:kept])
        ceiling = min(bound, counting_ceiling(rest).value)
        found = improve(rest, budget, value, ceiling, partial(announce, line[:kept]))
        if found.line:
            line = line[:kept] + found.line
            value = task.value(line)
        if not kept:
            bound = found.bound
        if found.bound > value or budget.interrupted:
            break
    return Proof(line, bound)


def _first_line(
    task: Task, budget: Budget, on_line: Callable[[tuple[Move, ...]], None]
) -> tuple[Move, ...]:
    line: tuple[Move, ...] = ()
    rest = task
    while rest.place and not budget.interrupted:
        place = min(_WINDOW, rest.place)
        window = replace(rest, place=place, tiles=rest.tiles[:place] if task.fixed else rest.tiles)
        ceiling = counting_ceiling(window).value
        found = improve(window, budget.share(place / rest.place), -1, ceiling).line
        moves = found or window.any_line()[:1]
        line, rest = line + moves, rest.rest(moves)
        on_line(line + rest.any_line())
    return line + rest.any_line()


def _in_full(task: Task, moves: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(task.rest(moves[:made]).garden.in_full(move) for made, move in enumerate(moves))
