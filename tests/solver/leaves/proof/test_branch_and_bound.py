"""The branch and bound against searches that cut nothing."""

import random
from itertools import product

import numpy as np
import pytest

from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.codec.encoding import Line
from hortus.solver.leaves.proof.branch_and_bound import exhaust
from hortus.solver.limits import Budget, Limit
from support.leaves import brute_force, random_task

NO_CEILING = 1000
PINK_AND_YELLOW = [tile for tile in GARDEN_TILES if tile.bottom_left in "PY"]
PUDDLES = [tile for tile in GARDEN_TILES if "W" in tile]
MUSHROOMS = [tile for tile in GARDEN_TILES if "W" not in tile]


def search(task, openers=None, **limit):
    encoded = encoding.EncodedTask(task, openers)
    moves = encoded.any_line()
    budget = Budget(Limit(**{"workers": 1, "time": 600, **limit}))
    return exhaust(encoded, Line(encoded.value(moves), moves), NO_CEILING, budget)


def every_line(task, openers=None):
    """The optimum from the kernel's moves, which test_kernel compares with the plain rules."""

    def best(gardens, tiles, place, offered):
        faces = encoding.encode_faces(offered)
        if place == 1:
            gains = encoding.tile_gains(gardens, faces).max(axis=1)
            return (encoding.points_of(gardens) + gains).max()
        values = []
        for (tile, face), index in product(zip(offered, faces, strict=True), range(len(gardens))):
            after = encoding.gardens_after(
                gardens[index:], encoding.moves_of(gardens[index:], face)
            )
            rest = [other for other in tiles if other != tile]
            values.append(best(after, rest, place - 1, rest[:1] if task.fixed else rest))
        return max(values)

    first = openers or (task.tiles[:1] if task.fixed else task.tiles)
    return best(encoding.encode_garden(task.garden, task.objective), task.tiles, task.place, first)


def varied_task(seed, place, spare=0):
    """Every card comes up, in gardens made to be rich in its pieces."""
    rng = random.Random(seed)
    cards = Cards(
        *(cards[(seed + shift * (seed // 4)) % 4] for shift, cards in enumerate(DWELLERS.values()))
    )
    tiles = rng.choice([GARDEN_TILES, PINK_AND_YELLOW, PUDDLES, MUSHROOMS])
    return random_task(seed, rng.randint(3, 12 - place), place, spare, cards=cards, tiles=tiles)


@pytest.mark.parametrize("seed", range(3))
def test_two_tiles_match_the_plain_rules(seed):
    task = random_task(seed, 3, 2)
    assert search(task).line.value == brute_force(task)


@pytest.mark.parametrize(
    ("place", "spare", "seeds"), [(1, 2, 32), (2, 0, 64), (2, 2, 16), (3, 0, 16)]
)
def test_no_line_beats_a_proof(place, spare, seeds):
    for seed in range(seeds):
        task = varied_task(seed, place, spare)
        found = search(task)
        assert found.is_proved
        assert found.line.value == every_line(task), seed
        assert task.value(encoding.decode_line(task.garden, found.line.moves)) == found.line.value


def test_the_first_tile_can_be_held_to_the_market():
    values = []
    for seed in range(12):
        task = varied_task(seed, 2, 2)
        values.append((search(task, task.tiles[:1]).line.value, search(task).line.value))
        assert values[-1][0] == every_line(task, task.tiles[:1])
    assert any(held < free for held, free in values)


def test_workers_share_the_plans_and_miss_none():
    task = varied_task(5, 4)
    assert search(task, workers=3).line.value == search(task).line.value


def test_an_effort_stops_the_search_at_the_same_step():
    task = varied_task(1, 6)
    first, again = (search(task, time=None, effort=10) for _ in range(2))
    assert not first.is_proved
    assert first.steps == again.steps
    assert np.array_equal(first.line.moves, again.line.moves)
