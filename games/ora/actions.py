"""The legal actions, produced lazily and complete up to dominated payments.

Every candidate is played by the rules before it is handed out. Moves that pass only with a
warning are left out, and so are free trades that no payment needs.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from hortus.games.ora.engine import CLEARINGS, attempted
from hortus.games.ora.goods import Goods
from hortus.games.ora.land import Side, Space
from hortus.games.ora.neutral import neutral_spaces, owed_to_neutral
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR, Command, Verb, buy
from hortus.games.ora.paying import left_after
from hortus.games.ora.payments import food_and_energy
from hortus.games.ora.state import FollowUp, Site, State
from hortus.games.ora.turns import is_offered
from hortus.games.ora.uses import Commands, jokers, ways_to_use
from hortus.games.ora.using import USE_OFFERS, contract_payments, why_out_of_reach

_Kinds = Iterator[Iterable[Commands]]


class Action(NamedTuple):
    """Commands that can be appended to the log, and the state that they lead to."""

    commands: Commands
    state: State

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(map(str, self.commands))


def legal_actions(state: State, *, buying: bool = True) -> Iterator[Action]:
    """Each way for the player to move to go on, up to COMMIT or until another must answer.

    No two lead to the same state. Without `buying`, none pays for land. A late position can have
    millions, so a search does better to choose among `legal_steps`.
    """
    return _completions(Action((), state), {state.key()}, buying)


def legal_steps(state: State, *, buying: bool = True) -> Iterator[Action]:
    """Each next command, with any CONVERT that it needs."""
    for kind in steps_by_kind(state, buying=buying):
        yield from kind


def steps_by_kind(state: State, *, buying: bool = True) -> Iterator[Iterator[Action]]:
    """`legal_steps` in groups, such as all uses of one building. A group may be empty."""
    return (_played(state, candidates) for candidates in _candidates(state, buying))


def _completions(begun: Action, seen: set[Hashable], buying: bool) -> Iterator[Action]:
    for step in legal_steps(begun.state, buying=buying):
        # This also ends the circles that the Priory and the Hospice can run in.
        known = len(seen)
        seen.add(step.state.key())
        if len(seen) == known:
            continue
        action = Action(begun.commands + step.commands, step.state)
        if step.commands[-1] == COMMIT or step.state.seat_to_move != begun.state.seat_to_move:
            yield action
        else:
            yield from _completions(action, seen, buying)


def _played(state: State, candidates: Iterable[Commands]) -> Iterator[Action]:
    for commands in candidates:
        if reached := attempted(state, commands):
            yield Action(commands, reached)


def _candidates(state: State, buying: bool) -> _Kinds:
    progress = state.progress
    if state.is_over:
        return
    if FollowUp.ANSWER in progress.offers:
        yield [(WITH_LAYBROTHER,), (WITH_PRIOR,)]
        return
    if owed := owed_to_neutral(state):
        for card in owed:
            yield [
                (Command(Verb.BUILD, card.id, spaces=(at,)),) for at in neutral_spaces(state, card)
            ]
        return
    if not progress.lapsed:
        yield from _follow_ups(state)
    if state.phase == "settlement":
        yield from _phase_steps(state)
    elif not progress.acted:
        yield from _main_actions(state)
    yield [(COMMIT,)]
    if buying and not state.bought:
        yield _tiles(state, (side for side in Side if _can_pay_for(state, side)))


def _follow_ups(state: State) -> _Kinds:
    offers = state.progress.offers
    if FollowUp.USE_DISPLAY in offers:
        yield from (ways_to_use(state, card) for card in state.display)
    for reach in offers & USE_OFFERS:
        if not (reach is FollowUp.USE_NEW and state.actor.prior):
            yield from _uses(
                state, (s for s in state.sites() if not why_out_of_reach(state, reach, s))
            )
    if FollowUp.BUILD in offers:
        yield from _builds(state)
    if FollowUp.SETTLE in offers:
        yield from _settlements(state)
    for verb, (_, _, follow_up) in CLEARINGS.items():
        if follow_up in offers:
            yield _clearings(state, verb)
    yield _tiles(state, (side for side in Side if _is_free(state, side)))


def _phase_steps(state: State) -> _Kinds:
    if state.in_neutral_phase and not state.progress.acted:
        yield from _contracts(state)
    if not state.progress.settled and not is_offered(state, FollowUp.SETTLE):
        yield from _settlements(state)


def _main_actions(state: State) -> _Kinds:
    player = state.actor
    if state.phase == "bonus":
        yield from _uses(state, state.sites())
    elif state.has_clergy(player):
        own = (site for site in state.sites() if site.seat == state.acting_seat)
        yield from _uses(state, (site for site in own if not state.is_occupied(site)))
    if state.progress.with_prior:
        return
    yield from _builds(state)
    if state.phase == "action":
        yield from (_clearings(state, verb) for verb in CLEARINGS)
        yield from _contracts(state)
        if not player.prior and state.brothers_at_hand(player):
            yield [(WITH_PRIOR,)]


def _uses(state: State, sites: Iterable[Site]) -> _Kinds:
    return (ways_to_use(state, state.card_at(site), _colour_in_id(state, site)) for site in sites)


def _colour_in_id(state: State, site: Site) -> str | None:
    return state.seats[site.seat].colour if state.card_at(site).is_basic else None


def _builds(state: State) -> _Kinds:
    player = state.actor
    for card in state.display:
        if left_after(player.goods, card.cost) is not None:
            yield [
                (Command(Verb.BUILD, card.id, spaces=(at,)),) for at in player.land.spaces_for(card)
            ]


def _clearings(state: State, verb: Verb) -> Iterator[Commands]:
    landscape, good, _ = CLEARINGS[verb]
    for space in state.actor.land.spaces_with(landscape):
        yield from ((Command(verb, spaces=(space,), joker=joker),) for joker in jokers(state, good))


def _contracts(state: State) -> _Kinds:
    held = state.actor.goods
    payments = [paid for paid in contract_payments(state) if left_after(held, paid) is not None]
    picks_clergyman = state.mode.is_solo and state.phase == "action"
    for site in state.sites():
        if site.seat != state.acting_seat and not state.is_occupied(site):
            owner, card = state.seats[site.seat], state.card_at(site)
            both = picks_clergyman and not owner.prior and state.brothers_at_hand(owner)
            contract = Command(Verb.WORK_CONTRACT, card.id, _colour_in_id(state, site))
            yield [
                (contract._replace(goods=(paid,), with_prior=prior),)
                for paid in payments
                for prior in ((False, True) if both else (False,))
            ]


def _settlements(state: State) -> _Kinds:
    player = state.actor
    for card in state.hand(player):
        if spaces := player.land.spaces_for(card):
            payments = food_and_energy(player.goods, card.food, 2 * card.energy)
            yield _placed(Command(Verb.SETTLE, card.id, player.colour), payments, spaces)


def _placed(settle: Command, payments: Iterable[Goods], spaces: list[Space]) -> Iterator[Commands]:
    for paid in payments:
        yield from ((settle._replace(spaces=(space,), goods=(paid,)),) for space in spaces)


def _is_free(state: State, side: Side) -> bool:
    return is_offered(state, FollowUp.DISTRICT if side.is_district else FollowUp.PLOT)


def _can_pay_for(state: State, side: Side) -> bool:
    price = state.price(district=side.is_district)
    return price is not None and price <= state.actor.goods.money and not _is_free(state, side)


def _tiles(state: State, sides: Iterable[Side]) -> Iterator[Commands]:
    tiles = state.actor.land.tiles_for(sides, district_by_coast=state.rules.district_by_coast)
    return ((buy(tile),) for tile in tiles)
