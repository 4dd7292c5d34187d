"""What a player draws on all game long: the wheel, the piles of land, and the clergy."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import combinations

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import Good
from hortus.games.ora.state import State
from hortus.games.ora.wheel import JOKER, LAST_STEP, Indicator
from hortus.models.ora.counting.outlook import Stretch, wheel_round
from hortus.models.ora.future.stock import Stock
from hortus.models.sums import Amount, total


class Production:
    """The wheel, as if nobody else used it and no indicator fell off."""

    def __init__(self, model: CpModel, state: State, stock: Stock) -> None:
        self._model, self._state, self._stock = model, state, stock
        self._taken: dict[Indicator, list[IntVar]] = defaultdict(list)
        self._resets: dict[Indicator, list[IntVar]] = defaultdict(list)

    def produce(self, stretch: Stretch, times: Mapping[Good, Amount]) -> dict[Good, IntVar]:
        """Produce each good so many times. Returns how often the joker does it."""
        model, amounts = self._model, self._state.mode.amounts
        taken: dict[Indicator, list[IntVar]] = defaultdict(list)
        by_joker: dict[Good, IntVar] = {}
        for good, count in times.items():
            resets = []
            for indicator in (good, JOKER):
                if (steps := self._steps(indicator, stretch)) is not None:
                    most = amounts[min(steps, LAST_STEP)]
                    resets.append(model.new_int_var(0, stretch.openings, ""))
                    amount = model.new_int_var(0, most * stretch.rounds, "")
                    model.add(amount <= most * resets[-1])
                    self._stock.gain_of(good, amount)
                    taken[indicator].append(amount)
                    self._resets[indicator].append(resets[-1])
                    if indicator == JOKER:
                        by_joker[good] = resets[-1]
            model.add(total(resets) <= count)
            self._stock.gain_of(good, self._state.mode.bonus_production * count)
        for indicator, amounts_taken in taken.items():
            self._limit(indicator, stretch, amounts_taken)
        return by_joker

    def _steps(self, indicator: Indicator, stretch: Stretch) -> int | None:
        """The steps that the indicator has had by the stretch's end, if it is on the wheel."""
        state = self._state
        if indicator in state.wheel:
            return state.wheel[indicator] + stretch.wheel_turns
        if not isinstance(indicator, Good) or indicator not in state.mode.entries:
            return None
        when, step = state.mode.entries[indicator]
        since = wheel_round(state) + stretch.wheel_turns - when
        return step + since if since >= 0 else None

    def _limit(self, indicator: Indicator, stretch: Stretch, taken: list[IntVar]) -> None:
        amounts, steps = self._state.mode.amounts, self._steps(indicator, stretch) or 0
        self._model.add(total(taken) <= amounts[min(steps, LAST_STEP)] * stretch.rounds)
        self._taken[indicator] += taken
        so_far, resets = total(self._taken[indicator]), total(self._resets[indicator])
        for scale, per_step, per_reset in lines_above(amounts):
            self._model.add(scale * so_far <= per_step * steps + per_reset * resets)


@cache
def lines_above(amounts: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """Each (a, b, c) of the upper hull: a × amount <= b × step + c at every step."""
    points, lines = list(enumerate(amounts)), set()
    for (step, amount), (later, more) in combinations(points, 2):
        slope = Fraction(more - amount, later - step)
        if all(y - amount <= slope * (x - step) for x, y in points):
            rise, run = slope.numerator, slope.denominator
            lines.add((run, rise, run * amount - rise * step))
    return sorted(lines)


class Pile:
    """The districts or the plots, as if nobody else took any."""

    def __init__(self, model: CpModel, prices: tuple[int, ...]) -> None:
        self._model, self._prices = model, prices
        self._takers: list[list[IntVar]] = [[] for _ in prices]
        self._reach = 0

    def take(self, most: int) -> tuple[Amount, Amount]:
        """Up to `most` tiles: how many are taken, and their price."""
        self._reach += most
        taken = [self._model.new_bool_var("") for _ in self._prices[: self._reach if most else 0]]
        for takers, is_taken in zip(self._takers, taken, strict=False):
            takers.append(is_taken)
        self._model.add(total(taken) <= most)
        return total(taken), total(p * t for p, t in zip(self._prices, taken, strict=False))

    def keep_order(self) -> None:
        """Those taken so far are the top ones."""
        above: Amount = 1
        for takers in filter(None, self._takers):
            self._model.add(total(takers) <= above)
            above = total(takers)


class Clergy:
    """One land's clergy. A man is placed once, and a building entered once, for each return."""

    def __init__(self, model: CpModel, state: State, seat: int) -> None:
        self._model, self._men = model, state.mode.lay_brothers + 1
        player = state.seats[seat]
        sites = [site for site in (player.prior, *player.brothers) if site]
        self._placed: list[Amount] = [len(sites)]
        self._priors: list[Amount] = [int(player.prior is not None)]
        self._entered: dict[Card, list[Amount]] = defaultdict(list)
        for site in set(sites):
            self._entered[state.card_at(site)].append(1)
        self._returns: Amount = 0
        self._recalls: list[Amount] = []
        self._prior_recalls: list[Amount] = []
        self._chances = 0

    def place(self, card: Card, times: Amount, *, prior: bool = False) -> None:
        self._placed.append(times)
        self._entered[card].append(times)
        if prior:
            self._priors.append(times)

    def hire_out(self, most: int) -> IntVar:
        """How many men the others place. Each is taken up, but brings the next return nearer."""
        self._placed.append(hired := self._model.new_int_var(0, most, ""))
        return hired

    def recall(self, times: Amount, *, prior_only: bool) -> None:
        (self._prior_recalls if prior_only else self._recalls).append(times)

    def may_return(self, chances: int) -> None:
        """There have been so many checks since now. Each return took all men to be placed."""
        if chances > self._chances:
            returns = self._model.new_int_var(0, chances, "")
            self._model.add(returns >= self._returns)
            self._model.add(returns <= self._returns + chances - self._chances)
            self._model.add(self._men * returns <= total(self._placed))
            self._returns, self._chances = returns, chances

    def check(self) -> None:
        rounds, priors = 1 + self._returns + total(self._recalls), total(self._prior_recalls)
        self._model.add(total(self._placed) <= self._men * rounds + priors)
        self._model.add(total(self._priors) <= rounds + priors)
        for entries in self._entered.values():
            self._model.add(total(entries) <= rounds + priors)
