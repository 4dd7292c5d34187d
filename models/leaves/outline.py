"""The final garden's shape, added to the relaxation: where tiles lie, but not which or how."""

from collections.abc import Mapping
from itertools import pairwise

from hortus.games.leaves.layout import Point, sides, spaces_of
from hortus.models.leaves.counting import shapes
from hortus.models.leaves.counting.prospects import site_of
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.relaxation import Relaxation
from hortus.models.sums import Amount, total


class Outline:
    """The old zones that the new tiles reach, and a compact shape, now compete for the tiles."""

    def __init__(self, relaxation: Relaxation) -> None:
        self._relaxation, self._prospects = relaxation, relaxation.prospects
        self._logic, self._model = relaxation.logic, relaxation.model
        self._old = self._prospects.layout.tiles.keys()
        sites = sorted(shapes.within(self._old, self._prospects.place))
        self.new = {at: self._logic.decision() for at in sites}
        self._laid = {**dict.fromkeys(self._old, self._logic.true), **self.new}

        self._model.add(total(self.new.values()) == self._prospects.place)
        self._tiles_hang_together()
        self._model.add(relaxation.sides <= self._finished(shapes.SIDE))
        self._old_zones_grow_through_new_tiles()
        self._hummingbirds_sit_on_the_shape()
        self._enclosed_pieces_need_crossings()

    def _tiles_hang_together(self) -> None:
        for at, laid in self.new.items():
            self._model.add_bool_or(~laid, *(self._laid[s] for s in sides(at) if s in self._laid))
        reaches = [shapes.within(self._old, steps) for steps in range(self._prospects.place + 1)]
        rings = [
            self._logic.any_of(self.new[at] for at in sorted(outer - inner))
            for inner, outer in pairwise(reaches)
        ]
        for nearer, further in pairwise(rings):
            self._model.add_implication(further, nearer)

    def _old_zones_grow_through_new_tiles(self) -> None:
        for zone, pollinated in self._relaxation.pollinated.items():
            sites = sorted({site_of(space) for space in self._prospects.fringe(zone)})
            self._model.add_bool_or(~pollinated, *(self.new[at] for at in sites))

    def _hummingbirds_sit_on_the_shape(self) -> None:
        logic, relaxation = self._logic, self._relaxation
        complete = {at: logic.only_if(laid) for at, laid in self.new.items()}
        self._model.add(total(complete.values()) == total(relaxation.complete.values()))
        for at in sorted(self._old - self._prospects.spoilt):
            complete[at] = logic.all_of(
                pollinated
                for zone, pollinated in relaxation.pollinated.items()
                if not zone.isdisjoint(spaces_of(at))
            )
        lines = self._copies(shapes.LINE, complete, complete)
        self._model.add(relaxation.hummingbirds <= total(complete.values()) + lines)

    def _enclosed_pieces_need_crossings(self) -> None:
        for kind, card in self._prospects.garden.cards.dwellers.items():
            if card in ("loner", "shy"):
                self._model.add(self._relaxation.gains[kind] <= self._finished(shapes.CROSSING))

    def _finished(self, figure: shapes.Figure) -> Amount:
        """The copies of a figure that hold a new tile."""
        return self._copies(figure, self._laid, self.new)

    def _copies(
        self, figure: shapes.Figure, holds: Mapping[Point, Lit], on: Mapping[Point, Lit]
    ) -> Amount:
        return total(
            self._logic.all_of(holds[at] for at in sorted(copy))
            for copy in shapes.placings(figure, on)
            if copy.issubset(holds)
        )
