"""Moves in a player's own words, such as `lay PP/OG* at 1,0 and draw WV/YY`.

Files hold plain moves, which `notation.py` reads strictly.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from hortus.games.errors import AmbiguousError, IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.listening import EXAMPLE, Role, Said, role_of, turns_said, two_draws
from hortus.games.leaves.notation import Move, read_move, read_tile
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.tiles import Tile, face, faces, orientations
from hortus.games.words import quote, reading, tidy
from hortus.languages import tr


def read_turn(
    text: str, draw: str | None, position: LeavesPosition
) -> tuple[Move | None, Tile | None]:
    """The move, and the tile drawn after it, which the text may name as well as `draw`."""
    with reading("--draw"):
        drawn = read_tile(draw) if draw else None
    if not text.strip():
        return None, drawn
    said = _one_turn(_without_mover(text, position))
    if drawn and said.drawn and faces([drawn]) != faces([said.drawn]):
        raise two_draws(said.drawn, drawn)
    is_draw_alone = said.drawn and said == Said(drawn=said.drawn)
    return None if is_draw_alone else _whole(said), drawn or said.drawn


def read_spoken_move(text: str) -> Move:
    """A whole move, where no draw has a bearing."""
    return _whole(_one_turn(text))


def read_line(text: str) -> list[Move]:
    """Whole moves one after another, set apart by lines, punctuation or words."""
    return [*map(_whole, turns_said(text))]


def moves_meant(text: str, garden: Garden, tiles: Sequence[Tile]) -> list[Move]:
    """Every legal move with one of `tiles` that the text could mean, with all its suffixes.

    A tile lies as it is written if its place is given too, and else in any way.
    """
    said = _one_turn(text)
    if said.tile is None and said.ordinal is None and said.at is None:
        raise InputError(tr("{text} names neither a tile to lay nor a place", text=quote(text)))
    if said.ordinal is not None and said.tile is None:
        if said.ordinal >= len(tiles):
            raise IllegalError(
                tr("the market holds only {tiles}", tiles=", ".join(map(str, tiles)))
            )
        tiles = [tiles[said.ordinal]]
    if said.tile and face(said.tile) not in faces(tiles):
        raise IllegalError(tr("{tile} is not in the market", tile=said.tile))
    if said.tile and said.at:
        lyings = [said.tile]
    else:
        lyings = [
            way for tile in ([said.tile] if said.tile else tiles) for way in orientations(tile)
        ]

    cards = {mark.card for mark in said.marks}
    moves = [
        move
        for at, lying in product([said.at] if said.at else garden.layout.openings(), lyings)
        for move, _ in garden.ways(lying, at)
        if sorted(mark for mark in move.marks if mark.card in cards) == sorted(said.marks)
    ]
    if not moves and said.tile and said.at:
        garden.after(_whole(said))  # The rules give the reason.
    if not moves:
        raise IllegalError(
            tr("no such move puts pieces at {marks}", marks=" ".join(map(str, said.marks)))
        )
    return moves


def _one_turn(text: str) -> Said:
    with suppress(InputError):
        move = read_move(text)
        return Said(move.tile, None, move.at, list(move.marks))
    turns = turns_said(text)
    if not turns:
        raise InputError(
            tr("{text} is no move; write as in {example!r}", text=quote(text), example=EXAMPLE())
        )
    if len(turns) == 1:
        return turns[0]
    if turns[1].tile and not turns[1].at:
        raise AmbiguousError(
            tr(
                "is {tile} another move, or the tile drawn? Write as in {example!r}",
                tile=turns[1].tile,
                example=EXAMPLE(),
            )
        )
    if turns[0].tile and turns[1].tile and not turns[0].at:
        tiles = {"one": turns[0].tile, "other": turns[1].tile}
        raise AmbiguousError(tr("which tile is laid, {one} or {other}? Name only one", **tiles))
    raise AmbiguousError(tr("this names two places; give one move at a time"))


def _whole(said: Said) -> Move:
    if said.tile is None:
        raise AmbiguousError(
            tr("which tile is laid? Write it as it lies, as in {example!r}", example=EXAMPLE())
        )
    if said.at is None:
        raise AmbiguousError(
            tr("where does {tile} go? Add its x,y, as in '{tile} 1,0'", tile=said.tile)
        )
    return Move(said.tile, said.at, tuple(said.marks))


def _without_mover(text: str, position: LeavesPosition) -> str:
    """`Ana lays ...` and `Ana: ...` are moves only on Ana's turn."""
    line, mover = tidy(text), position.player_to_move
    for name in position.names:
        found = re.match(
            rf"(?:player )?{re.escape(tidy(name))}(?: ?:|(?= (\w+)))", line, re.IGNORECASE
        )
        if found and (not found[1] or role_of(found[1]) in (Role.LAY, Role.DRAW)):
            if mover not in (name, None) and role_of(found[1] or "") is not Role.DRAW:
                raise IllegalError(tr("it is the turn of player {name}", name=mover), name)
            return line[found.end() :]
    return text
