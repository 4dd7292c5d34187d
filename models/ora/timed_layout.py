"""Where a solo plan's cards should lie, as a CP-SAT model that keeps their order in time."""

from collections.abc import Collection

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.scoring import WATER_DWELLING
from hortus.models.ora.counting.timeline import Lot, Timeline

_MOST_POINTS = 100
"""More than the neighbours of one settlement can give or take."""


class TimedLayoutModel:
    """The tiles and the `pinned` cards stay. It maximises what settlements get from neighbours."""

    def __init__(self, timeline: Timeline, pinned: Collection[Card]) -> None:
        self.timeline, self.model = timeline, CpModel()
        self._lies: dict[Card, dict[Lot, IntVar]] = {}
        lots = {lot.at: lot for lot in timeline.lots}
        self._beside = {
            lot: [lots[at] for at in timeline.land.neighbours(lot.at)] for lot in timeline.lots
        }
        for index, card, at in timeline.cards:
            stays = index < 0 or card in pinned
            self._offer(card, [lots[at]] if stays else self._lots_for(card, index), lots[at])
        self._one_card_per_space()
        self._cleared_in_time()
        self._cloister_grows_in_order()
        self._neighbours_stay_within_reach()
        self.model.maximize(sum(self._points(card) for card in self._lies if card.is_settlement))

    def homes(self, solver: CpSolver) -> list[int]:
        """For each card of the timeline, the index of its lot."""
        return [
            next(self.timeline.lots.index(lot) for lot, x in lies.items() if solver.value(x))
            for lies in self._lies.values()
        ]

    def _lots_for(self, card: Card, index: int) -> list[Lot]:
        timeline = self.timeline
        in_time = (lot for lot in timeline.lots if timeline.opened(lot) < index)
        return [lot for lot in in_time if lot.terrain in card.terrains]

    def _offer(self, card: Card, lots: list[Lot], now: Lot) -> None:
        self._lies[card] = {lot: self.model.new_bool_var(f"{card.id} {lot.at}") for lot in lots}
        self.model.add_exactly_one(self._lies[card].values())
        for lot, lies in self._lies[card].items():
            self.model.add_hint(lies, lot == now)

    def _on(self, cards: Collection[Card], lots: Collection[Lot]) -> list[IntVar]:
        return [self._lies[card][lot] for card in cards for lot in lots if lot in self._lies[card]]

    def _one_card_per_space(self) -> None:
        for lot in self.timeline.lots:
            self.model.add_at_most_one(self._on(self._lies, [lot]))

    def _cleared_in_time(self) -> None:
        """No stretch of the plan builds on more of its new forests or moors than it clears."""
        timeline = self.timeline
        for landscape in (FOREST, MOOR):
            covered = [lot for lot in timeline.lots if lot.landscape == landscape]
            cleared = [index for index, kind in timeline.clearings if kind == landscape]
            for start in sorted({timeline.opened(lot) for lot in covered}):
                lots = [lot for lot in covered if timeline.opened(lot) >= start]
                ends = [*(index for index in cleared if index > start), len(timeline.commands)]
                for end in ends:
                    cards = [card for index, card, _ in timeline.cards if index < end]
                    room = sum(start < index < end for index in cleared)
                    self.model.add(LinearExpr.sum(self._on(cards, lots)) <= room)

    def _cloister_grows_in_order(self) -> None:
        earlier: list[Card] = []
        for index, card, _ in self.timeline.cards:
            if card.cloister:
                if index >= 0:
                    self._touches(card, earlier)
                earlier.append(card)

    def _neighbours_stay_within_reach(self) -> None:
        for card, neighbour in self.timeline.beside.items():
            self._touches(card, [neighbour])

    def _touches(self, card: Card, others: Collection[Card]) -> None:
        for lot, lies in self._lies[card].items():
            self.model.add_bool_or([~lies, *self._on(others, self._beside[lot])])

    def _dwelling(self, lot: Lot) -> LinearExpr:
        bare = WATER_DWELLING * (lot.terrain is Terrain.WATER)
        terms = [(c.dwelling - bare) * lies[lot] for c, lies in self._lies.items() if lot in lies]
        return LinearExpr.sum([bare, *terms])

    def _points(self, settlement: Card) -> IntVar:
        points = self.model.new_int_var(-_MOST_POINTS, _MOST_POINTS, f"{settlement.id} points")
        for lot, lies in self._lies[settlement].items():
            around = sum(self._dwelling(near) for near in self._beside[lot])
            self.model.add(points == around).only_enforce_if(lies)
        return points
