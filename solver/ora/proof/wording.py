"""What holds a player's ceiling down, in words."""

from collections.abc import Iterator

from hortus.games.ora.functions import Effect
from hortus.games.ora.goods import Good
from hortus.games.words import counted
from hortus.models.ora.counting.outlook import Outlook
from hortus.solver.ora.proof.arithmetic import Parts


def limits(outlook: Outlook) -> Iterator[str]:
    yield _decisions_left(outlook)
    if outlook.unbuilt:
        worth = sum(card.economic for card in outlook.unbuilt)
        buildings = counted(len(outlook.unbuilt), "building")
        yield f"Still to be built: {buildings}, with economic values of {worth} in all."
    if outlook.phases or outlook.has_in_play(Effect.SETTLE):
        hand = counted(len(outlook.hand(outlook.stretches[-1])), "settlement")
        castle = ", and one for each use of the Castle" * outlook.has_in_play(Effect.SETTLE)
        yield f"Of {hand} not yet built, {outlook.phases} can come in a phase{castle}."
    trades = (trade for card in outlook.in_play for trade in outlook.function(card).trades)
    if any(trade.get[Good.WONDER] for trade in trades):
        yield f"Wonders left: {outlook.state.wonders_left}."
    if any(s.wages or (s.rivals and outlook.gifts) for s in outlook.stretches):
        gifts = " and bonus production" * bool(outlook.gifts)
        yield f"It allows for the most that the others' work contracts{gifts} could bring."


def arithmetic(parts: Parts) -> str:
    return (
        f"The land has {parts.land} points. At most {parts.goods} can come from goods, "
        f"{parts.buildings} from new buildings and {parts.settlements} from new settlements."
    )


def open_end(outlook: Outlook) -> str:
    display = counted(outlook.state.mode.end_display or 0, "building")
    return (
        f"This game has no fixed end: it goes on until the display holds at most {display} "
        "after phase D, so the players could go on scoring for ever."
    )


def _decisions_left(outlook: Outlook) -> str:
    stretches = outlook.stretches
    hires = sum(stretch.hires_neutral_prior for stretch in stretches)
    left = [
        "the rest of the action under way" * bool(stretches[0].offers),
        counted(outlook.actions, "action") * bool(outlook.actions),
        counted(outlook.phases, "settlement phase") * bool(outlook.phases),
        f"{counted(hires, 'use')} of the neutral prior" * bool(hires),
        f"{counted(outlook.purchases, 'purchase')} of land" * bool(outlook.purchases),
    ]
    return f"Left to play: {', '.join(filter(None, left)) or 'nothing'}."
