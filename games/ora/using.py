"""Clergy, work contracts, and which building a USE may reach."""

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.functions import Effect
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.paying import loose_coins, pay
from hortus.games.ora.state import Breach, FollowUp, Player, Site, State
from hortus.games.ora.trading import work
from hortus.games.ora.turns import begin_action, offer, take_offer, tolerate
from hortus.languages import Phrase, noun, one_of, tr

_OCCUPIED = Phrase("the {card} is occupied")

USE_OFFERS = frozenset(follow_up for follow_up in FollowUp if follow_up.name.startswith("USE_"))
OFFERS_OF = {
    Effect.USE_PRIORED: (FollowUp.USE_PRIORED,),
    Effect.USE_NEIGHBOUR: (FollowUp.USE_NEIGHBOUR,),
    Effect.USE_OCCUPIED: (FollowUp.USE_OCCUPIED,),
    Effect.USE_DISPLAY: (FollowUp.USE_DISPLAY,),
    Effect.BUILD: (FollowUp.BUILD,),
    Effect.RECALL_PRIOR_AND_BUILD: (FollowUp.BUILD,),
    Effect.SETTLE: (FollowUp.SETTLE,),
    Effect.FELL_AND_CUT: (FollowUp.FELL, FollowUp.CUT),
    Effect.FREE_LAND: (FollowUp.DISTRICT, FollowUp.PLOT),
}


def use(state: State, command: Command) -> None:
    card = state.rules.cards[command.card]
    if reach := next(iter(state.progress.offers & USE_OFFERS), None):
        site = _follow_up(state, reach, command)
    else:
        site = _place_clergyman(state, command)
    effect = state.rules.functions[card.id].effect
    if effect is Effect.USE_NEIGHBOUR:
        if state.progress.neighbour_used:
            raise IllegalError(tr("the {card} works only once in an action", card=noun(card.name)))
        state.progress = state.progress._replace(neighbour_used=True)
    offer(state, None)
    if work(state, card, command) and effect:
        if effect is Effect.RECALL_CLERGY:
            state.actor.recall_clergy()
        elif effect is Effect.RECALL_PRIOR_AND_BUILD:
            state.actor.prior = None
        offer(state, site, *OFFERS_OF.get(effect, ()))


def why_out_of_reach(state: State, reach: FollowUp, site: Site) -> str | None:
    """The rule that keeps a follow-up from using the building on a site, or None."""
    source, card = state.progress.source, noun(state.card_at(site).name)
    if reach is FollowUp.USE_DISPLAY:
        return tr(
            "only a building in the display can be used now, and the {card} is built", card=card
        )
    if reach in (FollowUp.USE_CONTRACTED, FollowUp.USE_NEW):
        if source is None or site == source:
            return None
        right, wrong = state.id_at(source), state.id_at(site)
        if reach is FollowUp.USE_NEW:
            return tr("the prior bonus is for {right}, not {wrong}", right=right, wrong=wrong)
        return tr("the work contract is for {right}, not {wrong}", right=right, wrong=wrong)
    if site == source:
        return tr("the {card} leads to another building, not to itself", card=card)
    if reach is FollowUp.USE_PRIORED:
        return None if state.has_prior(site) else tr("no prior stands on the {card}", card=card)
    if reach is FollowUp.USE_OCCUPIED:
        return None if state.is_occupied(site) else tr("the {card} is not occupied", card=card)
    if source is None:
        return tr("a building in the display has no neighbours")
    around = state.seats[source.seat].land.neighbours(source.space)
    if site.seat != source.seat or site.space not in around:
        return tr(
            "{id} is not beside the {card}",
            id=state.id_at(site),
            card=noun(state.card_at(source).name),
        )
    return _OCCUPIED(card=card) if state.is_occupied(site) else None


def choose_clergyman(state: State, command: Command) -> None:
    prior, progress = command.verb is Verb.WITH_PRIOR, state.progress
    if progress.source and FollowUp.ANSWER in progress.offers:
        _send_worker(state, progress.source, prior=prior)
    elif not prior:
        raise IllegalError(tr("WITH_LAYBROTHER only answers a work contract"))
    elif FollowUp.USE_NEW in progress.offers and (state.rules.tolerant or not progress.lapsed):
        _check_prior_at_hand(state.actor)
    else:
        begin_action(state, Verb.WITH_PRIOR)
        _check_prior_at_hand(state.actor)
        state.progress = state.progress._replace(acted=False, with_prior=True)


def work_contract(state: State, command: Command) -> None:
    if state.in_neutral_phase:
        _begin_neutral_contract(state)
    else:
        begin_action(state, Verb.WORK_CONTRACT)
    site = _site_of(state, command, presumed_owner(state, command.verb))
    owner, card = state.seats[site.seat], noun(state.card_at(site).name)
    if site.seat == state.acting_seat:
        raise IllegalError(
            tr("the {card} is the player's own, and a work contract is for another's", card=card)
        )
    if state.is_occupied(site):
        raise IllegalError(_OCCUPIED(card=card))
    if state.in_neutral_phase and site.space not in state.progress.fresh:
        raise IllegalError(
            tr("the neutral prior goes on a building just placed, and the {card} is not", card=card)
        )
    if not state.has_clergy(owner):
        raise IllegalError(tr("{name} has no clergyman at hand", name=owner.name))
    if command.with_prior and not state.mode.is_solo:
        raise IllegalError(tr("the owner chooses the clergyman, on a line of its own"))
    _pay_contract(state, owner, command.all_goods)
    no_brother = not state.brothers_at_hand(owner)
    if state.mode.is_solo or no_brother or owner.prior:
        _send_worker(state, site, prior=command.with_prior or state.in_neutral_phase or no_brother)
    else:
        offer(state, site, FollowUp.ANSWER)


