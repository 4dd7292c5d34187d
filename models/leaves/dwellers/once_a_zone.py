"""Restless, runner, host and diver: a piece for a zone that passes a test and holds none."""

from collections.abc import Callable

from hortus.games.leaves.cards import Kind
from hortus.games.leaves.dwellers import RESTLESS_SIZE, RUNNER_LENGTH
from hortus.games.leaves.layout import Point
from hortus.games.leaves.tiles import PUDDLE
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import CORNERS, OLD, Patch
from hortus.models.leaves.variables import Share, Variables
from hortus.models.leaves.zones import Zones


def _runs_through_a_tile() -> list[list[Point]]:
    rows = [
        [(first + step, y) for step in range(RUNNER_LENGTH)]
        for y in (0, 1)
        for first in range(1 - RUNNER_LENGTH, 2)
    ]
    return rows + [[(y, x) for x, y in row] for row in rows]


def restless(variables: Variables) -> Share:
    zones = variables.zones
    return _once_each(variables, "leaf", zones, lambda patch: zones.has_size(patch, RESTLESS_SIZE))


def runner(variables: Variables) -> Share:
    logic, slots = variables.logic, variables.slots

    def finishes_a_run(patch: Patch) -> Lit:
        slot = slots.new[patch.move - 1]
        return logic.any_of(
            logic.both(shown, *(slots.letter_at(slot, point, letter) for point in run))
            for letter, shown in patch.letters.items()
            if letter != PUDDLE
            for run in _runs_through_a_tile()
            if sum(point in CORNERS for point in run) <= patch.size
        )

    return _once_each(variables, "leaf", variables.zones, finishes_a_run)


def host(variables: Variables) -> Share:
    logic, zones = variables.logic, variables.zones

    def has_two_mushrooms(patch: Patch) -> Lit:
        mushrooms = (
            (1, logic.both(inside, mushroom))
            for member, inside in zones.zone(patch).items()
            for mushroom in member.mushrooms
        )
        return logic.at_least(2, mushrooms)

    return _once_each(variables, "mushroom", zones, has_two_mushrooms)


def diver(variables: Variables) -> Share:
    groups = variables.puddle_groups
    return _once_each(variables, "puddle", groups, lambda patch: groups.has_size(patch, 2))


def _once_each(
    variables: Variables, kind: Kind, zones: Zones, test: Callable[[Patch], Lit]
) -> Share:
    held = variables.garden.pieces[kind]
    holders = {variables.slots.old_patches[space] for space in held}

    def passes(patch: Patch) -> Lit:
        return variables.logic.constant(patch in holders) if patch.move == OLD else test(patch)

    return Share(len(held), zones.firsts(passes).values())
