"""A payment in which the player has a choice of tiles: what is proposed, and how it is changed."""

from collections.abc import Iterable
from itertools import compress, islice
from typing import NamedTuple

from hortus.games.ora.goods import ALL_GOODS, NOTHING, Good, Goods, halves
from hortus.games.ora.paying import as_coins, left_after
from hortus.games.ora.payments import different_goods, food_and_energy, worth_points
from hortus.languages import tr
from hortus.web.ora.controls import Act, Dock, Stepper
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import amounts, name_of

_MOST_COMPARED = 300


class Due(NamedTuple):
    food: int = 0
    half_energy: int = 0
    different: int = 0
    points: int = 0

    def takes(self, good: Good) -> bool:
        worth = Due(good.food, good.half_energy, 1, good.points)
        return good is not Good.WONDER and any(map(all, zip(self, worth, strict=True)))


def proposed(held: Goods, due: Due, *, at_once: bool = False) -> Goods | None:
    """A payment that gives up little, or `at_once` any. None if the goods fall short."""
    if due.different:
        kinds = sorted(
            (g for g, _ in held.items() if due.takes(g)), key=lambda g: _dearness(g, held)
        )
        if len(kinds) >= due.different:
            return Goods.from_tiles(kinds[: due.different])
        return _cheapest(held, different_goods(held, due.different))
    if due.points:
        return _cheapest(held, worth_points(held, due.points))
    if at_once:
        return next(food_and_energy(held, due.food, due.half_energy), None)
    burnt = _cheapest(held, food_and_energy(held, 0, due.half_energy))
    rest = None if burnt is None else left_after(held, burnt)
    eaten = None if rest is None else _cheapest(rest, food_and_energy(rest, due.food, 0))
    if burnt is None or eaten is None:  # Grain may be needed as food, and not as straw.
        return _cheapest(held, food_and_energy(held, due.food, due.half_energy))
    return burnt + eaten


def offer_payment(dock: Dock, entry: Entry, held: Goods, due: Due) -> Goods:
    """The tiles to hand in: the player's own choice, or else the proposal."""
    if not any(due):
        return NOTHING
    if entry.paid is None:
        paid = proposed(held, due) or NOTHING
        dock.links.append(Act(tr("Change the payment"), paying(entry, paid), look="quiet"))
        return paid
    paid = Goods.of({good: count for good, count in entry.paid if due.takes(good)})
    for good in filter(due.takes, ALL_GOODS):
        one, more = NOTHING.plus(good), paid.plus(good)
        can_add = left_after(held, more) is not None and not (due.different and paid[good])
        if paid[good] or left_after(held, one) is not None:
            dock.payment.append(
                Stepper(
                    label=name_of(good),
                    value=paid[good],
                    less=paying(entry, paid - one) if paid[good] else None,
                    more=paying(entry, more) if can_add else None,
                    gives=amounts(one),
                )
            )
    dock.notes.append(_tally(paid, due))
    return paid


def paying(entry: Entry, paid: Goods) -> Entry:
    return entry.but(paid=tuple(paid.items()))


def _tally(paid: Goods, due: Due) -> str:
    burnt, to_burn = halves(paid.half_energy), halves(due.half_energy)
    sentences = (
        tr("Food: {paid} of {due}.", paid=paid.food, due=due.food),
        tr("Energy: {paid} of {due}.", paid=burnt, due=to_burn),
        tr("Different goods: {paid} of {due}.", paid=paid.tiles, due=due.different),
        tr("Points: {paid} of {due}.", paid=paid.points, due=due.points),
    )
    return " ".join(compress(sentences, due))


def _cheapest(held: Goods, payments: Iterable[Goods]) -> Goods | None:
    within_means = (p for p in islice(payments, _MOST_COMPARED) if _is_within(held, p))
    return min(
        within_means,
        key=lambda paid: sum(count * _dearness(good, held) for good, count in paid.items()),
        default=None,
    )


def _is_within(held: Goods, paid: Goods) -> bool:
    return left_after(as_coins(held), as_coins(paid)) is not None


def _dearness(good: Good, held: Goods) -> float:
    """Points count most, then money. Of two goods alike, the more plentiful goes."""
    worth = 4 * good.points + 2 * good.money + good.food + good.half_energy / 2
    return (worth or 1) + 0.2 / (1 + held[good])
