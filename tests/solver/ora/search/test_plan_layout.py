"""Laying a solo plan out anew, by annealing and by CP-SAT."""

import random
from itertools import permutations

import numpy as np
import pytest

from hortus.games.ora.engine import after, attempted
from hortus.games.ora.goods import Goods
from hortus.games.ora.modes import Config
from hortus.games.ora.notation import read_command
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import PRINTED
from hortus.models.ora.counting.timeline import Timeline
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.search.plan_layout import annealed
from hortus.solver.ora.search.plan_polish import relaid_window, with_exact_ending
from support.ora_games import random_log


def budget():
    return Budget(Limit(effort=5000, workers=1))


def by_annealing(state, commands):
    return annealed(Timeline(state, commands), 50_000, np.array([1]), budget())


def by_cp_sat(state, commands):
    return relaid_window(state, commands, random.Random(0), budget())


def total(state, commands):
    return after(state, commands).players[0].score.total


def random_solo_game(country, seed):
    log = random_log(Config(1, country, "long"), PRINTED, seed)
    return opening(log, PRINTED), tuple(map(read_command, log[2:]))


@pytest.mark.parametrize("relay", [by_annealing, by_cp_sat])
@pytest.mark.parametrize("country", ["france", "ireland"])
def test_a_random_game_gains_points_and_keeps_its_goods(country, relay):
    state, commands = random_solo_game(country, 0)
    before, relaid = after(state, commands), after(state, relay(state, commands))
    assert relaid.players[0].goods == before.players[0].goods
    assert relaid.players[0].score.total > before.players[0].score.total


@pytest.mark.parametrize("relay", [by_annealing, by_cp_sat])
def test_a_short_plan_gets_the_best_layout_that_its_order_allows(relay):
    state = opening(("CONFIG 2 france long", "START R G"), PRINTED)
    state.round, state.done = 5, 0
    state.players[0].goods = Goods.read("Wo" * 9 + "Sn" * 4 + "Mt" * 3)
    plan = (
        "BUILD F08 {}; COMMIT; FELL_TREES {}; COMMIT; COMMIT; COMMIT; COMMIT; BUILD G02 {}; COMMIT;"
        "SETTLE SR3 {} MtMt"
    )

    def written(*spaces):
        return tuple(read_command(line) for line in plan.format(*spaces).split(";"))

    forests = ("1 0", "2 0", "1 1")
    layouts = (
        written(market, forest, courtyard, town)
        for forest in forests
        for market, courtyard, town in permutations(("3 0", "3 1", forest))
    )
    totals = {plan: total(state, plan) for plan in layouts if attempted(state, plan)}
    worst = min(totals, key=totals.get)
    assert totals[worst] < total(state, relay(state, worst)) == max(totals.values())


def test_an_exact_ending_finishes_the_game_no_worse():
    state, commands = random_solo_game("france", 0)
    ending = with_exact_ending(state, commands, budget())
    assert after(state, ending).is_over
    assert total(state, ending) > total(state, commands)
