"""Node counts of the puzzle searches. A refactor leaves them alone.

No count rests on a rounding that could differ between processors: the beam runs on weights whose
sums are exact, and the Ora layouts are searched without the linear programme's prices.
"""

import random
from dataclasses import replace

import numpy as np
import pytest

import hortus
from hortus.games.ora.notation import Config
from hortus.games.ora.rules import PRINTED
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.leaves.codec.encoding import EncodedTask, Line
from hortus.solver.leaves.kernel.network import WEIGHTS
from hortus.solver.leaves.proof.branch_and_bound import exhaust
from hortus.solver.leaves.search import beam, local_search
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.layout import site_solver
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.layout.posed import pose
from hortus.solver.ora.proof.branch_and_bound import best_lines
from support.leaves import random_task
from support.ora_endings import random_ending

NO_CEILING = 1000


def effort(amount):
    return Budget(Limit(effort=amount, workers=1, engine="search"))


def microseconds_spent(budget):
    """Work is charged at a fixed rate for each kind of node, so this is their weighted count."""
    return round(1000 * budget.limit.effort - 1e6 * budget.remaining())


def any_line(encoded):
    moves = encoded.any_line()
    return Line(encoded.value(moves), moves)


def test_leaves_branch_and_bound():
    encoded = EncodedTask(random_task(1, moves=6, place=4))
    found = exhaust(encoded, any_line(encoded), NO_CEILING, effort(10_000))
    assert (found.is_proved, found.line.value, found.steps) == (True, 24, 63178)


def test_leaves_beam(monkeypatch):
    weights, dice = np.zeros(1, WEIGHTS), random.Random(0)
    for name in WEIGHTS.names:
        table = weights[name]
        table.flat = [dice.randint(-8, 8) / 64 for _ in range(table.size)]
    monkeypatch.setattr(beam, "load_weights", lambda: weights)
    encoded, budget = EncodedTask(random_task(1, moves=6, place=3)), effort(1000)
    lines = beam.beam_lines(encoded, 120, budget)
    values = sum(map(encoded.value, lines))
    assert (len(lines), values, microseconds_spent(budget)) == (120, 1640, 1973)


def test_leaves_annealing():
    task = replace(random_task(1, moves=0, place=12), objective="total")
    encoded, heard = EncodedTask(task), []
    local_search.LocalSearch(
        encoded, any_line(encoded), NO_CEILING, effort(110), lambda line, _: heard.append(line)
    ).lengthen_walks()
    fingerprint = sum(int(line.moves.sum()) for line in heard) % 10_000
    assert ([line.value for line in heard], fingerprint) == ([48] * 6, 362)


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("ora-11-price-of-a-palace", (64, 64, 93628)),
        ("ora-13-offset-plots", (115, 115, 136681)),
        ("ora-14-second-thoughts", (90, 90, 15131)),
    ],
)
def test_ora_layout_search(monkeypatch, name, signature):
    monkeypatch.setattr(site_solver, "PriceFinder", lambda board: None)
    budget = effort(1000)
    found = best_layout(pose(hortus.load(name))[1], budget)
    assert (found.value, found.bound, microseconds_spent(budget)) == signature


def test_ora_last_move_search():
    state = random_ending(Config(3, "france", "long"), PRINTED, 1, kinds=2)
    budget = effort(10_000)
    ranking = best_lines(outlook_of(state, state.acting_seat), 2, budget)
    assert (ranking.bound, microseconds_spent(budget)) == (113, 44550)
