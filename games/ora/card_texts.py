"""The buildings and settlements in plain words, by the printed rules."""

from collections.abc import Iterator

from hortus.games.catalogue import CardText, names_of
from hortus.games.ora.cards import CARD_WORDS, CARDS, Card
from hortus.games.ora.function_texts import food_and_energy, function_text
from hortus.games.ora.functions import RAISES_CONTRACT_PRICE, Effect
from hortus.games.ora.goods import GOOD_NAMES, halves
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.rules import KENNERSPIEL, PRINTED, Rules
from hortus.games.words import Vocabulary
from hortus.languages import Phrase, noun, one_of, tr

_KINDS = {
    "building": Phrase("Building."),
    "cloister building": Phrase("Cloister building."),
    "settlement": Phrase("Settlement."),
}
_COUNTRIES = {
    None: Phrase("In France and Ireland"),
    "france": Phrase("In France"),
    "ireland": Phrase("In Ireland"),
}
_TERMS = Vocabulary(
    "word",
    {word: word for word in ("economic", "dwelling", "food", "energy")}
    | {"econ": "economic", "dwell": "dwelling", "harbour": "harbor", "hill": "hillside"},
    plurals=True,
)
_CODE_LETTERS = 2


def card_texts() -> Iterator[CardText]:
    return map(_text, CARDS.values())


def card_named(words: str) -> str | None:
    named = CARD_WORDS.get(words)
    return named[0] if named else None


def term(word: str) -> str | None:
    """Not a good's code, since `or` and `be` are words too."""
    good = GOOD_NAMES.get(word) if len(word) > _CODE_LETTERS else None
    return _TERMS.get(word) if good is None else good.singular


def price_of(card: Card) -> str:
    return ", ".join(food_and_energy(card.food, 2 * card.energy)) or str(card.cost)


def _text(card: Card) -> CardText:
    kind = "cloister building" if card.cloister else card.kind
    cost = {good.plural: count for good, count in card.cost.items()}
    cost |= {"food": card.food, "energy": card.energy}
    return CardText(
        game="ora",
        id=card.id,
        names=names_of(card.name),
        kind=kind,
        does=what_it_does(card, PRINTED),
        cost={what: count for what, count in cost.items() if count},
        values={"economic": card.economic, "dwelling": card.dwelling},
        facts=(_KINDS[kind](), *_facts(card)),
        notes=tuple(_differences(card)),
    )


def what_it_does(card: Card, rules: Rules, half_points: int | None = None) -> str:
    """`half_points` is what a cloister building counts, if not as in a game for four."""
    if card.is_settlement:
        return tr("At the end it scores its own dwelling value, and that of every space beside it.")
    per_cloister = half_points or _half_points_per_cloister(players=4)
    sentences = [function_text(rules.functions[card.id], per_cloister)]
    if card.id in RAISES_CONTRACT_PRICE:
        sentences.append(tr("Once it is built, a work contract costs 2 coins."))
    return " ".join(sentences)


def _half_points_per_cloister(players: int) -> int:
    return mode_of(Config(players, "france", "long"), PRINTED).half_points_per_cloister


def _facts(card: Card) -> Iterator[str]:
    if not card.is_basic:
        yield tr("Costs {price}.", price=price_of(card))
    yield tr(
        "Economic {economic}, dwelling {dwelling}.", economic=card.economic, dwelling=card.dwelling
    )
    if card.is_basic:
        yield tr("Every player starts with one.")
        return
    yield tr("Goes on {terrains}.", terrains=one_of(noun(str(t)) for t in card.terrains))
    if card.is_settlement and card.stage == "start":
        entry = Phrase("In every hand from the start.")
    elif card.is_settlement:
        entry = Phrase("In every hand from phase {phase}.")
    elif card.stage == "start":
        entry = Phrase("{where} from the start, marked for {players} or more players.")
    else:
        entry = Phrase("{where} from phase {phase}, marked for {players} or more players.")
    yield entry(where=_COUNTRIES[card.country](), phase=card.stage, players=card.min_players)


def _differences(card: Card) -> Iterator[str]:
    online = KENNERSPIEL.cards[card.id]
    if online.cost != card.cost:
        yield tr("Cost on Kennerspiel: {price}.", price=price_of(online))
    if online.dwelling != card.dwelling:
        yield tr("On Kennerspiel its dwelling value is {dwelling}.", dwelling=online.dwelling)
    if what_it_does(card, KENNERSPIEL) != what_it_does(card, PRINTED):
        yield tr("On Kennerspiel: {does}", does=what_it_does(card, KENNERSPIEL))
    effect = PRINTED.functions[card.id].effect if card.is_building else None
    if effect is Effect.FREE_LAND and not KENNERSPIEL.free_land_leaves_piles:
        yield tr("On Kennerspiel the two tiles also stay on their piles.")
    if effect is Effect.POINTS_FOR_CLOISTER:
        yield tr(
            "A cloister building counts {two} in the long two-player game, with the total rounded"
            " down, and {solo} in the solo game.",
            two=halves(_half_points_per_cloister(players=2)),
            solo=halves(_half_points_per_cloister(players=1)),
        )
