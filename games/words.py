"""Text as people type it. Every reader of moves, logs, pictures and names goes through here."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import takewhile
from typing import Generic, Literal, TypeVar

from hortus.games.errors import InputError
from hortus.games.spelling import slip_for
from hortus.languages import noun, spoken, tr
from hortus.languages.catalogue import ENGLISH, catalogue, codes
from hortus.languages.system import first_known

T = TypeVar("T")

_LONGEST_QUOTE = 40
_LONGEST_LIST = 24
_MOST_WORDS_IN_A_NAME = 5
_PIECE = 500
_STEM = 2
"""So many letters of a word stay as they are in its plural."""
_NO_LETTERS = re.compile(r"[\W_]+")
_ENDINGS = (("y", "ies"), ("s", "ses"), ("ch", "ches"), ("eau", "eaux"))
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
    return " ".join(_normalized("NFKC", text).translate(_PLAIN).split())


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The tidied lines with their numbers from 1, less blank lines and `#` comments."""
    for number, line in enumerate(text.splitlines(), 1):
        if content := tidy(line.partition("#")[0]):
            yield number, content


def fold(word: str) -> str:
    """A name less its case, accents, spaces and punctuation: `Peat-Coal` is `peatcoal`."""
    return _NO_LETTERS.sub("", _normalized("NFKD", word).casefold())


def _normalized(form: Literal["NFKC", "NFKD"], text: str) -> str:
    """In pieces, since the time for a run of accents grows with the square of its length."""
    if text.isascii():
        return text
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return "".join(unicodedata.normalize(form, piece) for piece in pieces)


def quote(text: str) -> str:
    """The user's text, short and printable enough for a message."""
    literal = repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
    return literal if spoken() == ENGLISH else tr("“{text}”", text=literal[1:-1])


def likeness(word: str, name: str) -> float:
    """From 0 for nothing in common to 1 for the same name."""
    return difflib.SequenceMatcher(None, fold(name), fold(word[:_LONGEST_QUOTE])).ratio()


def nearest(word: str, valid: Iterable[str], at_least: float = 0.5) -> str | None:
    """The name that the word is most like, if any is like it at all. The first wins a tie."""
    name = max(valid, key=lambda name: likeness(word, name), default=None)
    return name if name is not None and likeness(word, name) >= at_least else None


def meant_by(word: str, valid: Iterable[str]) -> str | None:
    """The name that the word is plainly a slip for, if any."""
    names = {fold(name): name for name in reversed(list(valid))}
    return names.get(slip_for(fold(word[:_LONGEST_QUOTE]), reversed(names)) or "")


def unknown(kind: str, word: str, valid: Iterable[str]) -> InputError:
    """The error for a word that is not a known `kind`, with the one meant, or else those there are.

    A mapping from names to their meanings is listed with one name for each.
    """
    names, own = list(valid), _own_words(spoken())
    values = {"kind": noun(kind), "word": quote(word)}
    if meant := meant_by(word, [*(w for name in names for w in own.get(fold(name), ())), *names]):
        return InputError(
            tr("unknown {kind} {word}; did you mean {meant}?", meant=quote(meant), **values)
        )
    if isinstance(valid, Mapping):
        firsts = {id(valid[name]): name for name in reversed(names)}
        names = [name for name in names if firsts[id(valid[name])] == name]
    if len(names) > _LONGEST_LIST:
        return InputError(tr("unknown {kind} {word}", **values))
    listed = ", ".join(own.get(fold(name), [name])[0] for name in names)
    return InputError(tr("unknown {kind} {word}; expected one of: {names}", names=listed, **values))


class Vocabulary(Generic[T]):
    """The names of one kind of thing, read in any case and spacing."""

    def __init__(self, kind: str, names: Mapping[str, T], *, plurals: bool = False) -> None:
        self.names = names
        self._kind = kind
        also = {many: names[name] for name in names if plurals for many in _plurals(name)}
        self._meanings = {fold(name): meaning for name, meaning in {**also, **names}.items()}

    def get(self, word: str) -> T | None:
        """English comes first. Then the words of any other language, if they agree."""
        if (folded := fold(word)) in self._meanings:
            return self._meanings[folded]
        meanings = [self._meanings[name] for name in in_english(folded) if name in self._meanings]
        return meanings[0] if meanings and all(m == meanings[0] for m in meanings) else None

    def read(self, word: str) -> T:
        if (meaning := self.get(word)) is None:
            raise unknown(self._kind, word, self.names)
        return meaning

    def split(self, words: Sequence[str]) -> tuple[str, Sequence[str]]:
        """The longest name that the words begin with, and the words after it.

        If they begin with none, it is the stretch most like a name, for `read` to refuse.
        """
        head = [words[0], *takewhile(fold, words[1:_MOST_WORDS_IN_A_NAME])]
        stretches = {" ".join(head[:count]): count for count in range(1, len(head) + 1)}
        known = [stretch for stretch in stretches if self.get(stretch) is not None]
        name = known[-1] if known else max(stretches, key=self._likeness)
        return name, words[stretches[name] :]

    def _likeness(self, word: str) -> float:
        return max(likeness(word, name) for name in self.names)


def in_english(folded: str) -> Sequence[str]:
    """The folded English words that a folded word of another language may stand for."""
    alike = _foreign_words().get(folded[:_STEM], ())
    return list(dict.fromkeys(english for word, english in alike if folded in _forms(word)))


@cache
def _foreign_words() -> dict[str, list[tuple[str, str]]]:
    """Each with its English one, by first letters: making every plural would slow the start."""
    words: dict[str, list[tuple[str, str]]] = {}
    for code in codes():
        for english, own in _own_words(code).items():
            for word in own:
                words.setdefault(fold(word)[:_STEM], []).append((word, english))
    return words


@cache
def _forms(word: str) -> set[str]:
    return {fold(form) for form in (word, *_plurals(word))}


@cache
def _own_words(code: str) -> dict[str, list[str]]:
    """A language's words for each folded English one, the usual one first."""
    words: dict[str, list[str]] = {}
    for word, english in catalogue(code).typed_words():
        words.setdefault(fold(english), []).append(word)
    return words


def language_code(tag: str) -> str:
    if (code := first_known([tag])) is None:
        raise unknown("language", tag, codes())
    return code


def _plurals(name: str) -> Iterator[str]:
    """With any one word in the plural, in English or French. Ids and codes have none."""
    for word in re.finditer(r"[^\W\d]{3,}\b", name):
        forms = [word[0] + "s"]
        forms += (
            word[0].removesuffix(one) + many for one, many in _ENDINGS if word[0].endswith(one)
        )
        yield from (name[: word.start()] + form + name[word.end() :] for form in forms)


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Name `place` in any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise error.within(place) from None
