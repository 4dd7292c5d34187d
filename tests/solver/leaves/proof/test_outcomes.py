from collections import Counter
from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import winners
from hortus.solver.leaves.histories.standing import Spread, standing_of
from hortus.solver.leaves.proof.ceilings import ceiling_of_full
from hortus.solver.leaves.proof.outcomes import outcomes_under
from support.leaves import midgame, recorded_position
from support.shared import records

QUICK = {"effort": 20, "workers": 1, "engine": "search"}


def outcomes(position):
    return [player.outcome for player in hortus.bound(position, **QUICK).players]


def endings(garden, tiles):
    """Each different way to finish a garden with one of the tiles, and the tile."""
    ways = ((tile, full) for tile in tiles for _, full in garden.legal_moves(tile))
    return {(t, *g.counts.values(), g.layout.largest_zone): (t, g) for t, g in ways}.values()


def by_brute_force(tables):
    wins = Counter(seat for table in tables for seat in winners(table.parts()))
    words = {0: "eliminated", len(tables): "clinched"}
    return [words.get(wins[seat], "open") for seat in range(len(tables[0].gardens))]


def test_before_the_last_move_every_outcome_is_exact():
    seen = set()
    for seed in range(8):
        players = 2 + seed % 2
        position = midgame(seed, 12 * players - 1, players)
        table, supply = replay(position)
        ways = endings(table.gardens[-1], supply.market)
        truth = by_brute_force([table.with_garden(players - 1, full) for _, full in ways])
        assert outcomes(position) == truth
        seen.update(truth)
    assert seen == {"clinched", "eliminated", "open"}


def test_two_moves_from_the_end_no_continuation_contradicts_an_outcome():
    proved = 0
    for seed in range(2):
        position = midgame(seed, 34, 3)
        table, supply = replay(position)
        lasts = endings(table.gardens[2], supply.in_no_garden)
        tables = [
            table.with_garden(1, first).with_garden(2, last)
            for taken, first in endings(table.gardens[1], supply.market)
            for tile, last in lasts
            if tile != taken
        ]
        for outcome, truth in zip(outcomes(position), by_brute_force(tables), strict=True):
            assert outcome in ("open", truth)
            proved += outcome != "open"
    assert proved


def test_no_recorded_game_contradicts_an_outcome():
    proved = 0
    for game in records("leaves/games.jsonl.gz")[::120]:
        whole = recorded_position(game)
        won, moves = hortus.score(whole).winners, 12 * len(whole.players)
        for left in (0, 1, 3):
            for name, outcome in zip(whole.names, outcomes(whole.at(moves - left)), strict=True):
                assert outcome != ("eliminated" if name in won else "clinched")
                assert left or outcome != "open"
                proved += left and outcome != "open"
    assert proved


def level_standing(**second):
    """Two full gardens with the same total, and the second's counts changed by so much."""
    standing = standing_of(midgame(1, 24, burly=False))
    garden = standing.table.gardens[0]
    counts = (garden.counts, {name: n + second.get(name, 0) for name, n in garden.counts.items()})
    table = replace(standing.table, gardens=(garden, garden))
    return replace(standing, table=table, fewest=counts, most=counts), [ceiling_of_full(garden)] * 2


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ({}, ["clinched", "clinched"]),
        ({"hummingbirds": 1, "bees": -1}, ["eliminated", "clinched"]),
        ({"hummingbirds": -1, "bees": 1}, ["clinched", "eliminated"]),
    ],
)
def test_a_tie_goes_to_hummingbirds_before_bees_or_is_shared(second, expected):
    assert outcomes_under(*level_standing(**second)) == expected


def test_a_picture_that_may_hold_a_point_more_keeps_its_rival_from_clinching():
    standing, ceilings = level_standing()
    doubtful = replace(standing, spreads=(standing.spreads[0], {"total": Spread(above=1)}))
    assert outcomes_under(doubtful, ceilings) == ["open", "clinched"]


def test_burly_in_doubt_leaves_a_level_game_open():
    standing, ceilings = level_standing()
    garden = standing.table.gardens[0]
    garden = replace(garden, cards=replace(garden.cards, burly=True))
    table = replace(standing.table, gardens=(garden, garden))
    for holders, expected in (({0, 1}, ["open", "open"]), ({1}, ["eliminated", "clinched"])):
        doubtful = replace(standing, table=table, burly_holders=frozenset(holders))
        assert outcomes_under(doubtful, ceilings) == expected
