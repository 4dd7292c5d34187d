"""`generate`: a well-played garden, and tiles for which the greedy answer is wrong."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from hortus.games.errors import InputError
from hortus.games.leaves.cards import DWELLERS, KIND_OF, Cards, Kind, cards_named
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.games.words import reading
from hortus.languages import Phrase, noun, tr
from hortus.solver.leaves.solution import LeavesSolution
from hortus.solver.leaves.solve import solve
from hortus.solver.limits import Budget

T = TypeVar("T")

MOST_TILES = 5
"""More may not be proved in the default time."""
_TWO_OF_A_KIND = {
    "leaf": Phrase("{first} and {second} are both leaf cards, and a game has one"),
    "mushroom": Phrase("{first} and {second} are both mushroom cards, and a game has one"),
    "puddle": Phrase("{first} and {second} are both puddle cards, and a game has one"),
}


def generate(
    size: int, cards: Sequence[str], budget: Budget, on_puzzle: Callable[[LeavesPosition], None]
) -> LeavesSolution:
    if size > MOST_TILES:
        raise InputError(tr("a generated puzzle has at most {most} tiles", most=MOST_TILES), "size")
    rng, wanted = random.Random(budget.limit.seed), _by_kind(cards)
    while True:
        position, task = _draw(size, wanted, rng, budget)
        on_puzzle(position)
        solution = solve(position, budget)
        if budget.interrupted:
            return solution
        if solution.status != "optimal":
            raise InputError(tr("the limit ran out before a puzzle was proved; allow more time"))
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


def _by_kind(texts: Sequence[str]) -> dict[Kind, str]:
    wanted: dict[Kind, str] = {}
    with reading("cards"):
        for card in cards_named(texts):
            if card not in KIND_OF:
                raise InputError(
                    tr("{card} is no dweller card, and scores nothing in a puzzle", card=noun(card))
                )
            if other := wanted.get(kind := KIND_OF[card]):
                raise InputError(_TWO_OF_A_KIND[kind](first=noun(other), second=noun(card)))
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
        title=f"{size} tile{'s' * (size > 1)} to lay",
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
