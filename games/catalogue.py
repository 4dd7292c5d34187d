"""Every game's cards in plain words, and finding them by what a player remembers."""

import importlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.position import GAMES
from hortus.games.words import fold, meant_by, quote, tidy

_SMALL_WORDS = frozenset({"a", "an", "and", "card", "for", "of", "that", "the", "value", "with"})
_TOKEN = re.compile(r"(?<!\w)-\d+|\d+|\w+(?:'s)?")


@dataclass(frozen=True, kw_only=True)
class Names:
    en: str
    fr: str | None = None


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
    """Sentences on its cost, its values, where it goes and when it is in play."""
    notes: tuple[str, ...] = ()
    """Sentences on where the rules differ."""


@dataclass(frozen=True)
class Catalogue:
    """What `games/NAME/card_texts.py` exports as CATALOGUE."""

    cards: tuple[CardText, ...]
    other_names: Mapping[str, str]
    """Each gives the id of a card."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Each gives the word that the texts use."""


class _Amount(NamedTuple):
    number: str
    noun: str


def catalogue(game: str) -> Catalogue:
    found: Catalogue = importlib.import_module(f"hortus.games.{game}.card_texts").CATALOGUE
    return found


def find_cards(words: str = "") -> list[CardText]:
    """The cards that the words describe, best first. A game's name in front keeps to that game."""
    games, wanted = _games_and_rest(tidy(words))
    searches = [_Search(catalogue(game), wanted) for game in games]
    for way in (_Search.by_name, _Search.by_phrase, _Search.by_words, _Search.by_beginnings):
        if found := [card for search in searches for card in way(search)]:
            return found
    names = (card.names.en for game in games for card in catalogue(game).cards)
    meant = meant_by(wanted, names)
    advice = f"did you mean {meant!r}?" if meant else "try a name, an id, a cost or fewer words"
    where = f" of {GAMES[games[0]]}" if len(games) == 1 else ""
    raise InputError(f"no card{where} matches {quote(wanted)}; {advice}")


def _games_and_rest(words: str) -> tuple[list[str], str]:
    for game, title in GAMES.items():
        if named := re.match(rf"(?:{title}|{game})(?: |$)", words, re.IGNORECASE):
            return [game], words[named.end() :]
    return [*GAMES], words


class _Search:
    """The ways to match one game's cards, from the strictest to the loosest."""

    def __init__(self, catalogue: Catalogue, wanted: str) -> None:
        self._catalogue, self._wanted = catalogue, wanted
        self._synonyms = {fold(word): meant for word, meant in catalogue.synonyms.items()}
        self._tokens = self._read(wanted)
        self._counted = {a.noun for card in catalogue.cards for a in self._figures(card)}

    def by_name(self) -> list[CardText]:
        """The card so named, and after it those with a longer name: the Market, the Market Town."""
        cards, name = self._catalogue.cards, fold(self._wanted)
        if not self._wanted:
            return [*cards]
        ids = {id_ for other, id_ in self._catalogue.other_names.items() if fold(other) == name}
        named = [card for card in cards if card.id in ids or name in map(fold, _names(card))]
        longer = (card for card in cards if card not in named and self._is_in_name(card))
        return named and [*named, *longer]

    def by_phrase(self) -> list[CardText]:
        """Several words just as a card has them, small ones included: `phase A`."""
        if " " not in self._wanted or any(map(_is_number, self._tokens)):
            return []
        phrase = re.compile(rf"\b{re.escape(self._wanted)}\b", re.IGNORECASE)
        return [card for card in self._catalogue.cards if phrase.search(_whole_text(card))]

    def by_words(self) -> list[CardText]:
        """Amounts are a cost and values, or failing that what the card takes and gives."""
        amounts, words = self._amounts_and_words()

        def matches(card: CardText) -> bool:
            is_traded = "cost" not in words and amounts <= {*pairwise(self._read(card.does))}
            return words <= {*self._text(card)} and (is_traded or amounts <= self._figures(card))

        def distance(card: CardText) -> tuple[int, ...]:
            figures = self._figures(card)
            if amounts:
                return len(amounts - figures), len(figures - amounts)
            return not self._is_in_name(card), not words <= {*self._read(card.does)}

        return sorted(filter(matches, self._catalogue.cards), key=distance) if self._tokens else []

    def by_beginnings(self) -> list[CardText]:
        """`wind` finds the Windmill."""
        return [
            card
            for card in self._catalogue.cards
            if self._tokens
            and all(
                token.isalpha() and any(word.startswith(token) for word in self._text(card))
                for token in self._tokens
            )
        ]

    def _amounts_and_words(self) -> tuple[set[_Amount], set[str]]:
        """A number goes with a cost or a value named before it, or else with the word after it."""
        amounts, words, tokens = set(), set(), [*self._tokens]
        while tokens:
            first, second = tokens.pop(0), tokens[0] if tokens else ""
            if first in self._counted and _is_number(second):
                amounts.add(_Amount(tokens.pop(0), first))
            elif _is_number(first) and second.isalpha():
                amounts.add(_Amount(first, tokens.pop(0)))
            else:
                words.add(first)
        return amounts, words

    def _figures(self, card: CardText) -> set[_Amount]:
        figures = {**card.cost, **card.values}
        return {_Amount(str(number), self._read(noun)[0]) for noun, number in figures.items()}

    def _is_in_name(self, card: CardText) -> bool:
        return bool(self._tokens) and {*self._tokens} <= {*self._read(" ".join(_names(card)))}

    def _text(self, card: CardText) -> list[str]:
        return self._read(_whole_text(card))

    def _read(self, words: str) -> list[str]:
        """Numbers, and words in the singular, with one word for all that mean the same."""
        tokens = (t if _is_number(t) else fold(t) for t in _TOKEN.findall(words))
        meant = (word for t in tokens for word in self._synonyms.get(t, t).lower().split())
        return [word for word in map(_singular, meant) if word and word not in _SMALL_WORDS]


def _names(card: CardText) -> Iterator[str]:
    return filter(None, (card.id, card.names.en, card.names.fr))


def _whole_text(card: CardText) -> str:
    return ". ".join([*_names(card), card.kind, card.does, *card.facts, *card.notes])


def _is_number(token: str) -> bool:
    return token.removeprefix("-").isdigit()


def _singular(word: str) -> str:
    return re.sub(r"ies$", "y", word).removesuffix("s")
