"""The land that further tiles could give, as one loose land that holds them all."""

from collections.abc import Collection, Mapping
from functools import cache

from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.land import Ground, Land, Side, Space, Tile
from hortus.games.ora.puzzle import Task

Reach = Mapping[Tile, Tile]
"""Each tile that could be added, nearest first, with the tile to add now on the way to it."""


def tiles_in_reach(task: Task, land: Land, count: int, barred: Collection[Tile] = ()) -> Reach:
    """Every tile that is part of some way to add `count` tiles to `land`, and maybe a few more."""
    # Whatever goes on plains goes on a hillside, so only its forests speak against the hills side.
    sides = [side for side in Side if not (side is Side.PLAINS and task.puzzle.clear)]
    districts_left, by_coast = land.districts_left, task.district_by_coast
    if not districts_left:
        sides = [side for side in sides if not side.is_district]
    if not land.plots_left:
        sides = [side for side in sides if side.is_district]

    reach: dict[Tile, Tile] = {}
    ring = {t: t for t in land.tiles_for(sides, district_by_coast=by_coast)} if count else {}
    for distance in range(1, count + 1):
        ring = {
            tile: first
            for tile, first in ring.items()
            if tile.side in sides
            and tile not in reach
            and tile not in barred
            and land.terrain.keys().isdisjoint(tile.terrain)
            and (by_coast or not tile.side.is_district or distance <= districts_left)
        }
        reach |= ring
        ring = {after: first for tile, first in ring.items() for after in followers(tile, by_coast)}
    return reach


@cache
def followers(tile: Tile, district_by_coast: bool) -> tuple[Tile, ...]:
    """The tiles that may be added because this one is there."""
    alone = Land(Ground(tile.terrain), {})
    return tuple(alone.tiles_for(district_by_coast=district_by_coast))


def loose_land(land: Land, tiles: Collection[Tile]) -> Land:
    """The land with all these tiles at once. Where two overlap, a space is the better of them."""
    if not tiles:
        return land
    terrain = dict(land.terrain)
    landscape: dict[Space, Card] = {}
    bare: set[Space] = set()
    for tile in tiles:
        for space, kind in tile.terrain.items():
            if terrain.get(space) is not Terrain.HILLSIDE:
                terrain[space] = kind
        landscape |= tile.landscape
        bare |= tile.terrain.keys() - tile.landscape.keys()
    covered = {space: card for space, card in landscape.items() if space not in bare}
    return Land(Ground(terrain), {**land.cards, **covered})
