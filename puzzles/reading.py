"""The one reader of position files."""

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hortus.games.arguments import expect, whole_number
from hortus.games.errors import HortusError, InputError, cause_of
from hortus.games.position import GAMES, PUZZLE, KnownRecord, Position
from hortus.games.words import Vocabulary, meant_by, quote, reading
from hortus.languages import known_text, one_of, tr
from hortus.puzzles import bundled
from hortus.puzzles.game import File, Record, file_format
from hortus.puzzles.keys import convert, known_keys, spelled
from hortus.puzzles.syntax import MOST_BYTES, Parsed, parse

GAME_NAMES = Vocabulary(
    "game",
    {
        **{game: game for game in GAMES},
        **{title: game for game, title in GAMES.items()},
        "Bajo las Hojas": "leaves",
        "Ora & Labora": "ora",
    },
)


def load(
    source: str | os.PathLike[str], *, rules: str | None = None, at: int | None = None
) -> Position:
    """The position in a file, on standard input (`-`), or in the bundled puzzle of that name.

    `rules` overrides the file's, and `at` takes the position after that many moves.
    """
    expect(source, str | os.PathLike, "source", "a path, or a bundled puzzle's name")
    return loads(read_bytes(source), rules=rules, at=at)


def loads(text: str | bytes, *, rules: str | None = None, at: int | None = None) -> Position:
    """The position in a file's content: TOML, JSON or a bare log."""
    expect(text, str | bytes, "text", "a file's content, as text or bytes")
    expect(rules, str | None, "rules", "text")
    at = None if at is None else whole_number(at, "at")
    return position_of(parse(text), rules, at)


def position_of(parsed: Parsed, rules: str | None = None, at: int | None = None) -> Position:
    if at is not None and at < 0:
        raise InputError(tr("must be 0 or more"), "at")
    game, file = _checked(parsed)
    position: Position = file_format(game).read(file, rules, at)
    title, teaches = (" ".join((text or "").split()) or None for text in (file.title, file.teaches))
    position = replace(position, title=title, teaches=teaches)
    # A puzzle's record says nothing of the position, even once its pieces are laid.
    if file.record and at is None and getattr(file, "puzzle", None) is None:
        is_bundled = rules is None and bundled.has_text(parsed.text)
        known = KnownRecord(file.record.value, _ceiling(file.record), is_bundled)
        object.__setattr__(position, "record", known)
    return position


def read_bytes(source: str | os.PathLike[str]) -> bytes:
    """A file's content, cut just past the limit of size."""
    try:
        if source == "-":
            if sys.stdin is None:
                raise InputError(tr("standard input is closed"))
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        path = Path(source)
        if not os.path.exists(path) or path.is_dir():
            path = bundled.find(os.fspath(source)) or path
        with path.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise _not_found(os.fspath(source)) from None
    except OSError as error:
        raise InputError(tr("cannot be read: {cause}", cause=cause_of(error))) from None
    except ValueError:
        raise InputError(tr("this cannot be a file's name")) from None


@dataclass(frozen=True, kw_only=True)
class Listing:
    """A bundled puzzle. A position with no `[puzzle]` has no value."""

    name: str
    game: str
    title: str | None
    teaches: str | None
    value: int | None
    proved: bool
    ceiling: int | None


def library() -> list[Listing]:
    """The bundled puzzles and positions, by name."""
    listings = []
    for name, path in bundled.bundled().items():
        game, file = _checked(parse(path.read_bytes()))
        record = file.record
        listings.append(
            Listing(
                name=name,
                game=game,
                title=file.title and known_text(PUZZLE, file.title),
                teaches=file.teaches and known_text(PUZZLE, file.teaches),
                value=record.value if record else None,
                proved=record.proved if record else False,
                ceiling=_ceiling(record) if record else None,
            )
        )
    return listings


def _ceiling(record: Record) -> int | None:
    return record.value if record.proved else record.ceiling


def _not_found(name: str) -> InputError:
    names, meant = bundled.bundled(), None
    if name and Path(name).name == Path(name).stem:
        meant = next((n for n in names if n.startswith(name.lower())), None) or meant_by(
            name, names
        )
    if meant:
        return InputError(
            tr("no such file or bundled puzzle; did you mean {meant}?", meant=quote(meant))
        )
    return InputError(tr("no such file or bundled puzzle"))


def _checked(parsed: Parsed) -> tuple[str, File]:
    table = parsed.table
    if parsed.syntax in ("log", "json log"):
        # The last game is the one with logs, so the others need not be loaded.
        game, implied = next(
            (g, keys) for g in reversed(GAMES) if (keys := file_format(g).bare_log)
        )
        table = {**implied, **table}
    else:
        _check_format(table)
        game = _named_game(table) or _inferred_game(table)
    return game, convert(table, file_format(game).schema)


def _check_format(table: dict[str, Any]) -> None:
    version = table.get(spelled(table, "format"))
    if type(version) is int and version > 1:
        raise InputError(tr("this hortus reads format 1; the file needs a newer one"), "format")


def _named_game(table: dict[str, Any]) -> str | None:
    name = table.get(spelled(table, "game"))
    with reading("game"):
        if name is not None and not isinstance(name, str):
            raise InputError(tr("expected one of: {names}", names=", ".join(GAMES)))
        return None if name is None else GAME_NAMES.read(name)


def _inferred_game(table: dict[str, Any]) -> str:
    known = {game: known_keys(table, file_format(game).schema) for game in GAMES}
    likeliest = [game for game in GAMES if known[game] == max(known.values())]
    if len(likeliest) > 1:
        likeliest = [game for game in likeliest if _is_readable(table, game)]
    if len(likeliest) != 1:
        choices = one_of(f'game = "{game}"' for game in GAMES)
        raise InputError(tr("the key 'game' is missing; write {choices}", choices=choices))
    return likeliest[0]


def _is_readable(table: dict[str, Any], game: str) -> bool:
    try:
        file_format(game).read(convert(table, file_format(game).schema), None, None)
    except HortusError:
        return False
    return True
