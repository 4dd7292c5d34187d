"""Thoughtful and flirty.

Eight squares reach from a new tile onto others. In a set of them, bit k is the square around
corner k, and bit 4 + n the one over side n. Two overlap just when they share a corner of the tile.
"""

from itertools import combinations

import numpy as np

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import count, lowest
from hortus.solver.leaves.kernel.state import (
    ACROSS,
    ALONG,
    DIAGONAL,
    LEAF,
    PUDDLE,
    ROW,
    THOUGHTFUL,
    Garden,
    beyond,
    corners_of,
    has,
    letters_of,
    tiles_touching,
)
from hortus.solver.leaves.kernel.touch import Touch, coloured_special

COLOURED = (1 << PUDDLE) - 1


def _packings(listed: int) -> list[int]:
    """The sets of listed squares that do not overlap and cannot grow, largest first."""
    corners = [1, 2, 4, 8, 0b0101, 0b0011, 0b1010, 0b1100]
    squares = [square for square in range(8) if listed >> square & 1]
    sides = [square for square in squares if square >= 4]
    found = []
    for taken in [(), *combinations(sides, 1), *combinations(sides, 2)]:
        if len(taken) < 2 or not corners[taken[0]] & corners[taken[1]]:
            on_corners = listed & 15 & ~(covered := sum(corners[side] for side in taken))
            if all(corners[side] & (covered | on_corners) for side in sides):
                found.append(on_corners | sum(1 << side for side in taken))
    return sorted(found, key=int.bit_count, reverse=True)


_ALL_PACKINGS = [_packings(listed) for listed in range(256)]
PACKING_COUNT = np.array([len(packings) for packings in _ALL_PACKINGS], dtype=np.int16)
PACKINGS = np.array([(packings * 8)[:8] for packings in _ALL_PACKINGS], dtype=np.int16)


@helper
def side_corners(side: int) -> tuple[int, int, int]:
    """The two corners on a side (left, top, right, bottom), and the axis that leads out of it."""
    axis = 1 + (side & 1)
    corner = 3 * (side >> 1)
    return corner, corner ^ axis ^ 3, axis


@helper
def qualifies(garden: Garden, a: int, b: int, c: int, d: int) -> bool:
    """Whether four spaces could earn a piece, given the letters that each may show."""
    if garden.card[LEAF] == THOUGHTFUL:
        return a & b & c & d & COLOURED != 0
    return bool((min(a, b, c, d) > 0) & (count(a | b | c | d) >= 4))


@inlined
def listed_squares(garden: Garden, touch: Touch) -> int:
    main, special_letter, plain_letter = letters_of(touch.move)
    special, plain = corners_of(touch.move)
    own = 0x01010101 << main
    own ^= (1 << main ^ 1 << special_letter) << 8 * special
    own ^= (1 << main ^ 1 << plain_letter) << 8 * plain
    letter, at = garden.letter, touch.at
    listed = 0
    for corner in range(4):
        across = int(letter[beyond(garden, at, corner, ACROSS)])
        along = int(letter[beyond(garden, at, corner, ALONG)])
        diagonal = int(letter[beyond(garden, at, corner, DIAGONAL)])
        listed |= qualifies(garden, own >> 8 * corner & 63, across, along, diagonal) << corner
    for side in range(4):
        one, other, axis = side_corners(side)
        a = int(letter[beyond(garden, at, one, axis)])
        b = int(letter[beyond(garden, at, other, axis)])
        listed |= qualifies(garden, own >> 8 * one & 63, own >> 8 * other & 63, a, b) << 4 + side
    return listed


@helper
def is_bga_thoughtful(garden: Garden) -> bool:
    return bool(garden.bga and garden.card[LEAF] == THOUGHTFUL)


@inlined
def square_pieces(garden: Garden, touch: Touch, packing: int) -> tuple[int, int, int]:
    """The pieces earned, the spaces they use, and how many squares BGA leaves waiting."""
    listed = listed_squares(garden, touch)
    if is_bga_thoughtful(garden) and (garden.waiting or count(listed) > 1):
        return _bga_pieces(garden, touch)
    taken = left = int(PACKINGS[listed, packing])
    used = 0
    while left:
        square = lowest(left)
        left &= left - 1
        if square < 4:
            used |= 1 << touch.first + square
            for axis in range(1, 4):
                used |= 1 << beyond(garden, touch.at, square, axis)
        else:
            one, other, axis = side_corners(square - 4)
            used |= 1 << touch.first + one | 1 << beyond(garden, touch.at, one, axis)
            used |= 1 << touch.first + other | 1 << beyond(garden, touch.at, other, axis)
    return count(taken), used, 0


@helper
def _bga_pieces(garden: Garden, touch: Touch) -> tuple[int, int, int]:
    pieces = used = waiting = 0
    puddles = garden.colour[PUDDLE] | touch.is_puddle * touch.special_zone
    unvisited = (garden.laid | 15 << touch.first) & ~puddles
    while unvisited:
        space = lowest(unvisited)
        zone = garden.zone[space]
        for grown in (touch.main_zone, coloured_special(touch), touch.plain_zone):
            if has(grown, space):
                zone = grown
        unvisited &= ~zone
        free = zone & ~garden.held[LEAF]
        square = _bga_pick(garden, zone, free) if count(free) >= 4 else 0
        if square:
            pieces += 1
            used |= square
            waiting += _squares_within(garden, free & ~square)
    return pieces, used, waiting


@helper
def _squares_within(garden: Garden, spaces: int) -> int:
    squares, left = 0, spaces
    while left:
        squares += _square_above(garden, lowest(left)) & ~spaces == 0
        left &= left - 1
    return squares


@helper
def _bga_pick(garden: Garden, zone: int, free: int) -> int:
    """Walk the zone as BGA does: above, below, right, left. `path` has two bits for each step."""
    space = _bga_first(garden, zone)
    unvisited, path = zone, 1
    while True:
        unvisited &= ~(1 << space)
        square = _square_above(garden, space)
        if square & ~free == 0:
            return square
        direction = 0
        while direction < 4 and not has(unvisited, _step(garden, space, direction)):
            direction += 1
        if direction < 4:
            path = path << 2 | direction
        elif path == 1:
            return 0
        else:
            direction = path & 3 ^ 1
            path >>= 2
        space = _step(garden, space, direction)


@helper
def _bga_first(garden: Garden, zone: int) -> int:
    tiles = tiles_touching(zone)
    first, best = 0, ROW * ROW
    while tiles:
        at = garden.at[lowest(tiles) >> 2]
        rank = at % ROW * ROW - at // ROW
        if rank < best:
            first, best = lowest(tiles), rank
        tiles &= tiles - 1
    return int(lowest(zone & 15 << first))


@helper
def _step(garden: Garden, space: int, direction: int) -> int:
    """The space above, below, to the right or to the left."""
    axis = ALONG if direction < 2 else ACROSS
    forwards = direction == 1 or direction == 2
    if (space & axis != 0) != forwards:
        return space ^ axis
    return beyond(garden, int(garden.at[space >> 2]), space & 3, axis)


@helper
def _square_above(garden: Garden, bottom_left: int) -> int:
    above, right = _step(garden, bottom_left, 0), _step(garden, bottom_left, 2)
    if above >= 4 * garden.slots:
        return 1 << above
    return 1 << bottom_left | 1 << above | 1 << right | 1 << _step(garden, above, 2)
