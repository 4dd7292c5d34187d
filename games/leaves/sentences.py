"""A turn in a player's own words, such as `lay PP/OG* at 1,0 and draw WV/YY`."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move, read_move, read_tile
from hortus.games.leaves.tiles import Tile, face
from hortus.games.words import reading


def read_turn(text: str, draw: str | None = None) -> tuple[Move | None, Tile | None]:
    """The move and the tile drawn after it, which the text may name as well as `draw`."""
    with reading("--draw"):
        drawn = read_tile(draw) if draw else None
    return read_move(text) if text.strip() else None, drawn


def read_spoken_move(text: str) -> Move:
    """The move alone, where no draw has a bearing."""
    return read_turn(text)[0] or read_move(text)


def moves_meant(text: str, garden: Garden, tiles: Sequence[Tile]) -> list[Move]:
    """Every legal move with one of `tiles` that the text could mean, with all its suffixes."""
    move = read_spoken_move(text)
    if face(move.tile) not in map(face, tiles):
        raise IllegalError(f"{move.tile} is not in the market")
    return [garden.in_full(move)]
