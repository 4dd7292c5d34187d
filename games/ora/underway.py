"""Whether a typed action under way could have arisen on its table.

Bounds and advice trust that every open follow-up has a building behind it.
"""

from collections.abc import Iterable, Iterator

from hortus.games.errors import InputError
from hortus.games.ora.cards import Card
from hortus.games.ora.functions import Effect
from hortus.games.ora.modes import NEUTRAL_START
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Progress, Site, State
from hortus.games.ora.using import OFFERS_OF
from hortus.languages import noun, tr

_Building = tuple[Card, Site | None]
"""A card and where it stands; None in the display."""

_WITHOUT_A_USE = frozenset({FollowUp.ANSWER, FollowUp.USE_CONTRACTED, FollowUp.USE_NEW})
_SOURCE_STAYS = (Effect.SETTLE, Effect.FELL_AND_CUT, Effect.FREE_LAND)
"""Once these follow-ups are taken, their building is still the source."""
_LEAD_UNSEEN = {Effect.USE_PRIORED, Effect.USE_OCCUPIED, Effect.USE_DISPLAY, Effect.BUILD}
"""After a recall or a build, the table no longer shows where these led."""


def check_underway(state: State) -> None:
    """Raise InputError unless commands since the last COMMIT could lead to `state.progress`."""
    progress = state.progress
    if progress == Progress():
        return
    _check_phase(state)
    _check_flags(state)
    if len(progress.offers) > 1 and progress.offers not in map(frozenset, OFFERS_OF.values()):
        raise InputError(tr("no building opens these follow-ups together"), "offers")
    if progress.offers & _WITHOUT_A_USE:
        _check_contract_or_new_building(state)
    elif progress.offers or progress.source:
        _check_opened_by_a_use(state)
    if progress.neighbour_used:
        _check_neighbour_used(state)


def _check_phase(state: State) -> None:
    progress = state.progress
    if state.is_over:
        raise InputError(tr("nothing is under way once the game is over"))
    if state.phase != "settlement":
        if progress.settled:
            raise InputError(tr("this is for the settlement of a settlement phase"), "settled")
    elif state.in_neutral_phase:
        _check_neutral_phase(state)
    elif progress != Progress(settled=True):
        raise InputError(
            tr("no action is taken in a settlement phase, so only `settled` can be set")
        )


def _check_neutral_phase(state: State) -> None:
    progress, prior = state.progress, state.seats[NEUTRAL_SEAT].prior
    if not all(_is_of_this_phase(state, Site(NEUTRAL_SEAT, space)) for space in progress.fresh):
        raise InputError(tr("only a card from the latest display is placed in this phase"), "fresh")
    if (progress.acted or progress.settled) and state.display:
        raise InputError(
            tr("the display goes on the neutral land first; then write `display = []`")
        )
    if progress.acted and not (prior and _is_of_this_phase(state, prior)):
        raise InputError(
            tr("the hired neutral `prior` must stand on a card of this phase"), "acted"
        )
    if progress.settled and progress.offers - {FollowUp.SETTLE}:
        raise InputError(tr("the phase's settlement ends every follow-up"), "offers")
    bought_since = progress.settled or (state.bought and not state.rules.land_any_time_in_phase)
    if progress.offers and bought_since and not progress.lapsed:
        raise InputError(tr("these follow-ups have ended by now; see `lapsed`"), "offers")


def _is_of_this_phase(state: State, site: Site) -> bool:
    card = state.card_at(site)
    return card.stage == state.stages_dealt[-1] and card.id != NEUTRAL_START


def _check_flags(state: State) -> None:
    progress = state.progress
    may_choose = state.phase != "settlement" and not (progress.acted or state.actor.prior)
    if progress.with_prior and not may_choose:
        raise InputError(tr("the prior is chosen from the hand, before an action"), "with_prior")
    if progress.lapsed and not (progress.offers and state.bought):
        raise InputError(tr("this needs open `offers`, and `bought = true`"), "lapsed")
    if (progress.source or progress.neighbour_used) and not progress.acted:
        key = "source" if progress.source else "neighbour_used"
        raise InputError(tr("no building has worked before the action is taken; see `acted`"), key)
    if progress.settled and not any(card.is_settlement for card in state.actor.land.cards.values()):
        raise InputError(tr("{name} has no settlement", name=state.actor.name), "settled")


def _check_contract_or_new_building(state: State) -> None:
    progress, source = state.progress, state.progress.source
    if source is None:
        raise InputError(tr("these follow-ups need the `source` building"), "offers")
    if FollowUp.USE_NEW in progress.offers:
        is_new = source.seat == state.acting_seat and not state.card_at(source).is_basic
        if not is_new or state.is_occupied(source) or state.phase == "settlement":
            raise InputError(tr("this is not a building that the player has just built"), "source")
        return
    if progress.neighbour_used:
        raise InputError(tr("a work contract comes before any building works"), "neighbour_used")
    if FollowUp.USE_CONTRACTED in progress.offers:
        if (
            source.seat == state.acting_seat
            or state.phase == "bonus"
            or source not in _manned(state)
        ):
            raise InputError(
                tr("a hired building is another's, with its owner's man on it"), "source"
            )
    elif not _must_answer(state, source):
        raise InputError(
            tr(
                "only another player with both kinds of clergy at hand answers, for a free "
                "building and before anything else happens"
            ),
            "offers",
        )


