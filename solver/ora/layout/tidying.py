"""Among answers of equal value, one that disturbs the table less."""

from collections.abc import Iterator

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.land import Land, Space
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.scoring import score_land

_PASSES = 2


def tidy(task: Task, layout: Layout) -> Layout:
    """Send cards back to where they lay, spare forests and moors, and drop unused tiles."""
    tiles = task.tiles_added(layout.land)
    land, points = layout.land.without_landscape(), score_land(layout.land).total
    untouched = {at for at in task.land.terrain if not _is_wild(task.land, at)}
    for card in [*task.lifted, *task.added(land)] * _PASSES:
        moves = _tidier_moves(task, land, card, untouched)
        land = next((other for other in moves if _is_as_good(other, land, points)), land)

    for tile in reversed(tiles):
        if land.cards.keys().isdisjoint(tile.terrain):
            fewer = [other for other in tiles if other != tile]
            try:
                task.tiles_added(task.land.with_tiles(fewer))
            except IllegalError:
                continue
            tiles = fewer
    return Layout(task.land.with_tiles(tiles).laid_as(land), layout.payments)


def _is_wild(land: Land, space: Space) -> bool:
    return space in land.cards and land.cards[space].is_landscape


def _tidier_moves(task: Task, land: Land, card: Card, untouched: set[Space]) -> Iterator[Land]:
    """The card swapped back home, or moved to a space that needs no clearing and no tile."""
    (space,), home = land.spaces_with(card), task.land.spaces_with(card)
    empty = [] if space in untouched else [at for at in land.empty_spaces() if at in untouched]
    for to in (*home, *empty):
        swap = {space: to, to: space}
        arrivals = [(land.cards[at], swap[at]) for at in swap if at in land.cards]
        if to != space and all(
            land.terrain[at] in mover.terrains and task.allows(mover, at) for mover, at in arrivals
        ):
            yield Land(land.ground, {swap.get(at, at): c for at, c in land.cards.items()})


def _is_as_good(land: Land, before: Land, points: int) -> bool:
    if score_land(land).total != points:
        return False
    cloister = [{at for at, card in x.cards.items() if card.cloister} for x in (land, before)]
    return cloister[0] == cloister[1] or not cut_off_cloister(land)