def presumed_owner(state: State, verb: Verb) -> int | None:
    """Whose basic building a command means if it names no colour; None if that is open."""
    if verb is Verb.WORK_CONTRACT:
        others = [seat for seat in range(len(state.seats)) if seat != state.acting_seat]
        return others[0] if len(others) == 1 else None
    progress = state.progress
    if progress.source and progress.offers & {FollowUp.USE_CONTRACTED, FollowUp.USE_NEIGHBOUR}:
        return progress.source.seat
    return state.acting_seat


def contract_payments(state: State) -> tuple[Goods, Goods]:
    """The two ways to pay for a work contract: the coins, and the present."""
    present = Good.WINE if state.mode.country == "france" else Good.WHISKEY
    return loose_coins(state.contract_price), NOTHING.plus(present)


def _pay_contract(state: State, owner: Player, paid: Goods) -> None:
    coins, present = contract_payments(state)
    if paid not in (coins, present):
        raise IllegalError(
            tr(
                "a work contract costs {coins} or a present of {present}, {paid} paid",
                coins=coins,
                present=present,
                paid=paid,
            )
        )
    state.actor.goods = pay(state.actor.goods, paid, "work contract")
    if paid == coins and owner is not state.neutral:
        owner.goods += coins


def _begin_neutral_contract(state: State) -> None:
    if state.progress.acted:
        raise IllegalError(tr("the neutral prior is hired only once in a phase"))
    if state.progress.settled or (state.bought and not state.rules.land_any_time_in_phase):
        raise IllegalError(tr("the neutral prior is hired before buying land and settling"))
    state.progress = state.progress._replace(acted=True)


def _send_worker(state: State, site: Site, *, prior: bool) -> None:
    owner = state.seats[site.seat]
    if prior:
        _check_prior_at_hand(owner)
    owner.place(site, prior=prior)
    offer(state, site, FollowUp.USE_CONTRACTED)


def _check_prior_at_hand(player: Player) -> None:
    if player.prior:
        raise IllegalError(tr("the prior of {name} is already placed", name=player.name))


def _place_clergyman(state: State, command: Command) -> Site:
    chose_prior = state.progress.with_prior
    begin_action(state, Verb.USE)
    player, site = state.actor, _site_of(state, command, state.acting_seat)
    if state.phase == "bonus":
        player.place(site, prior=True)
        return site
    card = state.card_at(site)
    if site.seat != state.acting_seat:
        owner = state.seats[site.seat].name
        raise IllegalError(
            tr(
                "the {card} belongs to {owner}, and takes a work contract",
                card=noun(card.name),
                owner=owner,
            )
        )
    if not state.has_clergy(player):
        raise IllegalError(tr("{name} has no clergyman at hand", name=player.name))
    if state.is_occupied(site):
        tolerate(state, Breach(_OCCUPIED, card.name))
    player.place(site, prior=chose_prior or not state.brothers_at_hand(player))
    return site


def _follow_up(state: State, reach: FollowUp, command: Command) -> Site | None:
    """The site of the building that a follow-up uses; None if it is in the display."""
    owner = presumed_owner(state, command.verb)
    take_offer(state, reach)
    if reach is FollowUp.USE_DISPLAY and state.rules.cards[command.card] in state.display:
        return None
    site = _site_of(state, command, owner)
    if reason := why_out_of_reach(state, reach, site):
        raise IllegalError(reason)
    if reach is FollowUp.USE_NEW:
        if state.actor.prior:
            raise IllegalError(
                tr("only the prior may use a new building at once, and he is placed")
            )
        state.actor.place(site, prior=True)
    return site


def _site_of(state: State, command: Command, default_seat: int | None) -> Site:
    """Where the named building stands. A basic one with no colour is that of `default_seat`."""
    card = state.rules.cards[command.card]
    if card.is_settlement:
        raise IllegalError(
            tr("the {card} is a settlement, and takes no clergy", card=noun(card.name))
        )
    for seat in _possible_owners(state, card, command.colour, default_seat):
        for space, there in state.seats[seat].land.cards.items():
            if there.id == card.id:
                return Site(seat, space)
    raise IllegalError(
        tr(
            "the {card} ({card_word}) stands on no land",
            card=noun(card.name),
            card_word=command.card_word,
        )
    )


def _possible_owners(
    state: State, card: Card, colour: str | None, default_seat: int | None
) -> list[int]:
    if colour or not card.is_basic:
        return [seat for seat, p in enumerate(state.seats) if colour in (None, p.colour)]
    if default_seat is None:
        ids = one_of(card.id_for(p.colour) for p in state.seats if p is not state.actor)
        raise AmbiguousError(
            tr("every player has a {card}: write {ids}", card=noun(card.name), ids=ids)
        )
    return [default_seat]
