"""Laying a plan's cards and tiles out anew, by annealing, with their order in time kept.

A card needs a space whose tile is bought by then, and whose forest or moor one of the earlier
clearings can have removed. Breaking such a rule costs points on the way, and is never kept.
"""

from math import log

import numpy as np

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints, below, copy, uniform
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import COLUMNS, Record

MOST_SPACES, MOST_TILES = 160, 32
EMPTY = 63
"""The card on an empty space. Space 0 stands for no land."""
_HOT, _COLD, _FAULT = 1.7, 0.9, 16
"""Any more heat melts the settlements' cluster, and it seldom sets as well again."""
_STEPS_PER_COOLING = 100_000
"""Each begins from the best layout so far. One long cooling finds less than several."""
_STEPS_PER_TILE_MOVE, _LONGEST_SLIDE = 16, 6

SPACE = np.dtype(
    [
        ("clearings", "i8"),  # those that can remove its forest or moor, as bits
        ("offset", "i2"),  # from the start of its tile's row, or of the grid
        ("tile", "i1"),  # -1 if the land has it already
        ("terrain", "i1"),
        ("dwelling", "i1"),  # while it is empty
        ("covered", "i1"),
    ],
    align=True,
)
CARD = np.dtype(
    [
        ("clearings", "i8"),  # those that come before it
        ("tiles", "i1"),  # how many come before it
        ("terrains", "i1"),
        ("dwelling", "i1"),
        ("settlement", "i1"),
        ("cloister", "i1"),
        ("beside", "i1"),  # a card that it must touch, or EMPTY
    ],
    align=True,
)
TASK = np.dtype(
    [
        ("spaces", SPACE, MOST_SPACES),
        ("cards", CARD, EMPTY + 1),  # those that are laid already, then the rest in order
        ("sides", "i1", MOST_TILES),
        ("space_count", "i2"),
        ("card_count", "i2"),
        ("tile_count", "i2"),
        ("fixed", "i2"),
        ("heartland_row", "i2"),
    ],
    align=True,
)
LAYOUT = np.dtype(
    [
        ("around", "i2", (MOST_SPACES, 4)),
        ("grid", "i2", r.CELLS),
        ("space_of", "i2", EMPTY + 1),
        ("card_on", "i1", MOST_SPACES),
        ("rows", "i1", MOST_TILES),
    ],
    align=True,
)


@helper
def _lay_tiles(task: Record, layout: Record) -> bool:
    """Work out adjacency, or say that a plot has no legal place. Districts close ranks."""
    grid, tile = layout.grid, -1
    for cell in range(r.CELLS):
        grid[cell] = 0
    for number in range(1, task.space_count):
        space = task.spaces[number]
        if space.tile != tile:
            tile = space.tile
            if not _settle_tile(layout, tile, task.sides[tile], task.heartland_row):
                return False
        cell = space.offset + (COLUMNS * layout.rows[tile] if tile >= 0 else 0)
        grid[cell] = number
        if space.terrain == r.MOUNTAIN:
            grid[cell + COLUMNS] = number
    for cell in range(COLUMNS, r.CELLS - COLUMNS):
        if grid[cell]:
            for side in range(4):
                layout.around[grid[cell], side] = grid[cell + r.ADJACENT[side]]
    return True


@helper
def _settle_tile(layout: Record, tile: int, side: int, heartland_row: int) -> bool:
    grid, row = layout.grid, layout.rows[tile]
    if side < r.COAST_SIDE:
        step = 1 if row < heartland_row else -1
        row = 1 if step > 0 else r.ROWS - 2
        while not grid[(row + step) * COLUMNS + r.HEARTLAND_COLUMN]:
            row += step
        layout.rows[tile] = row
        return bool(grid[row * COLUMNS + r.HEARTLAND_COLUMN] == 0)
    if not 1 <= row < r.ROWS - 2:
        return False
    at = row * COLUMNS + r.HEARTLAND_COLUMN
    inner = at - 1 if side == r.COAST_SIDE else at + 5
    if grid[inner] or grid[inner + COLUMNS]:
        return False
    return bool(grid[at] | grid[at + COLUMNS] | grid[inner - COLUMNS] | grid[inner + 2 * COLUMNS])


