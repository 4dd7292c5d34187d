"""What each game's files supply, so that no command branches on the game."""

import importlib
import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct

from hortus.games.errors import InputError
from hortus.games.position import Position
from hortus.games.words import content_lines
from hortus.languages import known_text, tr

TEMPLATE = "template"
"""The context in which a template's comments are translated."""
_COMMENTS = re.compile(r"^#.*(?:\n#.*)*|#.*", re.MULTILINE)

Table = MutableMapping[str, Any]
"""A file's keys as they were typed: plain dicts and lists, or a tomlkit document."""
Line = Annotated[str, Meta(max_length=1000)]
Name = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0)]
Words = list[str] | str
"""A list, or one text that holds its items."""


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


class Receipt(NamedTuple):
    """What a player is told of a change to their file."""

    words: str
    """What happened, what it earned, and who is next or that the action is still open."""
    notes: tuple[str, ...] = ()


P = TypeVar("P", bound=Position)
F = TypeVar("F", bound=File)
Edited_contra = TypeVar("Edited_contra", bound=Position, contravariant=True)


class Editor(Protocol[Edited_contra]):
    def add_move(self, table: Table, at: Edited_contra, move: str, draw: str | None, /) -> Receipt:
        """Check a move in the table's position, and write it in, with what was drawn after it."""

    def undo_move(self, table: Table, at: Edited_contra, /) -> Receipt:
        """Take the last move out of the table."""


@dataclass(frozen=True, kw_only=True)
class FileFormat(Generic[P, F]):
    """The files of one game. Encodings, syntax, keys and types are already dealt with."""

    schema: type[F]
    """The game's keys. Its JSON Schema is made from this too."""
    read: Callable[[F, str | None, int | None], P]
    """The position under other rules than the file's, and after so many moves, if given."""
    write: Callable[[P], dict[str, Any]]
    """The game's own keys, as plain values that read back. None leaves a key out."""
    editor: Callable[[], Editor[P]]
    """Loads it, which a command that only reads should not wait for."""
    bare_log: Mapping[str, Any] | None = None
    """The keys that a bare log implies beside `log`; None if the game keeps no logs."""


def file_format(game: str) -> FileFormat[Any, Any]:
    found: FileFormat[Any, Any] = importlib.import_module(f"hortus.puzzles.{game}.files").FORMAT
    return found


def text_of(words: Words, longest: int) -> str:
    """Items as the lines of one text, which may have `longest` letters outside its comments."""
    text = words if isinstance(words, str) else "\n".join(words)
    if sum(len(line) + 1 for _, line in content_lines(text)) > longest:
        raise InputError(tr("too long: this may have {longest:,} letters", longest=longest))
    return text


def template(game: str) -> str:
    """A commented file to fill in, which loads as it stands."""
    text = (Path(__file__).parent / game / "template.toml").read_text(encoding="utf-8")
    return _COMMENTS.sub(lambda block: known_text(TEMPLATE, block[0]), text)


def comment_blocks(template: str) -> list[str]:
    return _COMMENTS.findall(template)
