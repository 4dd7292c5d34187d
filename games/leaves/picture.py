"""A garden typed as it lies on the table, with no history."""

from collections.abc import Mapping

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.layout import FULL_GARDEN, Layout, Point, sides, spaces_of
from hortus.games.leaves.notation import read_terrain, write_point
from hortus.games.leaves.tiles import MUSHROOM, START_TILES, Terrain, Tile, face
from hortus.games.words import content_lines, reading

Picture = Mapping[Point, Terrain]
"""The laid spaces by column and row of the text, both from 0."""

NO_TILE = "."


def read_picture(text: str) -> Picture:
    """Read rows of spaces. Each is one letter, so the gaps between them are optional."""
    picture = {}
    for y, (number, line) in enumerate(content_lines(text)):
        words: list[str] = []
        for sign in line.replace(" ", ""):
            if sign == MUSHROOM and words:
                words[-1] += sign
            else:
                words.append(sign)
        for x, word in enumerate(words):
            if word != NO_TILE:
                with reading(f"line {number}, space {x + 1}"):
                    picture[x, y] = read_terrain(word)
    if not picture:
        raise InputError("the picture is empty; it needs at least the start tile")
    return picture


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
        raise IllegalError(f"the picture has {len(tiles)} tiles; a full garden has {FULL_GARDEN}")
    starts = [at for at, tile in tiles.items() if face(tile) in START_TILES]
    if len(starts) != 1:
        raise IllegalError(f"a garden has one start tile, and the picture shows {len(starts)}")

    order = starts
    for at in order:
        order += [side for side in sides(at) if side in tiles and side not in order]
    start_x, start_y = order[0]
    for x, y in tiles.keys() - order:
        at_text = write_point((x - start_x, y - start_y))
        raise IllegalError(f"the tile at {at_text} is not joined to the start tile by sides")
    return Layout({(x - start_x, y - start_y): tiles[x, y] for x, y in order})


def _cut(picture: Picture) -> dict[Point, Tile]:
    left, top = map(min, zip(*picture, strict=True))
    tiles = {}
    for at in sorted({((x - left) // 2, (y - top) // 2) for x, y in picture}):
        spaces = [(x + left, y + top) for x, y in spaces_of(at)]
        place = f"row {spaces[0][1] + 1}, column {spaces[0][0] + 1} of the picture"
        if not all(space in picture for space in spaces):
            raise IllegalError(f"the tile at {place} does not have 2×2 spaces")
        tiles[at] = Tile(*(picture[space] for space in spaces))
        if not face(tiles[at]):
            raise IllegalError(f"the box has no tile {tiles[at]}, seen at {place}")
    return tiles
