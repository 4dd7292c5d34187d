"""The solver's sentences without ids and coordinates. The board shows places on the land."""

import re
from functools import cache

from hortus.games.ora.cards import CARD_WORDS, CARDS
from hortus.games.ora.layout_steps import BEST_SPACES
from hortus.languages import Phrase, noun, spoken
from hortus.languages.catalogue import catalogue

_ROW = r"-?\d+"
_SPACE = rf"{_ROW},{_ROW}"
_ID = r"[GFI]\d\d|[LS][RGBW0]\d"
_PLACES = (
    (Phrase("{use}, clearing {space}"), r"(?<=\{use\}).*"),
    (Phrase("Move the {card} from {was} to {at}"), r" \S+ \{was\}.*\{at\}"),
    (Phrase("fell trees at {space}"), r" \S+ \{space\}"),
    (Phrase("coast plot in rows {row} and {lower}"), r" \S+ \S+ \{row\}.*"),
    (Phrase("hills district in row {row}"), r" \S+ \S+ \{row\}"),
    (BEST_SPACES, r".*"),
)
"""Messages that name a place, and where in each. Any translation then tells its own words."""
_FILLINGS = {
    "space": rf"{_SPACE}(?: \w+ {_SPACE})*",
    "was": _SPACE,
    "at": _SPACE,
    "row": _ROW,
    "lower": _ROW,
    "totals": ".*",
}


def without_codes(text: str) -> str:
    text = re.sub(rf" \((?:{_ID})\)", "", _places(spoken()).sub("", text))
    return re.sub(rf"\b(?:{_ID})\b", _card_name, text)


def _card_name(found: re.Match[str]) -> str:
    meant = CARD_WORDS.get(found[0])
    return noun(CARDS[meant[0]].name) if meant else found[0]


@cache
def _places(language: str) -> re.Pattern[str]:
    patterns = []
    for phrase, part in _PLACES:
        for words in re.findall(part, catalogue(language).gettext(phrase.message)):
            pattern = re.escape(words)
            for name, filling in _FILLINGS.items():
                pattern = pattern.replace(re.escape(f"{{{name}}}"), filling)
            patterns.append(pattern)
    return re.compile("|".join(patterns))
