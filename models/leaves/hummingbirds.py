"""Hummingbirds: one on each complete tile, and one for each line of three complete tiles."""

from hortus.games.leaves.layout import Point, opposite_sides
from hortus.games.leaves.tiles import PUDDLE
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import Patch, Slot
from hortus.models.leaves.variables import Share, Variables


def hummingbirds(variables: Variables) -> Share:
    logic, slots = variables.logic, variables.slots

    def is_settled(patch: Patch) -> Lit:
        puddle = patch.letters.get(PUDDLE, logic.false)
        return logic.either(puddle, variables.zones.ends_pollinated(patch))

    complete = {slot: logic.all_of(map(is_settled, slot.patches)) for slot in slots.all}

    def complete_beside(slot: Slot, step: Point) -> Lit:
        return logic.any_of(
            logic.both(slots.offset(slot, other, step), complete[other]) for other in slots.all
        )

    middles = [
        logic.both(complete[slot], complete_beside(slot, one), complete_beside(slot, other))
        for slot in slots.all
        for one, other in opposite_sides((0, 0))
    ]
    return Share(0, [*complete.values(), *middles])
