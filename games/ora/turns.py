"""Within a turn: the one main action, and the follow-ups that it opens."""

from hortus.games.errors import IllegalError
from hortus.games.ora.notation import Verb
from hortus.games.ora.state import Breach, FollowUp, Site, State
from hortus.languages import Phrase, tr

_BONUS_ACTIONS = (Verb.USE, Verb.BUILD, Verb.WITH_PRIOR)


def begin_action(state: State, verb: Verb) -> None:
    if state.phase == "settlement":
        raise IllegalError(
            tr(
                "no action is taken in settlement phase {phase_letter}",
                phase_letter=state.phase_letter,
            )
        )
    if state.progress.acted:
        raise IllegalError(tr("the action is already taken, and COMMIT must end it first"))
    if state.phase == "bonus" and verb not in _BONUS_ACTIONS:
        raise IllegalError(tr("the bonus round's action is to build or to place the prior"))
    if verb is not Verb.USE:
        check_no_prior_waits(state)
    state.progress = state.progress._replace(acted=True, with_prior=False)


def check_no_prior_waits(state: State) -> None:
    if state.progress.with_prior:
        raise IllegalError(tr("after WITH_PRIOR, the action must be a USE"))


def offer(state: State, source: Site | None, *follow_ups: FollowUp) -> None:
    """Open these follow-ups, in place of any that were open."""
    state.progress = state.progress._replace(
        offers=frozenset(follow_ups), source=source if follow_ups else None, lapsed=False
    )


def is_offered(state: State, follow_up: FollowUp) -> bool:
    """Whether the follow-up is open, and no purchase of land has ended the action."""
    return follow_up in state.progress.offers and not state.progress.lapsed


def take_offer(state: State, follow_up: FollowUp) -> bool:
    """Use up a follow-up, or say that it is not on offer."""
    progress = state.progress
    if follow_up not in progress.offers:
        return False
    if progress.lapsed:
        tolerate(state, Breach(Phrase("the purchase of land has ended the action")))
    state.progress = progress._replace(offers=progress.offers - {follow_up}, lapsed=False)
    return True


def tolerate(state: State, breach: Breach) -> None:
    """Refuse a move, unless the rules let it pass with a warning."""
    if not state.rules.tolerant:
        raise IllegalError(str(breach))
    state.tolerated = breach
