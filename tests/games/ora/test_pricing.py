import itertools
import random
from functools import cache

import pytest

from hortus.games.ora.cards import BUILDINGS, CARDS, SETTLEMENTS
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.pricing import best_payments, goods_after, why_not_paid
from hortus.games.ora.scoring import goods_points

TRADES = [("Gn", "Sw"), ("Pn" * 5, "Ni"), ("Ni", "Pn" * 5), ("Wn", "Pn"), ("Wh", "PnPn")]
PURSE = ["Gn", "Gn", "Sh", "Br", "Mt", "Pn", "Ni", "Wn", "Wh", "Wo", "Wo", "Pt", "Co", "Sw", "Cl"]


@cache
def after_any_trades(goods):
    reached = [goods]
    for held in reached:
        for give, get in (map(Goods.read, trade) for trade in TRADES):
            if held.covers(give) and held - give + get not in reached:
                reached.append(held - give + get)
    return reached


@cache
def most_points(goods, cards, food=0, energy=0):
    """Hand in one tile at a time, with any trades between. None if the cards cannot be had."""
    if food > 0 or energy > 0:
        options = [
            most_points(held.plus(good, -1), cards, food - good.food, energy - good.half_energy)
            for held in after_any_trades(goods)
            for good, _ in held.items()
            if (good.food if food > 0 else good.half_energy)
        ]
    elif cards:
        card, rest = cards[0], cards[1:]
        options = [
            most_points(held - card.cost, rest, card.food, 2 * card.energy)
            for held in after_any_trades(goods)
            if held.covers(card.cost)
        ]
    else:
        options = [held.points for held in after_any_trades(goods)]
    return max((points for points in options if points is not None), default=None)


@pytest.mark.parametrize("seed", range(40))
def test_no_way_of_paying_leaves_more_points(seed):
    dice = random.Random(seed)
    goods = Goods.read("".join(dice.choices(PURSE, k=9)))
    cheap = [card for card in BUILDINGS if card.cost.tiles <= 3]
    cards = (*dice.sample(cheap, seed % 3 // 2), *dice.sample(SETTLEMENTS[:5], dice.randint(1, 2)))
    payments, points = best_payments(goods, cards), None
    if payments is not None:
        assert not any(why_not_paid(card, payments[card]) for card in cards)
        points = goods_points(goods_after(goods, sum(payments.values(), NOTHING)))
    assert points == most_points(goods, cards)


def test_the_closing_trade_is_the_best_of_all_trades():
    for coins, fives, wine, whiskey in itertools.product(range(7), range(2), range(4), range(4)):
        goods = Goods.read("Pn" * coins + "Ni" * fives + "Wn" * wine + "Wh" * whiskey)
        assert goods_points(goods) == most_points(goods, ())


def test_big_tiles_go_where_they_waste_nothing():
    # 7 food is meat and livestock, and 3 is bread. Meat for the 3 would cost two coins more.
    payments = best_payments(Goods.read("MtShBrCoNi"), [CARDS["S02"], CARDS["S03"]])
    assert [paid.word for paid in payments.values()] == ["CoBr", "ShMt"]


def test_change_comes_in_coins():
    assert goods_after(Goods.read("NiWh"), Goods.read("Pn" * 6)) == NOTHING.plus(Good.COIN)
    assert goods_after(Goods.read("Sw"), Goods.read("Gn")) is None


def test_a_short_payment_names_the_figures():
    reason = why_not_paid(CARDS["S02"], Goods.read("BrPtSw"))
    assert reason == "the Farming Village needs 3 energy, 2½ paid"
