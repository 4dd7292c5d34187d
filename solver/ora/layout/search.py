"""The search engine: branch and bound over added tiles and paid cards, with a prover at each node.

A node's site has every tile in reach at once, and lets each open card be laid as if paid for.
Where its best layout leans on that, the node splits on one tile or one card.
"""

import heapq
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hortus.games.ora.cards import Card
from hortus.games.ora.goods import NOTHING
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.pricing import best_payments, goods_after
from hortus.games.ora.puzzle import Task
from hortus.games.ora.scoring import dwelling_value, goods_points
from hortus.models.ora.reach import Reach, loose_land, tiles_in_reach
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.outcome import NO_LAYOUT, Outcome
from hortus.solver.ora.layout.proving import Prover, annealed, warm_up
from hortus.solver.ora.layout.site import Site

_FIRST_SLICE = 0.02
_LONGEST_ANNEALING = 1.0
_SECONDS_PER_NODE = 0.002
_ANNEALING_SHARE = 0.4


@dataclass(frozen=True)
class _Node:
    bound: int
    land: Land
    tiles_left: int
    taken: tuple[Card, ...]
    open_cards: tuple[Card, ...]
    barred: frozenset[Tile] = frozenset()
    seconds: float = _FIRST_SLICE
    """How long to try it before another node has a turn."""


class Search:
    """Improves an outcome. It can be run again, and goes on where it stopped."""

    def __init__(self, outcome: Outcome, budget: Budget) -> None:
        self._outcome, self._task = outcome, outcome.task
        task = outcome.task
        self._root = _Node(outcome.bound, task.land, task.tiles_allowed, (), task.offered)
        self._numbers = itertools.count()
        self._heap: list[tuple[int, int, _Node]] = []
        self._push(_taking(self._root, task.required) if task.required else self._root)
        self._latest: tuple[_Node, Prover] | None = None
        self._slice = _FIRST_SLICE / 4
        warm_up(Site(replace(task, required=None), task.land, (), (), 0), budget)

    def run(self, budget: Budget) -> None:
        """Anneal and prove by turns, each turn longer than the last."""
        while self._is_open() and not budget.expired():
            self._anneal(min(self._slice, _LONGEST_ANNEALING), budget)
            turn = budget.share(at_most=self._slice / _ANNEALING_SHARE)
            while self._is_open() and not turn.expired():
                self._visit(heapq.heappop(self._heap)[2], budget)
            self._slice = min(2 * self._slice, _LONGEST_ANNEALING)

    def _is_open(self) -> bool:
        """Hand in the highest bound of any node, and say whether a better layout may exist."""
        self._outcome.limit(self._heap[0][2].bound if self._heap else NO_LAYOUT, "search")
        return not self._outcome.proved

    def _push(self, node: _Node) -> None:
        if node.bound > self._outcome.value:
            # Among equals the newest comes first, which leads down to real layouts.
            heapq.heappush(self._heap, (-node.bound, -next(self._numbers), node))

    def _visit(self, node: _Node, budget: Budget) -> None:
        outcome = self._outcome
        budget.charge(_SECONDS_PER_NODE)
        reach = tiles_in_reach(self._task, node.land, node.tiles_left, node.barred)
        prover = self._prover(node, reach, budget)
        if prover is None:
            return
        found = prover.descend(outcome.value, budget.share(at_most=node.seconds))
        if found:
            self._offer(found, node)
        node = replace(node, bound=prover.bound)
        if node.bound <= outcome.value:
            return
        if children := self._split(node, reach, found):
            for child in children:
                self._push(child)
        else:
            self._latest = replace(node, seconds=2 * node.seconds), prover
            self._push(self._latest[0])

    def _prover(self, node: _Node, reach: Reach, budget: Budget) -> Prover | None:
        """Only the latest prover is kept, as its table may be large."""
        if self._latest and self._latest[0] is node:
            return self._latest[1]
        self._latest = None
        site = self._site(node, reach)
        if site is None:
            return None
        prover = Prover(site)
        prover.price(self._outcome.value, budget)
        prover.bound = min(prover.bound, node.bound)
        return prover

    def _site(self, node: _Node, reach: Reach) -> Site | None:
        points = _points_left(self._task, node.taken)
        if points is None:
            return None
        affordable = [
            card
            for card in node.open_cards
            if _points_left(self._task, (*node.taken, card)) is not None
        ]
        return Site(self._task, loose_land(node.land, reach), node.taken, affordable, points)

    def _split(self, node: _Node, reach: Reach, found: Land | None) -> tuple[_Node, ...]:
        """Two nodes that share out this one's layouts, the likelier last; or none."""
        if found and self._task.puzzle.pay:
            laid = [card for card in _by_worth(found) if card in node.open_cards]
            promised = _points_left(self._task, node.taken)
            if _points_left(self._task, (*node.taken, *laid)) != promised:
                dearest = max(laid, key=lambda card: card.cost.tiles + card.food + card.energy)
                with_it = _taking(node, dearest)
                return replace(with_it, taken=node.taken), with_it
        tile = _next_tile(found, node.land, reach) if found else next(iter(reach), None)
        if tile is None:
            return ()
        with_it = replace(node, land=node.land.with_tile(tile), tiles_left=node.tiles_left - 1)
        return replace(node, barred=node.barred | {tile}), with_it

    def _offer(self, found: Land, node: _Node) -> None:
        """Offer a site's layout, if real tiles can be put under all its cards."""
        land = self._tiles_under(found, node)
        if found.without_landscape().cards.keys() <= land.terrain.keys():
            self._outcome.offer(land.laid_as(found))

    def _tiles_under(self, found: Land, node: _Node) -> Land:
        """The node's land with as many tiles as it may take, under the best of these cards."""
        land = node.land
        for left in range(node.tiles_left, 0, -1):
            tile = _next_tile(found, land, tiles_in_reach(self._task, land, left))
            if tile is None:
                break
            land = land.with_tile(tile)
        return land

    def _anneal(self, seconds: float, budget: Budget) -> None:
        """Anneal the loosest site, fix the tiles and cards that it favours, and anneal again."""
        task, node = self._task, self._root
        if node.tiles_left or task.puzzle.pay:
            seconds /= 2
            reach = tiles_in_reach(task, task.land, node.tiles_left)
            found = self._annealed(node, reach, seconds, budget)[0]
            self._offer(found, node)
            laid = [card for card in _by_worth(found) if card in node.open_cards]
            cards = _affordable(task, [*laid, *(c for c in node.open_cards if c not in laid)])
            node = replace(node, land=self._tiles_under(found, node), open_cards=cards)
        for land in self._annealed(node, {}, seconds, budget):
            self._outcome.offer(land)

    def _annealed(self, node: _Node, reach: Reach, seconds: float, budget: Budget) -> list[Land]:
        site = self._site(node, reach)
        assert site is not None, "a node that takes no card can always be paid for"
        seed = (budget.limit.seed << 20) + next(self._numbers)
        return annealed(site, min(seconds, budget.remaining() / 2), seed, budget)


