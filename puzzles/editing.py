"""Adding a move to a file, or taking one back, with its comments and encoding kept."""

import codecs
import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from hortus.games.errors import InputError
from hortus.games.position import Position
from hortus.puzzles import bundled
from hortus.puzzles.game import Table, file_format
from hortus.puzzles.reading import loads, position_of, read_bytes
from hortus.puzzles.syntax import Parsed, comments_in, decode, encoding_of, parse

Change = tuple[Position, Position]
"""The file's position before an edit, and after it."""


def add_move(name: str, move: str, draw: str | None = None, rules: str | None = None) -> Change:
    """Check `move` and write it into the file. `draw` is what was drawn after it."""
    return _edit(
        name, rules, lambda table, at: file_format(at.game).add_move(table, at, move, draw)
    )


def undo_move(name: str, rules: str | None = None) -> Change:
    return _edit(name, rules, lambda table, at: file_format(at.game).undo_move(table, at))


def save(path: Path, content: bytes) -> None:
    """Write a whole file or, on any failure, leave it as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        cause = f"cannot be written: {(error.strerror or 'error').lower()}"
        raise InputError(cause, str(path)) from None


def _edit(name: str, rules: str | None, edit: Callable[[Table, Position], None]) -> Change:
    if name == "-" or (not os.path.isfile(name) and bundled.find(name)):
        raise InputError(f"only a file can be changed; make one with `hortus show {name} --toml`")
    data = read_bytes(name)
    parsed = parse(decode(data))
    before = position_of(parsed, rules)
    table = _editable(parsed)
    edit(table, before)
    content = _encoded(_text_of(table, parsed), like=data)
    after = loads(content, rules=rules)
    save(Path(name), content)
    return before, after


def _editable(parsed: Parsed) -> Table:
    if parsed.syntax != "toml":
        return parsed.table
    try:
        return tomlkit.parse(parsed.text)
    except TOMLKitError as error:
        raise InputError(f"cannot be rewritten: {error}") from None


def _text_of(table: Table, parsed: Parsed) -> str:
    if parsed.syntax == "toml":
        return tomlkit.dumps(table)
    if parsed.syntax == "log":
        return str(table["log"])
    content = table["log"] if parsed.syntax == "json log" else table
    # JSON is laid out anew, so its comments gather at the top.
    return "\n".join([*comments_in(parsed), json.dumps(content, indent=2, ensure_ascii=False), ""])


def _encoded(text: str, like: bytes) -> bytes:
    """`text` in the encoding and line ends of the file that it replaces."""
    if "\r\n" in decode(like):
        text = text.replace("\n", "\r\n")
    if like.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be", "replace")
    try:
        return text.encode(encoding_of(like))
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def _replace(path: Path, content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".hortus-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            # Renaming would get past a read-only file, which opening does not.
            path.open("ab").close()
            shutil.copymode(path, draft)
        draft.replace(path)
