"""The protocol that each game's adapter meets, so that no question branches on the game."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from hortus.games.position import Position
from hortus.solver.attempts import Try
from hortus.solver.limits import Budget
from hortus.solver.results import (
    Advice,
    Bounds,
    Playout,
    Review,
    Score,
    Solution,
    Verification,
)

P = TypeVar("P", bound=Position)
Goal = Literal["score", "win"]


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a question asks for beyond its position. A game reads those that concern it."""

    top: int = 5
    moves: tuple[str, ...] = ()
    """Moves of the user's own, to rate beside the best. They may be unfinished."""
    seat: int | None = None
    """`best`: who is asked about, as if it were their turn. `review`: whose turns."""
    goal: Goal = "score"
    horizon: int | None = None
    """For a game with no fixed end: bound this many further actions of each player."""
    portable: bool = False
    """Keep to moves that also replay under the game's online rules."""


class Game(Protocol[P]):
    """The answers of one game. Search libraries are imported only by the questions that search.

    An illegal position raises IllegalError, except in `verify`, which reports it. When the
    budget expires or is interrupted, a search returns the best answer that it has.
    """

    def score(self, position: P) -> Score: ...

    def verify(self, position: P, claims: Sequence[int | None] | None) -> Verification: ...

    def best(self, position: P, options: Options, budget: Budget) -> Advice: ...

    def solve(self, position: P, options: Options, budget: Budget) -> Solution: ...

    def attempt(self, position: P, text: str) -> Try:
        """The user's own answer to the puzzle, or its first moves, by the plain rules."""

    def bound(self, position: P, options: Options, budget: Budget) -> Bounds: ...

    def review(self, position: P, options: Options, budget: Budget) -> Review: ...

    def play(self, position: P, options: Options, budget: Budget) -> Playout: ...

    def generate(
        self, size: int, cards: Sequence[str], budget: Budget, on_puzzle: Callable[[P], None]
    ) -> Solution:
        """Make puzzles from the seed, with `size` pieces to place and these cards in play.

        `on_puzzle` hears of each before it is solved. The answer is that of the last, and is
        proved unless the budget was interrupted.
        """

    def warm_ups(self) -> Sequence[Callable[[Budget], None]]:
        """Jobs that between them call every kernel. Those that share helpers belong in one."""


def adapter(game: str) -> Game[Any]:
    found: Game[Any] = importlib.import_module(f"hortus.solver.{game}.adapter").ADAPTER
    return found
