"""Solving a puzzle with CP-SAT alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hortus.games.leaves.notation import Move
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import face
from hortus.solver.leaves.proof.ceilings import counting_ceiling, may_be_proved
from hortus.solver.leaves.proof.exact_model import improve
from hortus.solver.leaves.proof.relaxation import Lowering
from hortus.solver.limits import Budget, Progress

_DOING = "CP-SAT"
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


def prove(task: Task, budget: Budget, known: Sequence[Move] | None = None) -> Proof:
    """Always a legal line, at least as good as `known`, and a ceiling."""
    if known is None:
        line = _first_line(task, budget.share(_FIRST_LINE_SHARE))
    else:
        line = _in_full(task, known)
    lowering = Lowering(task, task.value(line))
    budget.report(Progress(value=task.value(line), bound=lowering.value, doing=_DOING))
    lowering.relax(budget.share(_BRIEF_SHARE if may_be_proved(task) else _RELAXING_SHARE))
    return _deepen(task, line, lowering.value, budget)


def _deepen(task: Task, line: tuple[Move, ...], bound: int, budget: Budget) -> Proof:
    """Solve the line's last moves again, one more each round.

    The last round is the whole puzzle. A model is only built if the one before it was solved.
    """

    def report(value: int) -> None:
        budget.report(Progress(value=value, bound=bound, doing=_DOING))

    value = task.value(line)
    for kept in reversed(range(task.place)):
        rest = _rest(task, line[:kept])
        ceiling = min(bound, counting_ceiling(rest).value)
        found = improve(rest, budget, value, ceiling, report)
        if found.line:
            line = line[:kept] + found.line
            value = task.value(line)
        if not kept:
            bound = found.bound
        if found.bound > value:
            break
    report(value)
    return Proof(line, bound)


def _first_line(task: Task, budget: Budget) -> tuple[Move, ...]:
    line: tuple[Move, ...] = ()
    while left := task.place - len(line):
        rest = _rest(task, line)
        place = min(_WINDOW, left)
        window = replace(rest, place=place, tiles=rest.tiles[:place] if task.fixed else rest.tiles)
        ceiling = counting_ceiling(window).value
        found = improve(window, budget.share(place / left), -1, ceiling).line
        line += found or (_any_move(rest),)
    return line


def _any_move(task: Task) -> Move:
    move, _ = next(task.garden.legal_moves(task.tiles[0]))
    return move


def _rest(task: Task, moves: Sequence[Move]) -> Task:
    """The puzzle that is left after its first moves."""
    garden, laid = task.garden, {face(move.tile) for move in moves}
    for move in moves:
        garden = garden.after(move)
    tiles = tuple(tile for tile in task.tiles if tile not in laid)
    return replace(task, garden=garden, tiles=tiles, place=task.place - len(moves))


def _in_full(task: Task, moves: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(_rest(task, moves[:made]).garden.in_full(move) for made, move in enumerate(moves))
