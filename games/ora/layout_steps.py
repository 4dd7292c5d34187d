"""The sentences that tell a layout's steps. A try may quote them, in any language."""

import re
from functools import cache

from hortus.games.words import tidy
from hortus.languages import Phrase
from hortus.languages.catalogue import catalogue, codes

CLEARING = Phrase("{step}, clearing the {landscape}")
PAYING = Phrase("{step}, and pay {goods}")
LEAVE_OUT = Phrase("Leave out: {cards}.")
NO_CHANGE = Phrase("Leave the land as it is.")
BEST_SPACES = Phrase("Its best spaces: {totals}.")


def without_remarks(line: str) -> str:
    """A tidied line, less what `solve` prints beside its steps and what follows from them."""
    line = re.sub(f"(?:{_openings(BEST_SPACES)}).*", "", line, flags=re.I)
    remarks = _openings(CLEARING, PAYING, LEAVE_OUT, NO_CHANGE)
    return re.sub(f"(?:{remarks})[^;.]*", "", line, flags=re.I)


def says_that_is_all(line: str) -> bool:
    return re.search(_openings(LEAVE_OUT, NO_CHANGE), line, re.I) is not None


@cache
def _openings(*phrases: Phrase) -> str:
    """A pattern for the first fixed words of any of them."""
    templates = (catalogue(code).gettext(one.message) for one in phrases for code in codes())
    words = (tidy(template.removeprefix("{step}").partition("{")[0]) for template in templates)
    return "|".join(re.escape(opening.rstrip(".")).replace(r"\ :", " ?:") for opening in words)
