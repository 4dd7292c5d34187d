"""The names that `languages.noun` is asked for, which every catalogue must have."""

from hortus.games.ora.cards import CARDS, FOREST, MOOR, Terrain
from hortus.games.ora.goods import Good

NOUNS = tuple(
    dict.fromkeys(
        (
            *(card.name for card in (*CARDS.values(), FOREST, MOOR)),
            *(name for good in Good for name in (good.singular, good.plural)),
            *map(str, Terrain),
            *("joker", "district", "plot", "work contract", "France", "Ireland"),
        )
    )
)
