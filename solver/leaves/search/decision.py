"""A player's turn as advice sees it, and what is known of a move once it has been weighed."""

from dataclasses import dataclass

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.table import Table
from hortus.games.leaves.tiles import Tile
from hortus.solver.game import Goal


@dataclass(frozen=True)
class Decision:
    """All that may be known at the table. The order of the bag is not among it."""

    table: Table
    seat: int
    market: tuple[Tile, ...]
    unseen: tuple[Tile, ...]
    goal: Goal = "score"

    @property
    def garden(self) -> Garden:
        return self.table.gardens[self.seat]

    @property
    def has_rivals(self) -> bool:
        return len(self.table.gardens) > 1

    @property
    def later_moves(self) -> int:
        """How many moves the game has after this one, of all players."""
        return sum(garden.moves_left for garden in self.table.gardens) - 1


@dataclass(frozen=True)
class Candidate:
    move: Move
    after: Garden
    expected: float
    win: float | None
    """None for a lone player."""
    margin: float | None = None
    """The standard error of `expected`; None if that is exact."""
    most: int | None = None
    """The highest total that any draw allows, where all were tried."""

    def rank(self, goal: Goal) -> tuple[float, ...]:
        """Higher is better."""
        win = self.win or 0.0
        return (win, self.expected) if goal == "win" else (self.expected, win)
