"""Choosing the tiles of a payment, and handing them in with the free trades."""

from hortus.solver.jit.decorators import helper
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import COIN, GRAIN, STRAW, WHISKEY, WINE, Record
from hortus.solver.ora.kernel.vectors import worth_of

ROUND_UP = 32
"""Added to a good in an order of payment: its last tile may be worth more than is still owed."""
_SCARCITY = (16, 3, 60, 0)
"""For each style, how much dearer a good is for being the last of its kind."""


@helper
def available(goods: Record, good: int) -> int:
    """How many of the good can be paid, with the free trades."""
    held: int = goods[good]
    if good == COIN:
        held += goods[WINE] + 2 * goods[WHISKEY]
    elif good == STRAW:
        held += goods[GRAIN]
    return held


@helper
def spend(goods: Record, good: int, count: int) -> None:
    goods[good] -= count
    if goods[STRAW] < 0:
        goods[GRAIN] += goods[STRAW]
        goods[STRAW] = 0
    while goods[COIN] < 0:
        drink = WINE if goods[WINE] else WHISKEY
        goods[drink] -= 1
        goods[COIN] += 1 if drink == WINE else 2


@helper
def goods_points(rules: Record, goods: Record) -> int:
    """With the closing trade."""
    odd = goods[COIN] % 5
    completes = (odd == 4 and goods[WINE] > 0) or (odd >= 3 and goods[WHISKEY] > 0)
    points: int = worth_of(goods, rules.worth[r.POINTS]) + goods[COIN] // 5 * 2 + completes
    return points


@helper
def cover(rules: Record, game: Record, measure: int, owed: int, style: int) -> int:
    """Pay food, half energy or points. Return what is paid too much; below 0 if it cannot be.

    The style's order is followed until nothing is owed, and needless tiles are then taken back.
    """
    goods, paid = game.goods[game.actor], game.paid
    order, worth = rules.order[measure, style], rules.worth[measure]
    reached = 0
    while owed > 0:
        if order[reached] < 0:
            return -1
        good, rounds_up = order[reached] % ROUND_UP, order[reached] >= ROUND_UP
        held = (available(goods, good) if rounds_up else goods[good]) - paid[good]
        if held > 0:
            taken = min(held, (owed + rounds_up * (worth[good] - 1)) // worth[good])
            paid[good] += taken
            owed -= taken * worth[good]
        reached += 1
    for entry in range(reached - 1, -1, -1):
        good = order[entry] % ROUND_UP
        while paid[good] and worth[good] <= -owed:
            paid[good] -= 1
            owed += worth[good]
    for good in range(r.GOODS):
        if paid[good] and worth[good]:
            spend(goods, good, paid[good])
    return -owed


@helper
def pay_different(rules: Record, game: Record, kinds: int, style: int) -> bool:
    """Pay one tile each of the cheapest kinds."""
    goods, paid = game.goods[game.actor], game.paid
    for _ in range(kinds):
        cheapest, least = -1, 1 << 30
        for good in range(r.WONDER):
            held = goods[COIN] // 5 if good == r.FIVE_COINS else available(goods, good)
            if held and not paid[good]:
                price = rules.dearness[good] * (8 + _SCARCITY[style] // held)
                if price < least:
                    cheapest, least = good, price
        if cheapest < 0:
            return False
        paid[cheapest] = 1
        if cheapest == r.FIVE_COINS:
            goods[COIN] -= 5
        else:
            spend(goods, cheapest, 1)
    return True


@helper
def take_point_goods(rules: Record, goods: Record, points: int, style: int) -> None:
    """The odd styles first fill the gaps in a set of all four, which the Sacristy asks for."""
    worth = rules.worth[r.POINTS]
    for good in (r.RELIQUARY, r.ORNAMENT, r.CERAMIC, r.BOOK):
        if style & 1 and goods[good] <= style >> 1 and worth[good] <= points:
            goods[good] += 1
            points -= worth[good]
    for good in (r.RELIQUARY, r.ORNAMENT, r.CERAMIC, r.BOOK):
        while points >= worth[good] and (points != worth[good] + 1 or good == r.BOOK):
            goods[good] += 1
            points -= worth[good]
