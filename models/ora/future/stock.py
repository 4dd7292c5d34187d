"""A player's goods as they change, with whole tiles and the free trades."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.models.ora.payment import ENERGY, FOOD
from hortus.models.sums import Amount, total

Tiles = Mapping[Good, IntVar]

_FREE_TRADES = (
    (Good.GRAIN, Good.STRAW, 1),
    (Good.WINE, Good.COIN, Good.WINE.money),
    (Good.WHISKEY, Good.COIN, Good.WHISKEY.money),
)
_FIVE = Good.FIVE_COINS


def read_tiles(solver: CpSolver, tiles: Tiles) -> Goods:
    return Goods.of({good: solver.value(count) for good, count in tiles.items()})


class Stock:
    """5-coin tiles are held as coins. Between two calls of `balance`, order does not count."""

    def __init__(self, model: CpModel, goods: Goods, most: int, longest: int) -> None:
        """No count ever passes `most`, and a `balance` comes after at most `longest` actions."""
        self._model, self.most = model, most
        self._turnover = 2 * most * (longest + 1)
        self._terms: dict[Good, list[Amount]] = defaultdict(list)
        self._food: list[Amount] = []
        self._half_energy: list[Amount] = []
        self.gain(goods)

    def gain(self, goods: Goods, times: Amount = 1) -> None:
        for good, count in goods.items():
            self.gain_of(good, count * times)

    def spend(self, goods: Goods, times: Amount = 1) -> None:
        self.gain(goods * -1, times)

    def gain_of(self, good: Good, count: Amount) -> None:
        if good is _FIVE:
            good, count = Good.COIN, _FIVE.money * count
        self._terms[good].append(count)

    def owe(self, food: int, half_energy: int, times: Amount) -> None:
        """Food and energy, which the next `balance` pays in one handful."""
        if food:
            self._food.append(food * times)
        if half_energy:
            self._half_energy.append(half_energy * times)

    def hand_in(self, goods: Iterable[Good], most: int) -> Tiles:
        """Spend up to `most` tiles of each of these goods, which may be yet to come."""
        tiles = {g: self._model.new_int_var(0, most, "") for g in goods}
        for good, count in tiles.items():
            self.gain_of(good, -count)
        return tiles

    def balance(self) -> Tiles:
        """Nothing may be missing at this point. Returns the tiles paid as food and energy."""
        paid = {**self._cover(self._food, FOOD), **self._cover(self._half_energy, ENERGY)}
        for given, got, rate in _FREE_TRADES:
            for count in self.hand_in(filter(self._may_hold, [given]), self._turnover).values():
                self.gain_of(got, rate * count)
        for good, terms in self._terms.items():
            if len(terms) > 1 or not isinstance(terms[0], IntVar):
                held = self._model.new_int_var(0, self.most, good.code)
                self._model.add(held == total(terms))
                terms[:] = [held]
        return paid

    def points(self) -> Amount:
        """What the goods score after the closing trades."""
        fives = self.hand_in([_FIVE], self.most)
        self.balance()
        held = total(good.points * terms[0] for good, terms in self._terms.items())
        return held + _FIVE.points * total(fives.values())

    def _may_hold(self, good: Good) -> bool:
        """To be asked only while balancing, when all gains are known."""
        sources = (given for given, got, _ in _FREE_TRADES if got is good)
        return any(source in self._terms for source in (good, *sources))

    def _cover(self, debts: list[Amount], worth: Mapping[Good, int]) -> Tiles:
        if not debts:
            return {}
        tiles = self.hand_in(filter(self._may_hold, worth), self._turnover)
        self._model.add(total(worth[good] * n for good, n in tiles.items()) >= total(debts))
        debts.clear()
        return tiles


def trimmed(tiles: Goods, food: int, half_energy: int) -> Goods:
    """The payment without the tiles that it does not need. Coins are kept back first."""
    for good, count in sorted(tiles.items(), key=lambda item: -item[0].money):
        for _ in range(count):
            rest = tiles - NOTHING.plus(good)
            if rest.food >= food and rest.half_energy >= half_energy:
                tiles = rest
    return tiles
