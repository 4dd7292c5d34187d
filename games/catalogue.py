"""Every game's cards in plain words, and finding them by what a player remembers."""

import importlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from hortus.games.errors import InputError
from hortus.games.position import GAMES
from hortus.games.words import Vocabulary, fold, meant_by, quote, tidy
from hortus.languages import Phrase, noun, speaking, spoken
from hortus.languages.catalogue import codes

_SMALL_WORDS = Phrase("a an and card for of that the value with")
_TOKEN = re.compile(r"(?<!\w)-\d+|\d+|\w+(?:'s)?")
_COST = Vocabulary("word", {"cost": "cost", "price": "cost"}, plurals=True)


@dataclass(frozen=True, kw_only=True)
class Names:
    en: str
    fr: str


@dataclass(frozen=True, kw_only=True)
class CardText:
    game: str
    id: str
    names: Names
    kind: str
    does: str
    cost: Mapping[str, int] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=dict)
    facts: tuple[str, ...] = ()
    """Sentences on its kind, its cost, its values, where it goes and when it is in play."""
    notes: tuple[str, ...] = ()
    """Sentences on where the rules differ."""


class CardTexts(Protocol):
    """What the module `games/NAME/card_texts.py` offers."""

    def card_texts(self) -> Iterator[CardText]:
        """Every card, in the language that is spoken."""

    def card_named(self, words: str) -> str | None:
        """The id of the card that a file could name so."""

    def term(self, word: str) -> str | None:
        """One English name for all the words of any language that mean the same in the game."""


def names_of(name: str) -> Names:
    with speaking("fr"):
        return Names(en=name, fr=str(noun(name)))


def find_cards(words: str = "") -> list[CardText]:
    """The cards that the words describe, best first. A game's name in front keeps to that game.

    The words may be in any language. Each way to match is looser than the one before.
    """
    games, wanted = _games_and_rest(tidy(words))
    shown = {(card.game, card.id): card for game in games for card in _index(game, spoken()).cards}
    if not wanted:
        return [*shown.values()]
    for way in (_Index.by_name, _Index.by_phrase, _Index.by_words, _Index.by_beginnings):
        for language in dict.fromkeys([spoken(), *codes()]):
            if found := [card for game in games for card in way(_index(game, language), wanted)]:
                return [shown[card.game, card.id] for card in found]
    if meant := meant_by(wanted, (noun(card.names.en) for card in shown.values())):
        cause = Phrase("no card matches {words}; did you mean {name}?")
    elif len(games) == 1:
        cause = Phrase("no card of {game} matches {words}; try a name, a cost or fewer words")
    else:
        cause = Phrase("no card matches {words}; try a name, a cost or fewer words")
    raise InputError(cause(words=quote(wanted), name=quote(meant or ""), game=GAMES[games[0]]))


def _games_and_rest(words: str) -> tuple[list[str], str]:
    for game, title in GAMES.items():
        if named := re.match(rf"(?:{title}|{game})(?: |$)", words, re.IGNORECASE):
            return [game], words[named.end() :]
    return [*GAMES], words


class _Amount(NamedTuple):
    number: str
    noun: str


class _Index:
    """One game's cards in the language that is spoken when it is made."""

    def __init__(self, texts: CardTexts) -> None:
        self._texts = texts
        self._small_words = {*map(fold, _SMALL_WORDS().split())}
        self.cards = [*texts.card_texts()]

    def by_name(self, wanted: str) -> list[CardText]:
        """The card so named, and after it those with a longer name: the Market, the Market Town."""
        id_, name = self._texts.card_named(wanted), fold(wanted)
        named = [card for card in self.cards if card.id == id_ or name in map(fold, _names(card))]
        words = {*self._read(wanted)}
        longer = (card for card in self.cards if card not in named and self._has_name(card, words))
        return named and [*named, *longer]

    def by_phrase(self, wanted: str) -> list[CardText]:
        """Several words just as a card has them, small ones included: `phase A`."""
        if " " not in wanted or any(map(_is_number, self._read(wanted))):
            return []
        phrase = re.compile(rf"\b{re.escape(wanted)}\b", re.IGNORECASE)
        return [card for card in self.cards if phrase.search(tidy(_whole_text(card)))]

    def by_words(self, wanted: str) -> list[CardText]:
        """Amounts are a cost and values, or failing that what the card takes and gives."""
        amounts, words = self._amounts_and_words(self._read(wanted))

        def matches(card: CardText) -> bool:
            is_traded = "cost" not in words and amounts <= {*pairwise(self._read(card.does))}
            is_told = words <= {*self._read(_whole_text(card))}
            return is_told and (is_traded or amounts <= self._figures(card))

        def distance(card: CardText) -> tuple[int, int]:
            if amounts:
                return len(amounts - self._figures(card)), len(self._figures(card) - amounts)
            return not self._has_name(card, words), not words <= {*self._read(card.does)}

        return sorted(filter(matches, self.cards), key=distance) if amounts or words else []

    def by_beginnings(self, wanted: str) -> list[CardText]:
        """`wind` finds the Windmill."""
        starts = self._read(wanted)

        def matches(card: CardText) -> bool:
            words = self._read(_whole_text(card))
            return all(any(word.startswith(start) for word in words) for start in starts)

        return [*filter(matches, self.cards)] if "".join(starts).isalpha() else []

    def _amounts_and_words(self, tokens: Sequence[str]) -> tuple[set[_Amount], set[str]]:
        """A number goes with a cost or a value named before it, or else with the word after it."""
        counted = {amount.noun for card in self.cards for amount in self._figures(card)}
        amounts, words, left = set(), set(), [*tokens]
        while left:
            first, second = left.pop(0), left[0] if left else ""
            if first in counted and _is_number(second):
                amounts.add(_Amount(left.pop(0), first))
            elif _is_number(first) and second.isalpha():
                amounts.add(_Amount(first, left.pop(0)))
            else:
                words.add(first)
        return amounts, words

    def _figures(self, card: CardText) -> set[_Amount]:
        figures = {**card.cost, **card.values}
        return {_Amount(str(number), self._read(what)[0]) for what, number in figures.items()}

    def _has_name(self, card: CardText, words: set[str]) -> bool:
        return bool(words) and words <= {*self._read(" ".join(_names(card)))}

    def _read(self, text: str) -> list[str]:
        """Numbers, and words in the singular, with one word for all that mean the same."""
        tokens = (t if _is_number(t) else fold(t) for t in _TOKEN.findall(tidy(text)))
        words = (token for token in tokens if token and token not in self._small_words)
        meant = (self._texts.term(word) or _COST.get(word) or word for word in words)
        return [_singular(word) for term in meant for word in term.lower().split()]


@cache
def _index(game: str, language: str) -> _Index:
    texts: CardTexts = importlib.import_module(f"hortus.games.{game}.card_texts")
    with speaking(language):
        return _Index(texts)


def _names(card: CardText) -> tuple[str, ...]:
    return card.id, card.names.en, card.names.fr


def _whole_text(card: CardText) -> str:
    return ". ".join([*_names(card), card.does, *card.facts, *card.notes])


def _is_number(token: str) -> bool:
    return token.removeprefix("-").isdigit()


def _singular(word: str) -> str:
    return re.sub(r"(?<=..)s$", "", re.sub(r"ies$", "y", word))
