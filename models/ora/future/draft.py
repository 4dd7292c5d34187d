"""A decision as a model gives it: the commands are known, but not their order."""

from collections.abc import Iterable
from typing import NamedTuple

from hortus.games.ora.engine import CLEARINGS
from hortus.games.ora.goods import Goods
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.state import State
from hortus.models.ora.counting.outlook import is_link


class Draft(NamedTuple):
    first: tuple[Command, ...]
    contract: Goods | None
    """What pays for a work contract, if one is made."""
    neutral_card: str | None
    """The building that the neutral prior is hired for."""
    action: tuple[Command, ...]
    last: tuple[Command, ...]


class Theme(NamedTuple):
    """What a move is about. Of the moves with one theme, only the best is worth listing."""

    built: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    cleared: frozenset[Verb] = frozenset()
    settled: frozenset[str] = frozenset()


def theme_of(state: State, commands: Iterable[Command]) -> Theme:
    """The buildings that a move builds; or else all that it uses, clears and settles."""
    commands = tuple(commands)

    def cards(verb: Verb) -> frozenset[str]:
        return frozenset(command.card for command in commands if command.verb is verb)

    if state.phase != "settlement" and (built := cards(Verb.BUILD)):
        return Theme(built=built)
    used = frozenset(card for card in cards(Verb.USE) if not is_link(state.rules.functions[card]))
    cleared = frozenset(command.verb for command in commands if command.verb in CLEARINGS)
    return Theme(used=used, cleared=cleared, settled=cards(Verb.SETTLE))
