"""A puzzle's answer, and what a hint may tell of it."""

from dataclasses import dataclass

from hortus.games.leaves.notation import Move, write_point
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.tiles import GARDEN_TILES, face
from hortus.languages import tr
from hortus.solver.results import Solution


@dataclass(frozen=True, kw_only=True)
class LeavesSolution(Solution):
    play: tuple[str, ...]
    """The moves to append."""


def clues(position: LeavesPosition, first: Move) -> tuple[str, str]:
    """The tile is named as the puzzle lists it, since the way it lies is the last secret."""
    listed = (position.puzzle and position.puzzle.tiles) or GARDEN_TILES
    tile = next(tile for tile in listed if face(tile) == face(first.tile))
    return (
        tr("Begin with the tile {tile}.", tile=tile),
        tr(
            "The tile {tile} goes at {at}. How to turn it is for you to find.",
            tile=tile,
            at=write_point(first.at),
        ),
    )
