"""Commands in plain words."""

from collections.abc import Iterable

from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.land import space_name
from hortus.games.ora.notation import Command, Verb, read_command
from hortus.games.ora.paying import as_coins
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.turns import is_offered
from hortus.games.ora.using import USE_OFFERS


def describe(state: State, commands: Iterable[Command | str]) -> str:
    """One sentence on what the commands do from this state. They must be legal."""
    phrases = []
    for written in commands:
        command = read_command(written) if isinstance(written, str) else written
        before, state = state, after(state, [command])
        phrases.append(_phrase(before, command, state))
    sentence = "; ".join(filter(None, phrases)) or "end the turn"
    return f"{sentence[0].upper()}{sentence[1:]}."


def _phrase(before: State, command: Command, now: State) -> str:
    seat = before.seat_to_move or 0
    paid, gained = _exchange(before.seats[seat].goods, now.seats[seat].goods)
    price = f" for {paid}" if paid else ""
    name = before.rules.cards[command.card].name if command.card else ""
    at = " and ".join(map(space_name, command.spaces))
    joker = " by the joker" * command.joker
    match command.verb:
        case Verb.USE:
            felled = f", clearing {at}" if at else ""
            outcome = f": {paid} for {gained}" if paid and gained else price
            outcome = outcome or (f": take {gained}{joker}" if gained else "")
            return _use(before, command) + felled + outcome
        case Verb.BUILD if before.in_neutral_phase:
            return f"put the {name} on the neutral land at {at}"
        case Verb.BUILD | Verb.SETTLE:
            return f"build the {name} at {at}{price}"
        case Verb.FELL_TREES | Verb.CUT_PEAT:
            return f"{command.verb.lower().replace('_', ' ')} at {at}: take {gained}{joker}"
        case Verb.WORK_CONTRACT:
            return _contract(command, now, name)
        case Verb.BUY_DISTRICT | Verb.BUY_PLOT:
            return f"{'buy' if paid else 'take'} a {command.tile}{price}"
        case Verb.CONVERT:
            return f"trade in {command.all_goods}"
        case Verb.WITH_PRIOR | Verb.WITH_LAYBROTHER if FollowUp.ANSWER in before.progress.offers:
            return f"send {'the prior' if command.verb is Verb.WITH_PRIOR else 'a lay brother'}"
        case Verb.COMMIT if not before.progress.acted and before.phase != "settlement":
            return "pass"
        case Verb.COMMIT if not before.progress.settled and before.phase == "settlement":
            return "build no settlement"
    return ""


def _use(before: State, command: Command) -> str:
    card, player = before.rules.cards[command.card], before.actor
    if is_offered(before, FollowUp.USE_NEW):
        return "put the prior on it"
    foreign = card.is_basic and command.colour not in (None, player.colour)
    name = f"the {card.name}" + f" of {command.colour}" * foreign
    if before.progress.offers & USE_OFFERS:
        return f"use {name}"
    prior = before.progress.with_prior or before.phase == "bonus"
    who = "the prior" if prior or not before.brothers_at_hand(player) else "a lay brother"
    return f"put {who} on {name}"


def _contract(command: Command, now: State, name: str) -> str:
    assert now.progress.source
    owner, paid = now.seats[now.progress.source.seat], command.all_goods
    whose = "the neutral" if owner is now.neutral else f"{owner.name}'s"
    payment = f"for {paid}" if paid[Good.COIN] else f"with a present of {paid}"
    worker = ", worked by his prior" * (owner is now.neutral and owner.prior == now.progress.source)
    return f"hire {whose} {name} {payment}{worker}"


def _exchange(before: Goods, now: Goods) -> tuple[Goods, Goods]:
    """What was paid and what was gained in all, with 5-coin tiles counted as coins."""
    change = as_coins(now - before)
    paid = Goods.of({good: -count for good, count in change.items() if count < 0})
    return paid, change + paid
