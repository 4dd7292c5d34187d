"""Where the cards go, and what the land then scores.

A space's *weight* is how often its dwelling value counts: once for each settlement on it or beside
it. The model gives each space a role and a weight, and each card a kind of space and a weight.
Only the counts of the two must agree. So spaces that are alike are never told apart, and the score
is linear.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback, IntVar

from hortus.games.ora.cards import Card
from hortus.games.ora.land import Land, Space
from hortus.games.ora.puzzle import Task
from hortus.games.ora.scoring import dwelling_value
from hortus.models.ora.tiles import Lot, Tiles
from hortus.models.sums import Amount

Role = Literal["settlement", "cloister", "other"]


class _Slot(NamedTuple):
    """Spaces that take the same cards and give up the same value for them, at one weight."""

    cards: tuple[Card, ...]
    rest: int
    weight: int


class Placement:
    def __init__(self, model: CpModel, task: Task, tiles: Tiles) -> None:
        self._model, self._task, self._tiles = model, task, tiles
        self.cards = (*task.lifted, *task.offered)
        self.staying = task.what_stays(tiles.loose_land)
        self._lots = tiles.open_lots()
        self.settled = self._spaces_for("settlement")
        self.cloistered = self._spaces_for("cloister")
        self.laid = {card: model.new_bool_var(f"{card.id} laid") for card in self.cards}
        self._spaces: dict[_Slot, dict[Lot, IntVar]] = defaultdict(dict)
        self._cards: dict[_Slot, dict[Card, IntVar]] = {}

        for space in dict.fromkeys(space for space, _ in self._lots):
            self._one_role_and_weight(space)
        self._cards_fill_the_slots()
        self._lifted_cards_are_laid_again()

    def points(self) -> Amount:
        """Economic values and settlements."""
        staying = self.staying
        as_it_is = sum(card.economic for card in staying.cards.values()) + sum(
            dwelling_value(staying, space) * self._weight(space) for space in staying.terrain
        )
        return as_it_is + sum(
            (card.economic + (card.dwelling - slot.rest) * slot.weight) * chosen
            for slot, cards in self._cards.items()
            for card, chosen in cards.items()
        )

    def read(self, solver: CpSolver | CpSolverSolutionCallback) -> Land:
        land = self._task.after_lifting(self._tiles.read(solver))
        for slot, cards in self._cards.items():
            spaces = [at for (at, _), chosen in self._spaces[slot].items() if solver.value(chosen)]
            laid = [card for card, chosen in cards.items() if solver.value(chosen)]
            for card, space in zip(laid, spaces, strict=True):
                land = land.with_card(card, space)
        return land

    def _spaces_for(self, role: Role) -> dict[Space, IntVar]:
        terrains = {t for card in self.cards if _role(card) == role for t in card.terrains}
        spaces = dict.fromkeys(space for space, terrain in self._lots if terrain in terrains)
        return {space: self._model.new_bool_var(f"{role} at {space}") for space in spaces}

    def _old_weight(self, space: Space) -> int:
        around = (self.staying.cards.get(at) for at in (space, *self.staying.neighbours(space)))
        return sum(card is not None and card.is_settlement for card in around)

    def _settled_beside(self, space: Space) -> list[IntVar]:
        return [self.settled[at] for at in self.staying.neighbours(space) if at in self.settled]

    def _weight(self, space: Space) -> Amount:
        return (
            self._old_weight(space) + self.settled.get(space, 0) + sum(self._settled_beside(space))
        )

    def _one_role_and_weight(self, space: Space) -> None:
        model, beside = self._model, self._settled_beside(space)
        most = min(len(beside), sum(card.is_settlement for card in self.cards))
        counts = [model.new_bool_var("") for _ in range(most + 1)]
        model.add_exactly_one(counts)
        model.add(sum(n * is_n for n, is_n in enumerate(counts)) == sum(beside))
        for settled in beside:
            model.add_implication(counts[0], ~settled)
        choices = list(self._choices(space, most))
        for n, is_n in enumerate(counts):
            model.add(sum(chosen for _, count, chosen in choices if count == n) <= is_n)
        for role, spaces in (("settlement", self.settled), ("cloister", self.cloistered)):
            if space in spaces:
                model.add(sum(chosen for r, _, chosen in choices if r == role) == spaces[space])

    def _choices(self, space: Space, most: int) -> Iterator[tuple[Role, int, IntVar]]:
        """Each role and count of new settlements beside it that a card on the space could have."""
        rest, old_weight = dwelling_value(self.staying, space), self._old_weight(space)
        allowed = [card for card in self.cards if self._task.allows(card, space)]
        for (at, terrain), is_open in self._lots.items():
            if at != space:
                continue
            here = []
            for role in ("settlement", "cloister", "other"):
                cards = tuple(c for c in allowed if _role(c) == role and terrain in c.terrains)
                for count in range(most + 1 if cards else 0):
                    slot = _Slot(cards, rest, old_weight + count + (role == "settlement"))
                    here.append(self._model.new_bool_var(""))
                    self._spaces[slot][space, terrain] = here[-1]
                    yield role, count, here[-1]
            self._model.add(sum(here) <= is_open)

    def _cards_fill_the_slots(self) -> None:
        for slot, spaces in self._spaces.items():
            self._cards[slot] = {card: self._model.new_bool_var("") for card in slot.cards}
            self._model.add(sum(self._cards[slot].values()) == sum(spaces.values()))
        for card, laid in self.laid.items():
            self._model.add(sum(cards.get(card, 0) for cards in self._cards.values()) == laid)

    def _lifted_cards_are_laid_again(self) -> None:
        for card in (*self._task.lifted, *self._task.compulsory):
            self._model.add(self.laid[card] == 1)


def _role(card: Card) -> Role:
    return "settlement" if card.is_settlement else "cloister" if card.cloister else "other"
