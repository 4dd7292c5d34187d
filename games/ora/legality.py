"""The rules that a land must meet, whatever its history."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import CLAY_MOUND, CLOISTER_OFFICE, TWINS, Card, Terrain
from hortus.games.ora.land import (
    BASIC_BUILDINGS,
    HEARTLAND,
    TILES_IN_A_PILE,
    Land,
    Side,
    Space,
    Tile,
    reading_order,
    space_name,
    wrong_terrain,
)
from hortus.games.ora.picture import Picture, tell_twins_apart
from hortus.languages import noun, tr


def check_pictures(pictures: Mapping[str, Picture], *, district_by_coast: bool = False) -> None:
    """Raise IllegalError unless these players' lands could lie on one table."""
    on_table: list[Land] = []
    for name, picture in zip(pictures, tell_twins_apart(list(pictures.values())), strict=True):
        on_table.append(picture.land)
        try:
            if picture.unpaired:
                at = space_name(picture.unpaired[0])
                raise _not_tiles(
                    tr("a mountain is an M with a ^ below it, and {space} has one half", space=at)
                )
            check_land(picture.land, district_by_coast=district_by_coast)
            check_cards(card for land in on_table for card in _shared_cards(land))
        except IllegalError as error:
            raise IllegalError(error.reason, player=name) from None


def check_land(land: Land, *, district_by_coast: bool = False) -> None:
    try:
        tiles_added(HEARTLAND, land, district_by_coast=district_by_coast)
    except IllegalError as error:
        raise IllegalError(_with_origin_hint(error.reason, land)) from None
    for space, card in land.cards.items():
        if land.terrain[space] not in card.terrains:
            raise IllegalError(wrong_terrain(card, space, land.terrain[space]))
    check_cards(land.cards.values())
    if cut_off := cut_off_cloister(land):
        space = min(cut_off, key=reading_order)
        raise IllegalError(
            tr(
                "the cloister is in two parts: the {card} at {space} is not joined to the rest",
                card=noun(land.cards[space].name),
                space=space_name(space),
            )
        )


def _with_origin_hint(reason: str, land: Land) -> str:
    astray = [at for at in land.spaces_with(CLAY_MOUND) if BASIC_BUILDINGS.get(at) != CLAY_MOUND]
    if not astray:
        return reason
    space = space_name(astray[0])
    return tr(
        "{reason}; the origin puts the Clay Mound at {space}, not 4,0", reason=reason, space=space
    )


def check_cards(cards: Iterable[Card]) -> None:
    """One player's cards, or a table's buildings, must come from one box and one country."""
    counts = Counter(card for card in cards if not card.is_landscape)
    for card, count in counts.items():
        if count > 1:
            supply = tr("each player has one") if card.is_personal else tr("the box has one")
            if twin := TWINS.get(card.id):
                supply = tr("the box has one {id} and one {twin}", id=card.id, twin=twin)
            raise IllegalError(
                tr(
                    "the {card} ({id}) appears {count} times, and {supply}",
                    card=noun(card.name),
                    id=card.id,
                    count=count,
                    supply=supply,
                )
            )
    countries = {
        card.country: tr("the {card} ({id})", card=noun(card.name), id=card.id) for card in counts
    }
    if "france" in countries and "ireland" in countries:
        french, irish = countries["france"], countries["ireland"]
        raise IllegalError(
            tr(
                "cards of both countries: {french} is French, and {irish} is Irish",
                french=french,
                irish=irish,
            )
        )


def oddities(lands: Mapping[str, Land], *, piles: bool) -> Iterator[str]:
    """What no game leads to, though it can be scored. Without `piles`, tiles are not counted."""
    for name, land in lands.items():
        for space, card in BASIC_BUILDINGS.items():
            if land.cards.get(space) != card:
                yield tr(
                    "the heartland of player {name} has no {card} at {space}",
                    name=name,
                    card=noun(card.name),
                    space=space_name(space),
                )
    most = TILES_IN_A_PILE
    if piles and (count := sum(land.districts for land in lands.values())) > most:
        yield tr(
            "{count} districts lie on the table, and the box has {most}", count=count, most=most
        )
    if piles and (count := sum(land.plots for land in lands.values())) > most:
        yield tr("{count} plots lie on the table, and the box has {most}", count=count, most=most)


def tiles_added(start: Land, land: Land, *, district_by_coast: bool = False) -> list[Tile]:
    """The tiles that turn the terrain of `start` into that of `land`, in a legal order."""
    for space, terrain in start.terrain.items():
        if land.terrain.get(space) is not terrain:
            found = noun(str(land.terrain[space])) if space in land.terrain else tr("no land")
            raise _not_tiles(
                tr(
                    "{space} must be {terrain}, and is {found}",
                    space=space_name(space),
                    terrain=noun(str(terrain)),
                    found=found,
                )
            )
    waiting = _tiles_beyond(start, land)
    order: list[Tile] = []
    while waiting:
        faults = {t: start.why_not_tile(t, district_by_coast=district_by_coast) for t in waiting}
        ready = [tile for tile in waiting if not faults[tile]]
        if not ready:
            raise _not_tiles(str(faults[waiting[0]]))
        start, order = start.with_tiles(ready), order + ready
        waiting = [tile for tile in waiting if faults[tile]]
    return order


def _tiles_beyond(start: Land, land: Land) -> list[Tile]:
    """Cut the further terrain into tiles. The first space left is always some tile's corner."""
    left = {space: kind for space, kind in land.terrain.items() if space not in start.terrain}
    tiles = []
    while left:
        corner = next(iter(left))
        fitting = (Tile(side, corner[1]) for side in Side)
        tile = next(
            (t for t in fitting if corner in t.terrain and t.terrain.items() <= left.items()), None
        )
        if tile is None:
            raise _not_tiles(_misfit(corner[0], space_name(corner), left[corner]))
        tiles.append(tile)
        left = {space: kind for space, kind in left.items() if space not in tile.terrain}
    return tiles


def _misfit(column: int, at: str, terrain: Terrain) -> str:
    if column < 0:
        shape = tr("a coast plot is W C over two rows, in columns -2 and -1")
    elif column < 5:
        shape = tr("a district is P P P H H or P P P P H, in columns 0 to 4")
    else:
        shape = tr("a mountain plot is H M over H ^, in columns 5 and 6")
    return tr(
        "the {terrain} at {space} is part of no whole tile ({shape})",
        terrain=noun(str(terrain)),
        space=at,
        shape=shape,
    )


def cut_off_cloister(land: Land) -> set[Space]:
    """The cloister buildings that no chain of others joins to the Office, or else to the first."""
    import networkx as nx  # It takes a tenth of a second, which most commands need not wait.

    cloister = {space for space, card in land.cards.items() if card.cloister}
    graph = nx.from_dict_of_lists({at: cloister & {*land.neighbours(at)} for at in cloister})
    roots = land.spaces_with(CLOISTER_OFFICE) or sorted(cloister, key=reading_order)
    return cloister - nx.node_connected_component(graph, roots[0]) if roots else set()


def _shared_cards(land: Land) -> list[Card]:
    return [card for card in land.cards.values() if not card.is_personal]


def _not_tiles(cause: str) -> IllegalError:
    return IllegalError(tr("the land is not made of tiles: {cause}", cause=cause))
