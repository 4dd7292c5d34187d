"""What a player ends with at least. The others can give, but they take nothing away."""

from hortus.games.ora.cards import Card
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.paying import DRINKS
from hortus.games.ora.scoring import goods_points, score_land
from hortus.models.ora.counting.lots import added_dwelling
from hortus.models.ora.counting.outlook import Outlook
from hortus.solver.ora.proof.lines import passing

_MOST_NEIGHBOURS = 4


def total_by_passing(outlook: Outlook) -> int:
    """After WITH_PRIOR a player cannot pass before using a building, which may cost points."""
    state = outlook.state
    if state.progress.with_prior and state.acting_seat == outlook.seat:
        state = after(state, passing(state))
    return min(outlook.player.score.total, state.seats[outlook.seat].score.total)


def lowest_total(outlook: Outlook) -> int:
    """A total that the player cannot fall below, however hard they try."""
    land, hand = outlook.player.land, outlook.hand(outlook.stretches[-1])
    harmful = sorted(min(0, card.dwelling) for card in land.cards.values())[:_MOST_NEIGHBOURS]
    settled = sum(card.is_settlement for card in land.cards.values())
    touched = min(_MOST_NEIGHBOURS, settled + outlook.most_settlements)

    def loss(card: Card) -> int:
        """What a new card takes from a new settlement is put down to the card that takes it."""
        own = card.dwelling + sum(harmful) if card.is_settlement else 0
        return min(0, card.economic + own + touched * min(0, added_dwelling(card)))

    return (
        score_land(land).total
        + sum(sorted(map(loss, outlook.unbuilt))[: outlook.most_buildings])
        + sum(sorted(map(loss, hand))[: outlook.most_settlements])
        + goods_points(
            Goods.of({g: n for g, n in outlook.player.goods.items() if _stays(g, outlook)})
        )
    )


def _stays(good: Good, outlook: Outlook) -> bool:
    if outlook.openings:
        return good is Good.WONDER
    if any(stretch.phase != "over" for stretch in outlook.stretches):
        return not (good.food or good.half_energy or good.money)
    # The owner of a building may sell drinks while a work contract waits for their answer.
    return not (good in DRINKS and outlook.stretches[0].rivals)
