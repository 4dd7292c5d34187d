"""Which cards, and whose buildings, a clause may mean."""

from collections.abc import Iterable

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import SETTLEMENTS, Card
from hortus.games.ora.speech.clause import Clause
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.places import is_at
from hortus.games.ora.speech.uses import yields_of
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Site, State
from hortus.games.ora.trading import most_forests
from hortus.games.ora.using import USE_OFFERS, why_out_of_reach
from hortus.languages import noun, tr


def cards_meant(state: State, ids: Iterable[str]) -> list[Card]:
    """Those that are in this game, or else all."""
    cards = [state.rules.cards[id_] for id_ in ids]
    in_play = {*state.display, *SETTLEMENTS, *map(state.card_at, state.sites())}
    return [card for card in cards if card in in_play] or cards


def owner_meant(state: State, clause: Clause) -> int | None:
    if clause.owner is Word.NEUTRAL and not state.neutral:
        raise IllegalError(tr("only a solo game has a neutral player"))
    if isinstance(clause.owner, Word):
        return NEUTRAL_SEAT if clause.owner is Word.NEUTRAL else state.seat_to_move
    if clause.card and clause.card.colour:
        colours = [player.colour for player in state.seats]
        if clause.card.colour not in colours:
            raise IllegalError(tr("no player has the colour {colour}", colour=clause.card.colour))
        return colours.index(clause.card.colour)
    return clause.owner


def sites_meant(state: State, clause: Clause) -> list[Site]:
    """Where the buildings stand that the clause may mean."""
    owner, ids = owner_meant(state, clause), clause.card and clause.card.ids
    sites = [
        site
        for site in state.sites()
        if owner in (None, site.seat) and (not ids or state.card_at(site).id in ids)
    ]
    if ids and not sites:
        card = cards_meant(state, ids)[0]
        if card.is_settlement:
            raise IllegalError(
                tr("the {card} is a settlement, and takes no clergy", card=noun(card.name))
            )
        if owner is None:
            raise IllegalError(tr("the {card} stands on no land", card=noun(card.name)))
        name = state.seats[owner].name
        raise IllegalError(tr("{name} has no {card}", name=name, card=noun(card.name)))
    if not clause.has_place:
        return sites
    if found := [site for site in sites if _may_be_at(state, clause, site)]:
        return found
    raise IllegalError(tr("no such building stands there"))


def _may_be_at(state: State, clause: Clause, site: Site) -> bool:
    """A space in the clause is where the building stands, unless it clears forests."""
    if most_forests(state.rules.functions[state.card_at(site).id]):
        is_meant = clause.card or site == building_at_hand(state)
        if is_meant:
            return True
    return is_at(clause, state.seats[site.seat].land, site.space)


def building_at_hand(state: State) -> Site | None:
    """The one that has just been built or hired."""
    waiting = {FollowUp.ANSWER, FollowUp.USE_CONTRACTED, FollowUp.USE_NEW}
    return state.progress.source if state.progress.offers & waiting else None


def buildings_to_use(state: State, clause: Clause) -> list[tuple[Card, str | None]]:
    """The buildings that a use may mean, each with its owner's colour."""
    offers, at_hand = state.progress.offers, building_at_hand(state)
    if FollowUp.USE_DISPLAY in offers and clause.card:
        shown = [card for card in state.display if card.id in clause.card.ids]
        if shown:
            return (
                [(shown[0], None)]
                if len({c.name for c in shown}) == 1
                else [(c, None) for c in shown]
            )
    sites = sites_meant(state, clause)
    if at_hand in sites and at_hand:
        sites = [at_hand]
    elif not (clause.card or (clause.has_place and (clause.verb or clause.clergy))):
        sites = _that_give(state, clause, sites)
    if reach := next(iter(offers & USE_OFFERS), None):
        sites = [site for site in sites if not why_out_of_reach(state, reach, site)] or sites
    if reach or state.phase == "bonus":
        # Like buildings do the same here, whoever owns them.
        sites.sort(key=lambda site: site.seat != state.acting_seat)
        sites = list({state.card_at(site).name: site for site in reversed(sites)}.values())
    else:
        sites = [site for site in sites if site.seat == state.acting_seat] or sites
    return [(state.card_at(site), state.seats[site.seat].colour) for site in sites]


def _that_give(state: State, clause: Clause, sites: list[Site]) -> list[Site]:
    """`take clay` means a building that produces it, before any that trades for it."""
    wanted = {item.good for item in clause.items if item.role is not Word.PAY}
    if not wanted or clause.refers:
        raise InputError(tr("name the building to use, as in `use the Farmyard for sheep`"))
    functions = {site: state.rules.functions[state.card_at(site).id] for site in sites}
    producers = [s for s in sites if wanted <= {*functions[s].produces} and not functions[s].trades]
    if found := producers or [site for site in sites if wanted & yields_of(functions[site])]:
        return found
    raise IllegalError(tr("no building gives {good}", good=noun(min(wanted).plural)))
