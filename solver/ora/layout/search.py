"""The search engine: best-first branch and bound over added tiles and paid cards.

A node's site has every tile in reach at once, and lets each open card be laid as if paid for.
Where its best layout leans on that, the node splits on one tile or one card.
"""

import heapq
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.goods import NOTHING
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.pricing import best_payments, goods_after
from hortus.games.ora.puzzle import Task
from hortus.games.ora.scoring import dwelling_value, goods_points, score_land
from hortus.models.ora.counting.reach import Reach, loose_land, tiles_in_reach
from hortus.solver.limits import Budget
from hortus.solver.ora.layout.incumbent import NO_LAYOUT, Incumbent
from hortus.solver.ora.layout.site import Site
from hortus.solver.ora.layout.site_solver import Choices, SiteSolver, annealed, warm_up

_FIRST_SLICE = 0.02
_LONGEST_SLICE = 1.0
_SECONDS_PER_NODE = 0.01
_WORTH_PROBING = 0.1
_MOST_MEMORY = 400 * 10**6


@dataclass(frozen=True, eq=False)
class _Node:
    bound: int
    land: Land
    tiles_left: int
    taken: tuple[Card, ...]
    open_cards: tuple[Card, ...]
    barred: frozenset[Tile] = frozenset()
    choices: Choices = ()
    seconds: float = _FIRST_SLICE
    """How long to try it before another node has a turn."""


class Search:
    """Improves the incumbent. It can be run again, and goes on where it stopped."""

    def __init__(self, incumbent: Incumbent, budget: Budget) -> None:
        self._incumbent, self._task = incumbent, incumbent.task
        task = incumbent.task
        self._root = _Node(incumbent.bound, task.land, task.tiles_allowed, (), task.offered)
        self._numbers = itertools.count()
        self._heap: list[tuple[int, int, _Node]] = []
        set_cards = (card for card in task.compulsory if card in task.offered)
        self._push(reduce(_taking, set_cards, self._root))
        self._solvers: dict[_Node, SiteSolver] = {}
        self._slice = _FIRST_SLICE / 4
        self._fruitless = 0
        warm_up(Site(replace(task, required=None), task.land, (), (), 0), budget)

    def run(self, budget: Budget) -> None:
        """Anneal and prove by turns, each longer than the last. Idle annealing gets less time."""
        while self._is_open() and not budget.expired():
            value = self._incumbent.value
            self._anneal(self._slice, budget)
            self._fruitless = 0 if self._incumbent.value > value else min(self._fruitless + 1, 6)
            turn = budget.share(at_most=self._slice * (2 + self._fruitless))
            while self._is_open() and not turn.expired():
                self._visit(heapq.heappop(self._heap)[2], budget)
            self._slice = min(2 * self._slice, _LONGEST_SLICE)

    def _is_open(self) -> bool:
        """Hand in the highest bound of any node, and say whether a better layout may exist."""
        self._incumbent.limit(self._heap[0][2].bound if self._heap else NO_LAYOUT, "search")
        return not self._incumbent.proved

    def _push(self, node: _Node) -> None:
        if node.bound > self._incumbent.value:
            # Among equals the newest comes first, which leads down to real layouts.
            heapq.heappush(self._heap, (-node.bound, -next(self._numbers), node))

    def _visit(self, node: _Node, budget: Budget) -> None:
        incumbent = self._incumbent
        budget.charge(_SECONDS_PER_NODE)
        reach = tiles_in_reach(self._task, node.land, node.tiles_left, node.barred)
        solver = self._solvers.pop(node, None) or self._solver(node, reach, budget)
        if solver is None:
            return
        found = solver.descend(incumbent.value, budget.share(at_most=node.seconds))
        is_loose = reach or (self._task.puzzle.pay and node.open_cards)
        if not found and is_loose and solver.bound > incumbent.value:
            found = self._annealed(solver.site, _FIRST_SLICE / 2, budget)[0]
        if found:
            self._offer(found, node)
        node = replace(node, bound=solver.bound, choices=solver.choices)
        if node.bound <= incumbent.value:
            return
        if children := self._split(node, reach, found):
            for child in children:
                self._push(child)
        else:
            self._set_aside(replace(node, seconds=min(2 * node.seconds, _LONGEST_SLICE)), solver)

    def _set_aside(self, node: _Node, solver: SiteSolver) -> None:
        """Keep an unfinished node, and its solver for as long as there is room."""
        self._push(node)
        while sum(kept.memory for kept in self._solvers.values()) > _MOST_MEMORY:
            del self._solvers[next(iter(self._solvers))]
        if solver.is_priced:
            self._solvers[node] = solver

    def _solver(self, node: _Node, reach: Reach, budget: Budget) -> SiteSolver | None:
        site = self._site(node, reach)
        if site is None:
            return None
        solver = SiteSolver(site)
        solver.price(self._incumbent.value, budget, node.choices)
        solver.bound = min(solver.bound, node.bound)
        return solver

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
        tile = (found and _next_tile(found, node.land, reach)) or next(iter(reach), None)
        if tile is None:
            return ()
        with_it = replace(node, land=node.land.with_tile(tile), tiles_left=node.tiles_left - 1)
        return replace(node, barred=node.barred | {tile}), with_it

    def _offer(self, found: Land, node: _Node) -> None:
        """Offer a site's layout, if real tiles can be put under all its cards."""
        land = self._tiles_under(found, node)
        if found.without_landscape().cards.keys() <= land.terrain.keys():
            self._incumbent.offer(land.laid_as(found))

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
        """Anneal the loosest site. Then fix the tiles and cards that it favours, and solve that."""
        task, root = self._task, self._root
        site = self._site(root, tiles_in_reach(task, task.land, root.tiles_left))
        assert site is not None, "a node that takes no card can always be paid for"
        is_loose = root.tiles_left or task.puzzle.pay
        lands = self._annealed(site, seconds / 3 if is_loose else seconds, budget)
        for land in lands:
            self._offer(land, root)
        if is_loose:
            liked = [card for card in _by_worth(lands[0]) if card in root.open_cards]
            cards = _affordable(task, dict.fromkeys((*liked, *root.open_cards)))
            site = Site(
                task, self._tiles_under(lands[0], root), (), cards, goods_points(task.goods)
            )
            for land in self._annealed(site, seconds / 3, budget):
                self._incumbent.offer(land)
            if seconds > _WORTH_PROBING:
                self._probe(site, budget.share(at_most=seconds))

    def _probe(self, site: Site, budget: Budget) -> None:
        """Look for a better layout on one site, whose bound says nothing of the others."""
        solver, floor = SiteSolver(site), self._incumbent.value
        solver.price(floor, budget)
        while found := solver.descend(floor, budget):
            self._incumbent.offer(found)
            floor = score_land(found, self._task.goods).total

    def _annealed(self, site: Site, seconds: float, budget: Budget) -> list[Land]:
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
    """The tile to add now towards the cards that lie off the land, or None if none is in reach.

    A card that goes on plains would earn its economic value anywhere, so that does not count.
    """
    worth = {
        at: max(1, _worth_at(found, at) - card.economic * (Terrain.PLAINS in card.terrains))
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
