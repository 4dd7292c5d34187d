"""Carrying out a building's function, from its description and the parameters of a USE."""

from collections.abc import Iterator
from functools import cache, reduce

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import FOREST, Card
from hortus.games.ora.functions import POINT_GOODS, Effect, Function, Trade
from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods, halves
from hortus.games.ora.land import Space, space_name
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.paying import (
    coin_tiles,
    energy_paid,
    food_paid,
    joined_needs,
    pay,
    with_straw_hint,
)
from hortus.games.ora.state import Player, State
from hortus.games.ora.wheel import indicator_for
from hortus.languages import noun, one_of, tr, trn

POINT_EFFECTS = (Effect.POINTS_FOR_CLOISTER, Effect.POINTS_FOR_LANDSCAPE)


def work(state: State, card: Card, command: Command) -> bool:
    """Move the goods of one use, and say whether the building's effect follows."""
    function, player, name = state.rules.functions[card.id], state.actor, card.name
    given, wanted = input_and_output(function, command)
    _check_parameters(function, command, given, name)
    for space in command.spaces:
        clear(player, FOREST, space)
    player.goods += function.take
    if function.trades:
        inputs = command.goods if function.tile_by_tile else (given,)
        made = [_trade(state, function, one, wanted, len(command.spaces), name) for one in inputs]
        if not any(made):
            return False
    if function.produces:
        _produce_wanted(state, function, wanted, command.joker, name)
    if function.effect in POINT_EFFECTS:
        _take_point_goods(player, wanted, points_allowed(state, function), name)
    return True


def is_idle(state: State, command: Command) -> bool:
    """Whether this is a USE that names nothing, of a building that then does nothing."""
    if command.verb is not Verb.USE or command.goods or command.spaces:
        return False
    function = state.rules.functions[command.card]
    if function.take:
        return False
    if function.trades:
        return not any(repeats(function, NOTHING, 0, state.actor.goods, chosen=False))
    return len(function.produces) > 1


def surplus(state: State, command: Command) -> Good | None:
    """A good of which a USE names more than its trades take."""
    if (
        command.verb is not Verb.USE
        or (function := state.rules.functions[command.card]).tile_by_tile
    ):
        return None
    given = input_and_output(function, command)[0]

    def made(goods: Goods) -> list[tuple[Trade, int]]:
        return list(repeats(function, goods, len(command.spaces), state.actor.goods, chosen=True))

    return next(
        (good for good, _ in given.items() if made(given.plus(good, -1)) == made(given)), None
    )


def produce(state: State, good: Good, *, joker: bool) -> None:
    indicator = indicator_for(state.wheel, good, joker=joker)
    if indicator is not None:
        state.actor.goods = state.actor.goods.plus(good, state.mode.amounts[state.wheel[indicator]])
        state.wheel = {**state.wheel, indicator: 0}
    if state.mode.bonus_production:
        for player in state.players:
            player.goods = player.goods.plus(good)


def clear(player: Player, landscape: Card, space: Space) -> None:
    if player.land.cards.get(space) != landscape:
        raise IllegalError(
            tr("there is no {card} at {space}", card=noun(landscape.name), space=space_name(space))
        )
    player.land = player.land.without(space)


def points_allowed(state: State, function: Function) -> int:
    """What the point goods of the House of the Brotherhood or the Festival Ground may be worth."""
    cards = state.actor.land.cards.values()
    if function.effect is Effect.POINTS_FOR_LANDSCAPE:
        return sum(card.is_landscape for card in cards)
    return sum(card.cloister for card in cards) * state.mode.half_points_per_cloister // 2


def most_forests(function: Function) -> int:
    """How many forests one use can remove."""
    return sum(trade.forests * (trade.times or 0) for trade in function.trades)


def written_choice(choice: Goods) -> Goods:
    """How a log names an output: tile by tile, but six of a kind by a single code."""
    (good, _), *others = choice.items()
    return choice if others else NOTHING.plus(good)


def _names_output(function: Function) -> bool:
    return (
        len(function.produces) > 1
        or function.effect in POINT_EFFECTS
        or any(trade.choice for trade in function.trades)
    )


def input_and_output(function: Function, command: Command) -> tuple[Goods, Goods]:
    named = command.all_goods
    if not _names_output(function):
        return named, NOTHING
    if not accepted_goods(function):
        return NOTHING, named
    if function.produces:
        wanted = Goods.of({good: named[good] for good in function.produces})
    else:
        wanted = command.goods[-1] if len(command.goods) > 1 else NOTHING
    return named - wanted, wanted


