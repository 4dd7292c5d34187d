"""The districts and plots that a puzzle may add."""

from collections import defaultdict
from collections.abc import Iterable

from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback, IntVar

from hortus.games.ora.cards import Terrain
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.puzzle import Task
from hortus.models.ora.counting.reach import followers, loose_land, tiles_in_reach
from hortus.models.sums import Amount

Lot = tuple[Space, Terrain]
"""A space with one of the terrains that it could have."""


def keep_tiles_apart(model: CpModel, additions: Iterable[tuple[Tile, IntVar]]) -> None:
    covering: dict[Space, list[IntVar]] = defaultdict(list)
    for tile, added in additions:
        for space in tile.terrain:
            covering[space].append(added)
    for tiles in covering.values():
        model.add_at_most_one(tiles)


class Tiles:
    def __init__(self, model: CpModel, task: Task) -> None:
        self._model, self._task = model, task
        self._reach = tiles_in_reach(task, task.land, task.tiles_allowed)
        self.added = {tile: model.new_bool_var(str(tile)) for tile in self._reach}
        self.loose_land = loose_land(task.land, self._reach)
        keep_tiles_apart(self._model, self.added.items())
        self._tiles_come_from_the_piles()
        self._each_tile_follows_an_earlier_one()

    def open_lots(self) -> dict[Lot, Amount]:
        """Where a card could go, each with what is 1 when it is really there and free."""
        task = self._task
        lots: dict[Lot, Amount] = {
            (space, terrain): 1
            for space, terrain in task.land.terrain.items()
            if space not in task.land.cards or task.gives_way(task.land.cards[space])
        }
        for tile, added in self.added.items():
            for space, terrain in tile.terrain.items():
                if task.puzzle.clear or space not in tile.landscape:
                    lots[space, terrain] = lots.get((space, terrain), 0) + added
        return lots

    def read(self, solver: CpSolver | CpSolverSolutionCallback) -> Land:
        return self._task.land.with_tiles(
            t for t, added in self.added.items() if solver.value(added)
        )

    def _tiles_come_from_the_piles(self) -> None:
        districts = sum(added for tile, added in self.added.items() if tile.side.is_district)
        total = sum(self.added.values())
        self._model.add(total <= self._task.tiles_allowed)
        self._model.add(districts <= self._task.land.districts_left)
        self._model.add(total - districts <= self._task.land.plots_left)

    def _each_tile_follows_an_earlier_one(self) -> None:
        model, task = self._model, self._task
        turn = {tile: model.new_int_var(1, task.tiles_allowed, "") for tile in self.added}
        reasons: dict[Tile, list[IntVar]] = {t: [] for t in self.added if self._reach[t] != t}
        for tile, added in self.added.items():
            for later in followers(tile, task.district_by_coast):
                if later in reasons:
                    follows = model.new_bool_var("")
                    model.add_implication(follows, added)
                    model.add(turn[tile] < turn[later]).only_enforce_if(follows)
                    reasons[later].append(follows)
        for tile, options in reasons.items():
            model.add_bool_or([*options, ~self.added[tile]])
