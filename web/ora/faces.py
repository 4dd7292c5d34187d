"""Cards and goods as the page shows them: by name and picture, never by id or code."""

from collections.abc import Sequence
from dataclasses import dataclass

from hortus.games.ora.card_texts import price_of, what_it_does
from hortus.games.ora.cards import Card
from hortus.games.ora.function_texts import food_and_energy
from hortus.games.ora.goods import Good, Goods, halves
from hortus.games.ora.rules import Rules
from hortus.games.ora.wheel import Indicator, indicator_name
from hortus.languages import Phrase, noun, one_of, tr

COLOUR_NAMES = {
    "R": Phrase("Red"),
    "G": Phrase("Green"),
    "B": Phrase("Blue"),
    "W": Phrase("White"),
}


@dataclass(frozen=True)
class Amount:
    icon: str
    count: str
    words: str


@dataclass(frozen=True)
class Face:
    name: str
    kind: str
    """`building`, `cloister`, `settlement`, `forest` or `moor`."""
    economic: int
    dwelling: int
    cost: Sequence[Amount]


@dataclass(frozen=True)
class CardInfo:
    face: Face
    does: str
    facts: str


def capitalised(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}"


def icon_of(indicator: Indicator) -> str:
    return indicator.name.lower() if isinstance(indicator, Good) else "joker"


def name_of(thing: Card | Indicator) -> str:
    return capitalised(noun(thing.name if isinstance(thing, Card) else indicator_name(thing)))


def amounts(goods: Goods) -> list[Amount]:
    return [Amount(icon_of(good), str(count), good.counted(count)) for good, count in goods.items()]


def nourishment(food: int, half_energy: int) -> list[Amount]:
    eaten = [Amount("food", str(food), words) for words in food_and_energy(food, 0)]
    burnt = food_and_energy(0, half_energy)
    return eaten + [Amount("energy", halves(half_energy), words) for words in burnt]


def face(card: Card) -> Face:
    kind = card.id if card.is_landscape else "cloister" if card.cloister else card.kind
    cost = amounts(card.cost) + nourishment(card.food, 2 * card.energy)
    return Face(name_of(card), kind, card.economic, card.dwelling, cost)


def card_info(card: Card, rules: Rules, half_points_per_cloister: int | None = None) -> CardInfo:
    if card.is_landscape:
        return CardInfo(face(card), "", "")
    values = {"economic": card.economic, "dwelling": card.dwelling}
    facts = [tr("Economic {economic}, dwelling {dwelling}.", **values)]
    if not card.is_basic:
        terrains = one_of(noun(str(terrain)) for terrain in card.terrains)
        facts.insert(0, tr("Costs {price}.", price=price_of(card)))
        facts.append(tr("Goes on {terrains}.", terrains=terrains))
    if card.cloister:
        facts.append(tr("Cloister building."))
    does = what_it_does(card, rules, half_points_per_cloister)
    return CardInfo(face(card), does, " ".join(facts))
