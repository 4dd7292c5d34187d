"""`solve`, and the user's own attempt at a puzzle."""

import re
from dataclasses import dataclass

from hortus.games.leaves.notation import Move, read_move
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import continued
from hortus.games.words import content_lines, reading
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.leaves.wording import steps
from hortus.solver.limits import Budget
from hortus.solver.results import Solution, status_of

_NEXT_TILE = re.compile(r"(?<![a-z*])(?=(?:[a-z] ?\*? ?){2}/)", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class LeavesSolution(Solution):
    play: tuple[str, ...]
    """The moves to append."""


def solve(position: LeavesPosition, budget: Budget) -> LeavesSolution:
    posed = pose(position)
    with budget.importing():
        from hortus.solver.leaves.search.portfolio import best_line
    result = best_line(posed.task, budget)
    value, bound = result.value - posed.spread.below, result.ceiling.value + posed.spread.above
    return LeavesSolution(
        game=position.game,
        status=status_of(value, bound),
        value=value,
        bound=bound,
        proved_by=result.engine if value == bound else None,
        play=tuple(map(str, result.line)),
        steps=tuple(steps(posed.task.garden, result.line)),
        after=continued(position, position.to_move, result.line),
        notes=posed.standing.notes,
    )


def attempt(position: LeavesPosition, text: str) -> tuple[int, LeavesPosition]:
    posed = pose(position)
    with reading("try"):
        line = read_line(text)
        value = posed.task.value(line) - posed.spread.below
    return value, continued(position, position.to_move, line)


def read_line(text: str) -> list[Move]:
    """Moves one after another, on lines of their own or set apart by any punctuation."""
    written = " ".join(line for _, line in content_lines(text))
    pieces = (piece.strip(" ,;|[]'\"") for piece in _NEXT_TILE.split(written))
    return [read_move(piece) for piece in pieces if piece]
