"""The settlement that scores most at once, with its space, its payment and its land."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import Goods
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.notation import Command, Verb, buy
from hortus.games.ora.paying import left_after, loose_coins
from hortus.games.ora.pricing import best_payments, goods_after
from hortus.games.ora.rules import Rules
from hortus.games.ora.scoring import goods_points
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.lots import Lot, lot_at


class Settling(NamedTuple):
    gain: int
    commands: Commands


class _Place(NamedTuple):
    lot: Lot
    space: Space
    tile: Tile | None


def settlings(state: State, seat: int, goods: Goods, *, may_buy: bool) -> Iterator[Settling]:
    """For each card in hand that these goods can pay for, the best way to build it."""
    player = state.seats[seat]
    prices = {"nothing": 0, **(land_prices(state) if may_buy else {})}
    if state.phase == "settlement" and seat == state.acting_seat:
        # While the Bulwark offers a tile, the next one of that kind is not a purchase.
        for offer in state.progress.offers:
            prices.pop(offer.value, None)
    for card in state.hand(player):
        card, ways = state.rules.cards[card.id], []
        for needs, place in _best_places(player.land, card, state.rules).items():
            if needs in prices and (paid := cheapest_payment(goods, prices[needs], card)):
                payment, lost = paid
                settle = Command(Verb.SETTLE, card.id, player.colour, (place.space,), (payment,))
                purchase = (buy(place.tile),) if place.tile else ()
                ways.append(Settling(place.lot.gain(card) - lost, (*purchase, settle)))
        if ways:
            yield max(ways, key=lambda way: way.gain)


def land_prices(state: State) -> dict[str, int]:
    prices = {"district": state.price(district=True), "plot": state.price(district=False)}
    return {kind: price for kind, price in prices.items() if price is not None}


@lru_cache(maxsize=1 << 16)
def cheapest_payment(goods: Goods, price: int, card: Card) -> tuple[Goods, int] | None:
    """The tiles for a settlement after paying a `price` for land, and the points that both cost."""
    if card.food + price > goods.food or (left := left_after(goods, loose_coins(price))) is None:
        return None
    if (payments := best_payments(left, [card])) is None:
        return None
    kept = goods_after(left, payments[card])
    assert kept is not None, "the goods cover their own best payment"
    return payments[card], goods_points(goods) - goods_points(kept)


@lru_cache(maxsize=1 << 12)
def _best_places(land: Land, card: Card, rules: Rules) -> Mapping[str, _Place]:
    """By what they need: nothing, a district or a plot."""
    best: dict[str, _Place] = {}
    for place in _places(land, rules):
        lot = place.lot
        if lot.terrain in card.terrains and (
            lot.needs not in best or lot.gain(card) > best[lot.needs].lot.gain(card)
        ):
            best[lot.needs] = place
    return best


@lru_cache(maxsize=1 << 8)
def _places(land: Land, rules: Rules) -> list[_Place]:
    places = [_Place(lot_at(land, at, land.terrain[at]), at, None) for at in land.empty_spaces()]
    for tile in land.tiles_for(district_by_coast=rules.district_by_coast):
        bare = ((at, kind) for at, kind in tile.terrain.items() if at not in tile.landscape)
        places += (_Place(lot_at(land, at, kind), at, tile) for at, kind in bare)
    return places
