"""What the positions of all games share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self

from hortus.games.words import fold, tidy, unknown

GAMES = {"leaves": "Under the Leaves", "ora": "Ora et Labora"}
PUZZLE = "puzzle"
"""The context in which the bundled titles and lessons are translated."""

Claim = Mapping[str, int]
"""Claimed points: `total`, any parts of the score, or both."""


class KnownRecord(NamedTuple):
    """A file's `[record]`. No search reads it."""

    value: int
    ceiling: int | None
    is_bundled: bool
    """The file is one of hortus's own, under its own rules, so its ceiling has been proved."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """A file as it was read. Reading checks the words; a question checks the rules."""

    game: ClassVar[str]

    title: str | None = None
    teaches: str | None = None
    record: KnownRecord | None = field(default=None, init=False, compare=False, repr=False)
    """Only of the position as it was read: a changed copy has none."""

    @property
    def names(self) -> tuple[str, ...]:
        """The players in seat order. This checks no rule."""
        raise NotImplementedError

    @property
    def player_to_move(self) -> str | None:
        """Whose decision it is, or None when the game is over."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.player_to_move is None

    def legal_moves(self) -> Iterator[str]:
        """Every move that `after` takes: a whole one, or its next step if there are millions."""
        raise NotImplementedError

    def after(self, move: str, draw: str | None = None) -> Self:
        """The position after a move, with what was drawn next. Raises IllegalError."""
        raise NotImplementedError

    def seat_of(self, name: str) -> int:
        """The seat of the player whom the user means."""
        return seat_named(name, self.names)


def find_seat(name: str, names: Sequence[str]) -> int | None:
    wanted = tidy(name).casefold()
    return next((seat for seat, own in enumerate(names) if tidy(own).casefold() == wanted), None)


def seat_named(name: str, names: Sequence[str]) -> int:
    """In any case. Accents may be left out, as long as that leaves one player."""
    alike = [seat for seat, own in enumerate(names) if fold(own) == fold(name) != ""]
    if (seat := find_seat(name, names)) is None and len(alike) != 1:
        raise unknown("player", name, names)
    return alike[0] if seat is None else seat
