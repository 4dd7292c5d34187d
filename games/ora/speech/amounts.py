"""The goods that a clause names, and whether the commands bear them out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hortus.games.errors import IllegalError
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.notation import Verb
from hortus.games.ora.paying import as_coins
from hortus.games.ora.speech.clause import Item
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.languages import noun, tr


class Reading(NamedTuple):
    """Commands that a clause could stand for, with what it says of their outcome."""

    commands: Commands
    gains: Sequence[Item] = ()
    given: Goods = NOTHING
    """What the commands hand in, or what the thing that they buy costs."""
    price: Sequence[Item] = ()
    """What the clause says that it costs."""


def goods_of(items: Iterable[Item], held: Goods) -> Goods:
    """A name with no count is one tile, as in a log."""
    goods = NOTHING
    for good, number, _ in items:
        if number is Word.ALL and not held[good]:
            raise IllegalError(tr("the player has no {good}", good=noun(good.plural)))
        count = held[good] if number is Word.ALL else number
        goods = goods.plus(good, count if isinstance(count, int) else 1)
    return goods


def check_amounts(reading: Reading, before: State, now: State) -> None:
    """Raise IllegalError if the clause names a price or a yield that is not the real one."""
    if not (reading.price or reading.gains):
        return
    # Even the owner who must answer a work contract may make a free trade.
    is_trade = reading.commands[-1].verb is Verb.CONVERT
    seat = (before.seat_to_move or 0) if is_trade else before.acting_seat
    change = now.seats[seat].goods - before.seats[seat].goods
    if reading.price and not any(
        _is_price(reading.price, paid) for paid in (reading.given, change * -1)
    ):
        named = goods_of(reading.price, before.seats[seat].goods)
        raise IllegalError(tr("this costs {given}, not {named}", given=reading.given, named=named))
    gross = change + reading.given
    for item in reading.gains:
        yields = [amount_of(gained, item.good) for gained in (gross, change)]
        if before.mode.bonus_production:
            yields.append(yields[0] - 1)
        said = 1 if item.number is Word.ONE else item.number
        if isinstance(said, int) and said not in yields and yields[0] > 0:
            real, wrong = item.good.counted(yields[0]), item.good.counted(said)
            raise IllegalError(tr("this gives {real}, not {wrong}", real=real, wrong=wrong))
        if yields[0] <= 0 and said != 0:
            raise IllegalError(tr("this gives no {good}", good=noun(item.good.plural)))


def amount_of(goods: Goods, good: Good) -> int:
    """A 5-coin tile counts among the coins."""
    return (as_coins(goods) if good is Good.COIN else goods)[good]


def _is_price(items: Sequence[Item], paid: Goods) -> bool:
    """Goods with no count need only be part of the price."""
    counted = as_coins(goods_of((item for item in items if item.number is not None), paid))
    paid = as_coins(paid)
    uncounted = {item.good for item in items if item.number is None}
    return all(paid[good] > 0 for good in uncounted) and all(
        paid[good] == count for good, count in counted.items()
    )
