"""Collector and friendly: pieces for a newcomer and the free kin at its corners."""

from collections.abc import Callable

from hortus.games.leaves.cards import Kind
from hortus.games.leaves.layout import corners
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import Slot, Space
from hortus.models.leaves.variables import Piece, Share, Variables


def collector(variables: Variables) -> Share:
    return _corner_pairs(variables, "mushroom", variables.slots.is_mushroom)


def friendly(variables: Variables) -> Share:
    return _corner_pairs(variables, "puddle", variables.slots.is_puddle)


def _corner_pairs(variables: Variables, kind: Kind, is_kin: Callable[[Space], Lit]) -> Share:
    """A tile has one of the kin at most, so its slot stands for it."""
    logic, slots = variables.logic, variables.slots
    held = variables.garden.pieces[kind]
    taken = {space.slot for point, space in slots.old_spaces() if point in held}
    free = {slot: logic.constant(slot not in taken) for slot in slots.old}
    points: list[Lit] = []
    pieces: list[Piece] = []
    for newcomer in slots.new:
        partners = {
            slot: logic.both(free[slot], _touch_at_a_corner(variables, newcomer, slot, is_kin))
            for slot in free
        }
        picked = {slot: logic.only_if(partners[slot]) for slot in free}
        left_out = [logic.both(partners[slot], ~picked[slot]) for slot in free]
        free = {slot: logic.both(free[slot], ~picked[slot]) for slot in free}
        free[newcomer] = ~logic.any_of(left_out)

        on_newcomer = left_out if variables.garden.rules == "bga" else [~free[newcomer]]
        earned = [*picked.items(), *((newcomer, placed) for placed in on_newcomer)]
        points += partners.values() if variables.garden.rules == "bga" else [p for _, p in earned]
        pieces += [
            Piece(newcomer.move, slot, corner, logic.both(placed, is_kin(space)))
            for slot, placed in earned
            for corner, space in slot.spaces.items()
        ]
    return Share(len(held), points, pieces)


def _touch_at_a_corner(
    variables: Variables, newcomer: Slot, other: Slot, is_kin: Callable[[Space], Lit]
) -> Lit:
    logic = variables.logic
    return logic.any_of(
        logic.both(
            is_kin(space),
            is_kin(other.spaces[x % 2, y % 2]),
            variables.slots.offset(newcomer, other, (x // 2, y // 2)),
        )
        for corner, space in newcomer.spaces.items()
        for x, y in corners(corner)
    )
