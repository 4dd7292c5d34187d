"""The land of the future, relaxed: spaces and contacts are counted, but not laid out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Protocol

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.scoring import score_land
from hortus.models.ora.counting.lots import FAR_LOTS, Lot, added_dwelling, near_lots
from hortus.models.ora.counting.wealth import MOST_LANDSCAPE
from hortus.models.sums import Amount, total

_SIDES = 4


class Ground(Protocol):
    """A land that is told what happens to it, in the order of play."""

    def add_tiles(self, districts: Amount, plots: Amount, most: int) -> list[Mapping[Tile, IntVar]]:
        """Returns a choice of tile for each of up to `most`, if the ground tells tiles apart."""

    def clear(self, landscape: Card, count: Amount) -> Mapping[Space, IntVar]: ...

    def lay(self, cards: Mapping[Card, IntVar]) -> None: ...

    def lay_first(self, card: Card, unless: Amount) -> None:
        """The card just laid gains no room or cloister from its action, if `unless` is 0."""

    def landscape(self) -> Amount:
        """No fewer than the forests and moors at this point."""

    def lies_beside(self, card: Card, space: Space) -> Amount:
        """1 if the card, which is laid by now, may touch that space."""

    def points(self) -> Amount:
        """Economic values and settlements at the end."""


class LooseGround:
    def __init__(self, model: CpModel, land: Land) -> None:
        self._model, self._land = model, land
        self._districts: list[Amount] = []
        self._plots: list[Amount] = []
        self._cleared: dict[Card, list[Amount]] = {FOREST: [], MOOR: []}
        self._laid: dict[Card, list[IntVar]] = defaultdict(list)

    def add_tiles(self, districts: Amount, plots: Amount, most: int) -> list[Mapping[Tile, IntVar]]:
        self._districts.append(districts)
        self._plots.append(plots)
        return []

    def clear(self, landscape: Card, count: Amount) -> Mapping[Space, IntVar]:
        self._cleared[landscape].append(count)
        self._model.add(self._standing(landscape) >= 0)
        return {}

    def lay(self, cards: Mapping[Card, IntVar]) -> None:
        for card, is_laid in cards.items():
            self._laid[card].append(is_laid)

    def lay_first(self, card: Card, unless: Amount) -> None:
        """The order of cards is not kept."""

    def landscape(self) -> Amount:
        return self._standing(FOREST) + self._standing(MOOR)

    def lies_beside(self, card: Card, space: Space) -> Amount:
        return total(self._laid.get(card, ()))

    def points(self) -> Amount:
        near = Counter(near_lots(self._land))
        lots = list(dict.fromkeys([*near, *FAR_LOTS]))
        choices = {card: self._choose_lot(card, lots) for card in self._laid}
        filled = {lot: total(c[lot] for c in choices.values() if lot in c) for lot in lots}
        for lot, count in near.items():
            self._model.add(filled[lot] <= count)
        self._lots_are_cleared_or_bought(filled)
        gains = (lot.gain(card) * c for card, lots in choices.items() for lot, c in lots.items())
        return score_land(self._land).total + total(gains) + self._touching(choices)

    def _standing(self, landscape: Card) -> Amount:
        coming = MOST_LANDSCAPE[landscape] * total(self._districts)
        return len(self._land.spaces_with(landscape)) + coming - total(self._cleared[landscape])

    def _choose_lot(self, card: Card, lots: Iterable[Lot]) -> dict[Lot, IntVar]:
        choice = {lot: self._model.new_bool_var("") for lot in lots if lot.terrain in card.terrains}
        self._model.add(total(choice.values()) == total(self._laid[card]))
        return choice

    def _lots_are_cleared_or_bought(self, filled: Mapping[Lot, Amount]) -> None:
        def cards_on(needs: str, *terrains: Terrain) -> Amount:
            kinds = terrains or tuple(Terrain)
            return total(
                n for lot, n in filled.items() if lot.needs == needs and lot.terrain in kinds
            )

        model, districts = self._model, total(self._districts)
        forests, moors = total(self._cleared[FOREST]), total(self._cleared[MOOR])
        model.add(cards_on("forest") <= forests)
        model.add(cards_on("moor") <= moors)
        model.add(cards_on("district") <= 5 * districts)
        model.add(cards_on("district", Terrain.HILLSIDE) <= 2 * districts)
        on_landscape = cards_on("forest") + cards_on("moor")
        model.add(cards_on("district") + on_landscape <= 4 * districts + forests + moors)
        coasts, mountains = (model.new_int_var(0, len(self._laid), "") for _ in range(2))
        model.add(coasts + mountains <= total(self._plots))
        model.add(cards_on("plot", Terrain.WATER) <= 2 * coasts)
        model.add(cards_on("plot", Terrain.COAST) <= 2 * coasts)
        model.add(cards_on("plot", Terrain.HILLSIDE) <= 2 * mountains)
        model.add(cards_on("plot", Terrain.MOUNTAIN) <= mountains)

    def _touching(self, choices: Mapping[Card, Mapping[Lot, IntVar]]) -> Amount:
        """What new cards add to new settlements. No card touches more than it has open sides."""
        model, cards = self._model, sorted(choices, key=lambda card: not card.is_settlement)
        pairs = (pair for pair in combinations(cards, 2) if pair[0].is_settlement)
        touches = {pair: model.new_bool_var("") for pair in pairs if _contact_gain(*pair) > 0}
        sides: dict[Card, list[IntVar]] = defaultdict(list)
        for (settlement, card), touch in touches.items():
            model.add(touch <= total(self._laid[card]))
            model.add(touch <= total(self._laid[settlement]))
            sides[card].append(touch)
            if Terrain.WATER not in card.terrains:
                sides[settlement].append(touch)
        for card, own in sides.items():
            room = total(lot.open_sides * chosen for lot, chosen in choices[card].items())
            model.add(total(own) <= room)
        self._no_three_settlements_touch_each_other(touches)
        self._few_cards_are_ringed(touches)
        return total(_contact_gain(*pair) * touch for pair, touch in touches.items())

    def _no_three_settlements_touch_each_other(
        self, touches: Mapping[tuple[Card, Card], IntVar]
    ) -> None:
        """The spaces form a grid, but for the mountains, which take no settlement."""
        settlements = [card for card in self._laid if card.is_settlement]
        for three in combinations(settlements, 3):
            among = total(touches.get(pair, 0) for pair in combinations(three, 2))
            for two in combinations(three, 2):
                self._model.add(among <= total(n for card in two for n in self._laid[card]))

    def _few_cards_are_ringed(self, touches: Mapping[tuple[Card, Card], IntVar]) -> None:
        """It takes four settlements to ring one card, six for two, and all eight for three."""
        model, rings = self._model, []
        for card, is_laid in self._laid.items():
            around = [touch for pair, touch in touches.items() if pair[1] == card]
            if len(around) >= _SIDES and not card.is_settlement:
                rings.append(model.new_bool_var(""))
                model.add(total(around) <= (_SIDES - 1) * total(is_laid) + rings[-1])
        hand = [total(is_laid) for card, is_laid in self._laid.items() if card.is_settlement]
        if rings:
            # 2 × rings <= settlements - 2, tilted so that it also holds with none built.
            model.add(2 * len(hand) * total(rings) <= (len(hand) - 2) * total(hand))


def _contact_gain(settlement: Card, card: Card) -> int:
    return added_dwelling(card) + settlement.dwelling * card.is_settlement
