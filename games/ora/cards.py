"""The cards: buildings, settlements, forests and moors."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Literal, cast

from hortus.games.ora import card_values
from hortus.games.ora.goods import NOTHING, Country, Goods
from hortus.games.words import Vocabulary

Stage = Literal["basic", "start", "A", "B", "C", "D"]
Kind = Literal["building", "settlement", "landscape"]

COLOURS = ("R", "G", "B", "W")


class Terrain(Enum):
    WATER = "W"
    COAST = "C"
    PLAINS = "P"
    HILLSIDE = "H"
    MOUNTAIN = "M"

    __hash__ = object.__hash__  # Enum's own is written in Python, and lands hash these often.

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False, slots=True)
class Card:
    """Anything that lies on a space. Cards with one id are equal, whatever their values."""

    id: str
    """With no colour: `G07`, `S02` for a settlement, `L01` for a basic building."""
    name: str
    kind: Kind
    stage: Stage
    terrains: tuple[Terrain, ...]
    economic: int = 0
    dwelling: int = 0
    cloister: bool = False
    cost: Goods = NOTHING
    food: int = 0
    energy: int = 0
    """A settlement costs food and whole energy. A building costs `cost`."""
    min_players: int = 1
    country: Country | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.id} {self.name}>"

    @property
    def is_building(self) -> bool:
        return self.kind == "building"

    @property
    def is_settlement(self) -> bool:
        return self.kind == "settlement"

    @property
    def is_landscape(self) -> bool:
        """A forest or a moor."""
        return self.kind == "landscape"

    @property
    def is_basic(self) -> bool:
        """One of the three buildings printed on every heartland."""
        return self.kind == "building" and self.stage == "basic"

    @property
    def is_personal(self) -> bool:
        """Every player has a copy, and a log writes its id with their colour."""
        return self.is_settlement or self.is_basic

    def id_for(self, colour: str | None) -> str:
        """The id as a log writes it: `SG2` for green's `S02`."""
        return f"{self.id[0]}{colour}{self.id[2]}" if colour and self.is_personal else self.id


def _buildings() -> Iterator[Card]:
    countries: dict[str, Country] = {"F": "france", "I": "ireland"}
    for line in card_values.BUILDINGS.strip().splitlines():
        id_, stage, players, cost, terrains, cloister, economic, dwelling, *name = line.split()
        parts = [] if cost == "-" else cost.split("+")
        yield Card(
            id=id_,
            name=" ".join(name),
            kind="building",
            stage=cast(Stage, stage),
            terrains=tuple(map(Terrain, terrains)),
            economic=int(economic),
            dwelling=int(dwelling),
            cloister=cloister == "yes",
            cost=Goods.read("".join(part[-2:] * int(part[:-2]) for part in parts)),
            min_players=int(players),
            country=countries.get(id_[0]),
        )


def _settlements() -> Iterator[Card]:
    for line in card_values.SETTLEMENTS.strip().splitlines():
        id_, stage, food, energy, terrains, economic, dwelling, *name = line.split()
        yield Card(
            id=id_,
            name=" ".join(name),
            kind="settlement",
            stage=cast(Stage, stage),
            terrains=tuple(map(Terrain, terrains)),
            economic=int(economic),
            dwelling=int(dwelling),
            food=int(food),
            energy=int(energy),
        )


def _landscape(name: str) -> Card:
    return Card(id=name, name=name, kind="landscape", stage="basic", terrains=(Terrain.PLAINS,))


CARDS: Mapping[str, Card] = {card.id: card for card in (*_buildings(), *_settlements())}
"""Every building and settlement by id, with its printed values."""
BUILDINGS = tuple(card for card in CARDS.values() if card.is_building and not card.is_basic)
SETTLEMENTS = tuple(card for card in CARDS.values() if card.is_settlement)

FOREST, MOOR = _landscape("forest"), _landscape("moor")
CLAY_MOUND, FARMYARD, CLOISTER_OFFICE = CARDS["L01"], CARDS["L02"], CARDS["L03"]

TWINS = {"G22": "F29", "F29": "G22", "F14": "F31", "F31": "F14"}
"""The Quarry and the Grapevine each come twice, under two ids."""


def cards_with(changes: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Card]:
    """The table of cards under rules that change some values: `{"I35": {"dwelling": 2}}`."""
    return {**CARDS, **{id_: replace(CARDS[id_], **values) for id_, values in changes.items()}}


def _spellings() -> dict[str, tuple[str, str | None]]:
    """Each way to write a card, with the id and the colour that it stands for."""
    # Reversed, so that a name shared by twins means the first of them.
    plain = {card.name: card.id for card in reversed(list(CARDS.values()))}
    for names in (card_values.FRENCH_NAMES, card_values.GERMAN_NAMES):
        plain |= {name: id_ for id_, name in reversed(names.items())}
    plain |= {id_: id_ for id_ in CARDS}
    personal = [card for card in CARDS.values() if card.is_personal]
    return {
        **{word: (id_, None) for word, id_ in plain.items()},
        **{card.id_for(colour): (card.id, colour) for card in personal for colour in COLOURS},
    }


CARD_WORDS = Vocabulary("card", _spellings(), plurals=True)
"""Ids and names. Each means an id of `CARDS`, and the colour if the word has one."""
