"""The effect of one command on a game, or the rule that forbids it."""

from collections.abc import Callable, Iterable

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.ora.cards import CARDS, FOREST, MOOR, TWINS, Card
from hortus.games.ora.functions import RAISES_CONTRACT_PRICE
from hortus.games.ora.goods import Good
from hortus.games.ora.land import Space
from hortus.games.ora.neutral import end_neutral_building, owed_to_neutral, why_not_neutral
from hortus.games.ora.notation import Command, Verb, check_goods_belong, read_command
from hortus.games.ora.paying import check_food_and_energy, convert, loose_coins, pay
from hortus.games.ora.rounds import pass_the_turn
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Player, Site, State
from hortus.games.ora.trading import clear, produce
from hortus.games.ora.turns import begin_action, check_no_prior_waits, is_offered, offer, take_offer
from hortus.games.ora.using import choose_clergyman, presumed_owner, use, work_contract
from hortus.languages import noun, one_of, tr

CLEARINGS = {
    Verb.FELL_TREES: (FOREST, Good.WOOD, FollowUp.FELL),
    Verb.CUT_PEAT: (MOOR, Good.PEAT, FollowUp.CUT),
}
_WHILE_A_CONTRACT_WAITS = (Verb.WITH_PRIOR, Verb.WITH_LAYBROTHER, Verb.CONVERT)


def apply(state: State, command: Command) -> None:
    """Change the state by one command. After an IllegalError the state is of no further use."""
    state.tolerated = None
    if (mover := state.to_move) is None:
        raise IllegalError(tr("the game is over"))
    check_goods_belong(command)
    if FollowUp.ANSWER in state.progress.offers and command.verb not in _WHILE_A_CONTRACT_WAITS:
        raise IllegalError(
            tr(
                "{name} must first answer the work contract: WITH_PRIOR or WITH_LAYBROTHER",
                name=mover.name,
            )
        )
    if state.in_neutral_phase and state.display and _ends_neutral_building(state, command):
        end_neutral_building(state)
    _HANDLERS[command.verb](
        state, _fitting_twin(state, command) if command.either_twin else command
    )


def after(state: State, commands: Iterable[Command | str]) -> State:
    """A new state, with the commands played."""
    state = state.copy()
    for command in commands:
        apply(state, read_command(command) if isinstance(command, str) else command)
    return state


def attempted(state: State, commands: Iterable[Command]) -> State | None:
    """The state after the commands; None if one breaks a rule, even one that is let pass."""
    state = state.copy()
    try:
        for command in commands:
            apply(state, command)
            if state.tolerated:
                return None
    except IllegalError:
        return None
    return state


def explicit(state: State, command: Command) -> Command:
    """The same command, with the copy and the colour that the rules take its card to mean."""
    if command.either_twin:
        return _fitting_twin(state, command)
    if state.is_over or command.colour or not (command.card and CARDS[command.card].is_personal):
        return command
    seat = state.acting_seat if command.verb is Verb.SETTLE else presumed_owner(state, command.verb)
    return command if seat is None else command._replace(colour=state.seats[seat].colour)


def _fitting_twin(state: State, command: Command) -> Command:
    """The command for the copy that the rules allow. If they allow neither, for the first."""
    ids = (command.card, TWINS[command.card])
    both = [command._replace(card=id_, either_twin=False) for id_ in ids]
    allowed = [meant for meant in both if attempted(state, [meant])]
    if len(allowed) > 1 and command.verb is Verb.WORK_CONTRACT:
        raise AmbiguousError(tr("both copies can be hired: write {ids}", ids=one_of(ids)))
    return (allowed or both)[0]


def _ends_neutral_building(state: State, command: Command) -> bool:
    if command.verb is Verb.CONVERT or (command.tile and state.rules.land_any_time_in_phase):
        return not owed_to_neutral(state)
    return command.verb is not Verb.BUILD


def _build(state: State, command: Command) -> None:
    card, space = state.rules.cards[command.card], command.spaces[0]
    if not state.in_neutral_phase and not take_offer(state, FollowUp.BUILD):
        begin_action(state, Verb.BUILD)
    if card not in state.display:
        raise IllegalError(
            tr(
                "the {card} ({card_word}) is not in the display",
                card=noun(card.name),
                card_word=command.card_word,
            )
        )
    if state.in_neutral_phase:
        _build_for_neutral(state, card, space)
    else:
        _lay(state.actor, card, space)
        state.actor.goods = pay(state.actor.goods, card.cost, card.name)
        offer(state, Site(state.acting_seat, space), FollowUp.USE_NEW)
    state.display = tuple(other for other in state.display if other != card)
    if card.id in RAISES_CONTRACT_PRICE:
        state.contract_price = 2


