"""The exact model allows no more and no less than the plain rules."""

import random

import pytest
from ortools.sat.python import cp_model

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import face, orientations
from hortus.models.leaves.puzzle import PuzzleModel
from support.leaves import random_garden, unused_tiles
from support.leaves_models import EACH_CARD, crowded_line, gardens_along
from support.leaves_pictures import COLLECTOR


def solutions(task, pinned=()):
    """Each line that the model allows, with the highest counts that it gives for it."""
    puzzle = PuzzleModel(task)
    for slot, move in zip(puzzle.slots, pinned, strict=False):
        turn = orientations(face(move.tile)).index(move.tile)
        puzzle.model.add_bool_and(slot.face[face(move.tile)], slot.turn[turn], slot.site[move.at])
    found = {}

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            line = puzzle.line(self.boolean_value)
            counts = {name: self.value(count) for name, count in puzzle.counts.items()}
            assert line not in found or not puzzle.is_exact
            found[line] = max(counts, found.get(line, counts), key=lambda c: c["leaf"])

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.linearization_level = 0
    solver.parameters.num_workers = 1
    assert solver.solve(puzzle.model, Collector()) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return found


def all_choices(garden, placings):
    lines = {(): garden}
    for placing in placings:
        lines = {
            (*line, move): after
            for line, before in lines.items()
            for move, after in before.ways(placing.tile, placing.at)
        }
    return {line: after.counts for line, after in lines.items()}


def assert_agree(garden, modelled, plain):
    assert modelled.keys() == plain.keys()
    for line, counts in plain.items():
        if (garden.rules, garden.cards.leaf) == ("bga", "thoughtful"):
            assert modelled[line]["leaf"] >= counts["leaf"]
            modelled[line]["leaf"] = counts["leaf"]
        assert modelled[line] == counts


@pytest.mark.parametrize("rules", ["table", "bga"])
@pytest.mark.parametrize("cards", EACH_CARD, ids=lambda cards: cards.leaf)
def test_every_single_move(cards, rules):
    rng = random.Random(f"{cards} {rules}")
    garden, _ = random_garden(rng, 7, cards, rules)
    tile = rng.choice(unused_tiles(garden))
    plain = {(move,): after.counts for move, after in garden.legal_moves(tile)}
    assert_agree(garden, solutions(Task(garden, (tile,), 1)), plain)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", ["table", "bga"])
@pytest.mark.parametrize("cards", EACH_CARD, ids=lambda cards: cards.leaf)
def test_every_choice_of_pieces_along_a_line(cards, rules, seed):
    rng = random.Random(f"{cards} {rules} {seed}")
    start, line = crowded_line(rng, cards, rules, 9)
    garden, line = gardens_along(start, line)[5], line[5:]
    tiles = [face(move.tile) for move in line]
    if seed:
        tiles += [tile for tile in unused_tiles(garden) if tile not in tiles][:2]
        rng.shuffle(tiles)
    task = Task(garden, tuple(tiles), len(line), fixed=not seed)
    assert_agree(garden, solutions(task, line), all_choices(garden, line))


def test_forbidding_a_line_spares_those_with_further_pieces():
    # The new mushroom has two partners, so four choices. The poorest is part of two others.
    garden = Garden.begin(read_tile("WP/VY*"), COLLECTOR).after(read_move("PP/OG* 1,0"))
    tile = read_tile("Y*V/PP")
    puzzle = PuzzleModel(Task(garden, (tile,), 1))
    (slot,) = puzzle.slots
    puzzle.model.add_bool_and(slot.turn[0], slot.site[1, 1])
    puzzle.model.minimize(puzzle.value)
    solver, pieces = cp_model.CpSolver(), []
    solver.parameters.num_workers = 1
    while solver.solve(puzzle.model) == cp_model.OPTIMAL:
        pieces.append(solver.value(puzzle.counts["mushroom"]))
        puzzle.forbid(solver.boolean_value)
    assert pieces == [1, 2, 2, 2]
