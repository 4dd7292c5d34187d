"""The most pieces that a tile could earn at a position, whichever way it is turned."""

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import count, lowest
from hortus.solver.leaves.kernel.dwellers import coordinate, diagonals
from hortus.solver.leaves.kernel.squares import PACKINGS, qualifies, side_corners
from hortus.solver.leaves.kernel.state import (
    ACROSS,
    ALONG,
    DIAGONAL,
    LEAF,
    ROW,
    THOUGHTFUL,
    Garden,
    beyond,
    first_space,
    has,
    letters_of,
)

ANY_FACE = -1


@helper
def most_squares(garden: Garden, at: int, face: int, present: int) -> int:
    """Planned tiles count if they are `present`."""
    wide = garden.card[LEAF] == THOUGHTFUL
    own, own_side = _face_letters(face, False), _face_letters(face, wide)
    listed = 0
    for corner in range(4):
        across = _letters(garden, beyond(garden, at, corner, ACROSS), present, False)
        along = _letters(garden, beyond(garden, at, corner, ALONG), present, False)
        diagonal = _letters(garden, beyond(garden, at, corner, DIAGONAL), present, False)
        listed |= qualifies(garden, own, across, along, diagonal) << corner
    for side in range(4):
        one, other, axis = side_corners(side)
        a = _letters(garden, beyond(garden, at, one, axis), present, wide)
        b = _letters(garden, beyond(garden, at, other, axis), present, wide)
        if wide or a != b or count(a) > 1:
            listed |= qualifies(garden, own_side, own_side, a, b) << 4 + side
    return int(count(PACKINGS[listed, 0]))


@helper
def _letters(garden: Garden, space: int, present: int, wide: bool) -> int:
    if has(present & ~garden.laid, space):
        return _face_letters(int(garden.face[space >> 2]), wide)
    return int(garden.letter[space])


@helper
def _face_letters(face: int, wide: bool) -> int:
    """The letters that a space may show. Only the main one can fill a whole side."""
    if face == ANY_FACE:
        return 63
    main, special, plain = letters_of(face)
    return 1 << main if wide else 1 << main | 1 << special | 1 << plain


@helper
def most_partners(garden: Garden, at: int, free: int) -> int:
    most = 0
    for corner in range(4):
        most = max(most, count(free & diagonals(garden, at, corner)))
    return most


@helper
def most_middles(garden: Garden, at: int, free: int, planned: int) -> int:
    """One piece for the row and one for the column, if either can hold two other mushrooms.

    `planned` are the first spaces of planned mushroom tiles, which may serve in both their lines.
    """
    pieces = 0
    for axis in range(ACROSS, DIAGONAL):
        level = 2 * (at % ROW if axis == ACROSS else at // ROW)
        near = far = 0
        others = free | planned
        while others:
            space = lowest(others)
            others &= others - 1
            offset = coordinate(garden, space, axis) - level
            near += offset == 0
            far += offset == 1 - has(planned, space)
        pieces += max(near, far) >= 2
    return pieces


@helper
def most_skips(garden: Garden, at: int, puddles: int) -> int:
    """Two puddles have one space between them when they lie alike on tiles side by side."""
    most = 0
    for corner in range(4):
        alike = 0
        for step in (1, -1, ROW, -ROW):
            alike += has(puddles, first_space(garden, at + step) + corner)
        most = max(most, alike)
    return most
