"""The models that prove the ceilings of the records allow every garden that can be laid."""

import random
import sys

import pytest

import hortus
from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.replay import replay
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.limits import Budget, Limit
from support.leaves_models import gardens_along
from support.scripts import CHECKOUT

sys.path.append(str(CHECKOUT))
from benchmarks.leaves_hands import hands
from benchmarks.leaves_tilings import SETTINGS, Tiling


def record(name):
    (garden,) = replay(hortus.load(f"leaves-record-{name}"))[0].gardens
    return garden


def complete_garden(seed):
    rng = random.Random(seed)
    start = Garden.begin(rng.choice(START_TILES), Cards())
    task = Task(start, tuple(rng.sample(GARDEN_TILES, 30)), 12, objective="hummingbirds")
    found = best_line(task, Budget(Limit(effort=100, workers=1, engine="search")))
    return gardens_along(start, found.line)[-1]


def pinned(garden):
    tiles = garden.layout.tiles
    tiling = Tiling(tuple(map(face, tiles.values())), tuple(tiles))
    tiling.model.add_bool_and(tiling.lies[laid] for laid in tiles.items())
    return tiling


@pytest.mark.parametrize("setting", SETTINGS, ids=("first", "second"))
def test_the_tiling_gives_the_record_garden_its_points(setting):
    garden = record("total")
    points = garden.value() - garden.counts["hummingbirds"]
    assert pinned(garden).reaches(points, setting)
    assert not pinned(garden).reaches(points + 2, setting), "counting grants it one more host"


@pytest.mark.parametrize("seed", [1, 2])
def test_the_tiling_allows_other_gardens_of_complete_tiles(seed):
    garden = complete_garden(seed)
    assert garden.counts["hummingbirds"] >= 23, "which takes thirteen complete tiles"
    assert pinned(garden).reaches(garden.value() - garden.counts["hummingbirds"], SETTINGS[0])


def test_the_count_of_patches_lists_the_hand_with_the_most_bees_and_none_for_more():
    garden = record("bees")
    start, *hand = map(face, garden.layout.tiles.values())
    assert set(hand) in map(set, hands(start, 44, dwellers=False))
    assert not hands(start, 45, dwellers=False)
