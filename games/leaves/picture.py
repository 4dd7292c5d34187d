"""A garden typed as it lies on the table, with no history."""

import re
from collections.abc import Mapping

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.gaps import NO_TILE, Cell, Guess, reading_of
from hortus.games.leaves.layout import FULL_GARDEN, Layout, Point, joined, spaces_of
from hortus.games.leaves.notation import (
    COLOUR_WORD,
    TERRAINS,
    in_letters,
    letter_for,
    read_terrain,
    write_point,
)
from hortus.games.leaves.tiles import MUSHROOM, START_TILES, Terrain, Tile, face
from hortus.games.words import content_lines, reading, tidy
from hortus.languages import tr

Picture = Mapping[Point, Terrain]
"""The laid spaces by column and row of the text, both from 0."""

_SIGNS = re.compile(rf"(\s*+)({COLOUR_WORD}|\S)")


def read_picture(text: str) -> Picture:
    """Read rows of spaces. Each is a colour's name, or one letter that needs no blank after it."""
    rows = _rows(text)
    return {
        (x, y): read_terrain(cell.word)
        for (y, row), columns in zip(
            rows.items(), reading_of([*rows.values()]).columns, strict=True
        )
        for cell, x in zip(row, columns, strict=True)
        if cell.word != NO_TILE
    }


def guess_in(text: str) -> Guess | None:
    """What `read_picture` makes of blanks that could be meant otherwise."""
    return reading_of([*_rows(text).values()]).guess


def _rows(text: str) -> dict[int, list[Cell]]:
    """Those that have a space."""
    lines = text.splitlines()
    rows: dict[int, list[Cell]] = {}
    for y, (number, _) in enumerate(content_lines(text)):
        row = _cells(lines[number - 1])
        for x, cell in enumerate(row):
            if cell.word != NO_TILE:
                with reading(tr("line {line}, space {space}", line=number, space=x + 1)):
                    read_terrain(cell.word)
                rows[y] = row
    if not rows:
        raise InputError(tr("the picture is empty; it needs at least the start tile"))
    return rows


def _cells(line: str) -> list[Cell]:
    plain = "".join(sign if sign.isspace() else tidy(sign) for sign in line.partition("#")[0])
    cells: list[Cell] = []
    for blank, run in _SIGNS.findall(plain.rstrip()):
        for word in [run] if _is_word(run) else run:
            if cells and in_letters(word) == MUSHROOM:
                cells[-1] = cells[-1]._replace(word=cells[-1].word + blank + word)
            else:
                cells.append(Cell(blank, word))
            blank = ""
    return cells


def _is_word(run: str) -> bool:
    """Whether letters spell a word, known or not, and are not spaces with one slip at most."""
    return bool(letter_for(run)) or sum(letter not in TERRAINS for letter in run.upper()) > 1


def write_picture(picture: Picture) -> str:
    xs, ys = zip(*picture, strict=True)
    rows = (
        " ".join(picture.get((x, y), NO_TILE).ljust(2) for x in range(min(0, *xs), max(xs) + 1))
        for y in range(min(0, *ys), max(ys) + 1)
    )
    return "".join(row.rstrip() + "\n" for row in rows)


def layout_of(picture: Picture) -> Layout:
    """Cut a picture into tiles, with the start tile first and at 0,0."""
    tiles = _cut(picture)
    if len(tiles) > FULL_GARDEN:
        raise IllegalError(
            tr(
                "the picture has {tiles} tiles; a full garden has {full}",
                tiles=len(tiles),
                full=FULL_GARDEN,
            )
        )
    starts = [at for at, tile in tiles.items() if face(tile) in START_TILES]
    if len(starts) != 1:
        raise IllegalError(
            tr("a garden has one start tile, and the picture shows {starts}", starts=len(starts))
        )

    order = joined(starts[0], tiles)
    start_x, start_y = order[0]
    for x, y in tiles.keys() - order:
        at_text = write_point((x - start_x, y - start_y))
        raise IllegalError(
            tr("the tile at {at} is not joined to the start tile by sides", at=at_text)
        )
    return Layout({(x - start_x, y - start_y): tiles[x, y] for x, y in order})


def _cut(picture: Picture) -> dict[Point, Tile]:
    left, top = map(min, zip(*picture, strict=True))
    tiles = {}
    for at in sorted({((x - left) // 2, (y - top) // 2) for x, y in picture}):
        spaces = [(x + left, y + top) for x, y in spaces_of(at)]
        place = {"row": spaces[0][1] + 1, "column": spaces[0][0] + 1}
        if not all(space in picture for space in spaces):
            raise IllegalError(
                tr(
                    "the tile at row {row}, column {column} of the picture"
                    " does not have 2×2 spaces",
                    **place,
                )
            )
        tiles[at] = Tile(*(picture[space] for space in spaces))
        if not face(tiles[at]):
            raise IllegalError(
                tr(
                    "the box has no tile {tile}, seen at row {row}, column {column} of the picture",
                    tile=tiles[at],
                    **place,
                )
            )
    return tiles