@cache
def accepted_goods(function: Function) -> frozenset[Good]:
    """The goods that some trade of the building takes."""
    return frozenset(
        good
        for trade in function.trades
        for good in ALL_GOODS
        if trade.give[good]
        or trade.different
        or (trade.coins and good.money)
        or (trade.food and good.food)
        or (trade.half_energy and good.half_energy)
        or (trade.points and good.points)
    )


def sells(function: Function, good: Good) -> bool:
    """Whether the building has a trade of this very good for money."""
    return any(
        trade.give[good] and (trade.payout or trade.get[Good.COIN] or trade.get[Good.FIVE_COINS])
        for trade in function.trades
    )


@cache
def made_on_the_way(function: Function) -> frozenset[Good]:
    """The goods that a use can first make and then hand in."""
    made, handed_in = function.take, set()
    for trade in function.trades:
        handed_in |= {good for good, _ in trade.give.items() if made[good]}
        made += trade.get
    return frozenset(() if function.tile_by_tile else handed_in)


def _check_parameters(function: Function, command: Command, given: Goods, name: str) -> None:
    if odd := [good for good, _ in given.items() if good not in accepted_goods(function)]:
        reason = tr("the {card} takes no {good}", card=noun(name), good=noun(odd[0].plural))
        is_straw = odd[0] is Good.GRAIN and Good.STRAW in accepted_goods(function)
        raise IllegalError(with_straw_hint(reason) if is_straw else reason)
    if command.joker and (function.trades or not function.produces):
        raise IllegalError(tr("the {card} offers no choice of the joker", card=noun(name)))
    forests = most_forests(function)
    if len(command.spaces) > forests:
        card, named = noun(name), len(command.spaces)
        if not forests:
            raise IllegalError(
                tr("the {card} removes no forest, {named} named", card=card, named=named)
            )
        raise IllegalError(
            trn(
                "the {card} removes at most {count} forest, {named} named",
                "the {card} removes at most {count} forests, {named} named",
                forests,
                card=card,
                named=named,
            )
        )
    if function.tile_by_tile and not len(command.goods) == given.tiles <= (function.limit or 0):
        raise IllegalError(
            tr(
                "the {card} takes up to {limit} tiles, each a word of its own",
                card=noun(name),
                limit=function.limit,
            )
        )


def _trade(
    state: State, function: Function, given: Goods, wanted: Goods, forests: int, name: str
) -> bool:
    """Hand in all that is given, for as many repeats as it pays. Say whether there were any."""
    player = state.actor
    made = list(repeats(function, given, forests, player.goods, chosen=bool(wanted)))
    if not made:
        if given or wanted:
            raise IllegalError(_shortfall(function, given, forests, name))
        return False
    if (good := function.trades_all) is not None:
        _check_all_traded(function, good, given, made, name)
    gained = coin_tiles(sum(trade.payout * times for trade, times in made))
    for trade, times in made:
        gained += (trade.get + _chosen(trade, wanted, name)) * times
    if gained[Good.WONDER] > state.wonders_left:
        raise IllegalError(tr("all 8 Wonders are taken"))
    later = Goods.of({good: given[good] for good in made_on_the_way(function)})
    player.goods = pay(pay(player.goods, given - later, name) + gained, later, name)
    return True


