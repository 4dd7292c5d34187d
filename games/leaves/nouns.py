"""The names that `languages.noun` is asked for, which every catalogue must have."""

from hortus.games.leaves.cards import DWELLERS

NOUNS = (*(card for cards in DWELLERS.values() for card in cards), "burly")
