"""Prices of goods at which no single use of a building gains more than a known amount.

No good is priced below its points, and no free or unlimited trade makes a profit. So the worth of
a player's goods bounds their points, and grows by a bounded step in each action.
"""

from collections.abc import Iterator
from operator import mul

from hortus.games.ora.cards import FOREST, MOOR
from hortus.games.ora.functions import Effect, Function, Trade
from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods
from hortus.games.ora.land import TILES_IN_A_PILE
from hortus.games.ora.paying import loose_coins
from hortus.games.ora.wheel import LAST_STEP
from hortus.models.ora.future.outlook import Outlook

POINT = 10
"""Prices are in tenths of a point."""
MOST_LANDSCAPE = {FOREST: 2, MOOR: 1}
"""What one district can bring."""

_FREE_TRADES = (
    Trade(give=Goods.read("Gn"), get=Goods.read("Sw")),
    Trade(give=Goods.read("Wn"), get=loose_coins(1)),
    Trade(give=Goods.read("Wh"), get=loose_coins(2)),
    Trade(give=Goods.read("Ni"), get=loose_coins(5)),
    Trade(coins=5, get=Goods.read("Ni")),
)


class Wealth:
    def __init__(self, outlook: Outlook, least_price: int = 0) -> None:
        self._outlook = outlook
        self._functions = [outlook.function(card) for card in outlook.in_play]
        self._prices = [max(least_price, POINT * good.points) for good in ALL_GOODS]
        trades = (t for function in self._functions for t in function.trades if t.times is None)
        self._price_out([*_FREE_TRADES, *trades])

    def of(self, goods: Goods) -> int:
        return sum(map(mul, goods.counts, self._prices))

    def at_most(self) -> int:
        """What the player's goods can be worth at any time from now on."""
        outlook = self._outlook
        gains = [self._gain(f) for f in self._functions if f.effect is not Effect.USE_NEIGHBOUR]
        on_the_way = [self._gain(f) for f in self._functions if f.effect is Effect.USE_NEIGHBOUR]
        step = max([self._produced(Good.WOOD) + self._produced(Good.PEAT), *gains])
        step += max(on_the_way, default=0)
        return self.of(outlook.player.goods + outlook.most_income) + outlook.openings * step

    def _price_out(self, trades: list[Trade]) -> None:
        """Raise an input's price until no trade gains. Only the change of coins runs in a circle."""
        while trade := next((trade for trade in trades if self._profit(trade) > 0), None):
            good, count = next(_given(trade).items())
            self._prices[good] += -(-self._profit(trade) // count)

    def _profit(self, trade: Trade) -> int:
        """Food, energy and different goods are taken to cost nothing."""
        chosen = max(map(self.of, trade.choice or (NOTHING,)))
        made = self.of(trade.get + loose_coins(trade.payout)) + chosen
        return made - self.of(_given(trade)) - POINT * trade.points

    def _gain(self, function: Function) -> int:
        repeats = sorted(self._profitable_repeats(function), reverse=True)[: function.limit]
        gain = self.of(function.take) + sum(repeats)
        if function.effect is Effect.FELL_AND_CUT:
            return self._produced(Good.WOOD) + self._produced(Good.PEAT)
        if points := most_point_goods(self._outlook, function):
            # No trade without a limit takes point goods, so they keep the price of their points.
            return POINT * points + self._profit(function.trades[0])
        return gain + max(map(self._produced, function.produces), default=0)

    def _profitable_repeats(self, function: Function) -> Iterator[int]:
        outlook = self._outlook
        for trade in function.trades:
            if outlook.state.wonders_left or not trade.get[Good.WONDER]:
                yield from [max(0, self._profit(trade))] * (trade.times or 0)

    def _produced(self, good: Good) -> int:
        mode = self._outlook.state.mode
        return (mode.amounts[LAST_STEP] + mode.bonus_production) * self._prices[good]


def most_tiles(outlook: Outlook) -> int:
    """No count of a good ever exceeds this, with 5-coin tiles counted as coins."""
    return Wealth(outlook, least_price=POINT).at_most() // POINT


def most_point_goods(outlook: Outlook, function: Function) -> int:
    """What one use of the House of the Brotherhood or the Festival Ground can be worth."""
    state, cards = outlook.state, outlook.player.land.cards.values()
    if function.effect is Effect.POINTS_FOR_CLOISTER:
        cloisters = sum(card.cloister for card in (*cards, *outlook.unbuilt))
        return cloisters * state.mode.half_points_per_cloister // 2
    if function.effect is Effect.POINTS_FOR_LANDSCAPE:
        districts = outlook.purchases + outlook.openings - 1
        if state.rules.free_land_leaves_piles:
            districts = min(districts, TILES_IN_A_PILE)
        return sum(card.is_landscape for card in cards) + districts * sum(MOST_LANDSCAPE.values())
    return 0


def _given(trade: Trade) -> Goods:
    return trade.give + loose_coins(trade.coins)
