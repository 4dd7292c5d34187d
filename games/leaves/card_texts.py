"""The dweller cards and burly, in plain words."""

from hortus.games.catalogue import CardText, Catalogue, Names
from hortus.games.leaves.cards import BURLY, CARDS, CHOICE_CARDS, KIND_OF
from hortus.games.leaves.dwellers import RESTLESS_SIZE, RUNNER_LENGTH
from hortus.games.leaves.table import BURLY_POINTS, FIRST_RECORD, MAJORITY_POINTS

_DOES = {
    "thoughtful": (
        "Gain a piece for a 2×2 square of one colour. Its spaces cannot serve in another square."
    ),
    "restless": f"Gain a piece for a zone of {RESTLESS_SIZE} or more spaces. A zone earns once.",
    "flirty": (
        "Gain a piece for a 2×2 square whose four spaces all differ in colour. One may be a puddle."
        " Its spaces cannot serve in another square, and the start tile itself is no square."
    ),
    "runner": (
        f"Gain a piece for a zone with {RUNNER_LENGTH} spaces in a straight line, in a row or a"
        " column. A zone earns once."
    ),
    "host": "Gain a piece for a zone of any size with 2 or more mushrooms. A zone earns once.",
    "explorer": (
        "Gain a piece on a mushroom that lies between two others in its row or column, however far"
        " apart. All three must be without a piece."
    ),
    "collector": (
        "Gain a piece for two mushrooms that touch at a corner, if neither has one. Put it on"
        " either. The other can pair again."
    ),
    "loner": "Gain a piece on a mushroom when all 8 spaces around it are laid, with no mushroom.",
    "diver": "Gain a piece for a group of 2 or more puddles joined by sides. A group earns once.",
    "skipper": (
        "Gain a piece on a coloured space that lies directly between two puddles, in a row or a"
        " column. A space earns once, and the puddles can serve again."
    ),
    "friendly": (
        "Gain a piece for two puddles that touch at a corner, if neither has one. Put it on either."
        " The other can pair again."
    ),
    "shy": "Gain a piece on a puddle when all 8 spaces around it are laid, with no puddle.",
}
_SEVERAL_PARTNERS = (
    "At the table the new {0} gets one piece at most. On BGA it gets one for each {0} at its"
    " corners that is left without."
)
_RULES_DIFFER = {
    "thoughtful": (
        "At the table you choose among squares that overlap. BGA chooses for you, and gives a zone"
        " one piece a move at most."
    ),
    "collector": _SEVERAL_PARTNERS.format("mushroom"),
    "friendly": _SEVERAL_PARTNERS.format("puddle"),
}


def _dweller(card: str) -> CardText:
    kind = KIND_OF[card]
    facts = [f"A piece is 1 point, and the most {kind} pieces win {MAJORITY_POINTS} more."]
    if card in CHOICE_CARDS:
        facts.append(f"Where there is a choice, write it after the move, as in {card}@1,0.")
    return CardText(
        game="leaves",
        id=card,
        names=Names(en=card.capitalize()),
        kind=f"{kind} dweller",
        does=_DOES[card],
        values={"points": 1},
        facts=tuple(facts),
        notes=(_RULES_DIFFER[card],) if card in _RULES_DIFFER else (),
    )


_BURLY = CardText(
    game="leaves",
    id=BURLY,
    names=Names(en=BURLY.capitalize()),
    kind="optional fourth card",
    does=(
        f"Take this card with the first zone of {FIRST_RECORD + 1} or more spaces. It passes to"
        " whoever makes a zone larger than any before."
    ),
    values={"points": BURLY_POINTS},
    facts=(f"It gives no piece, and is worth {BURLY_POINTS} points at the end.",),
)

CATALOGUE = Catalogue(
    (*map(_dweller, KIND_OF), _BURLY),
    other_names=CARDS.names,
    synonyms={"color": "colour", "colors": "colour", "diagonal": "corner", "water": "puddle"},
)
