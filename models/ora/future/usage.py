"""So many uses of one building, worked out from its description."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from hortus.games.ora.functions import POINT_GOODS, Effect, Function, Trade
from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods
from hortus.games.ora.paying import loose_coins
from hortus.games.ora.trading import made_on_the_way, written_choice
from hortus.models.ora.future.stock import Stock, Tiles, read_tiles, trimmed
from hortus.models.sums import Amount, total

_HANDED_IN = [good for good in ALL_GOODS if good is not Good.WONDER]


class PointWorth(NamedTuple):
    """What a use of the House of the Brotherhood or the Festival Ground brings, in half points."""

    now: int
    added: Amount
    then: Amount
    """At the time of the use: no more than the other two together."""


class Usage:
    """`count` uses, of at most `most`. A use that would do nothing is not counted."""

    def __init__(self, model: CpModel, stock: Stock, function: Function, most: int) -> None:
        self._model, self._stock, self._most = model, stock, most
        self.function = function
        self.count = model.new_int_var(0, most, "")
        self.repeats = [(trade, self._repeats_of(trade)) for trade in function.trades]
        if function.limit:
            model.add(total(times for _, times in self.repeats) <= function.limit * self.count)
        if self.repeats and not function.take:
            model.add(total(times for _, times in self.repeats) >= self.count)
        self.produced = self._share_out(self.count, len(function.produces))
        self._choices: list[tuple[Goods, Amount]] = []
        self._picked: Tiles = {}
        self._point_goods: Tiles = {}

    @property
    def forests(self) -> Amount:
        return total(trade.forests * times for trade, times in self.repeats)

    @property
    def wonders(self) -> Amount:
        return total(trade.get[Good.WONDER] * times for trade, times in self.repeats)

    def pay(self) -> None:
        """All that must be held before the use."""
        stock, later = self._stock, _handed_in_later(self.function)
        for trade, times in self.repeats:
            at_once = Goods.of({g: n for g, n in trade.give.items() if g not in later})
            stock.spend(at_once + loose_coins(trade.coins) + trade.own, times)
            stock.owe(trade.food, trade.half_energy, times)
            if trade.different:
                self._pay_different(trade.different, times)
            if trade.points:
                self._pay_points(trade.points, times)
        if self.function.effect is Effect.USE_NEIGHBOUR:
            stock.gain(self.function.take, self.count)

    def receive(self) -> None:
        stock, later = self._stock, _handed_in_later(self.function)
        if self.function.effect is not Effect.USE_NEIGHBOUR:
            stock.gain(self.function.take, self.count)
        for trade, times in self.repeats:
            spent = Goods.of({g: n for g, n in trade.give.items() if g in later})
            stock.gain(trade.get + loose_coins(trade.payout) + trade.own - spent, times)
            shares = self._share_out(times, len(trade.choice))
            self._choices += zip(trade.choice, shares, strict=True)
        for goods, share in self._choices:
            stock.gain(goods, share)

    def take_point_goods(self, worth: PointWorth, most_points: int) -> None:
        """No use brings goods worth more than `most_points`."""
        model, most = self._model, self._most * most_points
        self._point_goods = {g: model.new_int_var(0, most // g.points, "") for g in POINT_GOODS}
        points = total(good.points * count for good, count in self._point_goods.items())
        model.add(points <= most_points * self.count)
        model.add(2 * points <= self._most * worth.then)
        model.add(2 * points <= worth.now * self.count + self._most * worth.added)
        for good, count in self._point_goods.items():
            self._stock.gain_of(good, count)

    def read(self, solver: CpSolver, fuel: Goods) -> tuple[Goods, ...]:
        """The words of a single USE. `fuel` holds the food and energy that were paid with it."""
        made = [(trade, solver.value(times)) for trade, times in self.repeats]
        if self.function.tile_by_tile:
            return tuple(trade.give for trade, times in made for _ in range(times))
        food = sum(trade.food * times for trade, times in made)
        half_energy = sum(trade.half_energy * times for trade, times in made)
        given = trimmed(fuel, food, half_energy) + read_tiles(solver, self._picked)
        given += sum(((t.give + loose_coins(t.coins)) * times for t, times in made), NOTHING)
        wanted = read_tiles(solver, self._point_goods)
        wanted += sum((written_choice(c) for c, n in self._choices if solver.value(n)), NOTHING)
        if len(self.produced) > 1:
            produced = zip(self.function.produces, self.produced, strict=True)
            wanted = Goods.from_tiles(good for good, n in produced if solver.value(n))
        return tuple(filter(None, (given + wanted,) if half_energy else (given, wanted)))

    def _repeats_of(self, trade: Trade) -> IntVar:
        function = self.function
        if function.effect or function.produces:
            return self.count
        each = trade.times or self._stock.most
        times = self._model.new_int_var(0, each * self._most, "")
        self._model.add(times <= each * self.count)
        return times

    def _share_out(self, count: IntVar, ways: int) -> list[IntVar]:
        if ways <= 1:
            return [count] * ways
        shares = [self._model.new_int_var(0, self._most, "") for _ in range(ways)]
        self._model.add(total(shares) == count)
        return shares

    def _pay_different(self, kinds: int, times: IntVar) -> None:
        self._picked = self._stock.hand_in(_HANDED_IN, self._most)
        self._model.add(total(self._picked.values()) == kinds * times)
        for count in self._picked.values():
            self._model.add(count <= times)

    def _pay_points(self, points: int, times: IntVar) -> None:
        goods = [good for good in _HANDED_IN if good.points]
        self._picked = self._stock.hand_in(goods, points * self._most)
        worth = total(good.points * count for good, count in self._picked.items())
        self._model.add(worth >= points * times)
        # A payment from which no tile can be left out is over by less than its dearest tile.
        self._model.add(worth <= (points + max(good.points for good in goods) - 1) * times)


@cache
def _handed_in_later(function: Function) -> frozenset[Good]:
    return made_on_the_way(replace(function, tile_by_tile=False))
