"""Whole gardens of Under the Leaves with every card: how far is the bound above the value?"""

import argparse
import random
import statistics
from collections.abc import Iterator
from itertools import product

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.leaves.proof.ceilings import counting_ceiling
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.limits import Budget, Limit


def card_sets() -> Iterator[Cards]:
    """Sixteen sets, in which any two cards of different kinds meet once."""
    leaves, mushrooms, puddles = DWELLERS.values()
    for row, column in product(range(4), repeat=2):
        yield Cards(leaves[(row + column) % 4], mushrooms[row], puddles[column])


def tasks(seed: int, box: bool) -> Iterator[Task]:
    """A fixed order earns less under the same ceiling, so it is the harder case."""
    rng = random.Random(seed)
    for cards in card_sets():
        garden = Garden.begin(rng.choice(START_TILES), cards)
        tiles = GARDEN_TILES if box else tuple(rng.sample(GARDEN_TILES, ROUNDS))
        yield Task(garden, tiles, ROUNDS, fixed=not box)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--box", action="store_true", help="any tiles, not twelve in an order")
    parser.add_argument("--effort", type=int, default=10_000, help="for each puzzle, on one core")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    print(f"{'cards':32} value  count  bound  ratio")
    ratios = []
    for task in tasks(options.seed, options.box):
        result = best_line(task, Budget(Limit(effort=options.effort, workers=1)))
        value, count, bound = result.value, counting_ceiling(task).value, result.ceiling.value
        ratios.append(bound / value)
        cards = " ".join(task.garden.cards.names)
        print(f"{cards:32} {value:5}  {count:5}  {bound:5}  {ratios[-1]:5.2f}", flush=True)
    print(f"bound / value: median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}")


if __name__ == "__main__":
    main()
