"""Users' words as harmless text."""

import shutil
import sys
import unicodedata
from contextlib import suppress

_NO_BREAK_SPACES = "\u00a0\u202f"


def printable(words: str) -> str:
    """`words` on one line, with a mark in place of each control character."""
    if words.isprintable():
        return words
    return "".join(c if c.isprintable() or c in _NO_BREAK_SPACES else _stand_in(c) for c in words)


def print_aside(*paragraphs: str) -> None:
    """Print on standard error. A terminal gets them wrapped, and a script a line for each."""
    lines = [*map(printable, paragraphs)]
    if sys.stderr.isatty():
        from hortus.views.flow import wrapped  # JSON starts faster without rich.

        width = shutil.get_terminal_size().columns
        lines = [part for line in lines for part in wrapped(line, width)]
    write_aside("".join(f"{line}\n" for line in lines))


def write_aside(letters: str) -> None:
    """A standard error that is full or closed must not cost the answer."""
    with suppress(OSError):
        print(letters, end="", file=sys.stderr, flush=True)


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    return "" if unicodedata.category(character) == "Cf" else "\ufffd"
