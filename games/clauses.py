"""Clauses in a row, with the punctuation of the language."""

from collections.abc import Iterable

from hortus.languages import tr


def clauses(parts: Iterable[str]) -> str:
    """`a; b; c`"""
    first, *others = [*parts] or [""]
    return tr("{first}; {others}", first=first, others=clauses(others)) if others else first
