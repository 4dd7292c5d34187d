"""Node counts of the searches behind advice. A refactor leaves them alone.

They run on drawn weights, so that training leaves them alone too.
"""

import random

import numpy as np
import pytest

from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import PRINTED
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search import searcher as searching
from hortus.solver.ora.search.clock import GO_ON
from hortus.solver.ora.search.searcher import Searcher
from hortus.solver.ora.search.solo_plan import best_plan
from support.ora_endings import random_ending


@pytest.fixture(autouse=True)
def drawn_weights(monkeypatch):
    net, dice = np.zeros(1, r.NET), random.Random(0)
    units = net["rows"]["units"][0]
    for first in (0, r.VALUE_UNITS):
        drawn = [[dice.randint(-4, 4) * r.ONE // 8 for _ in range(8)] for _ in units[1:]]
        units[1:, first : first + 8] = drawn
    monkeypatch.setattr(searching, "net_for", lambda _: net)


def searcher_of(state, effort=1000):
    return Searcher(state, Budget(Limit(effort=effort, workers=1)))


def opening(players):
    return new_game(mode_of(Config(players, "france", "long"), PRINTED), "RGBW")


def microseconds_spent(budget):
    """Work is charged at a fixed rate for each move rated, so this is their count."""
    return round(1000 * budget.limit.effort - 1e6 * budget.remaining())


def test_beam():
    searcher = searcher_of(opening(1))
    beam = searcher.beam(searcher.state, r.MEDIUM, searcher.budget)
    for _ in range(30):
        beam.play_moment(20, GO_ON)
    assert (microseconds_spent(searcher.budget), float(beam.values[0])) == (31281, 87.640625)


def played_out(state):
    searcher = searcher_of(state)
    rollout = searcher.rollout(searcher.codec.encode(state), 0.0, GO_ON)
    return microseconds_spent(searcher.budget), rollout.totals.tolist()


def test_rollout():
    assert played_out(opening(3)) == (607, [69, 56, 48])


def test_rollout_with_lookahead():
    assert played_out(random_ending(Config(3, "ireland", "long"), PRINTED, 1, rounds=2)) == (
        2612,
        [92, 98, 40],
    )


def test_solo_plan():
    searcher = searcher_of(opening(1), effort=100)
    assert (best_plan([searcher], searcher.budget).total, int(searcher.seed[0])) == (
        255,
        -6624575797505412851,
    )
