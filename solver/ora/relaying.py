"""The same solo plan on a better layout: other spaces, other clearings and other rows for tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.engine import apply
from hortus.games.ora.land import Space, Tile
from hortus.games.ora.notation import Command, Verb, buy
from hortus.games.ora.scoring import WATER_DWELLING
from hortus.games.ora.state import FollowUp, State
from hortus.solver.limits import Budget
from hortus.solver.machine import Ints
from hortus.solver.ora.encoding import heartland_row
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.relaying import (
    EMPTY,
    LAYOUT,
    MOST_SPACES,
    MOST_TILES,
    TASK,
    anneal,
)
from hortus.solver.ora.tables import SIDES, TERRAIN_CODES

STEPS_PER_SECOND = 10_000_000


class Plot(NamedTuple):
    """A space, where the plan first had it."""

    at: Space
    terrain: Terrain
    landscape: Card | None
    tile: int
    """Which of the plan's purchases brings it; -1 if the land has it already."""


@dataclass
class Timeline:
    """What a plan does to the land. Each event comes with the index of its command."""

    state: State
    commands: Sequence[Command]

    def __post_init__(self) -> None:
        land = self.state.players[0].land
        self.fixed = {at: card for at, card in land.cards.items() if not card.is_landscape}
        self.plots = [
            Plot(at, terrain, None if at in self.fixed else land.cards.get(at), -1)
            for at, terrain in land.terrain.items()
        ]
        self.tiles: list[tuple[int, Tile]] = []
        self.clearings: list[tuple[int, Card]] = []
        self.cards: list[tuple[int, Card, Space]] = [(-1, c, at) for at, c in self.fixed.items()]
        self.beside: dict[Card, Card] = {}
        """The buildings that are used through a neighbour, and that neighbour."""
        state = self.state.copy()
        for index, command in enumerate(self.commands):
            self._note(index, command, state)
            apply(state, command)

    def _note(self, index: int, command: Command, state: State) -> None:
        source = state.progress.source
        if tile := command.tile:
            for at, terrain in tile.terrain.items():
                self.plots.append(Plot(at, terrain, tile.landscape.get(at), len(self.tiles)))
            self.tiles.append((index, tile))
        elif command.verb not in (Verb.BUILD, Verb.SETTLE):
            landscape = MOOR if command.verb is Verb.CUT_PEAT else FOREST
            self.clearings += [(index, landscape)] * len(command.spaces)
        elif command.verb is Verb.SETTLE or not state.in_neutral_phase:
            self.cards.append((index, state.rules.cards[command.card], command.spaces[0]))
        through_neighbour = FollowUp.USE_NEIGHBOUR in state.progress.offers
        if command.verb is Verb.USE and through_neighbour and source and source.seat == 0:
            self.beside[state.rules.cards[command.card]] = state.card_at(source)

    def opened(self, plot: Plot) -> int:
        return self.tiles[plot.tile][0] if plot.tile >= 0 else -1

    def rewritten(self, rows: Sequence[int], homes: Sequence[int]) -> tuple[Command, ...]:
        """The commands with each tile in its row, and each card on the plot of that index."""
        commands = list(self.commands)
        for (index, tile), row in zip(self.tiles, rows, strict=True):
            commands[index] = buy(tile._replace(row=row))
        moved = [*(row - tile.row for (_, tile), row in zip(self.tiles, rows, strict=True)), 0]
        spaces = [(plot.at[0], plot.at[1] + moved[plot.tile]) for plot in self.plots]
        needed = {}
        for (index, _, _), home in zip(self.cards, homes, strict=True):
            needed[home] = index
            if index >= 0:
                commands[index] = commands[index]._replace(spaces=(spaces[home],))
        standing = sorted(range(len(self.plots)), key=lambda n: needed.get(n, len(commands)))
        cleared: dict[int, list[Space]] = {}
        for index, landscape in self.clearings:
            number = next(
                n
                for n in standing
                if self.plots[n].landscape == landscape and self.opened(self.plots[n]) < index
            )
            standing.remove(number)
            cleared.setdefault(index, []).append(spaces[number])
        for index, found in cleared.items():
            commands[index] = commands[index]._replace(spaces=tuple(found))
        return tuple(commands)


def annealed(timeline: Timeline, steps: int, seed: Ints, budget: Budget) -> tuple[Command, ...]:
    """The plan's commands on the best layout found."""
    too_large = len(timeline.plots) >= MOST_SPACES or len(timeline.tiles) > MOST_TILES
    if too_large or len(timeline.cards) == len(timeline.fixed):
        return tuple(timeline.commands)
    top = heartland_row(timeline.state.players[0].land)
    task, layouts = _task(timeline, top), _layouts(timeline, top)
    gained = anneal(task, layouts, steps, seed)
    budget.charge(steps / STEPS_PER_SECOND)
    if not gained:
        return tuple(timeline.commands)
    rows = layouts[0]["rows"][: len(timeline.tiles)] - top
    homes = layouts[0]["space_of"][: len(timeline.cards)] - 1
    return timeline.rewritten(rows.tolist(), homes.tolist())


def _task(timeline: Timeline, top: int) -> r.Record:
    tasks = np.zeros(1, TASK)
    task, clearings = tasks[0], list(enumerate(timeline.clearings))
    for number, plot in enumerate(timeline.plots, 1):
        column, row = plot.at
        row += top if plot.tile < 0 else -timeline.tiles[plot.tile][1].row
        opened = timeline.opened(plot)
        task["spaces"][number] = (
            sum(1 << n for n, (at, kind) in clearings if at > opened and kind == plot.landscape),
            row * r.COLUMNS + column + 2,
            plot.tile,
            TERRAIN_CODES[plot.terrain],
            WATER_DWELLING * (plot.terrain is Terrain.WATER),
            plot.landscape is not None,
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
    task["space_count"], task["card_count"] = len(timeline.plots) + 1, len(timeline.cards)
    task["tile_count"], task["fixed"] = len(timeline.tiles), len(timeline.fixed)
    task["heartland_row"] = top
    return tasks


def _layouts(timeline: Timeline, top: int) -> r.Record:
    layouts = np.zeros(3, LAYOUT)
    layout, numbers = layouts[0], {plot.at: n for n, plot in enumerate(timeline.plots, 1)}
    layout["card_on"] = EMPTY
    for number, (_, _, at) in enumerate(timeline.cards):
        layout["space_of"][number], layout["card_on"][numbers[at]] = numbers[at], number
    layout["rows"][: len(timeline.tiles)] = [tile.row + top for _, tile in timeline.tiles]
    return layouts
