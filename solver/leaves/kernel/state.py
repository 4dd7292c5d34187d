"""A garden as one flat record, and its geometry.

Tiles are numbered by slot, in the order their positions were reserved. Slot n holds spaces 4n to
4n + 3, so any set of spaces is one 64-bit mask. Within a tile, bit 0 of a corner says right and
bit 1 says bottom. So `corner ^ axis` is the neighbour inside the tile.
"""

from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import copy

Garden = Any
"""One record of `GARDEN`."""
Gardens = Any

FULL_GARDEN = 13
PUDDLE = 5
"""The letter after the five colours."""
LEAF, MUSHROOM, POND = range(3)
"""The kinds of dweller; the third is the puddle's."""
THOUGHTFUL, RESTLESS, FLIRTY, RUNNER = range(4)
HOST, EXPLORER, COLLECTOR, LONER = range(4)
DIVER, SKIPPER, FRIENDLY, SHY = range(4)

ACROSS, ALONG, DIAGONAL = 1, 2, 3
"""Axes: left and right, up and down, and both."""
ROW = 48
"""A position is `ORIGIN + x + ROW * y`. Positions under 16 steps apart differ in their low byte."""
ORIGIN = ROW // 2 * (ROW + 1)
EMPTY, OPENING = 52, 56
"""The first spaces of two slots that are never filled, so that no lookup needs a test."""
FIRST_CORNERS = 0x1111111111111
"""One bit for each slot. A set of tiles is written with these."""

GARDEN = np.dtype(
    [
        ("zone", np.int64, 60),  # Of each space. A tile that is only planned is a zone by itself.
        ("colour", np.int64, 6),  # The laid spaces of each letter.
        ("planned", np.int64, 6),  # Likewise for planned tiles, lying in any way.
        ("held", np.int64, 3),  # By kind: the spaces that the card has used up.
        ("lines", np.int64, 12),  # Each three tiles in a row or column.
        ("laid", np.int64),
        ("mushrooms", np.int64),
        ("pollinated", np.int64),
        ("complete", np.int64),
        ("grid", np.int8, 256),  # The first space at each position.
        ("letter", np.int8, 60),  # Of each space, as a bit; 0 if unlaid or used by a square.
        ("openings", np.int16, 40),  # All there have been. `is_open` tells which still are.
        ("at", np.int16, 14),
        ("face", np.int16, 14),  # Of planned tiles.
        ("zones", np.int16, 6),  # How many of each colour are pollinated.
        ("pieces", np.int16, 3),
        ("card", np.int16, 3),
        ("slots", np.int16),
        ("full", np.int16),  # The slots in use once the game or the puzzle is over.
        ("line_count", np.int16),
        ("opening_count", np.int16),
        ("bees", np.int16),
        ("birds", np.int16),
        ("largest", np.int16),
        ("waiting", np.int16),  # Squares that BGA has put off.
        ("bga", np.bool_),
        ("wants_bees", np.bool_),
        ("wants_birds", np.bool_),
        ("wants_dwellers", np.bool_),
    ],
    align=True,
)

# A move is an integer. From the low end: three letters, the turn, the position and the choice.
# The letters, or face, are those of the two main spaces, of the special space (a mushroom's colour,
# or the puddle) and of the plain one.
TURN_SHIFT, AT_SHIFT, CHOICE_SHIFT = 9, 12, 24
FACE = (1 << TURN_SHIFT) - 1
TURNS = 8


@helper
def letters_of(move: int) -> tuple[int, int, int]:
    return move & 7, move >> 3 & 7, move >> 6 & 7


@helper
def corners_of(move: int) -> tuple[int, int]:
    """Where the special and the plain space lie."""
    special = move >> TURN_SHIFT + 1 & 3
    return special, special ^ (1 + (move >> TURN_SHIFT & 1))


@helper
def position_of(move: int) -> int:
    return move >> AT_SHIFT & 0xFFF


@helper
def has(mask: int, space: int) -> int:
    return mask >> space & 1


@helper
def first_space(garden: Garden, at: int) -> int:
    return int(garden.grid[at & 255] & 60)


@helper
def is_open(garden: Garden, at: int) -> bool:
    return first_space(garden, at) == OPENING


@helper
def stride(corner: int, axis: int) -> int:
    """From a tile's position to the next one, out through a corner along an axis."""
    return (axis & 1) * (2 * (corner & 1) - 1) + (axis >> 1) * ROW * ((corner & 2) - 1)


@helper
def beyond(garden: Garden, at: int, corner: int, axis: int) -> int:
    """The space that a corner of the tile at `at` meets along an axis."""
    return first_space(garden, at + stride(corner, axis)) + ((corner ^ axis) & 3)


@helper
def zones_near(garden: Garden, at: int, corner: int) -> int:
    """The zones, of any letter, that share a side with a corner."""
    across = garden.zone[beyond(garden, at, corner, ACROSS)]
    return int(across | garden.zone[beyond(garden, at, corner, ALONG)])


@helper
def tiles_touching(spaces: int) -> int:
    spaces |= spaces >> 1
    return (spaces | spaces >> 2) & FIRST_CORNERS


@helper
def tiles_within(spaces: int) -> int:
    spaces &= spaces >> 1
    return spaces & spaces >> 2 & FIRST_CORNERS


@helper
def reserve(garden: Garden, at: int) -> None:
    """Give a position the next slot."""
    first = 4 * garden.slots
    garden.at[garden.slots] = at
    garden.slots += 1
    garden.grid[at & 255] = first
    for step in (1, -1, ROW, -ROW):
        near = first_space(garden, at + step)
        if near == EMPTY:
            garden.grid[(at + step) & 255] = OPENING
            garden.openings[garden.opening_count] = at + step
            garden.opening_count += 1
        elif near != OPENING:
            _add_line(garden, first, near, first_space(garden, at + 2 * step))
            if step > 0:
                _add_line(garden, first, near, first_space(garden, at - step))


@inlined
def try_opening(garden: Garden, opening: int, scratch: Garden) -> int:
    """Copy the garden to `scratch`, with an opening reserved. Gives its position, or 0 if taken."""
    at = int(garden.openings[opening])
    if not is_open(garden, at):
        return 0
    copy(scratch, garden)
    reserve(scratch, at)
    return at


@helper
def _add_line(garden: Garden, first: int, second: int, third: int) -> None:
    if third < EMPTY:
        garden.lines[garden.line_count] = 1 << first | 1 << second | 1 << third
        garden.line_count += 1


@helper
def moves_left(garden: Garden) -> int:
    return int(garden.full - garden.slots)


@helper
def points(garden: Garden) -> int:
    """The garden's count for its objective."""
    dwellers = garden.pieces[LEAF] + garden.pieces[MUSHROOM] + garden.pieces[POND]
    return weigh(garden, garden.bees, garden.birds, dwellers)


@helper
def weigh(garden: Garden, bees: int, birds: int, dwellers: int) -> int:
    fliers = garden.wants_bees * bees + garden.wants_birds * birds
    return int(fliers + garden.wants_dwellers * dwellers)
