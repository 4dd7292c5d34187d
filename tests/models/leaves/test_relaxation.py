"""Every legal line is a solution of the relaxation, with its own tiles, sites and counts."""

import random

import pytest
from ortools.sat.python import cp_model

from hortus.models.leaves.counting.tally import Tally
from hortus.models.leaves.outline import Outline
from hortus.models.leaves.relaxation import Relaxation
from support.leaves import random_cards
from support.leaves_models import crowded_line, stretches


def allows(task, line, counts):
    relaxation = Relaxation(Tally(task))
    outline = Outline(relaxation)
    relaxation.model.add_bool_and(outline.new[move.at] for move in line)
    for name, count in counts.items():
        relaxation.model.add(relaxation.counts[name] >= count)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = False
    return solver.solve(relaxation.model) == cp_model.OPTIMAL


@pytest.mark.parametrize("seed", range(8))
def test_legal_lines_are_allowed(seed):
    rng = random.Random(seed)
    start, line = crowded_line(rng, random_cards(rng), rng.choice(["table", "bga"]), 12)
    short = [stretch for stretch in stretches(rng, start, line) if stretch[0].place <= 6]
    for task, moves, final in rng.sample(short, 8):
        assert allows(task, moves, final.counts)
