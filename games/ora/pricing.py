"""Paying for several cards at once, so that the goods left over score most.

Of the goods that can pay for a card only money scores, so the best payment uses the fewest coins.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.paying import left_after, why_not_fed
from hortus.languages import noun, tr

_BIG_FOOD = {5: (Good.MEAT, Good.BEER), 3: (Good.BREAD,), 2: (Good.LIVESTOCK,)}
_BIG_ENERGY = {6: (Good.PEAT_COAL,), 4: (Good.PEAT,), 2: (Good.WOOD,)}
_SMALL_FOOD = (Good.FLOUR, Good.GRAPES, Good.MALT, Good.GRAIN)

_Counts = tuple[int, ...]


def why_not_paid(card: Card, payment: Goods) -> str | None:
    """Why these tiles do not buy the card, or None."""
    if not payment.covers(card.cost):
        return tr(
            "the {card} costs {cost}, and {paid} is paid",
            card=noun(card.name),
            cost=card.cost,
            paid=payment,
        )
    return why_not_fed(payment, card.food, card.energy, card.name)


def goods_after(goods: Goods, payment: Goods) -> Goods | None:
    """What a payment leaves, after the free trades that lose least. None if it is too much."""
    return left_after(goods, payment, (Good.FIVE_COINS, Good.WHISKEY, Good.WINE))


def best_payments(goods: Goods, cards: Sequence[Card]) -> dict[Card, Goods] | None:
    """What to hand in for each card, or None if the goods cannot buy them all.

    Money is written as coins, and grain that burns as straw, as in a log.
    """
    payments = {card: card.cost for card in cards}
    left = goods_after(goods, sum(payments.values(), NOTHING))
    settlements = [card for card in cards if card.is_settlement]
    if left is None or not settlements:
        return None if left is None else payments

    demands = [2 * card.energy for card in settlements]
    energy = _cover(left, demands, _BIG_ENERGY, (), Good.STRAW)
    left = goods_after(left, sum(energy, NOTHING))
    if left is None:
        return None
    food = _cover(left, [card.food for card in settlements], _BIG_FOOD, _SMALL_FOOD, Good.COIN)
    if goods_after(left, sum(food, NOTHING)) is None:
        return None
    return payments | {c: e + f for c, e, f in zip(settlements, energy, food, strict=True)}


def _cover(
    goods: Goods,
    demands: Sequence[int],
    big: Mapping[int, tuple[Good, ...]],
    small: tuple[Good, ...],
    last_resort: Good,
) -> list[Goods]:
    """Tiles for each demand: big ones as far as they go, then tiles worth one, then the last."""
    sizes = tuple(big)
    stock = tuple(sum(goods[good] for good in kinds) for kinds in big.values())
    order = sorted(range(len(demands)), key=lambda n: demands[n])
    _, plan = _least_filler(tuple(demands[n] for n in order), sizes, stock)
    payments = [NOTHING] * len(demands)
    for n, counts in zip(order, plan, strict=True):
        filler = max(0, demands[n] - _worth(counts, sizes))
        for kinds, count in (*zip(big.values(), counts, strict=True), (small, filler)):
            for good in kinds:
                taken = min(count, goods[good])
                payments[n], goods = payments[n].plus(good, taken), goods.plus(good, -taken)
                count -= taken
            payments[n] = payments[n].plus(last_resort, count)
    return payments


@lru_cache(maxsize=1 << 16)
def _least_filler(
    demands: _Counts, sizes: _Counts, stock: _Counts
) -> tuple[int, tuple[_Counts, ...]]:
    """Share out the big tiles so that the fewest tiles worth one are needed to fill up."""
    if not demands:
        return 0, ()
    floor = max(0, sum(demands) - _worth(stock, sizes))
    best: tuple[int, tuple[_Counts, ...]] = (sum(demands) + 1, ())
    options = _handfuls(demands[0], sizes, stock)
    for counts in sorted(options, key=lambda counts: abs(demands[0] - _worth(counts, sizes))):
        rest = tuple(have - used for have, used in zip(stock, counts, strict=True))
        filler = max(0, demands[0] - _worth(counts, sizes))
        if filler + max(0, sum(demands[1:]) - _worth(rest, sizes)) >= best[0]:
            continue
        later, plan = _least_filler(demands[1:], sizes, rest)
        if filler + later < best[0]:
            best = filler + later, (counts, *plan)
        if best[0] == floor:
            break
    return best


def _handfuls(demand: int, sizes: _Counts, stock: _Counts) -> Iterator[_Counts]:
    """The counts of each size worth trying. The smallest is never kept back where it fits whole."""
    if not sizes:
        yield ()
        return
    most = min(stock[0], _tiles_for(demand, sizes[0]))
    fewest = min(most, max(0, demand) // sizes[0]) if len(sizes) == 1 else 0
    for count in range(most, fewest - 1, -1):
        for rest in _handfuls(demand - count * sizes[0], sizes[1:], stock[1:]):
            yield count, *rest


def _tiles_for(amount: int, size: int) -> int:
    return max(0, -(-amount // size))


def _worth(counts: _Counts, sizes: _Counts) -> int:
    return sum(count * size for count, size in zip(counts, sizes, strict=True))
