"""The 54 tiles of the box, and the ways a tile can lie."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

COLOURS = {"P": "pink", "Y": "yellow", "O": "orange", "V": "violet", "G": "green"}
PUDDLE = "W"
MUSHROOM = "*"

Terrain = str
"""What a space shows: a colour's letter, that letter with a mushroom (`G*`), or a puddle."""


class Tile(NamedTuple):
    """A tile as it lies."""

    top_left: Terrain
    top_right: Terrain
    bottom_left: Terrain
    bottom_right: Terrain

    def __str__(self) -> str:
        return "{}{}/{}{}".format(*self)


@cache
def orientations(tile: Tile) -> tuple[Tile, ...]:
    """The four turns of a tile, then each of them mirrored."""
    a, b, c, d = tile
    turns = [Tile(a, b, c, d), Tile(c, a, d, b), Tile(d, c, b, a), Tile(b, d, a, c)]
    return (*turns, *(Tile(b, a, d, c) for a, b, c, d in turns))


START_TILES = tuple(Tile(PUDDLE, a, b, c + MUSHROOM) for a, b, c in ("PVY", "OYP", "VPO", "YOV"))

# A garden tile has two spaces of its main colour. Each pair names the other two, mushroom first.
_MUSHROOM_PAIRS = {
    "P": "GO OY YV OV VG GY",
    "Y": "VP PO OG OV GV PG",
    "O": "VY YP PG VP GY GV",
    "V": "OG PO PY YO YG GP",
    "G": "VO OP YP YO VY PV",
}
GARDEN_TILES = (
    *(
        Tile(pair[0] + MUSHROOM, pair[1], main, main)
        for main, pairs in _MUSHROOM_PAIRS.items()
        for pair in pairs.split()
    ),
    *(Tile(PUDDLE, other, main, main) for main in COLOURS for other in COLOURS if other != main),
)

_FACES = {lying: tile for tile in START_TILES + GARDEN_TILES for lying in orientations(tile)}


def face(tile: Tile) -> Tile | None:
    """The tile of the box that this is, however it lies; None if the box has no such tile."""
    return _FACES.get(tile)


def faces(tiles: Iterable[Tile]) -> set[Tile]:
    """The tiles, however they lie. One that the box lacks stands for itself."""
    return {face(tile) or tile for tile in tiles}
