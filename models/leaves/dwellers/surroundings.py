"""Loner, shy and skipper: pieces that the final garden alone decides."""

from collections.abc import Callable

from hortus.games.leaves.layout import corners, opposite_sides, sides
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import CORNERS, Space
from hortus.models.leaves.variables import Share, Variables


def loner(variables: Variables) -> Share:
    return _enclosed(variables, variables.slots.is_mushroom)


def shy(variables: Variables) -> Share:
    return _enclosed(variables, variables.slots.is_puddle)


def skipper(variables: Variables) -> Share:
    """A tile has one puddle at most, so the space between two is coloured, and lies between
    no other two."""
    logic, slots = variables.logic, variables.slots
    points = [
        logic.any_of(
            logic.all_of(slots.finds(slot, point, slots.is_puddle) for point in pair)
            for corner in CORNERS
            for pair in opposite_sides(corner)[axis : axis + 1]
        )
        for slot in slots.all
        for axis in (0, 1)
    ]
    return Share(0, points)


def _enclosed(variables: Variables, is_kin: Callable[[Space], Lit]) -> Share:
    logic, slots = variables.logic, variables.slots
    points = [
        logic.any_of(
            logic.all_of(
                slots.finds(slot, point, is_kin if point == corner else lambda s: ~is_kin(s))
                for point in (corner, *sides(corner), *corners(corner))
                if point == corner or point not in CORNERS
            )
            for corner in CORNERS
        )
        for slot in slots.all
    ]
    return Share(0, points)
