"""The ways to use one building, worked out from its description."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, product

from hortus.games.ora.cards import FOREST, Card
from hortus.games.ora.functions import POINT_GOODS, Function, Trade
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.paying import left_after, loose_coins
from hortus.games.ora.payments import (
    best_mixes,
    change_for,
    coins_from,
    different_goods,
    food_and_energy,
    worth_points,
)
from hortus.games.ora.state import State
from hortus.games.ora.trading import (
    POINT_EFFECTS,
    made_on_the_way,
    points_allowed,
    repeats,
    written_choice,
)
from hortus.games.ora.wheel import JOKER

Commands = tuple[Command, ...]
_Plan = list[tuple[Trade, int]]
"""The trades of one use, each with its number of repeats."""


def ways_to_use(state: State, card: Card, colour: str | None = None) -> Iterator[Commands]:
    """Each USE of the card worth trying, after any CONVERT that it needs. The bare one is last.

    The rules have the last word: some of these may turn out to be beyond the player's means.
    """
    function, bare = state.rules.functions[card.id], Command(Verb.USE, card.id, colour)
    if function.tile_by_tile:
        tiles = [trade.give for trade in function.trades]
        for length in range(function.limit or 0, 0, -1):
            yield from ((bare._replace(goods=words),) for words in product(tiles, repeat=length))
    elif function.trades:
        yield from _trading(state, function, bare)
    else:
        for good in function.produces:
            named = (NOTHING.plus(good),) if len(function.produces) > 1 else ()
            yield from ((bare._replace(goods=named, joker=j),) for j in jokers(state, good))
    if function.trades or len(function.produces) != 1:
        yield (bare,)


def jokers(state: State, good: Good) -> tuple[bool, ...]:
    """Whether to write `Jo`: both ways if the player has that choice."""
    return (False, True) if good in state.wheel and JOKER in state.wheel else (False,)


def _trading(state: State, function: Function, bare: Command) -> Iterator[Commands]:
    held, forests = state.actor.goods, state.actor.land.spaces_with(FOREST)
    trades = [trade for trade in function.trades if not trade.own]
    outputs = outputs_of(state, function)
    for plan in _plans(function, trades, held + function.take, function.limit, len(forests)):
        felled = sum(trade.forests * times for trade, times in plan)
        for given in _inputs(function, plan, held) if plan else ():
            if list(repeats(function, given, felled, held, chosen=True)) != plan:
                continue
            change = change_for(held, given)
            before = (Command(Verb.CONVERT, goods=(change,)),) if change else ()
            for output, spaces in product(outputs, combinations(forests, felled)):
                words = goods_words(function, given, output)
                yield (*before, bare._replace(goods=words, spaces=spaces))


def _plans(
    function: Function, trades: Sequence[Trade], stock: Goods, room: int | None, forests: int
) -> Iterator[_Plan]:
    """Every number of repeats of each trade that the goods might pay for, the most first."""
    if not trades:
        yield []
        return
    trade, stocks = trades[0], [stock]
    for times in count(1):
        left = left_after(stocks[-1], trade.give + loose_coins(trade.coins))
        if left is None or not _may_repeat(trade, times, stock, room, forests):
            break
        stocks.append(
            left + Goods.of({good: trade.get[good] for good in made_on_the_way(function)})
        )
    for times, left in reversed(list(enumerate(stocks))):
        for rest in _plans(function, trades[1:], left, room and room - times, forests):
            yield [(trade, times), *rest] if times else rest


def _may_repeat(trade: Trade, times: int, stock: Goods, room: int | None, forests: int) -> bool:
    return (
        all(limit is None or times <= limit for limit in (trade.times, room))
        and trade.forests * times <= forests
        and trade.food * times <= stock.food
        and trade.half_energy * times <= stock.half_energy + stock[Good.GRAIN]
    )


def _inputs(function: Function, plan: _Plan, held: Goods) -> Iterator[Goods]:
    """The tiles to name for a plan."""
    first = plan[0][0]
    fixed = sum((trade.give * times for trade, times in plan), NOTHING)
    coins = sum(trade.coins * times for trade, times in plan)
    made = Goods.of({good: fixed[good] for good in made_on_the_way(function)})
    spare = left_after(held, fixed - made + loose_coins(coins)) or NOTHING
    if first.different:
        yield from different_goods(held, first.different)
    elif first.points:
        for tiles in worth_points(spare, first.points):
            yield fixed + tiles + coins_from(held - tiles, coins)
    else:
        food = sum(trade.food * times for trade, times in plan)
        half_energy = sum(trade.half_energy * times for trade, times in plan)
        sells_food = any(trade.food and trade.get[Good.COIN] for trade, _ in plan)
        for tiles in food_and_energy(spare, food, half_energy):
            if not (sells_food and tiles.money):
                yield fixed + coins_from(held, coins) + tiles


def outputs_of(state: State, function: Function) -> list[Goods]:
    """Each output that a USE may name; only NOTHING if the building offers no choice."""
    if function.effect in POINT_EFFECTS:
        return list(best_mixes(POINT_GOODS, points_allowed(state, function)))
    outputs = [written_choice(choice) for trade in function.trades for choice in trade.choice]
    if len(function.produces) > 1:
        outputs += map(NOTHING.plus, function.produces)
    return outputs or [NOTHING]


def goods_words(function: Function, given: Goods, output: Goods) -> tuple[Goods, ...]:
    """Kennerspiel reads an output in the same word as energy, and apart from any other input."""
    burns = any(trade.half_energy for trade in function.trades)
    return tuple(filter(None, (given + output,) if burns else (given, output)))
