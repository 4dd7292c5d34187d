"""What a building does, in sentences made from its `Function`."""

from collections.abc import Iterable, Iterator, Sequence

from hortus.games.ora.functions import Effect, Function, Trade
from hortus.games.ora.goods import BASIC_GOODS, Good, Goods, halves
from hortus.games.ora.trading import made_on_the_way
from hortus.languages import Phrase, all_of, noun, one_of, tr, trn

_EFFECTS = {
    Effect.USE_PRIORED: Phrase("use another building, on any land, that has a prior on it"),
    Effect.USE_NEIGHBOUR: Phrase("use an unoccupied building beside this one, once in an action"),
    Effect.USE_OCCUPIED: Phrase("use another occupied building, on any land"),
    Effect.USE_DISPLAY: Phrase("use a building in the display, which stays there"),
    Effect.BUILD: Phrase("build a building, at its full cost"),
    Effect.RECALL_PRIOR_AND_BUILD: Phrase(
        "take your prior back and build a building, at its full cost"
    ),
    Effect.RECALL_CLERGY: Phrase("take all your clergy back"),
    Effect.SETTLE: Phrase("build a settlement from your hand, for its food and energy"),
    Effect.FELL_AND_CUT: Phrase("fell trees once, cut peat once, or both"),
    Effect.FREE_LAND: Phrase("take the top district and the top plot for free"),
    Effect.POINTS_FOR_CLOISTER: Phrase(
        "take books, ceramics, ornaments and reliquaries worth up to {points} points for each"
        " cloister building on your land"
    ),
    Effect.POINTS_FOR_LANDSCAPE: Phrase(
        "take books, ceramics, ornaments and reliquaries worth up to 1 point for each forest and"
        " moor on your land"
    ),
}
_MOST_CHOICES_LISTED = 4


def function_text(function: Function, half_points_per_cloister: int) -> str:
    sentences = (
        [_sentence(tr("take {goods}", goods=_goods(function.take)))] if function.take else []
    )
    outcome = _outcome(function, half_points_per_cloister)
    if outcome and function.trades:
        (trade,) = function.trades
        sentences.append(_paid_outcome(trade, outcome))
    elif outcome and sentences:
        sentences.append(tr("Then you may {action}.", action=outcome))
    elif outcome:
        sentences.append(_sentence(outcome))
    elif function.limit:
        sentences.append(_alternatives(function))
    else:
        for action in map(_repeated, function.trades):
            also = tr("You may also {action}.", action=action)
            sentences.append(also if sentences else _sentence(action))
    if made_on_the_way(function) or function.tile_by_tile:
        sentences.append(tr("What you gain here may be traded here at once."))
    if any(len(trade.choice) > _MOST_CHOICES_LISTED for trade in function.trades):
        sentences.append(tr("The basic goods are {goods}.", goods=all_of(_kinds(BASIC_GOODS))))
    return " ".join(sentences)


def food_and_energy(food: int, half_energy: int) -> Iterator[str]:
    if food:
        yield trn("{count} food", "{count} food", food)
    if half_energy:
        amount = halves(half_energy)
        yield trn("{amount} energy", "{amount} energy", half_energy / 2, amount=amount)


def _outcome(function: Function, half_points_per_cloister: int) -> str:
    """What the building does that is no fixed amount of goods."""
    goods = one_of(_kinds(function.produces))
    if goods and function.trades:
        return tr("produce {goods}, as much as the joker shows", goods=goods)
    if goods:
        return tr("produce {goods}, as much as the wheel shows", goods=goods)
    points = halves(half_points_per_cloister)
    return _EFFECTS[function.effect](points=points) if function.effect else ""


def _paid_outcome(trade: Trade, action: str) -> str:
    if trade.forests:
        return tr("Clear 1 forest, taking no wood, to {action}.", action=action)
    price = _price(trade)
    if gains := _gains(trade):
        return tr("Pay {price} for {goods}, and {action}.", price=price, goods=gains, action=action)
    return tr("Pay {price} to {action}.", price=price, action=action)


def _alternatives(function: Function) -> str:
    """Trades that share one limit. The steps of a ladder are told from the lowest."""
    actions = [*map(_trade, function.trades)]
    if function.limit == 1:
        return tr("Do one of these: {actions}.", actions=_either(actions[::-1]))
    return tr(
        "Up to {times} times in all: {actions}.", times=function.limit, actions=_either(actions)
    )


def _repeated(trade: Trade) -> str:
    action = _trade(trade)
    if trade.times is None:
        return tr("{action}, as often as you like", action=action)
    if trade.times > 1:
        return tr("{action}, up to {times} times", action=action, times=trade.times)
    return action


def _trade(trade: Trade) -> str:
    goods = _gains(trade)
    if trade.own:
        return tr("take {goods} if you own at least {owned}", goods=goods, owned=_goods(trade.own))
    if trade.forests:
        return tr("clear 1 forest, without using the wheel, for {goods}", goods=goods)
    if price := _price(trade):
        return tr("trade {price} for {goods}", price=price, goods=goods)
    return tr("take {goods}", goods=goods)


def _price(trade: Trade) -> str:
    parts = [
        *_amounts(trade.give.plus(Good.COIN, trade.coins)),
        *food_and_energy(trade.food, trade.half_energy),
        trade.different and tr("{number} different goods", number=trade.different),
        trade.points and tr("further goods worth at least {points} points", points=trade.points),
    ]
    return all_of(part for part in parts if part)


def _gains(trade: Trade) -> str:
    fixed, choice = _goods(trade.get.plus(Good.COIN, trade.payout)), _choice(trade.choice)
    if fixed and choice:
        return tr("{goods}, and either {choice}", goods=fixed, choice=choice)
    return fixed or choice


def _choice(choices: Sequence[Goods]) -> str:
    if len(choices) <= _MOST_CHOICES_LISTED:
        options = [*map(_goods, choices)]
        return _either(options) if len(options) > 2 else one_of(options)
    most, *others = sorted((count for _, count in choices[0].items()), reverse=True)
    if others:
        return tr("{most} of one basic good and {rest} of another", most=most, rest=others[0])
    return tr("{number} of one basic good", number=most)


def _either(options: Sequence[str]) -> str:
    """For options that are lists themselves."""
    first, *others = options
    return tr("{first}, or {others}", first=first, others=_either(others)) if others else first


def _kinds(goods: Iterable[Good]) -> Iterator[str]:
    return (noun(good.plural) for good in goods)


def _goods(goods: Goods) -> str:
    return all_of(_amounts(goods))


def _amounts(goods: Goods) -> list[str]:
    return [good.counted(count) for good, count in goods.items()]


def _sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
