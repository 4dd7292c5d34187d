"""A game as the page holds it: the text of its file, with a comment on who plays each seat."""

import re
from collections.abc import Sequence
from functools import lru_cache

import hortus
from hortus.games.position import Position

PERSON = 0
"""The level of a seat that hortus does not play."""

_HEADING = "# On the board, hortus deals, and plays each seat at this level (0 is a person):"
_LEVELS = re.compile(rf"^{re.escape(_HEADING)}((?: [0-9])+)\r?\n", re.MULTILINE)


@lru_cache(maxsize=64)
def read(text: str, at: int | None = None) -> Position:
    """Cached, since every tap sends the same text again."""
    return hortus.loads(text, at=at)


@lru_cache(maxsize=256)
def written(position: Position) -> str:
    """Cached, since every answer so far of a review holds the same turns again."""
    return hortus.dumps(position)


def levels_of(text: str) -> list[int] | None:
    """By seat. None for a game at a real table, where the players draw."""
    found = _LEVELS.search(text)
    levels = [*map(int, found[1].split())] if found else []
    return levels if len(levels) == len(read(text).names) else None


def with_levels(text: str, levels: Sequence[int] | None) -> str:
    """A comment keeps the file an ordinary one, and every edit keeps comments."""
    heading = "" if levels is None else f"{_HEADING} {' '.join(map(str, levels))}\n"
    return heading + _LEVELS.sub("", text)


def is_for_hortus(text: str) -> bool:
    """Whether hortus plays the seat whose decision it is."""
    levels, position = levels_of(text), read(text)
    mover = position.player_to_move
    return bool(levels and mover and levels[position.seat_of(mover)] != PERSON)
