"""The same solo plan on a better layout: other spaces, other clearings and other rows for tiles."""

import numpy as np

from hortus.games.ora.cards import Terrain
from hortus.games.ora.scoring import WATER_DWELLING
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.timeline import Timeline
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.limits import Budget
from hortus.solver.ora.codec.encoding import heartland_row
from hortus.solver.ora.codec.tables import SIDES, TERRAIN_CODES
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.plan_layout import (
    EMPTY,
    LAYOUT,
    MOST_SPACES,
    MOST_TILES,
    TASK,
    anneal,
)
from hortus.solver.ora.search.clock import time_flag

STEPS_PER_SECOND = 10_000_000


def annealed(timeline: Timeline, steps: int, seed: Ints, budget: Budget) -> Commands:
    """The plan's commands on the best layout found."""
    too_large = len(timeline.lots) >= MOST_SPACES or len(timeline.tiles) > MOST_TILES
    if too_large or len(timeline.cards) == len(timeline.fixed):
        return tuple(timeline.commands)
    top = heartland_row(timeline.state.players[0].land)
    task, layouts = _task(timeline, top), _layouts(timeline, top)
    with time_flag(budget.renewed()) as stop:  # The fewest steps may outlast their share.
        gained = anneal(task, layouts, steps, seed, stop)
    budget.charge(steps / STEPS_PER_SECOND)
    if not gained:
        return tuple(timeline.commands)
    rows = layouts[0]["rows"][: len(timeline.tiles)] - top
    homes = layouts[0]["space_of"][: len(timeline.cards)] - 1
    return timeline.rewritten(rows.tolist(), homes.tolist())


def _task(timeline: Timeline, top: int) -> r.Record:
    tasks = np.zeros(1, TASK)
    task, clearings = tasks[0], list(enumerate(timeline.clearings))
    for number, lot in enumerate(timeline.lots, 1):
        column, row = lot.at
        row += top if lot.tile < 0 else -timeline.tiles[lot.tile][1].row
        opened = timeline.opened(lot)
        task["spaces"][number] = (
            sum(1 << n for n, (at, kind) in clearings if at > opened and kind == lot.landscape),
            row * r.COLUMNS + column + r.HEARTLAND_COLUMN,
            lot.tile,
            TERRAIN_CODES[lot.terrain],
            WATER_DWELLING * (lot.terrain is Terrain.WATER),
            lot.landscape is not None,
        )
    numbers = {card: number for number, (_, card, _) in enumerate(timeline.cards)}
    for number, (index, card, _) in enumerate(timeline.cards):
        task["cards"][number] = (
            sum(1 << n for n, (at, _) in clearings if at < index),
            sum(at < index for at, _ in timeline.tiles),
            sum(1 << TERRAIN_CODES[terrain] for terrain in card.terrains),
            card.dwelling,
            card.is_settlement,
            card.cloister,
            numbers[timeline.beside[card]] if card in timeline.beside else EMPTY,
        )
    task["sides"][: len(timeline.tiles)] = [SIDES.index(tile.side) for _, tile in timeline.tiles]
    task["space_count"], task["card_count"] = len(timeline.lots) + 1, len(timeline.cards)
    task["tile_count"], task["fixed"] = len(timeline.tiles), len(timeline.fixed)
    task["heartland_row"] = top
    return tasks


def _layouts(timeline: Timeline, top: int) -> r.Record:
    layouts = np.zeros(3, LAYOUT)
    layout, numbers = layouts[0], {lot.at: n for n, lot in enumerate(timeline.lots, 1)}
    layout["card_on"] = EMPTY
    for number, (_, _, at) in enumerate(timeline.cards):
        layout["space_of"][number], layout["card_on"][numbers[at]] = numbers[at], number
    layout["rows"][: len(timeline.tiles)] = [tile.row + top for _, tile in timeline.tiles]
    return layouts
