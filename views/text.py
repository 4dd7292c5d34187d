"""Users' words as harmless text."""

import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.text import Text


def printable(words: str) -> str:
    """`words` on one line, with a mark in place of each control character."""
    if words.isprintable():
        return words
    return "".join(c if c.isprintable() else _stand_in(c) for c in words)


def text(words: str, style: str = "") -> "Text":
    """Text for the terminal, in which neither markup nor escape codes act."""
    from rich.text import Text  # JSON and errors start faster without it.

    return Text(printable(words), style=style)


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    return "" if unicodedata.category(character) == "Cf" else "\ufffd"