@helper
def _judge(task: Record, layout: Record) -> tuple[int, int]:
    """The settlements' points from their neighbours, and the number of broken rules."""
    points = faults = 0
    unused = -1
    for number in range(task.card_count):
        card, at = task.cards[number], layout.space_of[number]
        joined, touches = not card.cloister or number < task.fixed, card.beside == EMPTY
        if card.settlement or not (joined and touches):
            for side in range(4):
                near = layout.around[at, side]
                other = layout.card_on[near]
                bare = task.spaces[near].dwelling * (other == EMPTY)
                points += card.settlement * (task.cards[other].dwelling + bare)
                joined |= (other < number) & (task.cards[other].cloister != 0)
                touches |= other == card.beside
        space = task.spaces[at]
        usable = unused & space.clearings & card.clearings
        unused ^= usable & -usable
        faults += 2 - joined - touches + (space.tile >= card.tiles) + space.covered * (usable == 0)
    return points, faults


@helper
def _swap(layout: Record, one: int, other: int) -> None:
    first, second = layout.card_on[one], layout.card_on[other]
    layout.card_on[one], layout.card_on[other] = second, first
    layout.space_of[first], layout.space_of[second] = other, one


@helper
def _may_lie(task: Record, card: int, at: int) -> bool:
    if card == EMPTY:
        return True
    space, needs = task.spaces[at], task.cards[card]
    in_time = space.tile < needs.tiles and (not space.covered or space.clearings & needs.clearings)
    return bool(card >= task.fixed and needs.terrains >> space.terrain & 1 and in_time)


@helper
def _move_tiles(task: Record, layout: Record, seed: Ints) -> None:
    """Send a district to the other end, or slide a plot, perhaps with the rest of its side."""
    tile = below(seed, task.tile_count)
    side = task.sides[tile]
    if side < r.COAST_SIDE:
        layout.rows[tile] = r.ROWS if layout.rows[tile] < task.heartland_row else 0
    elif below(seed, 2):
        layout.rows[tile] += below(seed, 2 * _LONGEST_SLIDE + 1) - _LONGEST_SLIDE
    else:
        step = 2 * below(seed, 2) - 1
        for other in range(task.tile_count):
            layout.rows[other] += step * (task.sides[other] == side)


@kernel
def anneal(tasks: Record, layouts: Record, steps: int, seed: Ints, stop: Ints) -> int:
    """Improve the first of three layouts, which must be legal. Return the points gained."""
    task, best, layout, saved = tasks[0], layouts[0], layouts[1], layouts[2]
    if not _lay_tiles(task, best):
        return 0
    start = most = current = _judge(task, best)[0]
    cooling = steps // (1 + steps // _STEPS_PER_COOLING) + 1
    for step in range(steps):
        if stop[0]:
            break
        if step % cooling == 0:
            copy(layout, best)
            current = most
        one = other = 0
        if task.tile_count and step % _STEPS_PER_TILE_MOVE == 0:
            copy(saved, layout)
            _move_tiles(task, layout, seed)
            if not _lay_tiles(task, layout):
                copy(layout, saved)
                continue
        else:
            one = layout.space_of[task.fixed + below(seed, task.card_count - task.fixed)]
            other = 1 + below(seed, task.space_count - 1)
            first, second = layout.card_on[one], layout.card_on[other]
            if not (_may_lie(task, first, other) and _may_lie(task, second, one)):
                continue
            _swap(layout, one, other)
        points, faults = _judge(task, layout)
        worth, heat = points - faults * _FAULT, _HOT + (_COLD - _HOT) * (step % cooling) / cooling
        if worth >= current or worth - current > heat * log(uniform(seed)):
            current = worth
            if points > most and not faults:
                most = points
                copy(best, layout)
        elif one:
            _swap(layout, one, other)
        else:
            copy(layout, saved)
    return most - start
