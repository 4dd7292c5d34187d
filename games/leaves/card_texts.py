"""The dweller cards and burly, in plain words."""

from collections.abc import Iterator

from hortus.games.catalogue import CardText, Names, names_of
from hortus.games.leaves.cards import BURLY, CARDS, CHOICE_CARDS, KIND_OF
from hortus.games.leaves.dwellers import RESTLESS_SIZE, RUNNER_LENGTH
from hortus.games.leaves.table import BURLY_POINTS, FIRST_RECORD, MAJORITY_POINTS
from hortus.games.words import Vocabulary
from hortus.languages import Phrase, tr

_DOES = {
    "thoughtful": Phrase(
        "Gain a piece for a 2×2 square of one colour. Its spaces cannot serve in another square."
    ),
    "restless": Phrase("Gain a piece for a zone of {size} or more spaces. A zone earns once."),
    "flirty": Phrase(
        "Gain a piece for a 2×2 square whose four spaces all differ in colour. One may be a puddle."
        " Its spaces cannot serve in another square, and the start tile itself is no square."
    ),
    "runner": Phrase(
        "Gain a piece for a zone with {length} spaces in a straight line, in a row or a column."
        " A zone earns once."
    ),
    "host": Phrase(
        "Gain a piece for a zone of any size with 2 or more mushrooms. A zone earns once."
    ),
    "explorer": Phrase(
        "Gain a piece on a mushroom that lies between two others in its row or column, however far"
        " apart. All three must be without a piece."
    ),
    "collector": Phrase(
        "Gain a piece for two mushrooms that touch at a corner, if neither has one. Put it on"
        " either. The other can pair again."
    ),
    "loner": Phrase(
        "Gain a piece on a mushroom when all 8 spaces around it are laid, with no mushroom."
    ),
    "diver": Phrase(
        "Gain a piece for a group of 2 or more puddles joined by sides. A group earns once."
    ),
    "skipper": Phrase(
        "Gain a piece on a coloured space that lies directly between two puddles, in a row or a"
        " column. A space earns once, and the puddles can serve again."
    ),
    "friendly": Phrase(
        "Gain a piece for two puddles that touch at a corner, if neither has one. Put it on either."
        " The other can pair again."
    ),
    "shy": Phrase("Gain a piece on a puddle when all 8 spaces around it are laid, with no puddle."),
}
_RULES_DIFFER = {
    "thoughtful": Phrase(
        "At the table you choose among squares that overlap. BGA chooses for you, and gives a zone"
        " one piece a move at most."
    ),
    "collector": Phrase(
        "At the table the new mushroom gets one piece at most. On BGA it gets one for each"
        " mushroom at its corners that is left without."
    ),
    "friendly": Phrase(
        "At the table the new puddle gets one piece at most. On BGA it gets one for each puddle"
        " at its corners that is left without."
    ),
}
_KINDS = {
    "leaf": Phrase("Leaf dweller."),
    "mushroom": Phrase("Mushroom dweller."),
    "puddle": Phrase("Puddle dweller."),
}
_TERMS = Vocabulary(
    "word", {"color": "colour", "diagonal": "corner", "water": "puddle"}, plurals=True
)

card_named = CARDS.get
term = _TERMS.get


def card_texts() -> Iterator[CardText]:
    yield from map(_dweller, KIND_OF)
    does = tr(
        "Take this card with the first zone of {size} or more spaces. It passes to whoever makes a"
        " zone larger than any before.",
        size=FIRST_RECORD + 1,
    )
    worth = tr(
        "An optional fourth card. It gives no piece, and is worth {points} points at the end.",
        points=BURLY_POINTS,
    )
    yield CardText(
        game="leaves",
        id=BURLY,
        names=_names(BURLY),
        kind="bonus",
        does=does,
        values={"points": BURLY_POINTS},
        facts=(worth,),
    )


def _dweller(card: str) -> CardText:
    facts = [
        _KINDS[KIND_OF[card]](),
        tr("A piece is 1 point, and whoever has most gains {bonus} more.", bonus=MAJORITY_POINTS),
    ]
    if card in CHOICE_CARDS:
        facts.append(tr("Write a choice after the move, as in {card}@1,0.", card=card))
    return CardText(
        game="leaves",
        id=card,
        names=_names(card),
        kind=f"{KIND_OF[card]} dweller",
        does=_DOES[card](size=RESTLESS_SIZE, length=RUNNER_LENGTH),
        values={"points": 1},
        facts=tuple(facts),
        notes=(_RULES_DIFFER[card](),) if card in _RULES_DIFFER else (),
    )


def _names(card: str) -> Names:
    return Names(en=card.capitalize(), fr=names_of(card).fr.capitalize())
