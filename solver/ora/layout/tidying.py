"""Among answers of equal value, one that disturbs the table less."""

from collections.abc import Iterator

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import Card
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.puzzle import Layout, Task
from hortus.games.ora.scoring import score_land


def tidy(task: Task, layout: Layout) -> Layout:
    """Send cards back to where they lay, spare forests and moors, and drop unused tiles."""
    land, points = layout.land, score_land(layout.land).total

    def is_as_good(other: Land) -> bool:
        if score_land(other).total != points:
            return False
        try:
            task.judge(Layout(other, layout.payments))
        except IllegalError:
            return False
        return True

    tiles = task.tiles_added(land)
    while tidier := next(filter(is_as_good, _tidier_lands(task, land, tiles)), None):
        land = tidier
        tiles = task.tiles_added(land) if tiles else tiles
    return Layout(land, layout.payments)


def _tidier_lands(task: Task, land: Land, tiles: list[Tile]) -> Iterator[Land]:
    """Each has more cards at home, or else fewer on cleared or added spaces, so tidying ends."""
    ground = _with_tiles(task, tiles)
    laid = {at: card for at, card in land.cards.items() if not card.is_landscape}
    home = {card: at for at, card in task.land.cards.items() if not card.is_landscape}
    spare = [space for space in task.land.terrain if space not in land.cards]
    for space, card in laid.items():
        if home.get(card, space) != space:
            yield _laid_on(ground, _swapped(laid, space, home[card]))
        if space not in task.land.terrain or ground.cards.get(space):
            yield from (_laid_on(ground, _swapped(laid, space, other)) for other in spare)
    for tile in tiles:
        if laid.keys().isdisjoint(tile.terrain):
            yield _laid_on(_with_tiles(task, [other for other in tiles if other != tile]), laid)


def _with_tiles(task: Task, tiles: list[Tile]) -> Land:
    """The task's land with these tiles, and only its forests and moors."""
    land = task.land.without(*(at for at, c in task.land.cards.items() if not c.is_landscape))
    for tile in tiles:
        land = land.with_tile(tile)
    return land


def _laid_on(ground: Land, laid: dict[Space, Card]) -> Land:
    return Land(ground.ground, {**ground.cards, **laid})


def _swapped(laid: dict[Space, Card], one: Space, other: Space) -> dict[Space, Card]:
    moved = {one: other, other: one}
    return {moved.get(space, space): card for space, card in laid.items()}
