"""What hortus says, in the language of the call. English is in the code, the rest in `CODE.po`.

A message is a whole sentence in a literal, with named placeholders:

    tr("Player {name} wins.", name=name)
    trn("{count} bee", "{count} bees", bees)
    tr("Build the {card}.", card=noun(card.name))
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from hortus.languages.catalogue import ENGLISH, Catalogue, catalogue

_BY_DEFAULT = catalogue(ENGLISH)
_SPOKEN: ContextVar[Catalogue] = ContextVar("language", default=_BY_DEFAULT)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _SPOKEN.set(catalogue(code))
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def spoken() -> str:
    """The language's code. Whatever caches text must count it in its key."""
    return _SPOKEN.get().code


def tr(message: str, /, **values: object) -> str:
    own = _SPOKEN.get()
    return own.filled(own.gettext(message), values)


def trn(one: str, several: str, count: float, /, **values: object) -> str:
    """The form that agrees with `count`, which is also the placeholder of that name."""
    own = _SPOKEN.get()
    return own.filled(own.plural_form(one, several, count), {"count": count, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """For English words that have several meanings."""
    own = _SPOKEN.get()
    return own.filled(own.pgettext(context, message), values)


class Phrase(NamedTuple):
    """A message for a constant or a table. It is translated when it is called."""

    message: str

    def __call__(self, /, **values: object) -> str:
        return tr(self.message, **values)


class Plural(NamedTuple):
    """As `Phrase`, for `trn`."""

    one: str
    several: str

    def __call__(self, count: float, /, **values: object) -> str:
        return trn(self.one, self.several, count, **values)


def noun(name: str) -> str:
    """The name of a card, a good or the like, which a translation can give its article."""
    return _SPOKEN.get().noun(name)


def known_text(context: str, text: str) -> str:
    """Text from data, such as a puzzle's title. What is not hortus's own stays as it is."""
    return _SPOKEN.get().pgettext(context, text)


def figure(value: float, spec: str = "g") -> str:
    """A number with the language's decimal mark. Placeholders get that by themselves."""
    return _SPOKEN.get().figure(value, spec)


def all_of(items: Iterable[str]) -> str:
    """`a, b and c`"""
    *others, last = [*items] or [""]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def one_of(items: Iterable[str]) -> str:
    """`a, b or c`"""
    *others, last = [*items] or [""]
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
