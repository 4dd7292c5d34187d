"""Gardens, tiles and moves between the plain rules and the kernel."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from hortus.games.leaves.cards import DWELLERS, KINDS, Kind
from hortus.games.leaves.garden import OBJECTIVES, Garden
from hortus.games.leaves.layout import Point, opposite_sides, sides, spaces_of, square
from hortus.games.leaves.notation import Move
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import COLOURS, MUSHROOM, PUDDLE, Tile, orientations
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.kernel import state
from hortus.solver.leaves.kernel.laying import (
    MOST_MOVES_OF_A_TILE,
    best_gains,
    list_moves,
    play_each,
)
from hortus.solver.leaves.kernel.state import GARDEN, Gardens

_LETTERS = (*COLOURS, PUDDLE)
_SQUARE_CARDS = ("thoughtful", "flirty")
_GROUP_CARDS = ("restless", "runner", "host", "diver")
_UNMARKED_CARDS = ("loner", "shy")
"""Their pieces come the moment a space is enclosed, so the kernel need not remember them."""


@cache
def encode_tile(tile: Tile) -> int:
    """A garden tile's face and turn."""
    special = next(k for k, terrain in enumerate(tile) if terrain == PUDDLE or MUSHROOM in terrain)
    axis = 1 if tile[special ^ 2] == tile[special ^ 3] else 2
    main, first, second = (_LETTERS.index(tile[special ^ k][0]) for k in (3, 0, axis))
    return main | first << 3 | second << 6 | (2 * special + axis - 1) << state.TURN_SHIFT


def encode_faces(tiles: Iterable[Tile]) -> Ints:
    return np.array([encode_tile(tile) & state.FACE for tile in tiles], dtype=np.int64)


def encode_garden(garden: Garden, objective: str = "total") -> Gardens:
    """An array of one record. Repeat it to get a stack or scratch."""
    records = np.zeros(1, GARDEN)
    record, spaces = records[0], _Spaces(garden)
    _encode_shape(record, garden, spaces)
    _encode_zones(record, garden, spaces)
    for index, (kind, card) in enumerate(garden.cards.dwellers.items()):
        record["card"][index] = DWELLERS[kind].index(card)
        record["pieces"][index] = len(garden.pieces[kind])
        record["held"][index] = spaces.mask(_used_up(garden, kind))
    if garden.cards.leaf in _SQUARE_CARDS:
        used = _used_up(garden, "leaf")
        record["letter"][[spaces.index[space] for space in used]] = 0
        if garden.cards.leaf == "thoughtful":
            plain = garden.layout.squares(
                lambda letters: len(letters - {PUDDLE}) == len(letters) == 1
            )
            record["waiting"] = sum(used.isdisjoint(square(top_left)) for top_left in plain)
    record["bees"], record["birds"] = garden.bees, garden.counts["hummingbirds"]
    record["full"] = state.FULL_GARDEN
    record["bga"] = garden.rules == "bga"
    for field, count in ("bees", "bees"), ("birds", "hummingbirds"), ("dwellers", "leaf"):
        record[f"wants_{field}"] = count in OBJECTIVES[objective]
    return records


class Line(NamedTuple):
    """Kernel moves, and the count that they reach."""

    value: int
    moves: Ints


class EncodedTask:
    """A task whose first tile must be one of `openers`, if any are given."""

    def __init__(self, task: Task, openers: Collection[Tile] | None = None) -> None:
        self.task = task
        self.root = encode_garden(task.garden, task.objective)
        self.root["full"] = self.root["slots"] + task.place
        self.faces = encode_faces(task.tiles)
        self.may_open = np.array([openers is None or tile in openers for tile in task.tiles])

    def allowed(self, depth: int) -> int:
        """The tiles that are to be had at a depth, unless they are laid, as a bit for each."""
        return sum(1 << int(tile) for tile in np.flatnonzero(self.may_open | (depth > 0)))

    def any_line(self) -> Ints:
        first = int(self.may_open.argmax())
        garden, line = self.root, []
        for face in [self.faces[first], *np.delete(self.faces, first)][: self.task.place]:
            line.append(moves_of(garden, face)[0])
            garden = gardens_after(garden, np.array(line[-1:]))
        return np.array(line, dtype=np.int64)

    def value(self, line: Ints) -> int:
        garden = self.root
        for index in range(len(line)):
            garden = gardens_after(garden, line[index : index + 1])
        return int(points_of(garden)[0])


def points_of(encoded: Gardens) -> Ints:
    """Each garden's count for its objective."""
    fliers = encoded["wants_bees"] * encoded["bees"] + encoded["wants_birds"] * encoded["birds"]
    return np.asarray(fliers + encoded["wants_dwellers"] * encoded["pieces"].sum(axis=1), np.int64)


def counts_of(encoded: Gardens) -> Ints:
    """A row of `COUNTS` for each garden."""
    return np.column_stack([encoded[field] for field in ("bees", "birds", "pieces")]).astype(
        np.int64
    )


def moves_of(encoded: Gardens, face: int) -> Ints:
    """Every move of one tile in `encoded[0]`."""
    moves = np.empty(MOST_MOVES_OF_A_TILE, np.int64)
    return moves[: list_moves(encoded[:1].repeat(2), face, moves)]


def market_moves(encoded: Gardens, faces: Ints) -> Ints:
    return np.concatenate([moves_of(encoded, face) for face in faces])


def gardens_after(encoded: Gardens, moves: Ints, parents: Ints | None = None) -> Gardens:
    """The result of each move in its parent garden, by default the first."""
    after = np.empty(len(moves), GARDEN)
    play_each(encoded, np.zeros_like(moves) if parents is None else parents, moves, after)
    return after


