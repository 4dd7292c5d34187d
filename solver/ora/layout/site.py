"""A land and the cards to lay on it, turned into the kernels' numbers and back."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.land import Land, Space
from hortus.games.ora.puzzle import Task
from hortus.games.ora.scoring import dwelling_value
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.layout.kernel.arrays import NONE, Board

_MOST_NEIGHBOURS = 5
_MOST_STOCK = 1000


class Site:
    """A task on settled terrain, with the offered cards that are still in question.

    `taken` cards must be laid and `open_cards` may be. `points` is what the goods score at most.
    """

    def __init__(
        self, task: Task, land: Land, taken: Sequence[Card], open_cards: Sequence[Card], points: int
    ) -> None:
        self.land = land
        self.spaces = list(land.terrain)
        cards = [*task.lifted, *taken, *open_cards]
        self.cards = sorted(
            cards, key=lambda card: (not card.is_settlement, -card.dwelling, card.id)
        )
        bare = task.what_stays(land)
        self._unlaid = task.after_lifting(land)

        number = {space: n for n, space in enumerate(self.spaces)}
        neighbours = np.full((len(number), _MOST_NEIGHBOURS), NONE)
        for space, n in number.items():
            beside = [number[other] for other in land.neighbours(space)]
            neighbours[n, : len(beside)] = beside
        staying = [bare.cards.get(space) for space in self.spaces]
        settled = _ints(card is not None and card.is_settlement for card in staying)
        cloister = _ints(card.cloister for card in self.cards)
        fits = self._fits(task, bare)
        uses, stock = _resources(task, self.cards, {*taken, *open_cards})
        self.board = Board(
            neighbours=neighbours,
            rest=_ints(dwelling_value(bare, space) for space in self.spaces),
            base_weight=weights_from(settled, neighbours),
            old_cloister=_ints(card is not None and card.cloister for card in staying),
            takes_cloister=fits[cloister == 1].max(axis=0, initial=0),
            fits=fits,
            dwelling=_ints(card.dwelling for card in self.cards),
            economic=_ints(card.economic for card in self.cards),
            cloister=cloister,
            optional=_ints(card in open_cards for card in self.cards),
            uses=uses,
            stock=stock,
            settlements=sum(card.is_settlement for card in self.cards),
            constant=points + sum(card.economic for card in bare.cards.values()),
        )

    def land_of(self, card_at: Ints) -> Land:
        laid = {self.spaces[n]: self.cards[c] for n, c in enumerate(card_at.tolist()) if c != NONE}
        return Land(self.land.ground, {**self._unlaid.cards, **laid})

    def as_it_lies(self) -> Ints:
        """The layout in which nothing has moved and nothing is added."""
        number = {card: n for n, card in enumerate(self.cards)}
        laid = (self.land.cards.get(space) for space in self.spaces)
        return _ints(number.get(card, NONE) if card else NONE for card in laid)

    def _fits(self, task: Task, bare: Land) -> Ints:
        empty = bare.empty_spaces()
        near = _cloister_range(bare, [card for card in self.cards if card.cloister])
        rows = []
        for card in self.cards:
            spaces = {at for at in (near if card.cloister else empty) if task.allows(card, at)}
            rows.append([at in spaces and bare.terrain[at] in card.terrains for at in self.spaces])
        return np.array(rows, np.int64).reshape(len(self.cards), len(self.spaces))


def weights_from(settled: Ints, neighbours: Ints) -> Ints:
    """By space: how many of these settlements are on it or beside it."""
    weights: Ints = settled + np.append(settled, 0)[neighbours].sum(axis=1)
    return weights


def _cloister_range(bare: Land, cards: Sequence[Card]) -> set[Space]:
    """The empty spaces that a chain of these cloister buildings could reach."""
    terrains = {terrain for card in cards for terrain in card.terrains}
    unreached = {at for at in bare.empty_spaces() if bare.terrain[at] in terrains}
    ring, reached = {at for at, card in bare.cards.items() if card.cloister}, set[Space]()
    for _ in cards:
        ring = {other for at in ring for other in bare.neighbours(at) if other in unreached}
        reached |= ring
        unreached -= ring
    return reached


def _resources(task: Task, cards: Sequence[Card], bought: Collection[Card]) -> tuple[Ints, Ints]:
    """Sums that no payment can exceed. They ignore that tiles are whole and give no change."""
    if not task.puzzle.pay:
        return np.zeros((len(cards), 0), np.int64), np.zeros(0, np.int64)
    stock = _sums(task.goods, task.goods.food, task.goods.half_energy, task.goods[Good.GRAIN])
    uses = [
        _sums(card.cost, card.cost.food + card.food, card.cost.half_energy + 2 * card.energy, 0)
        if card in bought
        else [0] * len(stock)
        for card in cards
    ]
    matrix = np.array(uses, np.int64).reshape(len(cards), len(stock))
    return matrix, _ints(min(amount, _MOST_STOCK) for amount in stock)


def _sums(goods: Goods, food: int, half_energy: int, grain: int) -> list[int]:
    materials = [goods[Good.WOOD], goods[Good.CLAY], goods[Good.STONE], goods[Good.STRAW] + grain]
    return [*materials, goods.money, food, half_energy + grain, food + half_energy]


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
