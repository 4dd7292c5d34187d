"""The page's own messages, in the language of the request."""

import json
import re
from functools import cache
from pathlib import Path

from hortus.languages import spoken
from hortus.languages.catalogue import catalogue
from hortus.web.calls import Call

_STATIC = Path(__file__).parents[1] / "static"
_TEXT = r'"(?:[^"\\]|\\.)*"'
_MESSAGE = re.compile(rf"\btrn?\(\s*({_TEXT})(?:,\s*({_TEXT}))?")


def words(_: Call) -> dict[str, list[str]]:
    """For each English message its translation, and then that of its plural."""
    own = catalogue(spoken())
    return {
        one: [own.ngettext(one, several, n) for n in (1, 2)] if several else [own.gettext(one)]
        for one, several in _messages()
    }


@cache
def _messages() -> set[tuple[str, str]]:
    scripts = (path.read_text(encoding="utf-8") for path in _STATIC.rglob("*.js"))
    found = (literals for script in scripts for literals in _MESSAGE.findall(script))
    return {(json.loads(one), json.loads(several or '""')) for one, several in found}
