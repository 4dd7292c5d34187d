"""No line beats a ceiling, and the ceilings are as low as the docs say."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest

from hortus.games.leaves.cards import Cards, read_cards
from hortus.games.leaves.garden import COUNTS, OBJECTIVES, Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face
from hortus.solver.leaves.proof.ceilings import counting_ceiling, tight_ceiling
from hortus.solver.limits import Budget, Limit
from support.leaves import brute_force, random_cards, random_task
from support.leaves_models import EACH_CARD, crowded_line, gardens_along, stretches
from support.shared import records

EMPTY = Garden.begin(START_TILES[0], Cards())


def effort(amount=20_000):
    return Budget(Limit(effort=amount, workers=1))


def assert_holds(ceiling, task, final):
    assert final.value(task.objective) <= ceiling.value
    assert all(final.counts[name] <= ceiling.counts[name] for name in COUNTS)
    assert final.layout.largest_zone <= ceiling.largest_zone


@pytest.mark.parametrize("rules", ["table", "bga"])
@pytest.mark.parametrize("cards", EACH_CARD, ids=lambda cards: cards.leaf)
def test_no_stretch_of_a_crowded_game_beats_the_count(cards, rules):
    rng = random.Random(f"{cards} {rules}")
    for task, _, final in stretches(rng, *crowded_line(rng, cards, rules, 12)):
        assert_holds(counting_ceiling(task), task, final)


def test_no_recorded_game_beats_the_count():
    for game in records("leaves/games.jsonl.gz")[::47]:
        seat = game["players"][0]
        start = Garden.begin(read_tile(seat["start"]), read_cards(game["cards"]), "bga")
        line = list(map(read_move, seat["moves"]))
        gardens = gardens_along(start, line)
        for made, garden in enumerate(gardens):
            task = Task(garden, tuple(face(move.tile) for move in line[made:]), 12 - made)
            assert_holds(counting_ceiling(task), task, gardens[-1])


@pytest.mark.parametrize("seed", range(6))
def test_small_tasks_are_bounded_exactly(seed):
    task = random_task(seed, moves=6, place=1, spare=1)
    counted, tight = counting_ceiling(task), tight_ceiling(task, effort())
    assert tight.value == brute_force(task) <= counted.value
    assert all(tight.counts[name] <= counted.counts[name] for name in COUNTS)


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_with_nothing_to_lay_the_ceiling_is_the_garden(objective):
    task = replace(random_task(1, moves=9, place=0, spare=3), objective=objective)
    for ceiling in (counting_ceiling(task), tight_ceiling(task, effort())):
        assert ceiling.value == task.garden.value(objective)
        assert ceiling.counts == task.garden.counts
        assert ceiling.largest_zone == task.garden.layout.largest_zone


def test_bees_are_triangular_in_the_zones_of_a_colour():
    # Pink has three dominoes and the start tile's space, so two zones: 1 + 2 bees.
    # The other colours have two spaces at most.
    tiles = tuple(map(read_tile, ["WO/PP", "WG/PP", "WY/PP"]))
    ceiling = counting_ceiling(Task(EMPTY, tiles, 3, objective="bees"))
    assert ceiling.value == 3
    assert ceiling.limits[0] == (
        "Bees: 0 now, at most 3; a new zone takes three spaces on two tiles, "
        "which allows 2 pink at most."
    )


def test_the_whole_box():
    task = Task(EMPTY, GARDEN_TILES, 12, objective="bees")
    assert counting_ceiling(task).counts["hummingbirds"] == 24
    assert tight_ceiling(task, effort()).value == 44


def test_a_spent_budget_gives_the_count():
    task, budget = Task(EMPTY, GARDEN_TILES, 12), effort()
    budget.stop()
    assert tight_ceiling(task, budget) == counting_ceiling(task)


@pytest.mark.parametrize("amount", [1, 10, 100])
def test_a_search_cut_short_gives_no_false_ceiling(amount):
    rng = random.Random(amount)
    start, line = crowded_line(rng, random_cards(rng), "table", 12)
    gardens = gardens_along(start, line)
    task = Task(gardens[7], tuple(face(move.tile) for move in line[7:]), 5)
    assert_holds(tight_ceiling(task, effort(amount)), task, gardens[-1])


def test_counting_loads_no_solver():
    code = "import sys, hortus.solver.leaves.proof.ceilings; sys.exit('ortools' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
