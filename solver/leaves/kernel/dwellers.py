"""The dweller cards. Each gives the pieces that a move earns, and the spaces that it uses up."""

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import count, lowest
from hortus.solver.leaves.kernel.squares import square_pieces
from hortus.solver.leaves.kernel.state import (
    ACROSS,
    ALONG,
    COLLECTOR,
    DIAGONAL,
    DIVER,
    EXPLORER,
    FRIENDLY,
    HOST,
    LEAF,
    MUSHROOM,
    POND,
    PUDDLE,
    RESTLESS,
    ROW,
    RUNNER,
    SKIPPER,
    Garden,
    beyond,
    first_space,
    has,
    stride,
)
from hortus.solver.leaves.kernel.touch import Touch, coloured_special


@inlined
def leaf_pieces(garden: Garden, touch: Touch, packing: int) -> tuple[int, int, int]:
    card = garden.card[LEAF]
    if card != RESTLESS and card != RUNNER:
        return square_pieces(garden, touch, packing)
    pieces = used = 0
    for zone in (touch.main_zone, coloured_special(touch), touch.plain_zone):
        if zone & garden.held[LEAF]:
            used |= zone
        elif count(zone) >= 4 and (
            count(zone) >= 5
            if card == RESTLESS
            else has_run(garden, touch.at, touch.first, zone, zone)
        ):
            pieces += 1
            used |= zone
    return pieces, used, 0


@inlined
def mushroom_pieces(garden: Garden, touch: Touch, left_out: int) -> tuple[int, int]:
    card = garden.card[MUSHROOM]
    own = (not touch.is_puddle) << touch.first + touch.special
    mushrooms = garden.mushrooms | own
    if card == HOST:
        return _host(garden, touch, mushrooms)
    if card == EXPLORER:
        return _explorer(garden, touch) if own else (0, 0)
    if card == COLLECTOR:
        return _corner_pairs(garden, touch, left_out) if own else (0, 0)
    return enclosed(garden, touch.at, garden.laid | 15 << touch.first, mushrooms, 0), 0


@inlined
def puddle_pieces(garden: Garden, touch: Touch, left_out: int) -> tuple[int, int]:
    card = garden.card[POND]
    own = touch.is_puddle << touch.first + touch.special
    if card == DIVER:
        group = touch.special_zone if own and touch.special_zone != own else 0
        return int(group != 0 and group & garden.held[POND] == 0), group
    if card == SKIPPER:
        return _skipper(garden, touch) if own else (0, 0)
    if card == FRIENDLY:
        return _corner_pairs(garden, touch, left_out) if own else (0, 0)
    present = garden.laid | 15 << touch.first
    return enclosed(garden, touch.at, present, garden.colour[PUDDLE] | own, 0), 0


@helper
def has_run(garden: Garden, at: int, first: int, spaces: int, wide: int) -> bool:
    """Whether four `spaces` in line reach this tile. Two in one tile must both be `wide`."""
    for corner in range(4):
        if not has(spaces, first + corner):
            continue
        for axis in range(ACROSS, DIAGONAL):
            near = beyond(garden, at, corner, axis)
            own_pair = has(wide, first + corner) & has(wide, first + (corner ^ axis))
            near_pair = has(wide, near) & has(wide, near ^ axis)
            far = has(spaces, beyond(garden, at + stride(corner, axis), corner, axis))
            behind = has(spaces, beyond(garden, at, corner ^ axis, axis))
            if near_pair & (own_pair | far) | own_pair & has(spaces, near) & behind:
                return True
    return False


@helper
def _host(garden: Garden, touch: Touch, mushrooms: int) -> tuple[int, int]:
    pieces = used = 0
    for zone in (touch.main_zone, touch.special_zone, touch.plain_zone):
        if count(zone & mushrooms) >= 2:
            pieces += zone & garden.held[MUSHROOM] == 0
            used |= zone
    return pieces, used


