"""Each building's function, unrolled into recipes: one for each choice and number of repeats."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from hortus.games.ora.functions import Function, Trade
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.trading import made_on_the_way, written_choice

_MOST_REPEATS = 12
"""For a trade with no limit."""
_MOST_RELIQUARIES = 5


class Recipe(NamedTuple):
    function: Function
    plan: tuple[tuple[Trade, int], ...] = ()
    """The trades that are made, each with its repeats."""
    choice: Goods = NOTHING
    produces: Good | None = None
    series: tuple[object, ...] = ()
    """Equal for the recipes that differ only in the repeats of one trade."""

    def sum_of(self, part: str) -> int:
        return sum(getattr(trade, part) * times for trade, times in self.plan)

    @property
    def give(self) -> Goods:
        return sum((trade.give * times for trade, times in self.plan), NOTHING)

    @property
    def exchange(self) -> tuple[Goods, Goods]:
        """What must be held beforehand, and what is gained. Money is counted in coins."""
        made = (trade.get * times for trade, times in self.plan)
        give, gain = self.give, sum(made, self.function.take + self.choice)
        passing = made_on_the_way(self.function) or (Good if self.function.tile_by_tile else ())
        both = Goods.of({good: min(give[good], gain[good]) for good in passing})
        need = (give - both).plus(Good.COIN, self.sum_of("coins"))
        return need, (gain - both).plus(Good.COIN, self.sum_of("payout"))

    @property
    def is_idle(self) -> bool:
        """It only places a clergyman."""
        function = self.function
        if function.produces:
            return self.produces is None
        return bool(function.trades) and not (self.plan or function.take)

    @property
    def output(self) -> Goods:
        """What a log names of the output."""
        if self.produces is not None and len(self.function.produces) > 1:
            return NOTHING.plus(self.produces)
        return written_choice(self.choice) if self.choice else NOTHING


@cache
def recipes_of(function: Function) -> tuple[Recipe, ...]:
    found = []
    for repeats, plan in _plans(function):
        if function.trades and not plan:
            found.append(Recipe(function))
            continue
        choices = plan[0][0].choice if plan else ()
        for choice, good in product(choices or (NOTHING,), function.produces or (None,)):
            found.append(Recipe(function, plan, choice, good, (repeats, choice, good)))
    return tuple(found)


def _plans(function: Function) -> Iterator[tuple[object, tuple[tuple[Trade, int], ...]]]:
    """Each plan, after what marks its series. The trade with the most repeats varies fastest."""
    trades = function.trades
    order = sorted(range(len(trades)), key=lambda index: _most(trades[index]))
    for counts in product(*(range(_most(trades[index]), -1, -1) for index in order)):
        times = dict(zip(order, counts, strict=True))
        plan = tuple((trade, times[index]) for index, trade in enumerate(trades) if times[index])
        # Coins always go to the first trade that takes them.
        skips_first = len(trades) > 1 and trades[0].coins and trades[1].coins and not times[0]
        if sum(counts) <= (function.limit or sum(counts)) and not (skips_first and plan):
            yield counts[:-1] if not function.limit else counts, plan


def _most(trade: Trade) -> int:
    return trade.times or (_MOST_RELIQUARIES if trade.coins else _MOST_REPEATS)
