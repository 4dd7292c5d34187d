"""Adding a move to a file, or taking one back, with its comments and encoding kept."""

import codecs
import json
import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from hortus.games.errors import InputError
from hortus.games.position import Position
from hortus.puzzles import bundled
from hortus.puzzles.game import Table, file_format
from hortus.puzzles.reading import loads, position_of, read_bytes
from hortus.puzzles.syntax import Parsed, comments_in, decode, encoding_of, parse
from hortus.solver.questions import check_rules

Change = tuple[Position, Position]
"""The file's position before an edit, and after it."""


def add_move(name: str, move: str, draw: str | None = None, rules: str | None = None) -> Change:
    """Check `move` and write it into the file. `draw` is what was drawn after it."""
    return _edit(
        name, rules, lambda table, at: file_format(at.game).add_move(table, at, move, draw)
    )


def undo_move(name: str, rules: str | None = None) -> Change:
    return _edit(name, rules, lambda table, at: file_format(at.game).undo_move(table, at))


def check_writable(path: Path, in_use: Iterable[str]) -> None:
    """Refuse a path that cannot be written, or would replace one of the files `in_use`."""
    if str(path) == "-":
        cause = "give a file's name; the answer goes to standard output"
    elif not os.path.isdir(path.parent):
        cause = "its folder does not exist"
    elif any(_is_same_file(path, name) for name in in_use):
        cause = "this command already uses that file; choose another name"
    else:
        return
    raise InputError(f"cannot be written: {cause}", str(path))


def _is_same_file(path: Path, name: str) -> bool:
    if os.path.exists(path):
        return os.path.isfile(name) and path.samefile(name)
    return os.path.abspath(path) == os.path.abspath(name)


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
    check_rules(after)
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


def _encoded(text: str, like: bytes) -> bytes:
    """`text` in the encoding and line ends of the file that it replaces."""
    if line_end := re.search(r"\r\n?|\n", decode(like)):
        text = text.replace("\n", line_end[0])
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
