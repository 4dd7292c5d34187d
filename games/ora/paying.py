"""Handing in goods, with the free trades that a payment makes by itself."""

from hortus.games.errors import IllegalError
from hortus.games.ora.goods import NOTHING, Good, Goods, halves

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
    """What remains once `what` is paid for."""
    left = _balance(held, price, SMALL_CHANGE_FROM)
    short = [
        f"{good.counted(count)}, {count + left[good]} held"
        for good, count in price.items()
        if left[good] < 0
    ]
    if short:
        raise IllegalError(f"{what} needs {', and '.join(short)}")
    return Goods(tuple(left))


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
        raise IllegalError(f"there is no free trade for {odd[0].plural}")
    if given[Good.COIN] % 5:
        raise IllegalError(f"coins are changed in fives, {given[Good.COIN]} named")
    change = sum(given[source] * source.money for source in SMALL_CHANGE_FROM)
    at_hand = held.plus(Good.COIN, change)
    for good, count in given.items():
        if at_hand[good] < count:
            raise IllegalError(f"the trade needs {good.counted(count)}, {at_hand[good]} held")
    gained = coin_tiles(given[Good.COIN]).plus(Good.STRAW, given[Good.GRAIN])
    return at_hand - given + gained


def check_food_and_energy(paid: Goods, food: int, energy: int, what: str) -> None:
    if odd := [good for good, _ in paid.items() if not good.food and not good.half_energy]:
        raise IllegalError(f"{what} is paid with food and energy, not with {odd[0].plural}")
    if paid.food < food:
        raise IllegalError(f"{what} needs {food} food, {paid.food} paid")
    if paid.half_energy < 2 * energy:
        raise IllegalError(f"{what} needs {energy} energy, {halves(paid.half_energy)} paid")