def _must_answer(state: State, site: Site) -> bool:
    owner = state.seats[site.seat]
    is_other = site.seat != state.acting_seat and owner is not state.neutral
    waits = state.phase == "action" and not (state.is_occupied(site) or state.progress.lapsed)
    return is_other and waits and not owner.prior and state.brothers_at_hand(owner) > 0


def _check_opened_by_a_use(state: State) -> None:
    offers, source = state.progress.offers, state.progress.source
    effects = (
        [e for e, opened in OFFERS_OF.items() if offers <= {*opened}] if offers else _SOURCE_STAYS
    )
    named = [(state.card_at(source), source)] if source else _buildings(state)
    able = [(card, site) for card, site in named if _effect(state, card) in effects]
    is_explained = any(_has_just_worked(state, building) for building in able)
    if not is_explained and not any(site for _, site in able):
        if source:
            raise InputError(
                tr("the {card} does not open these follow-ups", card=noun(named[0][0].name)),
                "source",
            )
        raise InputError(tr("no building on the table opens these follow-ups"), "offers")
    if not is_explained:
        raise InputError(
            tr(
                "the {card} cannot have worked in this action: no clergyman stands on it, or on a "
                "building that leads to it",
                card=noun(able[0][0].name),
            ),
            "offers",
        )
    land = state.actor.land
    for left, taken in ((FollowUp.PLOT, land.districts), (FollowUp.DISTRICT, land.plots)):
        if offers == {left} and not taken:
            raise InputError(tr("the other free tile is not on the player's land"), "offers")


def _has_just_worked(state: State, building: _Building) -> bool:
    recalls = _effect(state, building[0]) is Effect.RECALL_PRIOR_AND_BUILD
    if recalls and state.actor.prior:
        return False
    return building in _within_reach(state, _manned(state, recalled=recalls))


def _check_neighbour_used(state: State) -> None:
    def gardens(*, recalled: bool) -> list[_Building]:
        reached = _within_reach(state, _manned(state, recalled=recalled))
        return [one for one in reached if _effect(state, one[0]) is Effect.USE_NEIGHBOUR]

    if not gardens(recalled=False) and not any(
        site and _may_have_led_to_a_recall(state, site) for _, site in gardens(recalled=True)
    ):
        raise InputError(tr("no Cloister Garden or Cottage can have worked"), "neighbour_used")


def _may_have_led_to_a_recall(state: State, garden: Site) -> bool:
    """Whether the clergyman who began the action can have gone home by way of this building."""
    player, source = state.actor, state.progress.source
    effects = {_effect(state, card) for card, _ in _within_reach(state, [garden])}
    if effects & _LEAD_UNSEEN:
        effects = {_effect(state, card) for card, _ in _buildings(state)}
    if Effect.RECALL_PRIOR_AND_BUILD in effects:
        return True
    ends_there = not source or _effect(state, state.card_at(source)) is Effect.RECALL_CLERGY
    is_all_home = not (player.prior or player.brothers or state.progress.offers)
    return Effect.RECALL_CLERGY in effects and ends_there and is_all_home


def _manned(state: State, *, recalled: bool = False) -> list[Site]:
    """Where the action may have begun. If clergy were `recalled` since, that left no trace."""
    if state.phase == "action":
        sites = [site for site in state.sites() if state.is_occupied(site)]
    else:
        prior = (state.neutral or state.actor).prior
        sites = [prior] if prior else []
    if recalled:
        anywhere = state.phase == "bonus"
        sites += (site for site in state.sites() if anywhere or site.seat == state.acting_seat)
    return sites


def _within_reach(state: State, starts: Iterable[Site]) -> set[_Building]:
    """The buildings that a chain of uses can lead to, with those that it starts from."""
    waiting: list[_Building] = [(state.card_at(site), site) for site in starts]
    reached = set(waiting)
    while waiting:
        further = set(_leads_to(state, *waiting.pop())) - reached
        reached |= further
        waiting += further
    return reached


def _leads_to(state: State, card: Card, site: Site | None) -> Iterator[_Building]:
    sites: Iterable[Site] = ()
    match _effect(state, card):
        case Effect.USE_DISPLAY:
            yield from ((shown, None) for shown in state.display)
        case Effect.USE_PRIORED:
            sites = filter(state.has_prior, state.sites())
        case Effect.USE_OCCUPIED:
            sites = filter(state.is_occupied, state.sites())
        case Effect.USE_NEIGHBOUR if site and state.progress.neighbour_used:
            around = state.seats[site.seat].land.neighbours(site.space)
            beside = (s for s in state.sites() if s.seat == site.seat and s.space in around)
            sites = (s for s in beside if not state.is_occupied(s))
    yield from ((state.card_at(other), other) for other in sites)


def _buildings(state: State) -> list[_Building]:
    built = ((state.card_at(site), site) for site in state.sites())
    return [*built, *((card, None) for card in state.display)]


def _effect(state: State, card: Card) -> Effect | None:
    return state.rules.functions[card.id].effect
