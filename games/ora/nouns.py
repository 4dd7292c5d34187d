"""The names that `languages.noun` is asked for, which every catalogue must have."""

from hortus.games.ora.cards import CARDS

NOUNS = tuple(dict.fromkeys(card.name for card in CARDS.values()))
