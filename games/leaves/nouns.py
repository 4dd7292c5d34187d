"""The names that `languages.noun` is asked for, which every catalogue must have."""

from hortus.games.leaves.cards import BURLY, KIND_OF
from hortus.games.leaves.tiles import COLOURS

NOUNS = (*KIND_OF, BURLY, *COLOURS.values(), "puddle", "mushroom", "leaf")
