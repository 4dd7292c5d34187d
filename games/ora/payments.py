"""The ways to pay that no other way dominates.

A payment is dominated if another leaves at least the same goods, given the free trades. So no
tile is named that could be left out, straw burns before grain, and coins go before wine.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods
from hortus.games.ora.paying import DRINKS, left_after, loose_coins

_Stock = Sequence[tuple[Good, int, int]]
"""Each good with its worth and its count, the most valuable first."""


def coins_from(held: Goods, count: int) -> Goods:
    """So many coins, in 5-coin tiles as far as these are held."""
    fives = max(0, min(count // 5, held[Good.FIVE_COINS]))
    return loose_coins(count - 5 * fives).plus(Good.FIVE_COINS, fives)


def food_and_energy(held: Goods, food: int, half_energy: int) -> Iterator[Goods]:
    foods = [(good, good.food, n) for good, n in held.items() if good.food and not good.money]
    for eaten in _covering([*foods, (Good.COIN, 1, held.money)], food):
        flammable = held - eaten
        flammable = flammable.plus(Good.STRAW, flammable[Good.GRAIN])
        fuels = [(good, good.half_energy, n) for good, n in flammable.items() if good.half_energy]
        coins = eaten[Good.COIN]
        named = eaten - loose_coins(coins) + coins_from(held, coins)
        for burnt in _covering(fuels, half_energy):
            yield named + burnt


def worth_points(held: Goods, points: int) -> Iterator[Goods]:
    """Tiles worth the points. They may include 5-coin tiles that must first be changed for."""
    tiles = held.plus(Good.FIVE_COINS, held.money // 5 - held[Good.FIVE_COINS])
    stock = [(g, g.points, n) for g, n in tiles.items() if g.points and g is not Good.WONDER]
    return _covering(stock, points)


def different_goods(held: Goods, count: int) -> Iterator[Goods]:
    """One tile each of so many kinds, with those kinds that a free trade could bring."""
    within_reach = held + Goods.of(
        {Good.STRAW: held[Good.GRAIN], Good.COIN: held.money, Good.FIVE_COINS: held.money // 5}
    )
    kinds = [good for good in ALL_GOODS if within_reach[good] and good is not Good.WONDER]
    return map(Goods.from_tiles, combinations(kinds, count))


def change_for(held: Goods, payment: Goods) -> Goods:
    """What to CONVERT for the 5-coin tiles that a payment names and the player lacks."""
    coins = 5 * max(0, payment[Good.FIVE_COINS] - held[Good.FIVE_COINS])
    left = left_after(held.plus(Good.FIVE_COINS, -held[Good.FIVE_COINS]), loose_coins(coins))
    sold = {drink: held[drink] - left[drink] for drink in DRINKS} if left is not None else {}
    return loose_coins(coins) + Goods.of(sold)


def best_mixes(goods: Sequence[Good], points: int) -> Iterator[Goods]:
    """Each mix of these goods, the dearest listed first, to which no tile can be added."""
    first, *rest = goods
    most = points // first.points
    for count in range(most, -1, -1) if rest else (most,):
        for mix in best_mixes(rest, points - count * first.points) if rest else (NOTHING,):
            yield mix.plus(first, count)


def _covering(stock: _Stock, need: int) -> Iterator[Goods]:
    return _cover(sorted(stock, key=lambda entry: -entry[1]), need)


def _cover(stock: _Stock, need: int) -> Iterator[Goods]:
    """The last tile taken is the least, and was needed: so none can be left out."""
    if need <= 0:
        yield NOTHING
    elif sum(worth * count for _, worth, count in stock) >= need:
        good, worth, count = stock[0]
        for taken in range(min(count, -(-need // worth)), -1, -1):
            for rest in _cover(stock[1:], need - taken * worth):
                yield rest.plus(good, taken)