@helper
def coordinate(garden: Garden, space: int, axis: int) -> int:
    """A space's x along ACROSS, or its y along ALONG."""
    at = garden.at[space >> 2] & 0xFFF
    return int(2 * (at % ROW) + (space & 1) if axis == ACROSS else 2 * (at // ROW) + has(space, 1))


@helper
def _explorer(garden: Garden, touch: Touch) -> tuple[int, int]:
    """No line holds three free mushrooms, so a third one makes exactly one middle."""
    own = touch.first + touch.special
    middles = 0
    for axis in range(ACROSS, DIAGONAL):
        line, others = 0, garden.mushrooms & ~garden.held[MUSHROOM]
        level = coordinate(garden, own, axis ^ 3)
        while others:
            line |= (coordinate(garden, lowest(others), axis ^ 3) == level) << lowest(others)
            others &= others - 1
        if count(line) == 2:
            one, other = lowest(line), lowest(line & line - 1)
            a, b = coordinate(garden, one, axis), coordinate(garden, other, axis)
            c = coordinate(garden, own, axis)
            middles |= 1 << (own if (a < c) == (c < b) else one if (c < a) == (a < b) else other)
    return count(middles), middles


@helper
def diagonals(garden: Garden, at: int, corner: int) -> int:
    """The three spaces of other tiles that touch a corner space at its corners."""
    return (
        1 << beyond(garden, at, corner, DIAGONAL)
        | 1 << (beyond(garden, at, corner, ACROSS) ^ ALONG)
        | 1 << (beyond(garden, at, corner, ALONG) ^ ACROSS)
    )


@helper
def partners_of(garden: Garden, touch: Touch) -> int:
    """The free mushrooms or puddles that the tile pairs with, if that card is in play."""
    if touch.is_puddle:
        free = (garden.card[POND] == FRIENDLY) * garden.colour[PUDDLE] & ~garden.held[POND]
    else:
        free = (garden.card[MUSHROOM] == COLLECTOR) * garden.mushrooms & ~garden.held[MUSHROOM]
    return int(free and free & diagonals(garden, touch.at, touch.special))


@helper
def _corner_pairs(garden: Garden, touch: Touch, left_out: int) -> tuple[int, int]:
    """`left_out` has a bit for each partner, in the order of their spaces."""
    partners = left = partners_of(garden, touch)
    used = 0
    while left:
        used |= 1 << (touch.first + touch.special if left_out & 1 else lowest(left))
        left &= left - 1
        left_out >>= 1
    return count(partners if garden.bga else used), used


@helper
def enclosed(garden: Garden, at: int, present: int, kin: int, perhaps: int) -> int:
    """Loner and shy: one piece at most for each point where this tile meets three `present` ones.

    `kin` are the mushrooms or the puddles, and `perhaps` the unlaid spaces that could be.
    """
    pieces = 0
    for corner in range(4):
        across, along = beyond(garden, at, corner, ACROSS), beyond(garden, at, corner, ALONG)
        diagonal = beyond(garden, at, corner, DIAGONAL)
        if not has(present, across) & has(present, along) & has(present, diagonal):
            continue
        own = first_space(garden, at) + corner
        block = 1 << own | 1 << across | 1 << along | 1 << diagonal
        if block & kin == 0:
            pieces += block & perhaps != 0
        elif count(block & kin) == 1:
            # A tile has one of the kin at most, which leaves two more spaces to look at.
            pieces += (
                has(kin, own) & ~has(kin, across ^ ALONG) & ~has(kin, along ^ ACROSS)
                | has(kin, across) & ~has(kin, own ^ ALONG) & ~has(kin, diagonal ^ ACROSS)
                | has(kin, along) & ~has(kin, own ^ ACROSS) & ~has(kin, diagonal ^ ALONG)
                | has(kin, diagonal) & ~has(kin, across ^ ACROSS) & ~has(kin, along ^ ALONG)
            )
    return pieces


@helper
def _skipper(garden: Garden, touch: Touch) -> tuple[int, int]:
    puddles, between = garden.colour[PUDDLE], 0
    for axis in range(ACROSS, DIAGONAL):
        outer, inner = beyond(garden, touch.at, touch.special, axis), touch.special ^ axis
        between |= has(puddles, outer ^ axis) << outer
        between |= has(puddles, beyond(garden, touch.at, inner, axis)) << touch.first + inner
    between &= ~garden.held[POND]
    return count(between), between
