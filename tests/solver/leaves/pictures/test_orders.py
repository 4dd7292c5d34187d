import random
from functools import reduce

import pytest

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import START, corners
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.leaves.pictures.orders import Orders
from support.leaves_pictures import crowded_garden, every_history, marked_pieces


def squares(letters):
    return lambda layout: len(list(layout.squares(lambda found: len(found) == letters)))


def pairs(kin):
    return sum(corner in kin for space in kin for corner in corners(space))


def mushrooms_in_line(layout):
    return sum(a[0] == b[0] or a[1] == b[1] for a in layout.mushrooms for b in layout.mushrooms)


def zones(layout):
    return sum(len(zone) ** 2 for zone in layout.zones)


def mushroom_zones(layout):
    return sum(len(zone & layout.mushrooms) ** 2 for zone in layout.zones)


PINK = [tile for tile in GARDEN_TILES if "P" in str(tile)]
PINK_MAIN = [tile for tile in GARDEN_TILES if tile.bottom_left == "P"]
PINK_MUSHROOMS = [tile for tile in GARDEN_TILES if "P*" in tile or "O*" in tile]
MUSHROOMS, PUDDLES = GARDEN_TILES[:30], GARDEN_TILES[30:]

# Cards, the tiles to use, and what to crowd the garden with so that the order matters.
CROWDS = [
    (Cards("thoughtful", "loner", "shy"), PINK_MAIN, lambda g: 30 * squares(1)(g) + zones(g)),
    (Cards("flirty", "loner", "skipper"), GARDEN_TILES, squares(4)),
    (Cards("restless", "host", "diver"), PINK, zones),
    (Cards("runner", "host", "diver"), PINK_MAIN, zones),
    (Cards("runner", "host", "skipper"), PINK_MUSHROOMS, mushroom_zones),
    (Cards("flirty", "explorer", "shy"), MUSHROOMS, mushrooms_in_line),
    (Cards("thoughtful", "collector", "diver"), MUSHROOMS, lambda g: pairs(g.mushrooms)),
    (Cards("flirty", "host", "friendly"), PUDDLES, lambda g: pairs(g.puddles)),
    (Cards("restless", "loner", "diver"), PUDDLES, lambda g: -len(g.puddle_groups)),
]


def check_against_brute_force(seed, crowd, rules, moves):
    cards, tiles, worth = crowd
    rng = random.Random(seed)
    start = Garden.begin(rng.choice(START_TILES), cards, rules)
    final, _ = crowded_garden(rng, start, moves, worth, tiles)
    true = {
        (*garden.counts.values(), peak, tuple(map(frozenset, marked_pieces(garden))))
        for garden, peak in every_history(final)
    }

    placed = Orders(final.layout, cards, rules, placed=True, timed=True)
    assert true == {
        (*outcome, tuple(map(frozenset, marked_pieces(garden))))
        for garden, found in placed.endings()
        for outcome in found
    }

    quick = Orders(final.layout, cards, rules)
    endings = {outcome: end for _, found in quick.endings() for outcome, end in found.items()}
    assert {outcome[:5] for outcome in endings} == {history[:5] for history in true}
    for outcome, ending in endings.items():
        begun = Garden.begin(final.layout.tiles[START], cards, rules)
        garden = reduce(Garden.after, quick.moves(ending), begun)
        assert (garden.layout, garden.counts) == (final.layout, outcome.counts)


@pytest.mark.parametrize("rules", ["table", "bga"])
@pytest.mark.parametrize("crowd", CROWDS, ids=lambda crowd: "-".join(crowd[0].names))
def test_counts_pieces_and_peaks_are_those_of_brute_force(crowd, rules):
    for seed in range(2):
        check_against_brute_force(seed, crowd, rules, moves=6)
