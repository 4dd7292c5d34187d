"""Paying for added cards with whole tiles and free trades, and what the rest then scores."""

from collections import defaultdict
from collections.abc import Mapping

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.pricing import goods_after
from hortus.games.ora.scoring import goods_points
from hortus.models.sums import Amount

# Wine, whiskey and 5-coin tiles feed as well when they are traded for coins, which split freely.
FOOD = {good: good.food for good in Good if good.food and (good is Good.COIN or not good.money)}
ENERGY = {good: good.half_energy for good in Good if good.half_energy}


def pay_for(model: CpModel, goods: Goods, laid: Mapping[Card, IntVar]) -> Amount:
    """Make `goods` pay for each card that is laid. Return the points of the goods left."""
    spent: dict[Good, Amount] = defaultdict(int)
    for card, is_laid in laid.items():
        for good, count in card.cost.items():
            spent[good] += count * is_laid
        for demand, values in ((card.food, FOOD), (2 * card.energy, ENERGY)):
            if demand:
                tiles = {
                    good: model.new_int_var(0, -(-demand // n), "") for good, n in values.items()
                }
                model.add(sum(values[good] * n for good, n in tiles.items()) >= demand * is_laid)
                for good, tile_count in tiles.items():
                    spent[good] += tile_count

    most_coins = min(goods.money, sum(card.cost.money + card.food for card in laid))
    coins = model.new_int_var(0, most_coins, "coins")
    model.add(coins == spent.pop(Good.COIN, 0))
    model.add(spent.pop(Good.STRAW, 0) + spent[Good.GRAIN] <= goods[Good.STRAW] + goods[Good.GRAIN])
    for good, amount in spent.items():
        model.add(amount <= goods[good])
    return _points_after(model, goods, coins, most_coins)


def _points_after(model: CpModel, goods: Goods, coins: IntVar, most_coins: int) -> Amount:
    """Of all that can pay, only money scores."""
    left = (goods_after(goods, NOTHING.plus(Good.COIN, n)) for n in range(most_coins + 1))
    table = [goods_points(rest) for rest in left if rest is not None]
    points = model.new_int_var(min(table), max(table), "goods")
    model.add_element(coins, table, points)
    return points
