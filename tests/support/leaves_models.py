"""Lines that are rich in points, to test models and ceilings of Under the Leaves against."""

from itertools import accumulate

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from support.leaves import random_move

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
