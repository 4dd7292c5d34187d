"""`generate`: a well-played garden, and tiles for which the greedy answer is wrong."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS, DWELLERS, KIND_OF, Cards, Kind
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.games.words import counted, reading
from hortus.solver.leaves.solve import LeavesSolution, solve
from hortus.solver.limits import Budget

T = TypeVar("T")

MOST_TILES = 5
"""More may not be proved in the default time."""


def generate(
    size: int, cards: Sequence[str], budget: Budget, on_puzzle: Callable[[LeavesPosition], None]
) -> LeavesSolution:
    if size > MOST_TILES:
        raise InputError(f"a generated puzzle has at most {MOST_TILES} tiles", "size")
    rng, wanted = random.Random(budget.limit.seed), _by_kind(cards)
    while True:
        position, task = _draw(size, wanted, rng, budget)
        on_puzzle(position)
        solution = solve(position, budget)
        if budget.interrupted:
            return solution
        if solution.status != "optimal":
            raise InputError("the limit ran out before a puzzle was proved; allow more time")
        if size == 1 or greedy_value(task, lambda: budget.interrupted) < (solution.value or 0):
            return solution


def greedy_value(task: Task, should_stop: Callable[[], bool] = lambda: False) -> int:
    """The value of always taking the most points now; of equal moves, the first."""
    garden, tiles = task.garden, list(task.tiles)
    for _ in range(task.place):
        offered = tiles[:1] if task.fixed else tiles
        ways = ((tile, after) for tile in offered for _, after in garden.legal_moves(tile))
        tile, garden = max(_until(should_stop, ways), key=lambda way: way[1].value(task.objective))
        tiles.remove(tile)
    return garden.value(task.objective)


def _by_kind(words: Sequence[str]) -> dict[Kind, str]:
    wanted: dict[Kind, str] = {}
    with reading("cards"):
        for card in map(CARDS.read, words):
            if card not in KIND_OF:
                raise InputError(f"{card} is no dweller card, and scores nothing in a puzzle")
            if other := wanted.get(kind := KIND_OF[card]):
                raise InputError(f"{other} and {card} are both {kind} cards, and a game has one")
            wanted[kind] = card
    return wanted


def _draw(
    size: int, wanted: Mapping[Kind, str], rng: random.Random, budget: Budget
) -> tuple[LeavesPosition, Task]:
    leaf, mushroom, puddle = (wanted.get(kind, rng.choice(own)) for kind, own in DWELLERS.items())
    cards, start = Cards(leaf, mushroom, puddle), rng.choice(START_TILES)
    tiles = rng.sample(GARDEN_TILES, rng.randint(size + 3, ROUNDS))
    garden, moves = Garden.begin(start, cards), []
    for tile in tiles[size:]:
        ways = _until(lambda: budget.interrupted, garden.legal_moves(tile))
        move, garden = max(ways, key=lambda way: way[1].value() + 2 * rng.random())
        moves.append(move)
    position = LeavesPosition(
        title=f"{counted(size, 'tile')} to lay",
        players=(Player(name="1", start=start, moves=tuple(moves)),),
        cards=cards,
        puzzle=Puzzle(tiles=tuple(tiles[:size])),
    )
    return position, Task(garden, tuple(tiles[:size]), size)


def _until(should_stop: Callable[[], bool], ways: Iterable[T]) -> Iterator[T]:
    """At least the first."""
    for way in ways:
        yield way
        if should_stop():
            return
