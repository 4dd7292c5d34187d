"""The cards in play, and the rules they are played by."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from hortus.games.errors import InputError
from hortus.games.words import Vocabulary, fold, in_english
from hortus.languages import noun, tr

Rules = Literal["table", "bga"]
Kind = Literal["leaf", "mushroom", "puddle"]

RULES = Vocabulary[Rules]("rules", {"table": "table", "bga": "bga"})
DWELLERS: dict[Kind, tuple[str, ...]] = {
    "leaf": ("thoughtful", "restless", "flirty", "runner"),
    "mushroom": ("host", "explorer", "collector", "loner"),
    "puddle": ("diver", "skipper", "friendly", "shy"),
}
KINDS = tuple(DWELLERS)
KIND_OF = {card: kind for kind, cards in DWELLERS.items() for card in cards}
BURLY = "burly"
CARDS = Vocabulary(
    "card", {**{card: card for card in (*KIND_OF, BURLY)}, "meticulous": "thoughtful"}, plurals=True
)

CHOICE_CARDS = ("thoughtful", "flirty", "collector", "friendly")
"""A move writes these cards' pieces as suffixes."""
MARKED_CARDS = (*CHOICE_CARDS, "explorer")
"""Where these cards' pieces lie bears on later moves, and the tiles alone do not show it."""


@dataclass(frozen=True)
class Cards:
    """One dweller card of each kind. The defaults are those of a first game."""

    leaf: str = "thoughtful"
    mushroom: str = "host"
    puddle: str = "diver"
    burly: bool = False

    @property
    def dwellers(self) -> dict[Kind, str]:
        return {"leaf": self.leaf, "mushroom": self.mushroom, "puddle": self.puddle}

    @property
    def names(self) -> list[str]:
        return [*self.dwellers.values(), *([BURLY] if self.burly else [])]


def cards_named(texts: Iterable[str]) -> list[str]:
    """Each text may list several, as in `runner, host and shy`."""
    words = (word for text in texts for word in re.findall(r"[^\s,;+&/]+", text))
    return [
        CARDS.read(word) for word in words if "and" not in (fold(word), *in_english(fold(word)))
    ]


def read_cards(texts: Iterable[str]) -> Cards:
    """The cards named, in any order."""
    named = cards_named(texts)
    dwellers = []
    for kind, cards in DWELLERS.items():
        of_kind = [card for card in named if card in cards]
        if len(of_kind) != 1:
            values = {"kind": noun(kind), "cards": ", ".join(map(noun, cards))}
            if of_kind:
                raise InputError(
                    tr(
                        "one {kind} card is needed ({cards}); found {found}",
                        found=len(of_kind),
                        **values,
                    )
                )
            raise InputError(tr("one {kind} card is needed ({cards}); found none", **values))
        dwellers += of_kind
    leaf, mushroom, puddle = dwellers
    return Cards(leaf, mushroom, puddle, BURLY in named)
