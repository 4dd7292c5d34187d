import random
from functools import reduce

import pytest

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.histories.orders import Orders
from hortus.games.leaves.layout import START, Layout, corners
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile
from support.leaves_pictures import crowded_garden, every_history, marked_pieces


def pairs(kin):
    return sum(corner in kin for space in kin for corner in corners(space))


def check_against_brute_force(final):
    """Returns the outcomes found."""
    cards, rules = final.cards, final.rules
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
    return list(endings)


@pytest.mark.parametrize("rules", ["table", "bga"])
@pytest.mark.parametrize(
    ("kind", "tiles", "kin"),
    [("mushroom", GARDEN_TILES[:30], "mushrooms"), ("puddle", GARDEN_TILES[30:], "puddles")],
)
def test_gardens_crowded_with_pairs_match_brute_force(kind, tiles, kin, rules):
    start = Garden.begin(START_TILES[0], Cards("flirty", "collector", "friendly"), rules)
    final, _ = crowded_garden(random.Random(0), start, 6, lambda g: pairs(getattr(g, kin)), tiles)
    assert len({outcome.counts[kind] for outcome in check_against_brute_force(final)}) > 1


def invented_garden(rng, cards, rules, terrains, size=8):
    """Tiles of few terrains, as the box has none, make the order matter in a small garden."""
    layout = Layout({START: rng.choice(START_TILES)})
    while len(layout.tiles) < size:
        at = rng.choice([(x, y) for x, y in layout.openings() if 0 <= x < 3 and -1 <= y < 2])
        layout = layout.with_tile(at, Tile(*rng.choices(terrains.split(), k=4)))
    return Garden(cards, rules, layout, 0, {})


@pytest.mark.parametrize(
    ("cards", "rules", "terrains", "varying"),
    [
        ("thoughtful loner skipper", "table", "P P P P P* W", "leaf"),
        ("thoughtful loner skipper", "bga", "P P P P P* W", "leaf"),
        ("flirty loner shy", "table", "P Y O V G G* W", "leaf"),
        ("restless host shy", "table", "P P P* O", "leaf mushroom bees"),
        ("runner host shy", "table", "P P P P* O", "leaf"),
        ("restless explorer shy", "table", "P O* W", "mushroom"),
        ("restless loner diver", "table", "P W W O*", "puddle"),
    ],
)
def test_invented_gardens_match_brute_force(cards, rules, terrains, varying):
    rng = random.Random(0)
    varied = set()
    for _ in range(8):
        found = check_against_brute_force(
            invented_garden(rng, Cards(*cards.split()), rules, terrains)
        )
        varied |= {name for name in COUNTS if len({outcome.counts[name] for outcome in found}) > 1}
    assert varied >= set(varying.split())
