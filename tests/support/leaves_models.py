"""Lines that are rich in points, to test models and ceilings of Under the Leaves against."""

from itertools import accumulate, combinations

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import OBJECTIVES, Garden
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face
from support.leaves import random_move, unused_tiles

EACH_CARD = [Cards(*cards) for cards in zip(*DWELLERS.values(), strict=True)]
"""Four card sets that hold all twelve cards."""


def crowded_line(rng, cards, rules, moves):
    """A start and its moves, from tiles that share two colours, so that zones meet and merge."""
    colours = rng.sample("PYOVG", 2)
    tiles = sorted(GARDEN_TILES, key=lambda t: 3 * rng.random() - sum(s[0] in colours for s in t))
    start = garden = Garden.begin(rng.choice(START_TILES), cards, rules)
    line = []
    for tile in tiles[:moves]:
        move, garden = random_move(rng, garden, tile, tries=12)
        line.append(move)
    return start, line


def gardens_along(start, line):
    return list(accumulate(line, Garden.after, initial=start))


def stretches(rng, start, line):
    """Tasks that some moves of the line answer, each with those moves and the garden they leave."""
    gardens = gardens_along(start, line)
    for first, last in combinations(range(len(gardens)), 2):
        tiles = [face(move.tile) for move in line[first:last]]
        others = [tile for tile in unused_tiles(gardens[first]) if tile not in tiles]
        tiles += rng.sample(others, rng.choice([0, 0, 0, 1, len(others)]))
        objective = rng.choice(["total", *OBJECTIVES])
        task = Task(gardens[first], tuple(tiles), last - first, objective=objective)
        yield task, line[first:last], gardens[last]
