"""What the lands tell about a game in progress, so that it need not be typed."""

from typing import NamedTuple

from hortus.games.ora.cards import Card
from hortus.games.ora.functions import RAISES_CONTRACT_PRICE
from hortus.games.ora.land import TILES_IN_A_PILE
from hortus.games.ora.state import State


class Defaults(NamedTuple):
    display: tuple[Card, ...]
    districts_sold: int
    plots_sold: int
    contract_price: int


def defaults_of(state: State) -> Defaults:
    """Every dealt building that stands on no land is taken to be in the display.

    In a solo game, those of earlier stages have gone to the neutral player, and may be covered.
    """
    mode, built = state.mode, {state.card_at(site) for site in state.sites()}
    dealt = [card for card in mode.buildings if card.stage in state.stages_dealt]
    on_offer = state.stages_dealt[-1:] if mode.is_solo else state.stages_dealt
    display = tuple(card for card in dealt if card.stage in on_offer and card not in built)
    raised = any(card.id in RAISES_CONTRACT_PRICE and card not in display for card in dealt)
    return Defaults(
        display=display,
        districts_sold=min(TILES_IN_A_PILE, sum(p.land.districts for p in state.players)),
        plots_sold=min(TILES_IN_A_PILE, sum(p.land.plots for p in state.players)),
        contract_price=2 if raised else 1,
    )