def _build_for_neutral(state: State, card: Card, space: Space) -> None:
    if reason := why_not_neutral(state, card, space):
        raise IllegalError(reason)
    neutral = state.seats[NEUTRAL_SEAT]
    neutral.land = neutral.land.with_card(card, space)
    state.progress = state.progress._replace(fresh=state.progress.fresh | {space})


def _lay(player: Player, card: Card, space: Space) -> None:
    if reason := player.land.why_not_card(card, space):
        raise IllegalError(reason)
    player.land = player.land.with_card(card, space)


def _settle(state: State, command: Command) -> None:
    player, card, paid = state.actor, state.rules.cards[command.card], command.all_goods
    _use_up_settling(state)
    if not card.is_settlement:
        raise IllegalError(tr("the {card} is not a settlement", card=noun(card.name)))
    if command.colour not in (None, player.colour):
        own = card.id_for(player.colour)
        raise IllegalError(
            tr(
                "{card_word} is another player's card; {name} has {own}",
                card_word=command.card_word,
                name=player.name,
                own=own,
            )
        )
    if card.stage not in state.stages_dealt:
        raise IllegalError(
            tr(
                "the {card} comes to hand only after phase {stage}",
                card=noun(card.name),
                stage=card.stage,
            )
        )
    if card not in state.hand(player):
        raise IllegalError(tr("the {card} is already built", card=noun(card.name)))
    _lay(player, card, command.spaces[0])
    check_food_and_energy(paid, card.food, card.energy, card.name)
    player.goods = pay(player.goods, paid, card.name)


def _use_up_settling(state: State) -> None:
    """The Castle's settlement is built first, and then that of the phase."""
    progress = state.progress
    if state.phase == "settlement" and not (progress.settled or is_offered(state, FollowUp.SETTLE)):
        state.progress = progress._replace(settled=True)
        if FollowUp.SETTLE not in progress.offers:
            offer(state, None)
    elif not take_offer(state, FollowUp.SETTLE):
        raise IllegalError(
            tr("only one settlement is built in a phase")
            if progress.settled
            else tr("a settlement is built only in a settlement phase, or through the Castle")
        )


def _clear(state: State, command: Command) -> None:
    landscape, good, follow_up = CLEARINGS[command.verb]
    if not take_offer(state, follow_up):
        begin_action(state, command.verb)
    clear(state.actor, landscape, command.spaces[0])
    produce(state, good, joker=command.joker)


def _buy(state: State, command: Command) -> None:
    assert command.tile
    tile, player, rules = command.tile, state.actor, state.rules
    district = tile.side.is_district
    kind = FollowUp.DISTRICT if district else FollowUp.PLOT
    free = take_offer(state, kind)
    if not free:
        _use_up_purchase(state)
    if reason := player.land.why_not_tile(tile, district_by_coast=rules.district_by_coast):
        raise IllegalError(reason)
    if not free or rules.free_land_leaves_piles:
        price = state.price(district=district)
        if price is None:
            raise IllegalError(
                tr("all nine districts are sold") if district else tr("all nine plots are sold")
            )
        player.goods = pay(player.goods, loose_coins(0 if free else price), kind.value)
        state.districts_sold += district
        state.plots_sold += not district
    player.land = player.land.with_tile(tile)


def _use_up_purchase(state: State) -> None:
    if state.bought:
        if state.phase == "settlement":
            raise IllegalError(tr("only one district or plot is bought in a phase"))
        raise IllegalError(tr("only one district or plot is bought in a turn"))
    if state.progress.settled and not state.rules.land_any_time_in_phase:
        raise IllegalError(tr("in a settlement phase, land is bought before settling"))
    state.bought = True
    state.progress = state.progress._replace(lapsed=bool(state.progress.offers))


def _convert(state: State, command: Command) -> None:
    player = state.to_move or state.actor
    player.goods = convert(player.goods, command.all_goods)


def _commit(state: State, _: Command) -> None:
    check_no_prior_waits(state)
    pass_the_turn(state)


def _set_up_again(_: State, command: Command) -> None:
    raise IllegalError(
        tr("the game has begun, and {verb} comes only at its start", verb=command.verb)
    )


_HANDLERS: dict[Verb, Callable[[State, Command], None]] = {
    Verb.CONFIG: _set_up_again,
    Verb.START: _set_up_again,
    Verb.USE: use,
    Verb.BUILD: _build,
    Verb.FELL_TREES: _clear,
    Verb.CUT_PEAT: _clear,
    Verb.WORK_CONTRACT: work_contract,
    Verb.WITH_PRIOR: choose_clergyman,
    Verb.WITH_LAYBROTHER: choose_clergyman,
    Verb.BUY_DISTRICT: _buy,
    Verb.BUY_PLOT: _buy,
    Verb.SETTLE: _settle,
    Verb.CONVERT: _convert,
    Verb.COMMIT: _commit,
}
