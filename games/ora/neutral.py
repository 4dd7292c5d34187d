"""Building on the neutral player's heartland, in the solo game."""

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.land import Space, space_name
from hortus.games.ora.state import NEUTRAL_SEAT, Site, State
from hortus.languages import noun, tr


def why_not_neutral(state: State, card: Card, space: Space) -> str | None:
    """The rule that forbids putting the card on that neutral space, or None."""
    land, at = state.seats[NEUTRAL_SEAT].land, space_name(space)
    if space not in land.terrain:
        return tr("the neutral player has no land at {space}", space=at)
    if covered := land.cards.get(space):
        if covered.cloister != card.cloister:
            return tr(
                "the {card} cannot cover the {covered}: either both are cloister buildings, or "
                "neither is",
                card=noun(card.name),
                covered=noun(covered.name),
            )
        if state.is_occupied(Site(NEUTRAL_SEAT, space)) and not state.rules.neutral_covers_occupied:
            return tr(
                "the {covered} is occupied, and cannot be covered", covered=noun(covered.name)
            )
    if card.cloister and not land.touches_cloister(space):
        return tr(
            "the {card} is a cloister building, and {space} is not beside another one",
            card=noun(card.name),
            space=at,
        )
    return None


def neutral_spaces(state: State, card: Card) -> list[Space]:
    spaces = state.seats[NEUTRAL_SEAT].land.terrain
    return [space for space in spaces if not why_not_neutral(state, card, space)]


def owed_to_neutral(state: State) -> list[Card]:
    """The cards that must go to the neutral player before this phase can go on."""
    if not state.in_neutral_phase:
        return []
    return [card for card in state.display if neutral_spaces(state, card)]


def end_neutral_building(state: State) -> None:
    """Cards with no legal space leave the game. Any other card must be placed first."""
    if owed := owed_to_neutral(state):
        cards = ", ".join(card.id for card in owed)
        raise IllegalError(
            tr("the display must first go on the neutral heartland: BUILD {cards}", cards=cards)
        )
    state.display = ()
