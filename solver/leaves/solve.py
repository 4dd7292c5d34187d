"""`solve`, and the user's own attempt at a puzzle."""

import re
from dataclasses import dataclass
from functools import partial

from hortus.games.errors import InputError
from hortus.games.leaves.garden import OBJECTIVES, Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notation import Move, read_move, write_point
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import continued, replay
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile, face
from hortus.games.words import content_lines, reading
from hortus.solver.attempts import Finish, Try
from hortus.solver.leaves.histories.posed import Posed, pose
from hortus.solver.leaves.proof.ceilings import counting_ceiling
from hortus.solver.leaves.search.incumbent import News, Result, progress_of
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.leaves.wording import steps
from hortus.solver.limits import Budget
from hortus.solver.results import Solution, status_of

_NEXT_TILE = re.compile(r"(?<![a-z*])(?=(?:[a-z] ?\*? ?){2}/)", re.IGNORECASE)
_RECORDS = {
    "total": "the highest total",
    "bees": "the most bees",
    "hummingbirds": "the most hummingbirds",
    "dwellers": "the most dwellers",
}


@dataclass(frozen=True, kw_only=True)
class LeavesSolution(Solution):
    play: tuple[str, ...]
    """The moves to append."""


def solve(position: LeavesPosition, budget: Budget) -> LeavesSolution:
    if position.puzzle is None and (record := _record(position)):
        return record
    posed = pose(position)
    solution = partial(_solution, position, posed)

    def offer(news: News) -> None:
        budget.report(progress_of(news, posed.spread, solution))

    return solution(best_line(posed.task, budget, watcher=offer))


def attempt(position: LeavesPosition, text: str) -> Try:
    posed = pose(position)
    with reading("try"):
        line = read_line(text)
        if posed.task.place and not line:
            raise InputError("there is no move; write a tile and its x,y, as in 'PP/OG* 1,0'")
        rest = posed.task.rest(line)

    def best_finish(budget: Budget) -> Finish:
        result = best_line(rest, budget)
        return Finish(result.value - posed.spread.below, result.ceiling.value + posed.spread.above)

    return Try(
        value=rest.garden.value(rest.objective) - posed.spread.below,
        after=continued(position, position.to_move, line),
        is_answer=not rest.place,
        best_finish=best_finish if rest.place else None,
        doubt=sum(posed.spread),
    )


def read_line(text: str) -> list[Move]:
    """Moves one after another, on lines of their own or set apart by any punctuation."""
    written = " ".join(line for _, line in content_lines(text))
    pieces = (piece.strip(" ,;|[]'\"") for piece in _NEXT_TILE.split(written))
    return [read_move(piece) for piece in pieces if piece]


def _solution(position: LeavesPosition, posed: Posed, result: Result) -> LeavesSolution:
    value, bound = result.value - posed.spread.below, result.ceiling.value + posed.spread.above
    return LeavesSolution(
        game=position.game,
        status=status_of(value, bound),
        value=value,
        bound=bound,
        proved_by=result.engine if value == bound else None,
        play=tuple(map(str, result.line)),
        steps=tuple(steps(posed.task.garden, result.line)),
        clues=_clues(position, result.line[0]) if result.line else None,
        after=continued(position, position.to_move, result.line),
        notes=posed.standing.notes,
    )


def _clues(position: LeavesPosition, first: Move) -> tuple[str, str]:
    """The tile is named as the puzzle lists it, since the way it lies is the last secret."""
    listed = (position.puzzle and position.puzzle.tiles) or GARDEN_TILES
    tile = next(tile for tile in listed if face(tile) == face(first.tile))
    return (
        f"Begin with the tile {tile}.",
        f"The tile {tile} goes at {write_point(first.at)}. How to turn it is for you to find.",
    )


def _record(position: LeavesPosition) -> LeavesSolution | None:
    """A lone finished garden whose moves score what its file's record says. Nothing is searched."""
    record, (player, *rivals) = position.record, position.players
    if record is None or rivals or player.start is None or len(player.moves) < ROUNDS:
        return None
    (garden,) = replay(position)[0].gardens
    objective = next((name for name in OBJECTIVES if garden.value(name) == record.value), None)
    if objective is None:
        raise InputError(f"the moves score {garden.value()}, not {record.value}", "record.value")

    def begun(start: Tile) -> Garden:
        return Garden.begin(start, position.cards, position.rules)

    tasks = (Task(begun(s), tuple(GARDEN_TILES), ROUNDS, objective=objective) for s in START_TILES)
    bound = counted = max(counting_ceiling(task).value for task in tasks)
    notes = [
        f"This is the file's record for {_RECORDS[objective]}, replayed by the rules. "
        "Nothing was searched. The ceiling is for these cards and any tiles of the box."
    ]
    if record.ceiling is not None and record.ceiling < counted:
        if record.is_bundled:
            bound = record.ceiling
            notes.append(f"CP-SAT proved the ceiling of {bound} when the record was set.")
        else:
            notes.append(f"The file gives a ceiling of {record.ceiling}, which was not checked.")
    value = garden.value(objective)
    return LeavesSolution(
        game=position.game,
        status=status_of(value, bound),
        value=value,
        bound=bound,
        proved_by=("search" if bound == counted else "cp-sat") if value == bound else None,
        play=tuple(map(str, player.moves)),
        steps=tuple(steps(begun(player.start), player.moves)),
        clues=_clues(position, player.moves[0]),
        after=position,
        notes=tuple(notes),
    )
