"""A player's turn as advice sees it, and what is known of a move once it has been weighed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from hortus.games.leaves.cards import BURLY, KINDS
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notation import Move
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS, Table
from hortus.games.leaves.tiles import Tile
from hortus.solver.game import Goal

BONUSES = (*KINDS, BURLY)
"""The majority of each kind, and the card."""
CLEAR_MARGINS = 2
"""A difference stands out from the noise beyond this many of its standard errors."""


@dataclass(frozen=True)
class Decision:
    """All that may be known at the table, and what is asked. The bag's order is not among it."""

    table: Table
    seat: int
    market: tuple[Tile, ...]
    unseen: tuple[Tile, ...]
    goal: Goal = "score"
    top: int = 1
    """How many moves to list."""
    given: Sequence[Sequence[Move]] = ()
    """The user's own moves, each as all the ways to finish it. The best way is listed too."""

    @property
    def garden(self) -> Garden:
        return self.table.gardens[self.seat]

    @property
    def round(self) -> int:
        return ROUNDS + 1 - self.garden.moves_left

    @property
    def has_rivals(self) -> bool:
        return len(self.table.gardens) > 1

    @property
    def later_moves(self) -> int:
        """How many moves the game has after this one, of all players."""
        return sum(garden.moves_left for garden in self.table.gardens) - 1

    @property
    def next_rival(self) -> int | None:
        """The first other seat with a move to make."""
        gardens = self.table.gardens
        seats = ((self.seat + step) % len(gardens) for step in range(1, len(gardens)))
        return next((seat for seat in seats if gardens[seat].moves_left), None)


@dataclass(frozen=True)
class Figures:
    """How the game ends for the player, on average. Standard errors take the same shape."""

    total: float
    counts: Mapping[str, float]
    bonuses: Mapping[str, float]
    """The chance of each of `BONUSES`."""
    win: float

    @classmethod
    def of(cls, row: Sequence[float]) -> "Figures":
        """From numbers in the order of the fields, as the kernel writes them."""
        values = map(float, row)

        def named(names: Sequence[str]) -> dict[str, float]:
            return {name: next(values) for name in names}

        return cls(next(values), named(COUNTS), named(BONUSES), next(values))

    @property
    def parts(self) -> dict[str, float]:
        majority = MAJORITY_POINTS * sum(self.bonuses[kind] for kind in KINDS)
        return {**self.counts, "burly": BURLY_POINTS * self.bonuses[BURLY], "majority": majority}

    def merit(self, goal: Goal) -> tuple[float, float]:
        """Higher is better."""
        return (self.win, self.total) if goal == "win" else (self.total, self.win)


@dataclass(frozen=True, kw_only=True)
class Candidate:
    move: Move
    after: Garden
    expected: Figures
    margins: Figures | None = None
    """The standard errors of `expected`; None if that is exact."""
    gap_margins: Figures | None = None
    """Those of its differences from the first move's, which shares its luck."""
    most: int | None = None
    """The highest total that any draw allows, where all were tried."""

    def is_close_to(self, first: "Candidate", goal: Goal) -> bool:
        own, best = self.expected.merit(goal), first.expected.merit(goal)
        if self.gap_margins is None:
            return own == best
        return best[0] - own[0] <= CLEAR_MARGINS * self.gap_margins.merit(goal)[0]


@dataclass(frozen=True, kw_only=True)
class Ranking:
    """The moves to list, best first. Each costs a millisecond or more, so it is built on demand."""

    codes: Sequence[int]
    """The kernel's moves."""
    given: Mapping[int, Move]
    """Those of them that the user asked about."""
    candidate: Callable[[int], Candidate]
    runner_up: int | None
    """What the first move is compared with: the second, even if the list is too short for it."""
    value: float
    """The first move's expected total."""
    samples: int = 0
    """How many games were played out."""
    is_whole: bool = True
    """False while moves that belong in the list have yet to be rated."""

    @property
    def first(self) -> Candidate:
        return self.candidate(self.codes[0])
