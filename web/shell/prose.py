"""The solver's sentences, made fit for a page on which nothing is typed."""

import re
from collections.abc import Iterable

from hortus.web.game import Prose, board

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def prose(game: str, text: str) -> Prose:
    """A sentence that quotes a key or an option is for those who type files, and is left out."""
    kept = " ".join(sentence for sentence in _SENTENCE_END.split(text) if "`" not in sentence)
    return board(game).prose(kept[:1].upper() + kept[1:]) if kept else ()


def paragraphs(game: str, texts: Iterable[str]) -> list[Prose]:
    return [words for text in texts if (words := prose(game, text))]
