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
from hortus.models.ora.counting.outlook import Outlook, Stretch, is_link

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
        self._prices = [max(least_price, POINT * good.points) for good in ALL_GOODS]
        trades = (
            t for card in outlook.in_play for t in outlook.function(card).trades if not t.times
        )
        self._price_out([*_FREE_TRADES, *trades])

    def of(self, goods: Goods) -> int:
        return sum(map(mul, goods.counts, self._prices))

    def at_most(self) -> int:
        """What the player's goods can be worth at any time from now on."""
        outlook = self._outlook
        stretches = (stretch for stretch in outlook.merged().stretches if stretch.openings)
        gained = sum(stretch.openings * self._best_step(stretch) for stretch in stretches)
        return self.of(outlook.player.goods + outlook.most_income) + gained

    def _best_step(self, stretch: Stretch) -> int:
        """An action has one building that works, and the Garden or the Cottage on the way."""
        outlook = self._outlook
        cards = outlook.usable(stretch)
        gains = {function: self._gain(function) for function in map(outlook.function, cards)}
        on_the_way = sum(gain for function, gain in gains.items() if is_link(function))
        clearing = max(map(self._produced, (Good.WOOD, Good.PEAT)))
        return max(clearing, *gains.values()) + on_the_way

    def _price_out(self, trades: list[Trade]) -> None:
        """Raise an input's price until no trade gains. Only changing coins runs in a ring."""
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
        bulwark = [c for c in outlook.in_play if outlook.function(c).effect is Effect.FREE_LAND]
        stretches = (s for s in outlook.stretches if bulwark and bulwark[0].stage in s.stages)
        districts = outlook.purchases + sum(stretch.openings for stretch in stretches)
        if state.rules.free_land_leaves_piles:
            districts = min(districts, TILES_IN_A_PILE)
        return sum(card.is_landscape for card in cards) + districts * sum(MOST_LANDSCAPE.values())
    return 0


def _given(trade: Trade) -> Goods:
    return trade.give + loose_coins(trade.coins)
