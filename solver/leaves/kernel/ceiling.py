"""A ceiling for a plan: tiles that have their positions, but no turns and no order yet.

A planned tile is taken to join every zone of its letters that any of its sides meets. A pattern
on several planned tiles is counted at the one with the highest slot.
"""

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import Ints, count, lowest
from hortus.solver.leaves.kernel.dwellers import enclosed, has_run
from hortus.solver.leaves.kernel.prospects import (
    most_middles,
    most_partners,
    most_skips,
    most_squares,
)
from hortus.solver.leaves.kernel.state import (
    COLLECTOR,
    DIVER,
    EXPLORER,
    FRIENDLY,
    HOST,
    LEAF,
    LONER,
    MUSHROOM,
    POND,
    PUDDLE,
    RESTLESS,
    RUNNER,
    SHY,
    SKIPPER,
    Garden,
    has,
    letters_of,
    reserve,
    tiles_touching,
    tiles_within,
    weigh,
    zones_near,
)
from hortus.solver.leaves.kernel.touch import birds_on

ANY = -1


@helper
def plan(garden: Garden, at: int, face: int) -> None:
    first = 4 * garden.slots
    garden.face[garden.slots] = face
    reserve(garden, at)
    main, special, plain = letters_of(face)
    garden.planned[special] |= 1 << first
    garden.planned[plain] |= 2 << first
    garden.planned[main] |= 12 << first
    for corner in range(4):
        garden.zone[first + corner] = 15 << first


@helper
def unlaid_tiles(garden: Garden) -> int:
    return tiles_within((1 << 4 * garden.slots) - 1 & ~garden.laid)


@helper
def ceiling(garden: Garden, reach: Ints) -> int:
    """The most that the garden can count once its plan is laid. `reach` is scratch, by slot."""
    left, mushrooms = unlaid_tiles(garden), 0
    while left:
        first = lowest(left)
        left &= left - 1
        near = 15 << first
        for corner in range(4):
            near |= zones_near(garden, int(garden.at[first >> 2]), corner)
        reach[first >> 2] = near
        mushrooms |= 1 << first & ~garden.planned[PUDDLE]

    bees, settled = int(garden.bees), garden.pollinated
    settled |= garden.colour[PUDDLE] | garden.planned[PUDDLE]
    for colour in range(PUDDLE):
        zones, ripe = _growth(garden, reach, colour, garden.pollinated, ANY, 3)
        bees += zones * garden.zones[colour] + zones * (zones + 1) // 2
        settled |= ripe
    birds = birds_on(garden, tiles_within(settled))

    dwellers = garden.pieces[LEAF] + garden.pieces[MUSHROOM] + garden.pieces[POND] + garden.waiting
    if garden.wants_dwellers:
        dwellers += _group_dwellers(garden, reach, mushrooms) + _tile_dwellers(garden, mushrooms)
    return weigh(garden, bees, birds, dwellers)


@helper
def _growth(
    garden: Garden, reach: Ints, letter: int, spent: int, counted: int, size: int
) -> tuple[int, int]:
    """How often a group with no `spent` space can come to hold `size` `counted` ones.

    Each time takes a tile of its own. Also gives the spaces of groups that can be large enough.
    """
    spaces = garden.colour[letter] | garden.planned[letter]
    left = tiles_touching(garden.planned[letter])
    times = ripe = 0
    while left:
        group, tiles = reach[lowest(left) >> 2] & spaces, 1
        left = others = left & left - 1
        while others:
            first = lowest(others)
            others &= others - 1
            if reach[first >> 2] & group & ~spent:
                group |= reach[first >> 2] & spaces
                tiles += 1
                left = others = left & ~(1 << first)
        if count(group) >= size:
            times += min(tiles, count(group & ~spent & counted) // size)
            ripe |= group
    return times, ripe


@helper
def _group_dwellers(garden: Garden, reach: Ints, planned_mushrooms: int) -> int:
    pieces = 0
    if garden.card[POND] == DIVER:
        pieces += _growth(garden, reach, PUDDLE, garden.held[POND], ANY, 2)[0]
    mushrooms = garden.mushrooms | planned_mushrooms
    for colour in range(PUDDLE):
        if garden.card[MUSHROOM] == HOST:
            pieces += _growth(garden, reach, colour, garden.held[MUSHROOM], mushrooms, 2)[0]
        if garden.card[LEAF] == RESTLESS:
            pieces += _growth(garden, reach, colour, garden.held[LEAF], ANY, 5)[0]
        elif garden.card[LEAF] == RUNNER:
            runs, ripe = _growth(garden, reach, colour, garden.held[LEAF], ANY, 4)
            pieces += runs and min(runs, _tiles_with_runs(garden, colour, ripe))
    return pieces


@helper
def _tiles_with_runs(garden: Garden, colour: int, ripe: int) -> int:
    laid, planned = garden.colour[colour] & ~garden.held[LEAF], garden.planned[colour] & ripe
    left = tiles_touching(planned)
    spaces, wide = laid | 15 * left, laid | 15 * tiles_touching(planned & planned >> 1)
    tiles = 0
    while left:
        first = lowest(left)
        left &= left - 1
        tiles += has_run(garden, int(garden.at[first >> 2]), first, spaces, wide)
    return tiles


@helper
def _tile_dwellers(garden: Garden, planned_mushrooms: int) -> int:
    leaf, mushroom, pond = garden.card[LEAF], garden.card[MUSHROOM], garden.card[POND]
    free_mushrooms = garden.mushrooms & ~garden.held[MUSHROOM]
    puddles = garden.colour[PUDDLE]
    present, left, pieces = garden.laid, unlaid_tiles(garden), 0
    while left:
        first = lowest(left)
        left &= left - 1
        at = int(garden.at[first >> 2])
        present |= 15 << first
        perhaps_mushrooms = 15 * planned_mushrooms & present
        perhaps_puddles = 15 * garden.planned[PUDDLE] & present

        if leaf != RESTLESS and leaf != RUNNER:
            pieces += most_squares(garden, at, int(garden.face[first >> 2]), present)
        if mushroom == LONER:
            pieces += enclosed(garden, at, present, garden.mushrooms, perhaps_mushrooms)
        if pond == SHY:
            pieces += enclosed(garden, at, present, puddles, perhaps_puddles)
        if has(planned_mushrooms, first):
            if mushroom == COLLECTOR:
                pieces += most_partners(garden, at, free_mushrooms | perhaps_mushrooms)
            elif mushroom == EXPLORER:
                earlier = planned_mushrooms & (1 << first) - 1
                pieces += most_middles(garden, at, free_mushrooms, earlier)
        elif pond == FRIENDLY:
            pieces += most_partners(garden, at, puddles & ~garden.held[POND] | perhaps_puddles)
        elif pond == SKIPPER:
            pieces += most_skips(garden, at, puddles | perhaps_puddles)
    return pieces
