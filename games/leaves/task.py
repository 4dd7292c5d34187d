"""A puzzle made definite, and the plain check of an answer to it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import Puzzle
from hortus.games.leaves.supply import Box, Supply
from hortus.games.leaves.tiles import Tile, face
from hortus.games.words import reading
from hortus.languages import tr, trn


@dataclass(frozen=True)
class Task:
    """Lay `place` of `tiles` in `garden`, for the most of `objective`.

    `tiles` are faces. In a `fixed` order there are exactly `place` of them.
    """

    garden: Garden
    tiles: tuple[Tile, ...]
    place: int
    fixed: bool = False
    objective: str = "total"

    def rest(self, line: Iterable[Move]) -> "Task":
        """The puzzle that is left after an answer's first moves, by the plain rules."""
        garden, moves, left = self.garden, list(line), list(self.tiles)
        for number, move in enumerate(moves, 1):
            try:
                self._take(move.tile, left)
                with reading(tr("move {number} ({move})", number=number, move=move)):
                    garden = garden.after(move)
            except IllegalError as error:
                raise IllegalError(error.reason, move=number, text=str(move)) from None
        if len(moves) > self.place:
            raise self._miscounted(len(moves))
        return replace(self, garden=garden, tiles=tuple(left), place=self.place - len(moves))

    def after(self, line: Iterable[Move]) -> Garden:
        """Replay a whole answer."""
        rest = self.rest(line)
        if rest.place:
            raise self._miscounted(self.place - rest.place)
        return rest.garden

    def any_line(self, openers: Collection[Tile] | None = None) -> tuple[Move, ...]:
        """A legal answer, whose first tile is one of `openers` if any are given."""
        garden, line = self.garden, []
        for tile in sorted(self.tiles, key=lambda t: t not in (openers or ()))[: self.place]:
            move, garden = next(garden.legal_moves(tile))
            line.append(move)
        return tuple(line)

    def value(self, line: Iterable[Move]) -> int:
        return self.after(line).value(self.objective)

    def _miscounted(self, moves: int) -> IllegalError:
        return IllegalError(
            trn(
                "the puzzle takes {count} tile, not {moves}",
                "the puzzle takes {count} tiles, not {moves}",
                self.place,
                moves=moves,
            )
        )

    def _take(self, tile: Tile, left: list[Tile]) -> None:
        found = face(tile)
        if found is None or found not in left:
            raise IllegalError(
                tr("{tile} is not among the puzzle's tiles that are left", tile=tile)
            )
        if self.fixed and found != left[0]:
            raise IllegalError(tr("the order is fixed, and {tile} comes next", tile=left[0]))
        left.remove(found)


def task_of(puzzle: Puzzle, garden: Garden, supply: Supply) -> Task:
    fixed = puzzle.order == "fixed"
    if puzzle.tiles is None:
        if fixed:
            raise InputError(tr("the box has no order; list the tiles to fix one"), "puzzle.order")
        tiles = supply.in_no_garden
    else:
        tiles = Box().take_all(puzzle.tiles, tr("the puzzle"))
        for written, tile in zip(puzzle.tiles, tiles, strict=True):
            if tile not in supply.in_no_garden:
                raise IllegalError(
                    tr("the puzzle's tile {tile} already lies in a garden", tile=written)
                )

    most = min(len(tiles), garden.moves_left)
    place = most if puzzle.place is None else puzzle.place
    if not 0 <= place <= most:
        cause = trn(
            "cannot lay {count} tile: the puzzle offers {offered}, "
            "and the garden has room for {room}",
            "cannot lay {count} tiles: the puzzle offers {offered}, "
            "and the garden has room for {room}",
            place,
            offered=len(tiles),
            room=garden.moves_left,
        )
        raise InputError(cause, "puzzle.place")
    return Task(garden, tiles[:place] if fixed else tiles, place, fixed, puzzle.maximize)
