"""Handing in goods, with the free trades that a payment makes by itself."""

from collections.abc import Sequence
from functools import reduce

from hortus.games.errors import IllegalError
from hortus.games.ora.goods import NOTHING, Good, Goods, halves
from hortus.languages import noun, tr

DRINKS = (Good.WINE, Good.WHISKEY)
SMALL_CHANGE_FROM = (Good.FIVE_COINS, *DRINKS)
"""What is broken for missing coins, in this order."""


def loose_coins(count: int) -> Goods:
    return NOTHING.plus(Good.COIN, count)


def coin_tiles(count: int) -> Goods:
    """So many coins in the fewest tiles."""
    return loose_coins(count % 5).plus(Good.FIVE_COINS, count // 5)


def as_coins(goods: Goods) -> Goods:
    """The same goods, with each 5-coin tile counted as five coins."""
    fives = goods[Good.FIVE_COINS]
    return goods.plus(Good.FIVE_COINS, -fives).plus(Good.COIN, 5 * fives)


def left_after(
    held: Goods, price: Goods, change_from: tuple[Good, ...] = SMALL_CHANGE_FROM
) -> Goods | None:
    """What remains once the price is paid; None if it cannot be."""
    left = _balance(held, price, change_from)
    return Goods(tuple(left)) if min(left) >= 0 else None


def pay(held: Goods, price: Goods, what: str) -> Goods:
    """What remains once `what`, the English name of a card or the like, is paid for."""
    left = _balance(held, price, SMALL_CHANGE_FROM)
    short = [
        tr("{goods}, {held} held", goods=good.counted(count), held=count + left[good])
        for good, count in price.items()
        if left[good] < 0
    ]
    if not short:
        return Goods(tuple(left))
    reason = tr("the {card} needs {needs}", card=noun(what), needs=joined_needs(short))
    if left[Good.FIVE_COINS] < 0 and held[Good.COIN] >= 5:
        reason = tr("{reason}; name five loose coins instead: `PnPnPnPnPn`", reason=reason)
    raise IllegalError(reason)


def joined_needs(needs: Sequence[str]) -> str:
    return reduce(
        lambda first, second: tr("{first}, and {second}", first=first, second=second), needs or [""]
    )


def with_straw_hint(reason: str) -> str:
    return tr(
        "{reason}; name grain as straw, `Sw`, and it is flipped with no CONVERT", reason=reason
    )


def _balance(held: Goods, price: Goods, change_from: tuple[Good, ...]) -> list[int]:
    """The counts after paying, below zero for what is missing."""
    left = list((held - price).counts)
    flipped = max(0, min(-left[Good.STRAW], left[Good.GRAIN]))
    left[Good.GRAIN] -= flipped
    left[Good.STRAW] += flipped
    for source in change_from:
        if left[Good.COIN] < 0 < left[source]:
            broken = min(left[source], -(left[Good.COIN] // source.money))
            left[source] -= broken
            left[Good.COIN] += broken * source.money
    return left


def convert(held: Goods, given: Goods) -> Goods:
    """The goods after the free trades that give up these tiles."""
    if odd := [g for g, _ in given.items() if g not in (Good.GRAIN, Good.COIN, *SMALL_CHANGE_FROM)]:
        raise IllegalError(tr("there is no free trade for {good}", good=noun(odd[0].plural)))
    if given[Good.COIN] % 5:
        raise IllegalError(tr("coins are changed in fives, {given} named", given=given[Good.COIN]))
    change = sum(given[source] * source.money for source in SMALL_CHANGE_FROM)
    at_hand = held.plus(Good.COIN, change)
    if given[Good.FIVE_COINS] and not held[Good.FIVE_COINS] and held[Good.COIN]:
        raise IllegalError(
            tr(
                "no trade is needed: the coins are already loose, and there is no 5-coin tile to "
                "break; to make one, write `CONVERT PnPnPnPnPn`"
            )
        )
    for good, count in given.items():
        if at_hand[good] < count:
            raise IllegalError(
                tr(
                    "the trade needs {count}, {at_hand} held",
                    count=good.counted(count),
                    at_hand=at_hand[good],
                )
            )
    gained = coin_tiles(given[Good.COIN]).plus(Good.STRAW, given[Good.GRAIN])
    return at_hand - given + gained


def check_food_and_energy(paid: Goods, food: int, energy: int, what: str) -> None:
    if odd := [good for good, _ in paid.items() if not good.food and not good.half_energy]:
        reason = tr(
            "the {card} is paid with food and energy, not with {good}",
            card=noun(what),
            good=noun(odd[0].plural),
        )
        raise IllegalError(reason)
    if reason_short := why_not_fed(paid, food, energy, what):
        needs_straw = paid[Good.GRAIN] and paid.food > food
        raise IllegalError(with_straw_hint(reason_short) if needs_straw else reason_short)


def why_not_fed(paid: Goods, food: int, energy: int, what: str) -> str | None:
    """What the tiles lack of a settlement's food and energy, or None."""
    if paid.food < food:
        needs = food_paid(food, paid)
    elif paid.half_energy < 2 * energy:
        needs = energy_paid(2 * energy, paid)
    else:
        return None
    return tr("the {card} needs {needs}", card=noun(what), needs=needs)


def food_paid(food: int, paid: Goods) -> str:
    return tr("{food} food, {paid} paid", food=food, paid=paid.food)


def energy_paid(half_energy: int, paid: Goods) -> str:
    return tr(
        "{energy} energy, {paid} paid", energy=halves(half_energy), paid=halves(paid.half_energy)
    )
