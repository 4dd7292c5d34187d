"""Naming a tile by tapping its colours as they are seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hortus.games.leaves.notation import TERRAINS
from hortus.games.leaves.tiles import Terrain, Tile, faces, orientations
from hortus.web.game import Drawing
from hortus.web.leaves import drawing


@dataclass(frozen=True)
class Key:
    picture: Drawing
    tapped: Sequence[Terrain] | None
    """All the taps, this one included. None if no tile on offer has that there."""
    tile: str | None
    """The tile, if this tap settles it."""


@dataclass(frozen=True)
class Picker:
    picture: Drawing
    asked: int
    """Which of the four spaces the next tap is for."""
    keys: Sequence[Key]
    back: Sequence[Terrain] | None


def picker(offered: Iterable[Tile], tapped: Sequence[Terrain], *, as_it_lies: bool) -> Picker:
    """Each tap is for the first space that the earlier ones leave open.

    A tile is settled as soon as it is known, and also how it is turned if `as_it_lies`.
    """
    lyings = everything = [lying for tile in offered for lying in orientations(tile)]
    for terrain in tapped:
        lyings = _narrowed(lyings, terrain)
    if len(lyings) < 2:
        lyings, tapped = everything, ()

    def key(terrain: Terrain) -> Key:
        left = _narrowed(lyings, terrain)
        is_settled = len(left if as_it_lies else faces(left)) == 1
        taps = [*tapped, terrain] if left else None
        return Key(drawing.space(terrain), taps, str(left[0]) if is_settled else None)

    known = _forced(lyings)
    keys = [*map(key, TERRAINS)]
    return Picker(drawing.tile(known), known.index(None), keys, tapped[:-1] if tapped else None)


def _narrowed(lyings: Sequence[Tile], terrain: Terrain) -> list[Tile]:
    if len(lyings) < 2:
        return []
    asked = _forced(lyings).index(None)
    return [lying for lying in lyings if lying[asked] == terrain]


def _forced(lyings: Sequence[Tile]) -> list[Terrain | None]:
    seen = ({lying[corner] for lying in lyings} for corner in range(4))
    return [terrains.pop() if len(terrains) == 1 else None for terrains in seen]