def tile_gains(encoded: Gardens, faces: Ints) -> Ints:
    """The most that each tile can earn now, with a row for each garden."""
    gains = np.zeros((len(encoded), len(faces)), np.int64)
    best_gains(encoded, np.empty(1, GARDEN), faces, gains)
    return gains


def decode_move(garden: Garden, code: int) -> tuple[Move, Garden]:
    """The plain move that a kernel move stands for. The two must agree on all that it earns."""
    main, special, plain = (_LETTERS[code >> shift & 7] for shift in (0, 3, 6))
    face = Tile(special if special == PUDDLE else special + MUSHROOM, plain, main, main)
    lying = code & (1 << state.AT_SHIFT) - 1
    tile = next(tile for tile in orientations(face) if encode_tile(tile) == lying)
    y, x = divmod(idea_of(code)[1], state.ROW)
    made = gardens_after(encode_garden(garden), np.array([code]))
    for move, after in garden.ways(tile, (x - state.ROW // 2, y - state.ROW // 2)):
        if _earnings(encode_garden(after)) == _earnings(made):
            return move, after
    raise AssertionError(f"the kernel and the plain rules disagree on {tile} after {garden}")


def decode_line(garden: Garden, codes: Iterable[int]) -> tuple[Move, ...]:
    line = []
    for code in codes:
        move, garden = decode_move(garden, int(code))
        line.append(move)
    return tuple(line)


def encode_moves(garden: Garden, moves: Iterable[Move]) -> list[int]:
    """The kernel's number for each of some legal moves."""
    encoded = encode_garden(garden)

    def code_of(move: Move) -> int:
        laying = encode_tile(move.tile) | _position(move.at) << state.AT_SHIFT
        codes = moves_of(encoded, laying & state.FACE)
        codes = codes[codes & (1 << state.CHOICE_SHIFT) - 1 == laying]
        if len(codes) == 1:
            return int(codes[0])
        after, wanted = gardens_after(encoded, codes), _earnings(encode_garden(garden.after(move)))
        return next(int(code) for i, code in enumerate(codes) if _earnings(after[i:]) == wanted)

    return list(map(code_of, moves))


def encode_move(garden: Garden, move: Move) -> int:
    return encode_moves(garden, [move])[0]


def idea_of(code: int) -> tuple[int, int]:
    """A move's tile and position, without its turn and its choice of pieces."""
    return code & state.FACE, code >> state.AT_SHIFT & 0xFFF


def _earnings(encoded: Gardens) -> list[object]:
    return [encoded[0][field].tolist() for field in ("bees", "birds", "pieces", "held", "largest")]


def _position(at: Point) -> int:
    return state.ORIGIN + at[0] + state.ROW * at[1]


class _Spaces:
    """The kernel's number for each space of a garden."""

    def __init__(self, garden: Garden) -> None:
        self.index = {space: number for number, space in enumerate(garden.layout.spaces)}

    def mask(self, spaces: Iterable[Point]) -> int:
        return sum(1 << self.index[space] for space in spaces)

    def tiles(self, positions: Iterable[Point]) -> int:
        return self.mask(spaces_of(at)[0] for at in positions)


def _encode_shape(record: state.Garden, garden: Garden, spaces: _Spaces) -> None:
    tiles = garden.layout.tiles
    openings = list(dict.fromkeys(s for at in tiles for s in sides(at) if s not in tiles))
    lines = [
        spaces.tiles([at, *pair])
        for at in tiles
        for pair in opposite_sides(at)
        if all(end in tiles for end in pair)
    ]
    record["grid"] = state.EMPTY
    record["grid"][[_position(at) & 255 for at in openings]] = state.OPENING
    record["grid"][[_position(at) & 255 for at in tiles]] = range(0, 4 * len(tiles), 4)
    for field, length, values in (
        ("at", "slots", list(map(_position, tiles))),
        ("openings", "opening_count", list(map(_position, openings))),
        ("lines", "line_count", lines),
    ):
        record[field][: len(values)] = values
        record[length] = len(values)
    record["laid"] = spaces.mask(garden.layout.spaces)


def _encode_zones(record: state.Garden, garden: Garden, spaces: _Spaces) -> None:
    layout = garden.layout
    for group in layout.zones + layout.puddle_groups:
        letter, members = _LETTERS.index(layout.colour(group)), [spaces.index[s] for s in group]
        record["zone"][members] = mask = spaces.mask(group)
        record["letter"][members] = 1 << letter
        record["colour"][letter] |= mask
    for zone in layout.pollinated_zones:
        record["zones"][_LETTERS.index(layout.colour(zone))] += 1
    record["mushrooms"] = spaces.mask(layout.mushrooms)
    record["pollinated"] = spaces.mask(layout.pollinated_spaces)
    record["complete"] = spaces.tiles(layout.hummingbirds)
    record["largest"] = max(map(len, layout.pollinated_zones), default=0)


def _used_up(garden: Garden, kind: Kind) -> set[Point]:
    card, pieces, layout = garden.cards.dwellers[kind], garden.pieces[kind], garden.layout
    if card in _SQUARE_CARDS:
        return {space for top_left in pieces for space in square(top_left)}
    if card in _GROUP_CARDS:
        groups = layout.puddle_groups if kind == KINDS[-1] else layout.zones
        return {space for group in groups if not group.isdisjoint(pieces) for space in group}
    return set() if card in _UNMARKED_CARDS else set(pieces)
