"""Tiles, moves and marks as text."""

import re
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS
from hortus.games.leaves.layout import Point
from hortus.games.leaves.tiles import COLOURS, MUSHROOM, PUDDLE, Terrain, Tile
from hortus.games.words import Vocabulary, quote, tidy
from hortus.languages import noun, tr

TERRAINS = (*COLOURS, *(colour + MUSHROOM for colour in COLOURS), PUDDLE)
_LETTERS = {**COLOURS, PUDDLE: "puddle"}
_COLOUR_WORDS = Vocabulary(
    "colour",
    {
        **{name: letter for letter, name in _LETTERS.items()},
        "purple": "V",
        "water": PUDDLE,
        "mushroom": MUSHROOM,
    },
    plurals=True,
)

COLOUR_WORD = r"[^\W\d_]{3,}"
_SPACE = r" ?([a-z](?: ?\*)?) ?"
_TILE = re.compile(f"{_SPACE}{_SPACE}/{_SPACE}{_SPACE}", re.IGNORECASE)
NUMBER = r"([-+]?[0-9]{1,6})(?![0-9])"
POINT = rf"[(\[]? ?{NUMBER}(?: ?[,;] ?| ){NUMBER}(?: ?[)\]])?"
_AT = re.compile(rf"(?:@|at)? ?{POINT} ?", re.IGNORECASE)
_MARK = re.compile(rf",? ?([^\W\d]+) ?@ ?{POINT} ?")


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


def letter_for(word: str) -> str | None:
    """The letter of a colour or a puddle, or the star of a mushroom, that a word names."""
    return None if set(word.upper()) <= _LETTERS.keys() else _COLOUR_WORDS.get(word)


def in_letters(text: str) -> str:
    """`pink pink / orange green mushroom` is `P P / O G *`."""
    return re.sub(COLOUR_WORD, lambda word: letter_for(word[0]) or word[0], text)


def read_terrain(word: str) -> Terrain:
    terrain = "".join(in_letters(word).split()).upper()
    if terrain == PUDDLE + MUSHROOM:
        raise InputError(
            tr("{word}: a mushroom grows on a colour, never on a puddle", word=quote(word))
        )
    if terrain not in TERRAINS:
        legend = ", ".join(f"{letter} {noun(name)}" for letter, name in _LETTERS.items())
        word = quote(word.strip(MUSHROOM) or word)
        raise InputError(
            tr("unknown colour {word}; the letters are {legend}", word=word, legend=legend)
        )
    return terrain


def read_tile(text: str) -> Tile:
    match = _TILE.fullmatch(in_letters(tidy(text)))
    if not match:
        raise InputError(
            tr("{text} is no tile; write top row/bottom row, as in 'G*O/PP'", text=quote(text))
        )
    return Tile(*map(read_terrain, match.groups()))


def read_move(text: str) -> Move:
    line = tidy(text.partition("#")[0])
    line = line if _TILE.match(line) else in_letters(line)
    tile = _TILE.match(line)
    at = tile and _AT.match(line, tile.end())
    if not tile or not at:
        raise InputError(
            tr("{text} is no move; write a tile and its x,y, as in 'PP/OG* 1,0'", text=quote(text))
        )
    return Move(read_tile(tile[0]), (int(at[1]), int(at[2])), read_marks(line[at.end() :]))


def read_marks(text: str) -> tuple[Mark, ...]:
    """Any number of marks, such as `flirty@1,0 collector@3,1`."""
    line, done = tidy(text), 0
    marks = []
    while done < len(line):
        match = _MARK.match(line, done)
        if not match:
            raise InputError(
                tr("{text} is no piece; write it as in 'flirty@1,0'", text=quote(line[done:]))
            )
        marks.append(Mark(CARDS.read(match[1]), (int(match[2]), int(match[3]))))
        done = match.end()
    return tuple(marks)
