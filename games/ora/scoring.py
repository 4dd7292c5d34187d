"""The score of a land and its goods, with the working."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.land import Land, Space, reading_order, space_name
from hortus.languages import noun, tr

PARTS = ("goods", "economic", "settlements")
WATER_DWELLING = 3


class SettlementScore(NamedTuple):
    card: Card
    space: Space
    neighbours: tuple[tuple[str, int], ...]
    """The name and dwelling value of each adjacent space that counts."""

    @property
    def points(self) -> int:
        return self.card.dwelling + sum(value for _, value in self.neighbours)

    def __str__(self) -> str:
        terms = [tr("{points} own", points=self.card.dwelling)]
        terms += (f"{'-' if n < 0 else '+'} {abs(n)} {noun(name)}" for name, n in self.neighbours)
        return tr(
            "{card} at {space}: {terms} = {points}",
            card=noun(self.card.name),
            space=space_name(self.space),
            terms=" ".join(terms),
            points=self.points,
        )


@dataclass(frozen=True)
class LandScore:
    held: Goods
    economic: int
    each_settlement: tuple[SettlementScore, ...]
    """By row, and then by column."""

    @property
    def goods(self) -> int:
        return goods_points(self.held)

    @property
    def settlements(self) -> int:
        return sum(settlement.points for settlement in self.each_settlement)

    @property
    def total(self) -> int:
        return self.goods + self.economic + self.settlements

    @property
    def parts(self) -> dict[str, int]:
        return dict(zip(PARTS, (self.goods, self.economic, self.settlements), strict=True))

    @property
    def working(self) -> tuple[str, ...]:
        return (*_goods_working(self.held), *map(str, self.each_settlement))


def score_land(land: Land, goods: Goods = NOTHING) -> LandScore:
    settled = sorted((at for at, c in land.cards.items() if c.is_settlement), key=reading_order)
    return LandScore(
        held=goods,
        economic=sum(card.economic for card in land.cards.values()),
        each_settlement=tuple(_settlement_score(land, space) for space in settled),
    )


def dwelling_value(land: Land, space: Space) -> int:
    """What the space adds to each settlement beside it."""
    if space in land.cards:
        return land.cards[space].dwelling
    return WATER_DWELLING if land.terrain[space] is Terrain.WATER else 0


def _settlement_score(land: Land, space: Space) -> SettlementScore:
    neighbours = tuple(
        (land.cards[other].name if other in land.cards else "water", value)
        for other in land.neighbours(space)
        if (value := dwelling_value(land, other))
    )
    return SettlementScore(land.cards[space], space, neighbours)


def closing_trade(goods: Goods) -> Goods:
    """The goods after the free trades that score most.

    Selling a drink loses its point, so it pays only when one alone completes a 5-coin tile.
    """
    coins = goods[Good.COIN]
    for drink in (Good.WINE, Good.WHISKEY):
        if goods[drink] and coins % 5 + drink.money >= 5:
            goods = goods.plus(drink, -1).plus(Good.COIN, drink.money)
            break
    fives = goods[Good.COIN] // 5
    return goods.plus(Good.COIN, -5 * fives).plus(Good.FIVE_COINS, fives)


def goods_points(goods: Goods) -> int:
    return closing_trade(goods).points


def _goods_working(held: Goods) -> Iterator[str]:
    kept = closing_trade(held)
    if kept != held:
        change = list((kept - held).items())
        given = Goods.of({good: -count for good, count in change if count < 0})
        taken = Goods.of({good: count for good, count in change if count > 0})
        yield tr("Closing trade: {given} for {taken}", given=given, taken=taken)
    terms = [
        tr("{points} for {goods}", points=good.points * n, goods=good.counted(n))
        for good, n in kept.items()
        if good.points
    ]
    if terms:
        yield tr("Goods: {terms} = {points}", terms=" + ".join(terms), points=kept.points)


def winners(totals: Mapping[str, int]) -> tuple[str, ...]:
    """All who share the highest total. There is no tie-break."""
    return tuple(name for name, total in totals.items() if total == max(totals.values()))
