"""Refusing an argument of the wrong type at the door, and not deep inside a search."""

import numbers
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from types import UnionType
from typing import Any, cast

from hortus.games.errors import InputError
from hortus.games.words import language_code
from hortus.languages import speaking, tr


class ArgumentError(InputError, TypeError):
    """A Python caller passed the wrong type."""


def expect(value: object, kind: type | UnionType, name: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise wrong_type(value, name, wanted)


def wrong_type(value: object, name: str, wanted: str) -> ArgumentError:
    return ArgumentError(f"expected {wanted}, not {type(value).__name__}", name)


def whole_number(value: object, name: str) -> int:
    """Also numpy's, and a float such as 1e3."""
    if not float(number(value, name, "a whole number")).is_integer():
        raise wrong_type(value, name, "a whole number")
    return int(cast(Any, value))


def number(value: object, name: str, wanted: str = "a number") -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(value, name, wanted)
    try:
        return float(value)
    except OverflowError:
        raise InputError(tr("is too large"), name) from None


def texts(value: object, name: str) -> tuple[str, ...]:
    """None, one text or several."""
    if value is None or isinstance(value, str):
        return () if value is None else (value,)
    if isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type(value, name, "text, or a list of texts")
    items = tuple(value)
    for item in items:
        expect(item, str, name, "text in the list")
    return items


def language(code: str) -> AbstractContextManager[None]:
    """Speak `en` or `fr` inside the block: in this thread or task, and the searches it starts."""
    expect(code, str, "language", "text")
    return speaking(language_code(code))
