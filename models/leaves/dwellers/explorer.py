"""Explorer: a piece for each free mushroom between two free mushrooms in its row or column."""

from itertools import permutations

from ortools.sat.python import cp_model

from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import OLD, Slot
from hortus.models.leaves.variables import Share, Variables

Precedence = dict[tuple[Slot, Slot], Lit]


def explorer(variables: Variables) -> Share:
    logic, slots = variables.logic, variables.slots
    held = variables.garden.pieces["mushroom"]
    taken = {space.slot for point, space in slots.old_spaces() if point in held}
    grows = {slot: logic.any_of(s.mushroom for s in slot.spaces.values()) for slot in slots.all}
    hopeful = [slot for slot in slots.all if slot not in taken and logic.possible(grows[slot])]
    lines = _precedences(variables, hopeful)
    free = {slot: grows[slot] for slot in hopeful if slot.move == OLD}

    def is_middle(slot: Slot, precedes: Precedence) -> Lit:
        others = [other for other in free if other is not slot]
        return logic.both(
            logic.any_of(logic.both(free[other], precedes[other, slot]) for other in others),
            logic.any_of(logic.both(free[other], precedes[slot, other]) for other in others),
        )

    for newcomer in (slot for slot in hopeful if slot.move != OLD):
        free[newcomer] = grows[newcomer]
        free = {
            slot: logic.both(free[slot], *(~is_middle(slot, precedes) for precedes in lines))
            for slot in free
        }
    return Share(len(held), [logic.both(grows[slot], ~free[slot]) for slot in free])


def _precedences(variables: Variables, hopeful: list[Slot]) -> list[Precedence]:
    """For rows and for columns: whether one mushroom comes before another in the same line."""
    logic = variables.logic
    less: list[Precedence] = []
    for axis in (0, 1):
        at = {slot: _coordinate(variables, slot, axis) for slot in hopeful}
        less.append({(a, b): logic.is_positive(at[b] - at[a]) for a, b in permutations(at, 2)})
    return [
        {(a, b): logic.both(along[a, b], ~across[a, b], ~across[b, a]) for a, b in along}
        for along, across in permutations(less)
    ]


def _coordinate(variables: Variables, slot: Slot, axis: int) -> cp_model.IntVar:
    """Of the slot's mushroom, if it has one."""
    firsts = [2 * at[axis] for at in slot.site]
    coordinate = variables.logic.model.new_int_var(min(firsts), max(firsts) + 1, "")
    variables.logic.model.add(
        coordinate
        == sum(2 * at[axis] * there for at, there in slot.site.items())
        + sum(space.mushroom for corner, space in slot.spaces.items() if corner[axis])
    )
    return coordinate
