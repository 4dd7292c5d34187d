"""A tile held over its position: the zones it would make, and their bees and hummingbirds."""

from typing import NamedTuple

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import count
from hortus.solver.leaves.kernel.state import (
    PUDDLE,
    Garden,
    corners_of,
    first_space,
    letters_of,
    position_of,
    tiles_within,
    zones_near,
)


class Touch(NamedTuple):
    move: int
    at: int
    first: int
    """The tile's first space."""
    special: int
    """The corner of the mushroom or the puddle."""
    is_puddle: bool
    main_zone: int
    special_zone: int
    plain_zone: int


@inlined
def touch_of(garden: Garden, move: int) -> Touch:
    """The move's position must be reserved."""
    at = position_of(move)
    first = first_space(garden, at)
    main_letter, special_letter, plain_letter = letters_of(move)
    special, plain = corners_of(move)
    near_main = zones_near(garden, at, special ^ 3) | zones_near(garden, at, plain ^ 3)
    return Touch(
        move,
        at,
        first,
        special,
        special_letter == PUDDLE,
        near_main & garden.colour[main_letter] | (15 ^ 1 << special ^ 1 << plain) << first,
        zones_near(garden, at, special) & garden.colour[special_letter] | 1 << first + special,
        zones_near(garden, at, plain) & garden.colour[plain_letter] | 1 << first + plain,
    )


@helper
def coloured_special(touch: Touch) -> int:
    """The special space's zone; a puddle has none."""
    return 0 if touch.is_puddle else touch.special_zone


@helper
def bees_earned(garden: Garden, touch: Touch) -> int:
    main, special, plain = letters_of(touch.move)
    return (
        _bees(garden, touch.main_zone, main)
        + _bees(garden, coloured_special(touch), special)
        + _bees(garden, touch.plain_zone, plain)
    )


@helper
def _bees(garden: Garden, zone: int, colour: int) -> int:
    is_new = (count(zone) >= 3) & (zone & garden.pollinated == 0)
    return int(is_new * (garden.zones[colour] + 1))


@helper
def pollinated_after(garden: Garden, touch: Touch) -> int:
    fresh = _ripe(touch.main_zone) | _ripe(coloured_special(touch)) | _ripe(touch.plain_zone)
    return int(garden.pollinated | fresh)


@helper
def _ripe(zone: int) -> int:
    return zone if count(zone) >= 3 else 0


@helper
def complete_after(garden: Garden, touch: Touch) -> int:
    puddles = garden.colour[PUDDLE] | touch.is_puddle * touch.special_zone
    return tiles_within(pollinated_after(garden, touch) | puddles)


@helper
def birds_on(garden: Garden, complete: int) -> int:
    """All hummingbirds, if these were the complete tiles."""
    if complete == garden.complete:
        return int(garden.birds)
    birds: int = count(complete)
    for line in range(garden.line_count):
        birds += garden.lines[line] & ~complete == 0
    return birds
