"""The protocol that each game's files meet, so that no command branches on the game."""

import importlib
from collections.abc import Mapping, MutableMapping
from typing import Annotated, Any, Literal, Protocol, TypeVar

from msgspec import Meta, Struct

from hortus.games.position import Position

Table = MutableMapping[str, Any]
"""A file's keys as they were typed: plain dicts and lists, or a tomlkit document."""
Line = Annotated[str, Meta(max_length=1000)]
Name = Annotated[str, Meta(max_length=200)]


class Section(Struct, kw_only=True, forbid_unknown_fields=True):
    """The base of every table in a file's schema."""


class Record(Section):
    """The best value known for a puzzle. No search reads it."""

    value: int
    proved: bool = False
    ceiling: Annotated[int | None, Meta(description="A proven bound on the value.")] = None


class File(Section, kw_only=True):
    """The keys that the files of all games share."""

    format: Literal[1] = 1
    game: str | None = None
    title: Line | None = None
    teaches: Annotated[Line | None, Meta(description="What the puzzle shows.")] = None
    record: Record | None = None


P = TypeVar("P", bound=Position)
F = TypeVar("F", bound=File)


class FileFormat(Protocol[P, F]):
    """The files of one game. Encodings, syntax, keys and types are already dealt with."""

    @property
    def schema(self) -> type[F]:
        """The game's keys. Its JSON Schema is made from this too."""

    @property
    def template(self) -> str:
        """A commented file to fill in, which loads as it stands."""

    @property
    def bare_log(self) -> Mapping[str, Any] | None:
        """The keys that a bare log implies beside `log`; None if the game keeps no logs."""

    def read(self, file: F, rules: str | None, at: int | None) -> P:
        """The position under `rules` in place of the file's, and after `at` moves, if given."""

    def write(self, position: P) -> dict[str, Any]:
        """The game's own keys, as plain values that read back. None leaves a key out."""

    def add_move(self, table: Table, position: P, move: str, draw: str | None) -> None:
        """Check `move` in the table's `position`, and write it in. `draw` is what was drawn."""

    def undo_move(self, table: Table, position: P) -> None:
        """Take the last move out of the table."""


def file_format(game: str) -> FileFormat[Any, Any]:
    found: FileFormat[Any, Any] = importlib.import_module(f"hortus.puzzles.{game}.files").FORMAT
    return found
