"""The commands that a clause could stand for. The rules have the last word on each."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import Card
from hortus.games.ora.engine import CLEARINGS, after
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Space, terrains_of
from hortus.games.ora.neutral import neutral_spaces, why_not_neutral
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR, Command, Verb, buy
from hortus.games.ora.paying import loose_coins
from hortus.games.ora.payments import food_and_energy
from hortus.games.ora.speech.amounts import Reading, goods_of
from hortus.games.ora.speech.buildings import (
    building_at_hand,
    buildings_to_use,
    cards_meant,
    owner_meant,
    sites_meant,
)
from hortus.games.ora.speech.clause import Clause
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.places import spaces_meant, tiles_meant
from hortus.games.ora.speech.uses import uses_meant
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Site, State
from hortus.games.ora.trading import most_forests
from hortus.games.ora.turns import is_offered
from hortus.games.ora.uses import Commands, jokers
from hortus.games.ora.using import USE_OFFERS, contract_payments
from hortus.languages import Phrase, noun, tr

_PLACE = ("spaces", "dashed", "column", "row", "terrain", "direction", "landmark")
_PARTS = {
    "card": Phrase("a card"),
    "items": Phrase("goods"),
    "times": Phrase("a number of times"),
    "joker": Phrase("the joker"),
    "present": Phrase("a present"),
    "clergy": Phrase("a clergyman"),
    "tile": Phrase("a district or plot"),
    "landscape": Phrase("a forest or moor"),
    "owner": Phrase("an owner"),
    **dict.fromkeys(_PLACE, Phrase("a space")),
}
"""What a clause may say, in the words of a complaint."""
_NOWHERE = (-99, -99)


def readings(state: State, clause: Clause, *, complete: bool) -> Iterator[Reading]:
    """With `complete`, what a legal command may leave out is filled in too."""
    if state.is_over:
        raise IllegalError(tr("the game is over"))
    _check_subject(state, clause)
    card = state.rules.cards[clause.card.ids[0]] if clause.card else None
    verb = clause.verb
    if verb is Word.COMMIT:
        _allow(clause)
        if clause.declines and state.phase != "settlement" and not state.progress.acted:
            raise IllegalError(tr("no settlement is due now; `pass` gives up the action"))
        return iter([Reading((COMMIT,))])
    if verb is Word.HIRE:
        return _contracts(state, clause)
    if clause.tile or (verb is Word.BUY and not card):
        return _purchases(state, clause)
    if verb in (Word.BUILD, Word.BUY, Word.SETTLE) or (card and _is_laid(state, clause, card)):
        return _placements(state, clause)
    fells_by_a_card = card and card.is_building and most_forests(state.rules.functions[card.id])
    is_clearing = verb in (Word.FELL, Word.CUT, Word.CLEAR) and not fells_by_a_card
    if is_clearing or _takes_from_the_land(state, clause):
        return _clearings(state, clause, complete=complete)
    if verb in (Word.TRADE, Word.CONVERT) and not (card or clause.refers):
        trades = [partial(_conversions, state, clause)]
        if building_at_hand(state) and (verb is Word.TRADE or clause.takes):
            trades.insert(0, partial(_uses, state, clause, complete=complete))
        return _each(trades)
    return _uses(state, clause, complete=complete)


def _check_subject(state: State, clause: Clause) -> None:
    source = state.progress.source
    is_the_owner = clause.clergy and source and source.seat == clause.subject
    assert state.to_move
    if clause.subject is not None and clause.subject != state.seat_to_move and not is_the_owner:
        named, mover = state.seats[clause.subject].name, state.to_move.name
        if FollowUp.ANSWER in state.progress.offers:
            raise IllegalError(tr("{mover} must first answer the work contract", mover=mover))
        if state.progress.acted:
            raise IllegalError(
                tr("{mover}'s action is still open, and `done` must end it first", mover=mover)
            )
        raise IllegalError(
            tr("it is the turn of {mover}, not of {named}", mover=mover, named=named)
        )


def _allow(clause: Clause, *parts: str) -> None:
    """No word that was said is dropped."""
    blank = Clause()
    for part, words in _PARTS.items():
        if part not in parts and getattr(clause, part) != getattr(blank, part):
            raise InputError(tr("{part} has no place in this move", part=words()))


def _is_laid(state: State, clause: Clause, card: Card) -> bool:
    """`put the Windmill at 2,0`, or just `Hamlet 0 1`."""
    if clause.verb not in (None, Word.PUT) or clause.clergy:
        return False
    in_display = card in state.display and FollowUp.USE_DISPLAY not in state.progress.offers
    return card.is_settlement or in_display


def _takes_from_the_land(state: State, clause: Clause) -> bool:
    """`take wood from 1,0`."""
    if clause.card or clause.refers or clause.clergy or building_at_hand(state):
        return False
    goods = {item.good for item in clause.items if item.role in (Word.TAKE, None)}
    is_fuel = goods in ({Good.WOOD}, {Good.PEAT}) and clause.verb in (None, Word.USE)
    return bool(clause.landscape) or is_fuel


def _each(options: Iterable[Callable[[], Iterable[Reading]]]) -> Iterator[Reading]:
    """The readings of all options. If there are none, the first refusal is the reason."""
    refusals, found = [], False
    for option in options:
        try:
            for reading in option():
                found = True
                yield reading
        except IllegalError as refusal:
            refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]


def _contracts(state: State, clause: Clause) -> Iterator[Reading]:
    _allow(clause, *(_PARTS.keys() - {"tile"}))
    coins, present = contract_payments(state)
    payments = [present] if clause.present else [coins, present]
    if clause.items:
        is_coins = clause.items[0][:2] == (Good.COIN, None)
        payments = [coins if is_coins else goods_of(clause.items, state.actor.goods)]
    sites = sorted(sites_meant(state, clause), key=lambda site: site.seat == state.acting_seat)

    def hired(site: Site, paid: Goods) -> Iterator[Reading]:
        card, owner = state.card_at(site), state.seats[site.seat]
        contract = Command(Verb.WORK_CONTRACT, card.id, owner.colour, goods=(paid,))
        if state.mode.is_solo and state.phase == "action" and state.brothers_at_hand(owner):
            contract = contract._replace(with_prior=clause.clergy is Word.PRIOR)
        answer = _clergy(after(state, [contract]), clause.clergy) if clause.clergy else ()
        yield Reading((contract, *answer))

    return _each(partial(hired, site, paid) for site in sites for paid in payments)


def _clergy(state: State, who: Word) -> Commands:
    """What makes this clergyman the one who works."""
    progress, player, is_prior = state.progress, state.actor, who is Word.PRIOR
    if FollowUp.ANSWER in progress.offers:
        return (WITH_PRIOR if is_prior else WITH_LAYBROTHER,)
    if FollowUp.USE_CONTRACTED in progress.offers and progress.source:
        owner = state.seats[progress.source.seat]
        if (owner.prior == progress.source) != is_prior:
            if is_prior:
                raise IllegalError(
                    tr("{name} sends a lay brother for this work contract", name=owner.name)
                )
            raise IllegalError(tr("{name} sends the prior for this work contract", name=owner.name))
    elif FollowUp.USE_NEW in progress.offers or state.phase == "bonus":
        if not is_prior:
            raise IllegalError(tr("only the prior can be placed now"))
    elif progress.offers & USE_OFFERS:
        raise IllegalError(tr("this use places no clergyman"))
    elif is_prior:
        return () if progress.with_prior else (WITH_PRIOR,)
    elif progress.with_prior:
        raise IllegalError(tr("the prior is already chosen for this action"))
    elif not state.brothers_at_hand(player) and not progress.acted:
        raise IllegalError(tr("{name} has no lay brother at hand", name=player.name))
    return ()


def _uses(state: State, clause: Clause, *, complete: bool) -> Iterator[Reading]:
    _allow(clause, *(_PARTS.keys() - {"present", "tile"}))
    offers = state.progress.offers
    choices: list[Commands] = [_clergy(state, clause.clergy)] if clause.clergy else [()]
    if FollowUp.ANSWER in offers and clause.follows_contract and not clause.clergy:
        choices = [(WITH_LAYBROTHER,), (WITH_PRIOR,)]
    says_more = clause.items or clause.joker or clause.times or clause.has_place
    if clause.clergy and not says_more and FollowUp.USE_NEW not in offers:
        is_answer = building_at_hand(state) and not (clause.verb is Word.USE and clause.has_object)
        if is_answer or (choices[0] and not clause.has_object):
            return iter([Reading(choices[0])])

    def used(chosen: Commands, card: Card, colour: str | None) -> Iterator[Reading]:
        for reading in uses_meant(state, clause, card, colour, complete=complete):
            yield reading._replace(commands=chosen + reading.commands)

    buildings = buildings_to_use(state, clause)
    return _each(partial(used, chosen, *building) for chosen in choices for building in buildings)


def _placements(state: State, clause: Clause) -> Iterator[Reading]:
    _allow(clause, "card", "items", "owner", *_PLACE)
    if clause.card:
        cards = cards_meant(state, clause.card.ids)
    else:
        settles = clause.verb is Word.SETTLE
        cards = state.hand(state.actor) if settles else list(state.display)
    # Of two copies in the display, either will do.
    cards.sort(key=lambda card: card not in state.display)
    cards = [c for n, c in enumerate(cards) if all(c.name != other.name for other in cards[:n])]
    if not cards:
        raise IllegalError(tr("there is no card to build"))
    return _each(
        partial(_settlements if card.is_settlement else _builds, state, clause, card)
        for card in cards
    )


def _builds(state: State, clause: Clause, card: Card) -> Iterator[Reading]:
    seat = NEUTRAL_SEAT if state.in_neutral_phase else state.acting_seat
    if owner_meant(state, clause) not in (None, seat):
        raise IllegalError(
            tr("a building now goes on the land of {name}", name=state.seats[seat].name)
        )
    if clause.verb is Word.SETTLE:
        raise IllegalError(tr("the {card} is not a settlement", card=noun(card.name)))
    land = state.seats[seat].land
    suitable = neutral_spaces(state, card) if state.in_neutral_phase else land.spaces_for(card)
    build = Command(Verb.BUILD, card.id)
    cost = NOTHING if state.in_neutral_phase else card.cost
    for space in spaces_meant(clause, land, suitable) or _no_space(state, build, card):
        yield Reading((build._replace(spaces=(space,)),), given=cost, price=clause.items)


def _settlements(state: State, clause: Clause, card: Card) -> Iterator[Reading]:
    player, owner = state.actor, owner_meant(state, clause)
    settle = Command(Verb.SETTLE, card.id, (player if owner is None else state.seats[owner]).colour)
    suitable = player.land.spaces_for(card)
    spaces = spaces_meant(clause, player.land, suitable) or _no_space(state, settle, card)
    if clause.items:
        payments = [goods_of(clause.items, player.goods)]
    elif not (payments := list(food_and_energy(player.goods, card.food, 2 * card.energy))):
        rich, plenty = state.copy(), Goods.of({Good.MEAT: card.food, Good.WOOD: card.energy})
        rich.actor.goods += plenty
        after(rich, [settle._replace(spaces=(spaces[0],), goods=(plenty,))])
        raise IllegalError(
            tr(
                "the {card} needs {food} food and {energy} energy, and {name} has only {goods}",
                card=noun(card.name),
                food=card.food,
                energy=card.energy,
                name=player.name,
                goods=player.goods,
            )
        )
    for paid in payments:
        yield from (Reading((settle._replace(spaces=(at,), goods=(paid,)),)) for at in spaces)


def _no_space(state: State, command: Command, card: Card) -> list[Space]:
    """Refuse a card that fits nowhere, unless the rules have an earlier objection."""
    try:
        after(state, [command._replace(spaces=(_NOWHERE,))])
    except IllegalError as refusal:
        off_the_land = state.actor.land.why_not_card(card, _NOWHERE)
        if refusal.reason not in (
            off_the_land,
            state.neutral and why_not_neutral(state, card, _NOWHERE),
        ):
            raise
    terrains = terrains_of(card)
    if card.cloister:
        raise IllegalError(
            tr(
                "the {card} goes on {terrains} beside the cloister, and no such space is free",
                card=noun(card.name),
                terrains=terrains,
            )
        )
    raise IllegalError(
        tr(
            "the {card} goes on {terrains}, and no such space is free",
            card=noun(card.name),
            terrains=terrains,
        )
    )


def _clearings(state: State, clause: Clause, *, complete: bool) -> Iterator[Reading]:
    _allow(clause, "items", "joker", "landscape", *_PLACE)
    goods, land = {item.good for item in clause.items}, state.actor.land
    verbs = list(CLEARINGS)
    if clause.verb is Word.FELL or clause.landscape is Word.FOREST or Good.WOOD in goods:
        if clause.landscape is Word.MOOR:
            raise InputError(tr("a moor gives peat, and a forest gives wood; say which is meant"))
        verbs = [Verb.FELL_TREES]
    elif clause.verb is Word.CUT or clause.landscape is Word.MOOR or Good.PEAT in goods:
        verbs = [Verb.CUT_PEAT]

    def cleared(verb: Verb) -> Iterator[Reading]:
        landscape, good, _ = CLEARINGS[verb]
        spaces = spaces_meant(clause, land, land.spaces_with(landscape))
        if not spaces:
            raise IllegalError(
                tr("{name} has no {card} left", name=state.actor.name, card=noun(landscape.name))
            )
        is_open = complete and not (clause.has_place or clause.joker)
        gains = [i for i in clause.items if i.good is not good or isinstance(i.number, int)]
        for space in spaces:
            for joker in jokers(state, good) if is_open else (clause.joker,):
                yield Reading((Command(verb, spaces=(space,), joker=joker),), gains)

    return _each(partial(cleared, verb) for verb in verbs)


def _purchases(state: State, clause: Clause) -> Iterator[Reading]:
    _allow(clause, "items", "tile", *_PLACE)
    if not (
        tiles := tiles_meant(
            clause, state.actor.land, district_by_coast=state.rules.district_by_coast
        )
    ):
        raise IllegalError(tr("no tile fits there"))
    for tile in tiles:
        is_free = is_offered(state, FollowUp.DISTRICT if tile.side.is_district else FollowUp.PLOT)
        price = 0 if is_free else state.price(district=tile.side.is_district) or 0
        yield Reading((buy(tile),), given=loose_coins(price), price=clause.items)


def _conversions(state: State, clause: Clause) -> Iterator[Reading]:
    _allow(clause, "items")
    assert state.to_move
    gains = [item for item in clause.items if item.role in (Word.TAKE, Word.FOR)]
    given = goods_of((item for item in clause.items if item not in gains), state.to_move.goods)
    if not given:
        raise InputError(tr("name what is given up, as in `turn 2 grain into straw`"))
    if clause.verb is Word.TRADE and given[Good.GRAIN] and not gains:
        raise IllegalError(tr("grain is not sold; to get straw, write `flip 2 grain`"))
    yield Reading((Command(Verb.CONVERT, goods=(given,)),), gains, given)
