"""Putting the display on the neutral heartland, when only one of its cards matters."""

from hortus.games.ora.engine import apply
from hortus.games.ora.neutral import neutral_spaces, owed_to_neutral
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.state import NEUTRAL_SEAT, State
from hortus.games.ora.uses import Commands


def neutral_building(state: State, keep: str | None = None) -> Commands:
    """The BUILD commands of a solo phase. The card with the id `keep` stays uncovered if it can."""
    state, commands = state.copy(), []
    # Only cards of its own kind can cover it, so they have the first choice of the other spaces.
    cloister_first = keep is None or state.rules.cards[keep].cloister
    while owed := owed_to_neutral(state):
        card = min(owed, key=lambda card: (card.cloister != cloister_first, card.id == keep))
        lying = state.seats[NEUTRAL_SEAT].land.cards
        kept = [at for at, other in lying.items() if other.id == keep]
        space = min(neutral_spaces(state, card), key=lambda at: (at in kept, at in lying))
        commands.append(Command(Verb.BUILD, card.id, spaces=(space,)))
        apply(state, commands[-1])
    return tuple(commands)
