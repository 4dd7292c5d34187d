"""One language's messages and grammar, read straight from its `.po` file.

Beside gettext's own, the file's header has these:

- `X-Decimal-Mark` and `X-Thousands-Mark`.
- `X-Noun-Classes: m f`. A translation in the context `noun` ends in its class: `Ferme [f]`.
- `X-Form-le: le ~|la ~`, a pattern for each class. A message then asks for `{card:le}`, or for
  `{card:Le}` with a capital.
- `X-Vowel-Class`, for a player's name that begins with a vowel. Other names have the first class.

An entry in the context `typed` lists further words that a player may type for an English one.
"""

import gettext
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from string import Formatter
from typing import Any

ENGLISH = "en"
NOUN, TYPED = "noun", "typed"

_FOLDER = Path(__file__).parent
_FIELD = r'"(.*)"\n'
_ENTRY = re.compile(
    rf"\nmsg(?:ctxt {_FIELD}msg)?id {_FIELD}(?:msgid_plural .*\n)?(msgstr.*(?:\nmsgstr.*)*)"
)
_WORD = re.compile(rf'\nmsgctxt "({NOUN}|{TYPED})"\nmsgid {_FIELD}msgstr "(.+)"')
_TEXT = re.compile(r'"(.*)"')
_ESCAPES = {"n": "\n", "t": "\t", "b": "\b"}


class Noun(str):
    """A name that knows its grammatical class."""

    grammar = 0


class Catalogue(gettext.NullTranslations, Formatter):
    """Compiling `.mo` files would need a build step, and Babel's reader is slow to start."""

    def __init__(self, code: str, source: str = "") -> None:
        super().__init__()
        self.code, self._source = code, f"\n{source}".replace('"\n"', "")
        first = _ENTRY.search(self._source)
        about = _unescaped(_TEXT.findall(first[3])[0]) if first else ""
        lines = (line.partition(":") for line in about.splitlines())
        header = {name: value.strip(" ") for name, _, value in lines}
        rule = re.search(r"plural=([^;]+)", header.get("Plural-Forms", ""))
        self._plural = gettext.c2py(rule[1]) if rule else lambda count: int(count != 1)
        marks = {".": header.get("X-Decimal-Mark"), ",": header.get("X-Thousands-Mark")}
        self._marks = {ord(english): own for english, own in marks.items() if own}
        self.classes = header.get("X-Noun-Classes", "").split()
        before_a_vowel = header.get("X-Vowel-Class")
        self._vowel_class = self.classes.index(before_a_vowel) if before_a_vowel else 0
        self.patterns = {
            name.removeprefix("X-Form-"): value.split("|")
            for name, value in header.items()
            if name.startswith("X-Form-")
        }

    def gettext(self, message: str) -> str:
        return (self._forms(message) or [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return (self._forms(message, context) or [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._forms(msgid1)
        return forms[self._plural(n)] if len(forms) > 1 else (msgid1, msgid2)[n != 1]

    def plural_form(self, one: str, several: str, count: float) -> str:
        """A fraction is plural in English. Elsewhere it goes by its whole part, as in French."""
        if count % 1 and not self._forms(one):
            return several
        return self.ngettext(one, several, abs(int(count)))

    def noun(self, name: str) -> Noun:
        return self._noun(name, self.pgettext(NOUN, name))

    def typed_words(self) -> Iterator[tuple[str, str]]:
        """Each word that a player may type, with an English one that it stands for."""
        for context, english, text in _WORD.findall(self._source):
            english, text = _unescaped(english), _unescaped(text)
            if context == NOUN:
                yield self._noun(english, text), english
            else:
                yield from ((word.strip(), english) for word in text.split(","))

    def filled(self, template: str, values: Mapping[str, object]) -> str:
        if self.code == ENGLISH:
            return template.format_map(values)
        return self.vformat(template, (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        if patterns := self.patterns.get(format_spec.lower()):
            text = patterns[self._class_of(value)].replace("~", str(value))
            return text[:1].upper() + text[1:] if format_spec[0].isupper() else text
        if isinstance(value, int | float):
            return self.figure(value, format_spec)
        return format(value, format_spec)

    def figure(self, value: float, spec: str) -> str:
        return format(value, spec).translate(self._marks)

    def _class_of(self, value: object) -> int:
        if isinstance(value, Noun):
            return value.grammar
        initial = unicodedata.normalize("NFD", str(value))[:1].lower()
        return self._vowel_class if initial in {*"aeiou"} else 0

    def _noun(self, name: str, translation: str) -> Noun:
        text, _, grammar = translation.removesuffix("]").partition(" [")
        if grammar not in self.classes:
            return Noun(name)
        found = Noun(text)
        found.grammar = self.classes.index(grammar)
        return found

    def _forms(self, message: str, context: str = "") -> list[str]:
        """Its translations, or none if one is missing."""
        if (lines := self._entries.get((context, message))) is None:
            return []
        forms = [*map(_unescaped, _TEXT.findall(lines))]
        return forms if all(forms) else []

    @cached_property
    def _entries(self) -> dict[tuple[str, str], str]:
        """Read late and no further than need be: a run says few of them, and English none."""
        found = _ENTRY.findall(self._source)
        return {(context, _unescaped(text)): lines for context, text, lines in found if text}


@cache
def codes() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in _FOLDER.glob("*.po")))


@cache
def catalogue(code: str) -> Catalogue:
    if code == ENGLISH:
        return Catalogue(code)
    return Catalogue(code, (_FOLDER / f"{code}.po").read_text(encoding="utf-8"))


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
