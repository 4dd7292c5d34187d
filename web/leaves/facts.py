"""What every scene needs to know of a position, worked out once for all the taps on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hortus.games.catalogue import find_cards
from hortus.games.errors import AmbiguousError
from hortus.games.leaves.cards import KIND_OF
from hortus.games.leaves.position import LeavesPosition
from hortus.languages import noun
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.web.game import Drawing
from hortus.web.leaves import drawing


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    does: str
    picture: Drawing | None


class Facts(NamedTuple):
    standing: Standing
    """Its notes may be in another language."""
    is_in_doubt: bool
    """No move can be made until it is known where a picture's pieces lie."""


@lru_cache(maxsize=16)
def facts(position: LeavesPosition) -> Facts:
    try:
        return Facts(standing_of(position), is_in_doubt=False)
    except AmbiguousError:
        return Facts(standing_of(position, strict=False), is_in_doubt=True)


def cards() -> dict[str, Card]:
    return {
        card.id: Card(
            card.id,
            card_name(card.id),
            card.does,
            drawing.token(KIND_OF[card.id]) if card.id in KIND_OF else None,
        )
        for card in find_cards("leaves")
    }


def card_name(card: str) -> str:
    return noun(card).capitalize()


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"
