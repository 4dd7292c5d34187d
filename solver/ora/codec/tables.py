"""The plain rules' tables, as the one record of rules that the kernel reads."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from hortus.games.ora.cards import FOREST, MOOR, SETTLEMENTS, Card, Terrain
from hortus.games.ora.functions import RAISES_CONTRACT_PRICE, Effect
from hortus.games.ora.goods import BASIC_GOODS, WONDERS_IN_THE_BOX, Good, Goods
from hortus.games.ora.land import Side, Tile
from hortus.games.ora.modes import PHASES, Mode
from hortus.games.ora.scoring import WATER_DWELLING
from hortus.games.ora.state import FollowUp, Phase
from hortus.games.ora.trading import POINT_EFFECTS
from hortus.games.ora.using import OFFERS_OF
from hortus.games.ora.wheel import JOKER, Indicator
from hortus.solver.ora.codec.recipes import Recipe, recipes_of
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.paying import ROUND_UP

INDICATORS: tuple[Indicator, ...] = (*BASIC_GOODS, Good.GRAPES, Good.STONE, JOKER)
SIDES = tuple(Side)
TERRAIN_CODES = {terrain: code for code, terrain in enumerate(Terrain, r.WATER)}
LANDSCAPE_CODES = {FOREST: r.FOREST, MOOR: r.MOOR}
OFFER_BITS = {offer: 1 << bit for bit, offer in enumerate(list(FollowUp)[1:])}
MODE_NAMES = (
    *("solo", "two-player", "long two-player", "short three-player", "long three-player"),
    *("short four-player", "long four-player"),
)

_EFFECTS = {
    Effect.RECALL_CLERGY: r.RECALL_CLERGY,
    Effect.RECALL_PRIOR_AND_BUILD: r.RECALL_PRIOR,
    Effect.POINTS_FOR_CLOISTER: r.POINTS_FOR_CLOISTER,
    Effect.POINTS_FOR_LANDSCAPE: r.POINTS_FOR_LANDSCAPE,
}
_KINDS = {"action": r.ACTION, "settlement": r.PHASE, "bonus": r.BONUS}

# For each style of payment: the goods to pay with as far as they fit, and then those to round up.
_ANY_FOOD = "Fl Ma Gp Gn Sh Br Mt Be Pn"
_ORDERS = {
    r.FOOD: (
        ("Mt Be Br Sh Fl Ma Gp Gn", _ANY_FOOD),
        ("Mt Be Br Pn Sh", _ANY_FOOD),
        ("Sh Gn Fl Ma Gp Br Mt Be", _ANY_FOOD),
        ("Mt Br Sh Fl Ma Gp Gn Pn", "Fl Ma Gp Gn Sh Br Mt Pn Be"),
    ),
    r.ENERGY: (
        ("Co Pt Wo Sw", "Pt Co Wo Sw"),
        ("Co Pt", "Pt Co Wo Sw"),
        ("Sw Wo Pt Co", "Wo Pt Co Sw"),
        ("Pt Co Sw", "Sw Pt Co Wo"),
    ),
    r.POINTS: (
        ("Rq Or Ce Bo Wh", "Wh Bo Ce Or Rq"),
        ("Wh Bo Ce Or Rq", "Wh Bo Ce Or Rq"),
        ("Ce Bo Wh Rq Or", "Wh Bo Ce Or Rq"),
        ("Or Rq Bo Ce Wh", "Wh Bo Ce Or Rq"),
    ),
}
_DEARNESS = {
    "Sw": 3,
    "Gn": 4,
    "Fl": 5,
    "Ma": 5,
    "Wo": 5,
    "Cl": 5,
    "Pt": 5,
    "Gp": 6,
    "Pn": 6,
    "Sh": 6,
    "Co": 7,
    "Br": 9,
    "Sn": 10,
    "Wn": 12,
    "Wh": 13,
    "Mt": 13,
    "Be": 14,
    "Bo": 15,
    "Ce": 20,
    "Ni": 26,
    "Or": 28,
    "Rq": 50,
}
"""Roughly what a tile is worth, for choosing which different goods to give."""
_HOPED_DWELLING = {r.NO_LAND: 1, r.WATER: 3, r.MOUNTAIN: 1, r.FOREST: 2, r.MOOR: 2}

_UNBUILT_ONLINE = ("I21", "I35")
_UNUSED_ONLINE = ("I31", "I37")
_USUAL_LAST_ROUND, _OVERDUE_ROUND, _ROUNDS_AHEAD = 32, 35, 24
_PENALTY, _GROWTH, _MOST_PENALTY = 5, 2, 25
"""With no fixed end, each action from the last phase on costs both players a penalty, or nobody
would finish. It grows with each round overdue, until it exceeds what an action can earn."""
_URGENCY, _MOST_URGENCY = 5, 100
"""The penalty is not enough against a player who builds nothing. So the display costs ever more."""


class Moment(NamedTuple):
    round: int
    phase: Phase
    done: int


def card_number(card: Card, seat: int = 0) -> int:
    number = int(card.id[1:]) - 1
    if card.is_basic:
        return r.FIRST_BASIC + r.BASICS_EACH * seat + number
    return r.FIRST_SETTLEMENT + number if card.is_settlement else number


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << card_number(card) for card in cards)


def goods_row(goods: Goods) -> list[int]:
    fives = goods[Good.FIVE_COINS]
    return [*goods.plus(Good.COIN, 5 * fives).plus(Good.FIVE_COINS, -fives).counts, 0]


class Tables:
    """What holds for a mode: the record of rules, and what its numbers stand for."""

    def __init__(self, mode: Mode, portable: bool) -> None:
        self.mode, self.portable = mode, portable
        self.cards = {
            card_number(card, seat): card
            for card in mode.rules.cards.values()
            for seat in range(r.SEATS)
            if card.country in (None, mode.country)
        }
        self.recipes: list[Recipe] = []
        self.record = np.zeros(1, r.RULES)
        rules = self.record[0]
        self._write_settings(rules)
        self._write_cards(rules)
        self._write_recipes(rules)
        _write_land(rules, mode)
        _write_goods(rules)

    def _write_settings(self, rules: Any) -> None:
        mode = self.mode
        rules["mode"], rules["players"] = MODE_NAMES.index(mode.name), mode.players
        rules["seats"], rules["brothers"] = max(2, mode.players), mode.lay_brothers
        rules["present"] = Good.WINE if mode.country == "france" else Good.WHISKEY
        rules["wonders"], rules["amounts"] = WONDERS_IN_THE_BOX, (0, *mode.amounts)
        rules["half_points_per_cloister"] = mode.half_points_per_cloister
        rules["end_display"] = -1 if mode.end_display is None else mode.end_display
        rules["drop_off"] = mode.indicators_drop_off
        rules["bonus_production"] = mode.bonus_production
        rules["covers_occupied"] = mode.rules.neutral_covers_occupied
        rules["free_land_leaves_piles"] = mode.rules.free_land_leaves_piles
        rules["portable"] = self.portable

    def _write_cards(self, rules: Any) -> None:
        for number, card in self.cards.items():
            code = r.FIRST_CARD + number
            for part, (good, count) in enumerate(card.cost.items()):
                rules["cost_good"][number, part], rules["cost_count"][number, part] = good, count
            rules["upkeep"][number] = card.food, 2 * card.energy
            rules["terrains"][number] = sum(1 << TERRAIN_CODES[kind] for kind in card.terrains)
            rules["economic"][number] = card.economic
            rules["dwelling"][code] = rules["prospect"][code] = card.dwelling
            rules["is_cloister"][code] = card.cloister
            rules["cloisters"] |= card.cloister << number
            rules["raise_price"] |= (card.id in RAISES_CONTRACT_PRICE) << number
            rules["unbuildable"] |= (self.portable and card.id in _UNBUILT_ONLINE) << number

    def _write_recipes(self, rules: Any) -> None:
        differs: list[bool] = []
        for number in range(r.CARDS):
            card = self.cards[number]
            if card.is_building:
                found = recipes_of(self.mode.rules.functions[card.id])
                self.recipes += found
                differs += (x.is_idle or card.id in _UNUSED_ONLINE for x in found)
            rules["first_recipe"][number + 1] = len(self.recipes)
        series = 0
        for index, recipe in enumerate(self.recipes):
            before = self.recipes[index - 1]
            series += (recipe.function, recipe.series) != (before.function, before.series)
            rules["recipes"][index] = _recipe_record(recipe, series)
            rules["recipes"]["barred"][index] = self.portable and differs[index]

    def from_round(self, first: int) -> tuple[r.Record, list[Moment]]:
        """A copy of the record, with the moments from a round to the end."""
        mode, record = self.mode, self.record.copy()
        last = mode.last_round or max(first, _USUAL_LAST_ROUND) + _ROUNDS_AHEAD
        moments = list(_moments(mode, first, last))
        rules = record[0]
        for before, moment, row in zip([None, *moments], moments, rules["moments"], strict=False):
            _write_moment(row, mode, moment, before)
        rules["last_moment"] = len(moments)
        rules["usual_end"] = sum(moment.round <= _USUAL_LAST_ROUND for moment in moments)
        return record, moments


@cache
def tables_for(mode: Mode, portable: bool) -> Tables:
    return Tables(mode, portable)


def _recipe_record(recipe: Recipe, series: int) -> Any:
    row, function = np.zeros(1, r.RECIPE)[0], recipe.function
    need, gain = recipe.exchange
    # Coins come last, as paying them may sell a drink.
    for at, (good, count) in enumerate(sorted(need.items(), key=lambda x: x[0] is Good.COIN)):
        row["need_good"][at], row["need_count"][at], row["needs"] = good, count, at + 1
    row["amount"] = [recipe.sum_of(part) for part in ("food", "half_energy", "points")]
    row["different"], row["forests"] = recipe.sum_of("different"), recipe.sum_of("forests")
    for trade, times in recipe.plan:
        if trade.food and times != trade.times and not function.limit:
            row["spare"] = trade.food, trade.half_energy
        row["no_money"] |= bool(trade.food and trade.get[Good.COIN])
    herd = sum(trade.own[Good.LIVESTOCK] for trade, _ in recipe.plan)
    larger = [x for trade in function.trades if (x := trade.own[Good.LIVESTOCK]) > herd]
    row["herd"] = herd, min(larger, default=1 << 15) - 1
    row["gain"], row["series"], row["idle"] = goods_row(gain), series, recipe.is_idle
    row["produces"] = -1 if recipe.produces is None else recipe.produces
    if function.effect and not recipe.is_idle:
        row["effect"] = _EFFECTS.get(function.effect, 0)
        row["offers"] = sum(OFFER_BITS[offer] for offer in OFFERS_OF.get(function.effect, ()))
    chooses_points = function.effect in POINT_EFFECTS and not recipe.is_idle
    row["styled"] = row["amount"].any() or row["different"] or chooses_points
    return row


def _write_land(rules: Any, mode: Mode) -> None:
    rules["dwelling"][r.WATER] = WATER_DWELLING
    for code in range(r.FIRST_CARD):
        rules["prospect"][code] = _HOPED_DWELLING.get(code, r.ORDINARY_DWELLING)
    for number, side in enumerate(SIDES):
        tile = Tile(side, 0)
        codes = {space: TERRAIN_CODES[kind] for space, kind in tile.terrain.items()}
        rules["tile_terrains"][number] = sum(1 << code for code in set(codes.values()))
        codes |= {space: LANDSCAPE_CODES[card] for space, card in tile.landscape.items()}
        for (column, row), code in codes.items():
            rules["tiles"][number, row * r.COLUMNS + column + r.HEARTLAND_COLUMN] = code
    rules["prices"] = (*mode.district_prices, 0), (*mode.plot_prices, 0)


def _write_goods(rules: Any) -> None:
    for good in Good:
        rules["worth"][:, good] = good.food, good.half_energy, good.points
        rules["dearness"][good] = _DEARNESS.get(good.code, 0)
        rules["indicator"][good] = INDICATORS.index(good) if good in INDICATORS else r.JOKER
    numbers = {good.code: int(good) for good in Good}
    rules["order"] = -1
    for measure, styles in _ORDERS.items():
        for style, (fitting, rounded) in enumerate(styles):
            order = [numbers[code] for code in fitting.split()]
            order += [numbers[code] + ROUND_UP for code in rounded.split()]
            rules["order"][measure, style, : len(order)] = order


def _moments(mode: Mode, first: int, last: int) -> Iterator[Moment]:
    for round_ in range(first, last + 1):
        if mode.phase_opening(round_):
            yield from (Moment(round_, "settlement", done) for done in range(mode.players))
        if mode.bonus_round and round_ == last:
            yield from (Moment(round_, "bonus", done) for done in range(mode.players))
        else:
            yield from (Moment(round_, "action", done) for done in range(len(mode.actions)))
    if mode.phase_e:
        yield from (Moment(last, "settlement", done) for done in range(mode.players))


def _write_moment(row: Any, mode: Mode, moment: Moment, before: Moment | None) -> None:
    round_, phase, done = moment
    offset = mode.actions[done] if phase == "action" else done
    row["kind"] = _KINDS[phase]
    row["seat"] = (round_ - 1 + offset) % mode.players
    row["stage"] = sum(opens <= round_ - (phase == "settlement") for opens in mode.phase_rounds)
    if phase == "action":
        follows_own = done > 0 and mode.actions[done - 1] == offset
        row["same_turn"] = follows_own and not mode.rules.land_per_action
    if phase == "action" and mode.end_display is not None and round_ >= mode.end_from_round:
        if done + 1 == mode.end_tested_after:
            row["ends_in"] = len(mode.actions) - done + mode.closing_action
        overdue = max(0, round_ - _OVERDUE_ROUND)
        row["penalty"] = min(_PENALTY + _GROWTH * overdue, _MOST_PENALTY)
        row["urgency"] = min(_URGENCY * overdue, _MOST_URGENCY)
    if before and done == 0:
        _write_opening(row, mode, moment, opens_round=round_ > before.round)


def _write_opening(row: Any, mode: Mode, moment: Moment, *, opens_round: bool) -> None:
    """What comes before the first moment of a round or a phase, or after a phase."""
    late, everyone = mode.rules.phase_before_wheel, (1 << r.SEATS) - 1
    if moment.phase == "bonus":
        row["returning"] = 0 if mode.priors_return_first else everyone
        row["turns_wheel"] = row["recalls_priors"] = True
    elif opens_round:
        waits = late and moment.phase == "settlement"
        row["returning"], row["turns_wheel"] = everyone * (mode.is_solo or not waits), not waits
    elif moment.phase == "action":
        stage = PHASES[mode.phase_rounds.index(moment.round)]
        row["dealt"] = card_set((*mode.dealt(stage), *(x for x in SETTLEMENTS if x.stage == stage)))
        row["returning"] = everyone if late else mode.is_solo << r.NEUTRAL
        row["turns_wheel"] = late
    for good, (when, step) in mode.entries.items():
        row["entering"][INDICATORS.index(good)] = (step + 1) * (when == moment.round)
    if moment.round <= len(mode.income):
        row["income"] = goods_row(mode.income[moment.round - 1])
