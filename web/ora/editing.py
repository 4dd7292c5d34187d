"""What one tap does to a table that is being set up."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from hortus.games.ora.cards import FOREST, MOOR
from hortus.games.ora.goods import Good
from hortus.games.ora.land import HEARTLAND, Space, Tile
from hortus.games.ora.state import Site
from hortus.web.game import typed
from hortus.web.ora.draft import Draft, Estate, cards_of
from hortus.web.ora.entry import Count, Seat

Rank = Literal["nobody", "brother", "prior"]
_MOST_OF_A_GOOD = 999


class Tap(Struct, frozen=True, omit_defaults=True):
    """Whatever concerns a land is meant for the one in view, and its chosen space."""

    keys: dict[str, Any] | None = None
    """New values for keys of the draft."""
    name: tuple[Seat, str] | None = None
    colour: tuple[Seat, Literal["R", "G", "B", "W"]] | None = None
    card: str | None = None
    """An id, or nothing for an empty space."""
    rank: Rank | None = None
    add: Tile | None = None
    remove: Tile | None = None
    count: tuple[Good, Count] | None = None
    change: tuple[Good, int] | None = None
    step: tuple[str, Count] | None = None


def setting(**keys: object) -> Tap:
    return Tap(keys=keys)


def estate_in_view(draft: Draft) -> Estate:
    draft.seat = min(draft.seat, len(draft.seated) - 1)
    return draft.seated[draft.seat]


def tapped(draft: Draft, tap: Tap) -> Draft:
    if tap.keys:
        draft = typed(msgspec.to_builtins(draft) | tap.keys, Draft)
        draft.round = min(draft.round, draft.mode.last_round or draft.round)
    estate = estate_in_view(draft)
    if tap.name:
        draft.estates[tap.name[0]].name = " ".join(tap.name[1].split())[:40]
    if tap.colour:
        chooser, colour = draft.estates[tap.colour[0]], tap.colour[1]
        for other in draft.estates:
            if other.colour == colour:
                other.colour, chooser.colour = chooser.colour, colour
    if tap.step:
        draft.wheel[tap.step[0]] = min(tap.step[1], draft.last_step)
    if tap.count:
        estate.goods[tap.count[0].code] = tap.count[1]
    if tap.change:
        good, change = tap.change
        count = estate.goods.get(good.code, 0) + change
        estate.goods[good.code] = min(max(0, count), _MOST_OF_A_GOOD)
    if draft.space is not None:
        _change_space(draft, estate, draft.space, tap)
    if tap.add in tiles_to_add(draft, estate) and tap.add:
        estate.cards = cards_of(draft.land(estate).with_tile(tap.add))
        estate.tiles.append(tap.add)
        draft.is_adding, draft.tile = False, None
    return draft


def tiles_to_add(draft: Draft, estate: Estate) -> list[Tile]:
    land = draft.land(estate)
    tiles = land.tiles_for(district_by_coast=draft.mode.rules.district_by_coast)
    left = {True: land.districts_left, False: land.plots_left}
    return [t for t in tiles if left[t.side.is_district] and estate is not draft.neutral]


def removable_tile(draft: Draft, estate: Estate, space: Space) -> Tile | None:
    """The tile under the space, if the others hold together without it."""
    tile = next((tile for tile in estate.tiles if space in tile.terrain), None)
    land, waiting = HEARTLAND, [other for other in estate.tiles if other != tile]
    by_coast = draft.mode.rules.district_by_coast
    while fitting := [t for t in waiting if not land.why_not_tile(t, district_by_coast=by_coast)]:
        land = land.with_tile(fitting[0])
        waiting.remove(fitting[0])
    return None if waiting else tile


def _change_space(draft: Draft, estate: Estate, space: Space, tap: Tap) -> None:
    land, site = draft.land(estate), Site(draft.seat, space)
    if tap.card is not None:
        cards = {card.id: card for card in (*draft.cards_in_play(estate), FOREST, MOOR)}
        land = land.with_card(cards[tap.card], space) if tap.card in cards else land.without(space)
        estate.cards = cards_of(land)
    elif tap.rank:
        others = [at for at in estate.brothers if at != space and at in land.cards]
        estate.brothers = [space] * (tap.rank == "brother") + others
        del estate.brothers[draft.mode.lay_brothers :]
        if tap.rank == "prior" or estate.prior == site:
            estate.prior = site if tap.rank == "prior" else None
    elif tap.remove and tap.remove == removable_tile(draft, estate, space):
        estate.cards = cards_of(land.without(*tap.remove.terrain))
        estate.tiles.remove(tap.remove)
    else:
        return
    draft.space = None
