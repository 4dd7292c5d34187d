"""What a building does, in sentences made from its `Function`."""

from collections.abc import Iterable, Iterator, Sequence

from hortus.games.ora.functions import POINT_GOODS, Effect, Function, Trade
from hortus.games.ora.goods import BASIC_GOODS, Good, Goods, halves
from hortus.games.ora.trading import made_on_the_way
from hortus.games.words import counted

_EFFECTS = {
    Effect.USE_PRIORED: "use another building, on any land, that has a prior on it",
    Effect.USE_NEIGHBOUR: "use an unoccupied building beside this one, once in an action",
    Effect.USE_OCCUPIED: "use another occupied building, on any land",
    Effect.USE_DISPLAY: "use a building in the display, which stays there",
    Effect.BUILD: "build a building, at its full cost",
    Effect.RECALL_PRIOR_AND_BUILD: "take your prior back and build a building, at its full cost",
    Effect.RECALL_CLERGY: "take all your clergy back",
    Effect.SETTLE: "build a settlement from your hand, for its food and energy",
    Effect.FELL_AND_CUT: "fell trees once, cut peat once, or both",
    Effect.FREE_LAND: "take the top district and the top plot for free",
    Effect.POINTS_FOR_CLOISTER: (
        "take {point_goods} worth up to {per_cloister} points for each cloister building on your"
        " land"
    ),
    Effect.POINTS_FOR_LANDSCAPE: (
        "take {point_goods} worth up to 1 point for each forest and moor on your land"
    ),
}
_MOST_CHOICES_LISTED = 4


def function_text(function: Function, half_points_per_cloister: int) -> str:
    sentences = [f"Take {_goods(function.take)}."] if function.take else []
    outcome = _outcome(function, half_points_per_cloister)
    if outcome and function.trades:
        (trade,) = function.trades
        sentences.append(_paid_outcome(trade, outcome))
    elif outcome:
        sentences.append(f"Then you may {outcome}." if sentences else _sentence(outcome))
    elif function.limit:
        sentences += _alternatives(function)
    else:
        for trade in function.trades:
            phrase = _trade(trade) + _how_often(trade.times)
            sentences.append(f"You may also {phrase}." if sentences else _sentence(phrase))
    made = [good.plural for good in sorted(made_on_the_way(function))]
    if made or function.tile_by_tile:
        sentences.append(f"The new {listed(made) or 'goods'} may be traded at once.")
    if _names_basic_goods(function):
        sentences.append(f"The basic goods are {listed(good.plural for good in BASIC_GOODS)}.")
    return " ".join(sentences)


def listed(phrases: Iterable[str], last_joint: str = "and") -> str:
    *first, last = [*phrases] or [""]
    return f"{', '.join(first)} {last_joint} {last}" if first else last


def _outcome(function: Function, half_points_per_cloister: int) -> str:
    """What the building does that is no fixed amount of goods."""
    if function.produces:
        goods = listed((good.plural for good in function.produces), "or")
        source = "joker" if function.trades else "wheel"
        return f"produce {goods}, as much as the {source} shows"
    if function.effect is None:
        return ""
    return _EFFECTS[function.effect].format(
        point_goods=listed(good.plural for good in reversed(POINT_GOODS)),
        per_cloister=halves(half_points_per_cloister),
    )


def _paid_outcome(trade: Trade, outcome: str) -> str:
    if trade.forests:
        return f"Clear {counted(trade.forests, 'forest')}, taking no wood, to {outcome}."
    if gains := _gains(trade):
        return f"Pay {_price(trade)} for {gains}, and {outcome}."
    return f"Pay {_price(trade)} to {outcome}."


def _alternatives(function: Function) -> Iterator[str]:
    """Trades that share one limit. Steps of one ladder are told from the lowest."""
    if function.limit == 1:
        yield f"Do one of these: {'; '.join(map(_trade, reversed(function.trades)))}."
    else:
        trades = "; ".join(map(_trade, function.trades))
        yield f"Do any of these, up to {function.limit} times in all: {trades}."


def _trade(trade: Trade) -> str:
    gains = _gains(trade)
    if trade.own:
        return f"take {gains} if you own at least {_goods(trade.own)}"
    if trade.forests:
        return f"clear {counted(trade.forests, 'forest')}, without using the wheel, for {gains}"
    return f"trade {price} for {gains}" if (price := _price(trade)) else f"take {gains}"


def _how_often(times: int | None) -> str:
    if times is None:
        return ", as often as you like"
    return f", up to {times} times" if times > 1 else ""


def _price(trade: Trade) -> str:
    parts = [
        *_amounts(trade.give),
        trade.coins and Good.COIN.counted(trade.coins),
        trade.food and f"{trade.food} food",
        trade.half_energy and f"{halves(trade.half_energy)} energy",
        trade.different and f"{trade.different} different goods",
        trade.points and f"further goods worth at least {trade.points} points",
    ]
    return listed(part for part in parts if part)


def _gains(trade: Trade) -> str:
    fixed = _goods(trade.get.plus(Good.COIN, trade.payout))
    choice = _choice(trade.choice)
    return f"{fixed}, and {choice}" if fixed and choice else fixed or choice


def _choice(choices: Sequence[Goods]) -> str:
    if len(choices) <= _MOST_CHOICES_LISTED:
        return (" or " if len(choices) == 2 else ", or ").join(map(_goods, choices))
    most, *others = sorted((count for _, count in choices[0].items()), reverse=True)
    return listed([f"{most} of one basic good", *(f"{count} of another" for count in others)])


def _names_basic_goods(function: Function) -> bool:
    return any(len(trade.choice) > _MOST_CHOICES_LISTED for trade in function.trades)


def _goods(goods: Goods) -> str:
    return listed(_amounts(goods))


def _amounts(goods: Goods) -> list[str]:
    return [good.counted(count) for good, count in goods.items()]


def _sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
