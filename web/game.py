"""The protocol that each game's board meets, so that the page's shell never branches on the game.

The page knows no rule. It holds a position's text and an `entry`, and each tap is a round trip
that brings a new scene: drawings, and what may be tapped. `static/GAME/game.js` lays a scene out.
"""

import importlib
import importlib.util
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from hortus.games.errors import InputError
from hortus.games.position import GAMES, Position
from hortus.languages import tr
from hortus.solver.results import Solution, Turn

P = TypeVar("P", bound=Position)
T = TypeVar("T")

Entry = Mapping[str, Any]
"""A game's own record of what the player is doing: a move half entered, the lines that are lit.

It is empty at first, and again after each move. Until then its key `kept` always stays."""


@dataclass(frozen=True)
class Drawing:
    """SVG elements, with all text escaped, and the box that they fill."""

    box: tuple[float, float, float, float]
    markup: str
    label: str = ""
    """What it shows, for those who cannot see it."""


Prose = Sequence[str | Drawing]
"""A sentence in which small drawings stand for codes."""


@dataclass(frozen=True)
class Moment:
    """A move of the game so far."""

    at: int
    """The `at` that gives the position after it."""
    round: int
    player: str
    words: str
    since: int = 0
    """The `at` that gives the position before the game's first move, if this is that move."""


@dataclass(frozen=True)
class Detail:
    words: str
    light: Entry


@dataclass(frozen=True)
class Line:
    """One player's points for one part of the score. Every player has the same lines."""

    label: str
    points: str
    light: Entry
    """Shows on the table what earned them."""
    details: Sequence[Detail] = ()


@dataclass(frozen=True)
class Mark:
    """How an advised move is shown."""

    entry: Entry
    """Previews the move."""
    picture: Drawing | None = None
    """Stands beside it in the list."""
    overlay: object = None
    """Whatever the game's script needs to draw it on the table."""


@dataclass(frozen=True)
class Clue:
    words: str
    entry: Entry


@dataclass(frozen=True)
class Setup(Generic[P]):
    """A table that is being set up."""

    draft: object
    """All that has been entered. The page keeps it, and sends it back with the next tap."""
    scene: object
    names: Sequence[str]
    position: P | None
    """None until the draft makes a legal table."""


class Board(Protocol[P]):
    """The board of one game. An illegal position raises IllegalError."""

    def cover(self) -> Drawing:
        """The game's picture on the home page."""

    def scene(self, position: P, before: P | None, entry: Entry) -> object:
        """All that the game's script draws. `before` is the position before the latest change."""

    def timeline(self, position: P) -> Sequence[Moment]: ...

    def sheet(self, position: P) -> Sequence[Sequence[Line]]:
        """The score sheet, by seat, without the totals."""

    def mark(self, position: P, seat: int, play: Sequence[str]) -> Mark: ...

    def prose(self, text: str) -> Prose:
        """One of the solver's sentences, freed of codes and coordinates."""

    def draw(self, position: P, chance: Random) -> str | None:
        """The `draw` for the next move, when hortus deals."""

    def draft(self, position: P | None, dealt: bool) -> object:
        """A set-up that changes this position, or a new one. If `dealt`, hortus lays it out."""

    def set_up(self, draft: Entry, tap: Entry | None) -> Setup[P]: ...

    def retry(self, turn: Turn) -> P:
        """The position in which a reviewed turn can be played again."""

    def task(self, position: P) -> str | None:
        """What the position's puzzle asks. None if it has none, or nothing is left to do."""

    def tried(self, position: P, move: str) -> P | None:
        """What is left of a puzzle after a move that a file would take for a turn. Else None."""

    def attempt(self, puzzle: P, position: P, entry: Entry) -> str:
        """What the player has done since `puzzle`, as `hortus.attempt` takes it. May be empty."""

    def clue(self, position: P, solution: Solution, level: int) -> Clue:
        """Level 1 tells which piece, 2 where it goes, and 3 the whole step."""


@cache
def games_with_boards() -> tuple[str, ...]:
    return tuple(game for game in GAMES if importlib.util.find_spec(f"hortus.web.{game}"))


def board(game: str) -> Board[Any]:
    if game not in games_with_boards():
        raise InputError(tr("this game has no board"), "game")
    found: Board[Any] = importlib.import_module(f"hortus.web.{game}.board").BOARD
    return found


def typed(entry: Entry, kind: type[T]) -> T:
    """What the page sent back, as the game's own type."""
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None
