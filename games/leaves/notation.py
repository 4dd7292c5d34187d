"""Tiles, moves and marks as text."""

import re
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS
from hortus.games.leaves.layout import Point
from hortus.games.leaves.tiles import COLOURS, MUSHROOM, PUDDLE, Terrain, Tile
from hortus.games.words import quote, tidy, unknown

TERRAINS = (*COLOURS, *(colour + MUSHROOM for colour in COLOURS), PUDDLE)

_SPACE = r" ?([a-z](?: ?\*)?) ?"
_TILE = re.compile(f"{_SPACE}{_SPACE}/{_SPACE}{_SPACE}", re.IGNORECASE)
_NUMBER = r"([-+]?[0-9]{1,6})(?![0-9])"
_POINT = rf"[(\[]? ?{_NUMBER}(?: ?[,;] ?| ){_NUMBER}(?: ?[)\]])?"
_AT = re.compile(rf"(?:@|at)? ?{_POINT} ?", re.IGNORECASE)
_MARK = re.compile(rf",? ?([^\W\d]+) ?@ ?{_POINT} ?")


class Mark(NamedTuple):
    """A card's piece on a space."""

    card: str
    space: Point

    def __str__(self) -> str:
        return f"{self.card}@{write_point(self.space)}"


class Move(NamedTuple):
    """A tile as it lies, its tile position, and the pieces chosen."""

    tile: Tile
    at: Point
    marks: tuple[Mark, ...] = ()

    def __str__(self) -> str:
        return " ".join([str(self.tile), write_point(self.at), *map(str, self.marks)])


def write_point(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def read_terrain(word: str) -> Terrain:
    terrain = word.replace(" ", "").upper()
    if terrain == PUDDLE + MUSHROOM:
        raise InputError(f"{quote(word)}: a mushroom grows on a colour, never on a puddle")
    if terrain not in TERRAINS:
        raise unknown("colour", word.strip(MUSHROOM), [*COLOURS, PUDDLE])
    return terrain


def read_tile(text: str) -> Tile:
    match = _TILE.fullmatch(tidy(text))
    if not match:
        raise InputError(f"{quote(text)} is no tile; write top row/bottom row, as in 'G*O/PP'")
    return Tile(*map(read_terrain, match.groups()))


def read_move(text: str) -> Move:
    line = tidy(text.partition("#")[0])
    tile = _TILE.match(line)
    at = tile and _AT.match(line, tile.end())
    if not tile or not at:
        raise InputError(f"{quote(text)} is no move; write a tile and its x,y, as in 'PP/OG* 1,0'")
    return Move(read_tile(tile[0]), (int(at[1]), int(at[2])), read_marks(line[at.end() :]))


def read_marks(text: str) -> tuple[Mark, ...]:
    """Any number of marks, such as `flirty@1,0 collector@3,1`."""
    line, done = tidy(text), 0
    marks = []
    while done < len(line):
        match = _MARK.match(line, done)
        if not match:
            raise InputError(f"{quote(line[done:])} is no piece; write it as in 'flirty@1,0'")
        marks.append(Mark(CARDS.read(match[1]), (int(match[2]), int(match[3]))))
        done = match.end()
    return tuple(marks)
