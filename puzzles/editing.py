"""Adding a move to a file, or taking one back, with its comments and encoding kept."""

import json
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from hortus.games.errors import IllegalError, InputError
from hortus.games.position import Position
from hortus.games.words import reading
from hortus.languages import tr
from hortus.puzzles import bundled
from hortus.puzzles.encoding import encode
from hortus.puzzles.game import Receipt, Table, file_format
from hortus.puzzles.reading import loads, position_of, read_bytes
from hortus.puzzles.saving import locked, save
from hortus.puzzles.syntax import Parsed, comments_in, parse
from hortus.solver.questions import check_rules


class Change(NamedTuple):
    """The file's position before an edit and after it, and what the player is told."""

    before: Position
    after: Position
    receipt: Receipt


def add_move(
    name: str,
    move: str,
    draw: str | None = None,
    rules: str | None = None,
    player: str | None = None,
) -> Change:
    """Check `move` and write it into the file. `draw` is what was drawn after it."""

    def add(table: Table, before: Position) -> Receipt:
        mover = _named(before, player)
        if mover and move.strip() and (due := before.player_to_move) not in (None, mover):
            raise IllegalError(
                tr("it is the turn of player {due}, not of player {mover}", due=due, mover=mover)
            )
        return file_format(before.game).editor().add_move(table, before, move, draw)

    return _edit(name, rules, add)


def undo_move(name: str, rules: str | None = None, player: str | None = None) -> Change:
    def check_mover(after: Position) -> None:
        if (mover := _named(after, player)) and mover != after.player_to_move:
            last = after.player_to_move
            raise IllegalError(
                tr(
                    "the last move was made by player {last}, not by player {mover}",
                    last=last,
                    mover=mover,
                )
            )

    return _edit(
        name,
        rules,
        lambda table, at: file_format(at.game).editor().undo_move(table, at),
        check_mover,
    )


def edited(
    data: bytes, edit: Callable[[Table, Position], Receipt], rules: str | None = None
) -> tuple[bytes, Change]:
    """A file's content after an edit, which is checked by the rules."""
    parsed = parse(data)
    before = position_of(parsed, rules)
    table = _editable(parsed)
    receipt = edit(table, before)
    content = encode(_text_of(table, parsed), like=data)
    after = loads(content, rules=rules)
    check_rules(after)
    return content, Change(before, after, receipt)


def _named(position: Position, player: str | None) -> str | None:
    with reading("--player"):
        return None if player is None else position.names[position.seat_of(player)]


def _edit(
    name: str,
    rules: str | None,
    edit: Callable[[Table, Position], Receipt],
    check: Callable[[Position], None] = lambda after: None,
) -> Change:
    is_special = os.path.exists(name) and not os.path.isdir(name)
    if name == "-" or (not os.path.isfile(name) and (is_special or bundled.find(name))):
        raise InputError(
            tr("only a file can be changed; make one with `hortus show {name} --toml`", name=name)
        )
    read_bytes(name)  # Says why a file cannot be opened, before the lock would trip on it.
    with locked(Path(name)):
        data = read_bytes(name)
        content, change = edited(data, edit, rules)
        check(change.after)
        try:
            save(Path(name), content, replacing=data)
        except InputError as error:
            raise InputError(error.cause) from None  # The caller names the file.
    return change


def _editable(parsed: Parsed) -> Table:
    if parsed.syntax != "toml":
        return parsed.table
    try:
        return tomlkit.parse(parsed.text)
    except TOMLKitError as error:
        raise InputError(tr("cannot be rewritten: {error}", error=error)) from None


def _text_of(table: Table, parsed: Parsed) -> str:
    if parsed.syntax == "toml":
        return _with_comments_of(parsed.text, tomlkit.dumps(table))
    if parsed.syntax == "log":
        return str(table["log"])
    content = table["log"] if parsed.syntax == "json log" else table
    # JSON is laid out anew, so its comments gather at the top.
    written = json.dumps(content, indent=2, ensure_ascii=False)
    comments = (comment.replace("# //", "//", 1) for comment in comments_in(parsed.text))
    return "\n".join([*comments, written, ""])


def _with_comments_of(earlier: str, text: str) -> str:
    """A comment whose line is gone moves to the end."""
    lost = Counter(comments_in(earlier)) - Counter(comments_in(text))
    return "\n".join([text.removesuffix("\n"), *lost.elements(), ""]) if lost else text
