"""Text as people type it. Every reader of moves, logs, pictures and names goes through here."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, TypeVar

from hortus.games.errors import InputError

T = TypeVar("T")

_LONGEST_QUOTE = 40
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a\u2032", "'"),
        **dict.fromkeys("\u201c\u201d\u201e", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    }
)


def tidy(text: str) -> str:
    """One line with plain quotes and dashes, and a single space between words."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The tidied lines with their numbers from 1, less blank lines and `#` comments."""
    for number, line in enumerate(text.splitlines(), 1):
        if content := tidy(line.partition("#")[0]):
            yield number, content


def fold(word: str) -> str:
    """A name less its case, accents, spaces and punctuation: `Peat-Coal` is `peatcoal`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", word).casefold())


def quote(text: str) -> str:
    """The user's text, short and printable enough for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def unknown(kind: str, word: str, valid: Iterable[str]) -> InputError:
    """The error for a word that is not a known `kind`, naming the nearest one that is."""
    spellings = {fold(name): name for name in valid}
    message = f"unknown {kind} {quote(word)}"
    nearest = difflib.get_close_matches(fold(word[:_LONGEST_QUOTE]), spellings, n=1, cutoff=0.5)
    if nearest:
        return InputError(f"{message}; did you mean {spellings[nearest[0]]!r}?")
    if 0 < len(spellings) <= 16:
        return InputError(f"{message}; expected one of: {', '.join(spellings.values())}")
    return InputError(message)


class Vocabulary(Generic[T]):
    """The names of one kind of thing, read in any case and spacing."""

    def __init__(self, kind: str, names: Mapping[str, T], *, plurals: bool = False) -> None:
        self._kind = kind
        self._names = tuple(names)
        also = {_plural(name): meaning for name, meaning in names.items()} if plurals else {}
        self._meanings = {fold(name): meaning for name, meaning in {**also, **names}.items()}

    def get(self, word: str) -> T | None:
        return self._meanings.get(fold(word))

    def read(self, word: str) -> T:
        try:
            return self._meanings[fold(word)]
        except KeyError:
            raise unknown(self._kind, word, self._names) from None


def _plural(name: str) -> str:
    """In English. An id, which ends in a digit, has none."""
    if re.search("[^aeiou]y$", name):
        return name[:-1] + "ies"
    return name + ("" if name[-1].isdigit() else "es" if name.endswith(("s", "ch")) else "s")


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Name `place` in any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise error.within(place) from None
