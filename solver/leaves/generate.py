"""`generate`: a well-played garden, and tiles for which the greedy answer is wrong."""

import random

from hortus.games.errors import InputError
from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile
from hortus.games.words import counted
from hortus.solver.leaves.solve import LeavesSolution, solve
from hortus.solver.limits import Budget

MOST_TILES = 5
"""More may not be proved in the default time."""


def generate(size: int, budget: Budget) -> tuple[LeavesPosition, LeavesSolution]:
    if size > MOST_TILES:
        raise InputError(f"a generated puzzle has at most {MOST_TILES} tiles", "size")
    rng = random.Random(budget.limit.seed)
    while True:
        position, task = _draw(size, rng)
        solution = solve(position, budget)
        if solution.status != "optimal":
            raise InputError("the limit ran out before a puzzle was proved; allow more time")
        if size == 1 or greedy_value(task) < (solution.value or 0):
            return position, solution


def greedy_value(task: Task) -> int:
    """The value of always taking the most points now; of equal moves, the first."""
    garden, tiles = task.garden, list(task.tiles)
    for _ in range(task.place):
        offered = tiles[:1] if task.fixed else tiles
        ways = ((tile, after) for tile in offered for _, after in garden.legal_moves(tile))
        tile, garden = max(ways, key=lambda way: way[1].value(task.objective))
        tiles.remove(tile)
    return garden.value(task.objective)


def _draw(size: int, rng: random.Random) -> tuple[LeavesPosition, Task]:
    leaf, mushroom, puddle = map(rng.choice, DWELLERS.values())
    cards, start = Cards(leaf, mushroom, puddle), rng.choice(START_TILES)
    tiles = rng.sample(GARDEN_TILES, rng.randint(size + 3, ROUNDS))
    garden, moves = Garden.begin(start, cards), []
    for tile in tiles[size:]:
        move, garden = _good_move(garden, tile, rng)
        moves.append(move)
    position = LeavesPosition(
        title=f"{counted(size, 'tile')} to lay",
        players=(Player(name="1", start=start, moves=tuple(moves)),),
        cards=cards,
        puzzle=Puzzle(tiles=tuple(tiles[:size])),
    )
    return position, Task(garden, tuple(tiles[:size]), size)


def _good_move(garden: Garden, tile: Tile, rng: random.Random) -> tuple[Move, Garden]:
    return max(garden.legal_moves(tile), key=lambda way: way[1].value() + 2 * rng.random())
