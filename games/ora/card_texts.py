"""The buildings and settlements in plain words, by the printed rules."""

from collections.abc import Iterator

from hortus.games.catalogue import CardText, Catalogue, Names
from hortus.games.ora.card_values import FRENCH_NAMES
from hortus.games.ora.cards import CARD_WORDS, CARDS, Card
from hortus.games.ora.function_texts import function_text, listed
from hortus.games.ora.functions import RAISES_CONTRACT_PRICE, Effect
from hortus.games.ora.goods import GOOD_NAMES, halves
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.rules import KENNERSPIEL, PRINTED, Rules

_SETTLEMENT = "At the end it scores its own dwelling value, and that of every space beside it."
_CONTRACT_PRICE = "Once it is built, a work contract costs 2 coins."


def price_of(card: Card) -> str:
    if card.is_building:
        return str(card.cost)
    return ", ".join(f"{count} {what}" for what, count in _cost(card).items())


def _text(card: Card) -> CardText:
    return CardText(
        game="ora",
        id=card.id,
        names=Names(en=card.name, fr=FRENCH_NAMES.get(card.id)),
        kind="cloister building" if card.cloister else card.kind,
        does=_does(card, PRINTED),
        cost=_cost(card),
        values={"economic": card.economic, "dwelling": card.dwelling},
        facts=tuple(_facts(card)),
        notes=tuple(_differences(card)),
    )


def _does(card: Card, rules: Rules) -> str:
    if card.is_settlement:
        return _SETTLEMENT
    does = function_text(rules.functions[card.id], _half_points_per_cloister(4))
    return f"{does} {_CONTRACT_PRICE}" if card.id in RAISES_CONTRACT_PRICE else does


def _half_points_per_cloister(players: int) -> int:
    return mode_of(Config(players, "france", "long"), PRINTED).half_points_per_cloister


def _cost(card: Card) -> dict[str, int]:
    goods = {good.plural: count for good, count in card.cost.items()}
    return {k: n for k, n in {**goods, "food": card.food, "energy": card.energy}.items() if n}


def _facts(card: Card) -> Iterator[str]:
    if not card.is_basic:
        yield f"Costs {price_of(card)}."
    yield f"Economic {card.economic}, dwelling {card.dwelling}."
    if card.is_basic:
        yield "Every player starts with one."
        return
    yield f"Goes on {listed(map(str, card.terrains), 'or')}."
    when = "from the start" if card.stage == "start" else f"from phase {card.stage}"
    if card.is_settlement:
        yield f"In every hand {when}."
        return
    country = card.country.title() if card.country else "France and Ireland"
    yield f"In {country} {when}, marked for {card.min_players} or more players."


def _differences(card: Card) -> Iterator[str]:
    online = KENNERSPIEL.cards[card.id]
    if online.cost != card.cost:
        yield f"On Kennerspiel it costs {online.cost}."
    if online.dwelling != card.dwelling:
        yield f"On Kennerspiel its dwelling value is {online.dwelling}."
    if _does(card, KENNERSPIEL) != _does(card, PRINTED):
        yield f"On Kennerspiel: {_does(card, KENNERSPIEL)}"
    effect = PRINTED.functions[card.id].effect if card.is_building else None
    if effect is Effect.FREE_LAND and not KENNERSPIEL.free_land_leaves_piles:
        yield "On Kennerspiel the two tiles also stay on their piles."
    if effect is Effect.POINTS_FOR_CLOISTER:
        two, solo = (halves(_half_points_per_cloister(players)) for players in (2, 1))
        yield (
            f"A cloister building counts {two} in the long two-player game, with the total rounded"
            f" down, and {solo} in the solo game."
        )


CATALOGUE = Catalogue(
    tuple(map(_text, CARDS.values())),
    other_names={name: id_ for name, (id_, _) in CARD_WORDS.names.items()},
    synonyms={name: good.singular for name, good in GOOD_NAMES.names.items() if len(name) > 2}
    | {"econ": "economic", "dwell": "dwelling", "harbour": "harbor", "hill": "hillside"},
)