def _taking(node: _Node, card: Card) -> _Node:
    others = tuple(other for other in node.open_cards if other != card)
    return replace(node, taken=(*node.taken, card), open_cards=others)


def _points_left(task: Task, cards: Sequence[Card]) -> int | None:
    """What the goods score after paying for these cards, or None if they fall short."""
    if not task.puzzle.pay:
        return goods_points(task.goods)
    payments = best_payments(task.goods, cards)
    left = None if payments is None else goods_after(task.goods, sum(payments.values(), NOTHING))
    return None if left is None else goods_points(left)


def _affordable(task: Task, cards: Iterable[Card]) -> tuple[Card, ...]:
    """As many of the cards as can be paid for, the first ones first."""
    kept: tuple[Card, ...] = ()
    for card in cards:
        if _points_left(task, (*kept, card)) is not None:
            kept += (card,)
    return kept


def _worth_at(land: Land, space: Space) -> int:
    """Roughly what the land would lose without the card on this space."""
    card = land.cards[space]
    beside = land.neighbours(space)
    weight = sum(at in land.cards and land.cards[at].is_settlement for at in (space, *beside))
    around = sum(dwelling_value(land, at) for at in beside) if card.is_settlement else 0
    return card.economic + card.dwelling * weight + around


def _by_worth(land: Land) -> list[Card]:
    return [land.cards[at] for at in sorted(land.cards, key=lambda at: -_worth_at(land, at))]


def _next_tile(found: Land, land: Land, reach: Reach) -> Tile | None:
    """The tile to add now towards the cards that lie off the land, or None if none is in reach."""
    worth = {
        at: max(1, _worth_at(found, at))
        for at, card in found.cards.items()
        if at not in land.terrain and not card.is_landscape
    }

    def holds(tile: Tile) -> int:
        terrain = tile.terrain
        return sum(
            2 * worth[at] if terrain[at] in found.cards[at].terrains else worth[at]
            for at in terrain.keys() & worth.keys()
        )

    best = max(reach, key=holds, default=None)
    return reach[best] if best and holds(best) else None