def repeats(
    function: Function, given: Goods, forests: int, held: Goods, *, chosen: bool
) -> Iterator[tuple[Trade, int]]:
    """Each trade that the input pays for, and how often. Earlier trades are served first."""
    room = function.limit
    food = half_energy = coins = 0
    for trade in function.trades:
        limits = [given[good] // count for good, count in trade.give.items()]
        limits += [limit for limit in (trade.times, room) if limit is not None]
        for need, there in (
            (trade.food, given.food - food),
            (trade.half_energy, given.half_energy - half_energy),
            (trade.coins, _money(function, given) - coins),
            (trade.forests, forests),
        ):
            if need:
                limits.append(there // need)
        if not _conditions_hold(function, trade, given, held, chosen=chosen):
            continue
        if times := min(limits):
            yield trade, times
            given -= trade.give * times
            food += trade.food * times
            half_energy += trade.half_energy * times
            coins += trade.coins * times
            room = None if room is None else room - times


def _money(function: Function, given: Goods) -> int:
    """What the input is worth in coins. A drink that the building asks for is not sold."""
    asked = {good for trade in function.trades for good, _ in trade.give.items()}
    return given.money - sum(given[good] * good.money for good in asked)


def _conditions_hold(
    function: Function, trade: Trade, given: Goods, held: Goods, *, chosen: bool
) -> bool:
    if trade.different:
        return given.tiles == _kinds(given) == trade.different
    if trade.points:
        return _further_points(trade, given) >= trade.points
    if trade.choice and not accepted_goods(function):
        return chosen
    return held.covers(trade.own)


def _kinds(goods: Goods) -> int:
    return sum(map(bool, goods.counts))


def _further_points(trade: Trade, given: Goods) -> int:
    """The points named besides the fixed input. Loose coins pay before a 5-coin tile does."""
    coins = NOTHING if given[Good.COIN] >= trade.coins else coin_tiles(trade.coins)
    return max(0, (given - trade.give - coins).points)


def _check_all_traded(
    function: Function, good: Good, given: Goods, made: list[tuple[Trade, int]], name: str
) -> None:
    if sum(trade.give[good] * times for trade, times in made) < given[good]:
        needed = halves(given[good] * function.trades[0].half_energy)
        raise IllegalError(
            tr(
                "the {card} needs {needed} energy for {given}, {half_energy} paid",
                card=noun(name),
                needed=needed,
                given=good.counted(given[good]),
                half_energy=halves(given.half_energy),
            )
        )


def _shortfall(function: Function, given: Goods, forests: int, name: str) -> str:
    """What is missing for one repeat of the trades that the named goods belong to."""
    trades = function.trades[-1:] if function.limit == 1 else function.trades
    meant = [t for t in trades if any(given[good] for good, _ in t.give.items())] or trades
    needs = reduce(
        lambda first, second: tr("{first}; or {second}", first=first, second=second),
        dict.fromkeys(joined_needs([*_needs(function, t, given, forests)]) for t in meant),
    )
    if all(trade.times == 1 for trade in meant):
        reason = tr("the {card} needs {needs}", card=noun(name), needs=needs)
    else:
        reason = tr("for each trade, the {card} needs {needs}", card=noun(name), needs=needs)
    lacks_energy = any(given.half_energy < trade.half_energy for trade in meant)
    return with_straw_hint(reason) if lacks_energy and given[Good.GRAIN] else reason


def _needs(function: Function, trade: Trade, given: Goods, forests: int) -> Iterator[str]:
    counts = [(good, count, given[good]) for good, count in trade.give.items()]
    for good, count, paid in (*counts, (Good.COIN, trade.coins, _money(function, given))):
        if paid < count:
            yield tr("{goods}, {paid} paid", goods=good.counted(count), paid=paid)
    if given.food < trade.food:
        yield food_paid(trade.food, given)
    if given.half_energy < trade.half_energy:
        yield energy_paid(trade.half_energy, given)
    if (points := _further_points(trade, given)) < trade.points:
        yield tr("{points} further points, {paid} paid", points=trade.points, paid=points)
    if forests < trade.forests:
        yield tr("the space of a forest")
    if trade.different:
        yield tr(
            "exactly {different} different goods, {tiles} tiles of {kinds} kinds paid",
            different=trade.different,
            tiles=given.tiles,
            kinds=_kinds(given),
        )


def _chosen(trade: Trade, wanted: Goods, name: str) -> Goods:
    if not trade.choice:
        return NOTHING
    for choice in trade.choice:
        if wanted in (choice, written_choice(choice)):
            return choice
    offers = [written_choice(choice).word for choice in trade.choice]
    listed = ", ".join(offers if len(offers) <= 6 else [*offers[:2], tr("and the like")])
    named = wanted.word or tr("nothing")
    raise IllegalError(
        tr(
            "the {card} gives one of {listed}; {named} was named",
            card=noun(name),
            listed=listed,
            named=named,
        )
    )


def _produce_wanted(
    state: State, function: Function, wanted: Goods, joker: bool, name: str
) -> None:
    if len(function.produces) == 1:
        produce(state, function.produces[0], joker=joker)
    elif good := [good for good in function.produces if wanted == NOTHING.plus(good)]:
        produce(state, good[0], joker=joker)
    elif wanted or joker or function.trades:
        offers, named = (
            one_of(good.code for good in function.produces),
            wanted.word or tr("nothing"),
        )
        raise IllegalError(
            tr(
                "the {card} produces either {offers}; {named} was named",
                card=noun(name),
                offers=offers,
                named=named,
            )
        )


def _take_point_goods(player: Player, wanted: Goods, allowed: int, name: str) -> None:
    if odd := [good for good, _ in wanted.items() if good not in POINT_GOODS]:
        raise IllegalError(
            tr(
                "the {card} gives books, ceramics, ornaments and reliquaries, not {good}",
                card=noun(name),
                good=noun(odd[0].plural),
            )
        )
    if wanted.points > allowed:
        raise IllegalError(
            tr(
                "the {card} gives goods worth {allowed} points, {points} named",
                card=noun(name),
                allowed=allowed,
                points=wanted.points,
            )
        )
    player.goods += wanted
