"""A ceiling by arithmetic alone. It is exact once only the last settlement is left."""

from functools import lru_cache
from typing import NamedTuple

from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.land import Land
from hortus.games.ora.rules import Rules
from hortus.games.ora.scoring import goods_points, score_land
from hortus.models.ora.counting.lots import FAR_LOTS, Lot, added_dwelling, near_lots
from hortus.models.ora.counting.outlook import Outlook
from hortus.models.ora.counting.wealth import POINT, Wealth
from hortus.solver.ora.proof.settlement import cheapest_payment, land_prices, settlings


class Parts(NamedTuple):
    """Points that add up to a ceiling."""

    land: int
    goods: int
    buildings: int = 0
    settlements: int = 0


def quick_ceiling(outlook: Outlook) -> int:
    return sum(ceiling_parts(outlook))


def ceiling_parts(outlook: Outlook) -> Parts:
    land = score_land(outlook.player.land).total
    if not outlook.openings and not outlook.phases:
        return Parts(land, goods_points(outlook.player.goods + outlook.most_income))
    if not outlook.openings and outlook.phases == 1:
        goods = goods_points(outlook.player.goods + outlook.most_income)
        return Parts(land, goods, settlements=_last_settlement(outlook))
    goods = Wealth(outlook).at_most() // POINT
    return Parts(land, goods, _buildings(outlook), _settlements(outlook))


def best_gain(land: Land, card: Card, rules: Rules) -> int:
    """What the card could add to the land by itself, on any space that the land could get."""
    return max([0, *(lot.gain(card) for lot in _lots(land, rules) if lot.terrain in card.terrains)])


def _last_settlement(outlook: Outlook) -> int:
    state, goods = outlook.state, outlook.player.goods + outlook.most_income
    phase = next(stretch for stretch in outlook.stretches if stretch.settles)
    if outlook.purchases <= 1 and phase.stages == state.stages_dealt:
        ways = settlings(state, outlook.seat, goods, may_buy=outlook.purchases > 0)
        return max([0, *(way.gain for way in ways)])
    # With two purchases any new space may be in reach, for no less than its own tile's price.
    prices, gains = {"nothing": 0, **land_prices(state)}, [0]
    for card in outlook.hand(phase):
        for needs, gain in _best_gains(outlook, card).items():
            if needs in prices and (paid := cheapest_payment(goods, prices[needs], card)):
                gains.append(gain - paid[1])
    return max(gains)


def _buildings(outlook: Outlook) -> int:
    """Each building where it would score most, at no cost."""
    gains = [best_gain(outlook.player.land, card, outlook.state.rules) for card in outlook.unbuilt]
    return sum(sorted(gains, reverse=True)[: outlook.most_buildings])


def _settlements(outlook: Outlook) -> int:
    """Each settlement where it would score most, beside the best new cards, at no cost."""
    count, hand = outlook.most_settlements, outlook.hand(outlook.stretches[-1])
    buildings = sorted(outlook.unbuilt, key=added_dwelling, reverse=True)
    gains = []
    for card in hand:
        others = sorted((c for c in hand if c != card), key=added_dwelling, reverse=True)
        new = [*buildings, *others[: max(0, count - 1)]]
        afloat = sum(added_dwelling(c) for c in new if Terrain.WATER in c.terrains)
        values = sorted((max(0, c.dwelling) for c in new), reverse=True)
        scores = (
            lot.gain(card) + sum(values[: lot.open_sides]) + afloat * (lot.terrain is Terrain.COAST)
            for lot in _lots(outlook.player.land, outlook.state.rules)
            if lot.terrain in card.terrains
        )
        gains.append(max([0, *scores]))
    return sum(sorted(gains, reverse=True)[:count])


def _best_gains(outlook: Outlook, card: Card) -> dict[str, int]:
    """By what the lot needs."""
    best: dict[str, int] = {}
    for lot in _lots(outlook.player.land, outlook.state.rules):
        if lot.terrain in card.terrains:
            best[lot.needs] = max(lot.gain(card), best.get(lot.needs, lot.gain(card)))
    return best


@lru_cache(maxsize=1 << 8)
def _lots(land: Land, _: Rules) -> frozenset[Lot]:
    """Lands are equal by their cards' ids, and the rules decide the values behind those."""
    return frozenset((*near_lots(land), *FAR_LOTS))
