"""Commands in plain words."""

from collections.abc import Iterable

from hortus.games.ora.cards import Card
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.land import space_name
from hortus.games.ora.notation import Command, Verb, read_command
from hortus.games.ora.paying import as_coins
from hortus.games.ora.state import FollowUp, Player, State
from hortus.games.ora.turns import is_offered
from hortus.games.ora.using import USE_OFFERS
from hortus.languages import noun, tr


def describe(state: State, commands: Iterable[Command | str]) -> str:
    """One sentence on what the commands do from this state. They must be legal."""
    clauses = in_clauses(state, commands)
    return f"{clauses[0].upper()}{clauses[1:]}."


def in_clauses(state: State, commands: Iterable[Command | str]) -> str:
    """`describe` with no capital and no full stop, to stand inside another sentence."""
    clauses = ""
    for written in commands:
        command = read_command(written) if isinstance(written, str) else written
        before, state = state, after(state, [command])
        if clause := _clause(before, command, state):
            clauses = tr("{first}; {then}", first=clauses, then=clause) if clauses else clause
    return clauses or (tr("choose the prior") if state.progress.with_prior else tr("end the turn"))


def _clause(before: State, command: Command, now: State) -> str:
    seat = before.seat_to_move or 0
    paid, gained = _exchange(before.seats[seat].goods, now.seats[seat].goods)
    card = noun(before.rules.cards[command.card].name) if command.card else ""
    at = _spaces(command)
    match command.verb:
        case Verb.USE:
            use = _use(before, command)
            use = tr("{use}, clearing {space}", use=use, space=at) if at else use
            return _with_outcome(use, paid, gained, joker=command.joker)
        case Verb.BUILD if before.in_neutral_phase:
            return tr("put the {card} on the neutral land at {space}", card=card, space=at)
        case Verb.BUILD | Verb.SETTLE:
            return _with_price(tr("build the {card} at {space}", card=card, space=at), paid)
        case Verb.FELL_TREES:
            return _with_take(tr("fell trees at {space}", space=at), gained, joker=command.joker)
        case Verb.CUT_PEAT:
            return _with_take(tr("cut peat at {space}", space=at), gained, joker=command.joker)
        case Verb.WORK_CONTRACT:
            return _contract(command, now, card)
        case Verb.BUY_DISTRICT | Verb.BUY_PLOT if paid:
            return _with_price(tr("buy a {tile}", tile=str(command.tile)), paid)
        case Verb.BUY_DISTRICT | Verb.BUY_PLOT:
            return tr("take a {tile}", tile=str(command.tile))
        case Verb.CONVERT if gained:
            return tr("trade in {goods} for {gained}", goods=str(paid), gained=str(gained))
        case Verb.CONVERT:
            return tr("trade in {goods}", goods=str(command.all_goods))
        case Verb.WITH_PRIOR if FollowUp.ANSWER in before.progress.offers:
            return tr("send the prior")
        case Verb.WITH_LAYBROTHER:
            return tr("send a lay brother")
        case Verb.COMMIT if not before.progress.acted and before.phase != "settlement":
            return tr("pass")
        case Verb.COMMIT if not before.progress.settled and before.phase == "settlement":
            return tr("build no settlement")
    return ""


def _spaces(command: Command) -> str:
    names = ""
    for name in map(space_name, command.spaces):
        names = tr("{others} and {last}", others=names, last=name) if names else name
    return names


def _with_price(deed: str, paid: Goods) -> str:
    return tr("{deed} for {price}", deed=deed, price=str(paid)) if paid else deed


def _with_take(deed: str, gained: Goods, *, joker: bool) -> str:
    if joker and not gained:
        return tr("{deed}: take nothing by the joker", deed=deed)
    if not gained:
        return tr("{deed}: take nothing", deed=deed)
    if joker:
        return tr("{deed}: take {goods} by the joker", deed=deed, goods=str(gained))
    return tr("{deed}: take {goods}", deed=deed, goods=str(gained))


def _with_outcome(deed: str, paid: Goods, gained: Goods, *, joker: bool) -> str:
    if paid and gained:
        return tr("{deed}: {paid} for {gained}", deed=deed, paid=str(paid), gained=str(gained))
    return _with_take(deed, gained, joker=joker) if gained or joker else _with_price(deed, paid)


def _use(before: State, command: Command) -> str:
    card, player = before.rules.cards[command.card], before.actor
    if is_offered(before, FollowUp.USE_NEW):
        return tr("put the prior on it")
    name, owner = noun(card.name), _other_owner(before, card, command.colour)
    if before.progress.offers & USE_OFFERS:
        if owner and owner is before.neutral:
            return tr("use the neutral {card}", card=name)
        if owner:
            return tr("use the {card} of {name}", card=name, name=owner.name)
        return tr("use the {card}", card=name)
    if owner and owner is before.neutral:
        return tr("put the prior on the neutral {card}", card=name)
    if owner:
        return tr("put the prior on the {card} of {name}", card=name, name=owner.name)
    if before.progress.with_prior or before.phase == "bonus" or not before.brothers_at_hand(player):
        return tr("put the prior on the {card}", card=name)
    return tr("put a lay brother on the {card}", card=name)


def _other_owner(state: State, card: Card, colour: str | None) -> Player | None:
    """Whose basic building it is, unless it is the player's own."""
    owners = (p for p in state.seats if p.colour == colour and p is not state.actor)
    return next(owners, None) if card.is_basic else None


def _contract(command: Command, now: State, card: str) -> str:
    assert now.progress.source
    owner, paid = now.seats[now.progress.source.seat], command.all_goods
    if owner is now.neutral:
        deed = tr("hire the neutral {card}", card=card)
    else:
        deed = tr("hire {name}'s {card}", name=owner.name, card=card)
    if paid[Good.COIN]:
        deed = _with_price(deed, paid)
    else:
        deed = tr("{deed} with a present of {goods}", deed=deed, goods=str(paid))
    if owner is now.neutral and owner.prior == now.progress.source:
        return tr("{deed}, worked by the neutral prior", deed=deed)
    return deed


def _exchange(before: Goods, now: Goods) -> tuple[Goods, Goods]:
    """What was paid and what was gained in all, with 5-coin tiles counted as coins."""
    change = as_coins(now - before)
    paid = Goods.of({good: -count for good, count in change.items() if count < 0})
    return paid, change + paid
