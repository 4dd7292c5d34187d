import random
from dataclasses import replace

import pytest

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.leaves.proof.cpsat import prove
from hortus.solver.limits import Budget, Limit
from support.leaves import brute_force, random_task, recorded_puzzle
from support.leaves_models import EACH_CARD, crowded_line, gardens_along
from support.shared import records

WHOLE_BOX = Task(Garden.begin(START_TILES[0], EACH_CARD[2]), GARDEN_TILES, 12)


def effort(amount=30_000, workers=1, on_progress=None):
    return Budget(Limit(effort=amount, workers=workers), on_progress=on_progress)


def assert_proves(task, best, workers=1):
    proof = prove(task, effort(workers=workers))
    assert task.value(proof.line) == proof.bound == best


@pytest.mark.parametrize("cards", EACH_CARD, ids=lambda cards: cards.leaf)
def test_two_tiles_against_brute_force(cards):
    task = random_task(cards.leaf, moves=1, place=2, cards=cards)
    task = replace(task, fixed=True, objective="total")
    assert_proves(task, brute_force(task))


def test_one_tile_of_several_with_two_workers():
    task = random_task(3, moves=8, place=1, spare=3)
    assert_proves(task, brute_force(task), workers=2)


@pytest.mark.parametrize(("rules", "best"), [("table", 2), ("bga", 1)])
def test_a_square_that_bga_loses_does_not_stay_in_the_bound(rules, best):
    # At 1,0 the pink domino finishes a block of four by two. BGA pays one square a move.
    start = Garden.begin(read_tile("WO/YP*"), Cards("thoughtful", "host", "shy"), rules)
    moves = ["WP/YY 0,1", "PP/WO 1,1", "PW/GG 2,1", "OO/PW 2,0"]
    garden = gardens_along(start, map(read_move, moves))[-1]
    assert_proves(Task(garden, (read_tile("G*Y/PP"),), 1, objective="dwellers"), best)


def test_the_recorded_puzzles_of_two_tiles():
    for record in records("leaves/puzzles.jsonl"):
        if record["id"] in ("two-1", "two-4", "two-6", "two-9"):
            assert_proves(pose(recorded_puzzle(record)).task, record["best"])


def test_nothing_to_lay():
    task = random_task(0, moves=5, place=0)
    assert_proves(task, task.garden.value(task.objective))


@pytest.mark.parametrize("amount", [1, 200])
def test_a_small_budget_still_gives_a_legal_line_in_full(amount):
    proof = prove(WHOLE_BOX, effort(amount))
    assert WHOLE_BOX.value(proof.line) < proof.bound
    gardens = gardens_along(WHOLE_BOX.garden, proof.line)
    assert proof.line == tuple(map(Garden.in_full, gardens, proof.line))


def test_a_known_line_is_kept_and_progress_is_reported():
    start, line = crowded_line(random.Random(0), Cards(), "table", 12)
    task = Task(start, tuple(face(move.tile) for move in line), 12, fixed=True)
    lines, bounds = [], []
    proof = prove(task, effort(300), line, lines.append, bounds.append)
    assert task.value(lines[0]) == task.value(line) <= task.value(proof.line)
    assert (max(map(task.value, lines)), bounds[-1]) == (task.value(proof.line), proof.bound)


def test_an_effort_repeats():
    task = random_task(2, moves=6, place=4, spare=2)
    assert prove(task, effort(150)) == prove(task, effort(150))
