"""The rules that a game in progress must meet when it is typed, and has no history."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.goods import WONDERS_IN_THE_BOX
from hortus.games.ora.legality import check_cards, check_pictures, oddities
from hortus.games.ora.modes import NEUTRAL_START
from hortus.games.ora.picture import Picture
from hortus.games.ora.state import Player, State
from hortus.languages import noun, tr


def check_typed_game(state: State, pictures: Sequence[Picture] = ()) -> None:
    """Raise IllegalError unless the state could come up in a game of its mode."""
    names = [player.name for player in state.players]
    pictures = pictures or [Picture(player.land) for player in state.players]
    check_pictures(
        dict(zip(names, pictures, strict=True)), district_by_coast=state.rules.district_by_coast
    )
    lands = {player.name: player.land for player in state.players}
    if oddity := next(oddities(lands, piles=state.rules.free_land_leaves_piles), None):
        raise IllegalError(oddity)
    built = [card for player in state.seats for card in player.land.cards.values()]
    check_cards([card for card in (*built, *state.display) if not card.is_personal])
    for card in state.display:
        _check_in_play(state, card)
    for player in state.seats:
        try:
            _check_player(state, player)
        except IllegalError as error:
            raise IllegalError(error.reason, player.name) from None
    if state.wonders_left < 0:
        held, most = WONDERS_IN_THE_BOX - state.wonders_left, WONDERS_IN_THE_BOX
        raise IllegalError(
            tr("{held} Wonders are held, and the box has {most}", held=held, most=most)
        )


def _check_player(state: State, player: Player) -> None:
    for card in player.land.cards.values():
        neutral_start = player is state.neutral and card.id == NEUTRAL_START
        if card.stage != "basic" and not neutral_start:
            _check_in_play(state, card)
    for good, _ in player.goods.items():
        if good.country not in (None, state.mode.country):
            country = noun(state.mode.country.title())
            raise IllegalError(
                tr("a game in {country} has no {good}", country=country, good=noun(good.plural))
            )
    if state.brothers_at_hand(player) < 0:
        placed, own = len(player.brothers), state.mode.lay_brothers
        raise IllegalError(
            tr(
                "{placed} lay brothers are placed, and each player has {own}",
                placed=placed,
                own=own,
            )
        )


def _check_in_play(state: State, card: Card) -> None:
    game, country = state.mode.title, noun(state.mode.country.title())
    if not card.is_settlement and card not in state.mode.buildings:
        raise IllegalError(
            tr(
                "the {card} ({id}) is not in play in a {game} in {country}",
                card=noun(card.name),
                id=card.id,
                game=game,
                country=country,
            )
        )
    if card.stage not in state.stages_dealt:
        raise IllegalError(
            tr(
                "the {card} ({id}) comes into play only after phase {stage}",
                card=noun(card.name),
                id=card.id,
                stage=card.stage,
            )
        )
