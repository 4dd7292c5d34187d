import random

import pytest
from ortools.sat.python import cp_model

from hortus.solver.cpsat import maximize
from hortus.solver.limits import Budget, Limit


def knapsacks(items):
    """A model, and the value of a solution to it."""
    rng, model = random.Random(0), cp_model.CpModel()
    taken = [model.new_bool_var("") for _ in range(items)]
    for _ in range(items // 2):
        model.add(sum(rng.randint(1, 99) * one for one in taken) <= 25 * items)
    model.maximize(sum(100 * one for one in taken))
    return model, 100 * (items // 4)


def test_a_proof_has_its_value_for_a_bound():
    model, known = knapsacks(8)
    outcome = maximize(model, Budget(Limit(time=60, workers=1)))
    assert outcome.status == "optimal"
    assert outcome.value == outcome.bound >= known


@pytest.mark.parametrize("limit", [{"time": 1e-6}, {"time": 0.002}, {"effort": 1}])
def test_a_search_cut_short_gives_no_false_bound(limit):
    model, known = knapsacks(200)
    outcome = maximize(model, Budget(Limit(workers=1, **limit)))
    assert outcome.status != "optimal"
    assert outcome.bound is None or outcome.bound >= known


def test_an_impossible_model_has_neither_value_nor_bound():
    model, _ = knapsacks(4)
    model.add_bool_or([])
    outcome = maximize(model, Budget(Limit(time=60, workers=1)))
    assert (outcome.status, outcome.value, outcome.bound) == ("infeasible", None, None)


def test_a_model_with_no_objective_is_a_fault():
    with pytest.raises(AssertionError, match="no objective"):
        maximize(cp_model.CpModel(), Budget(Limit()))


def test_no_proof_rests_on_presolve():
    model, _ = knapsacks(4)
    outcome = maximize(model, Budget(Limit(time=60, workers=1)))
    assert not outcome.solver.parameters.cp_model_presolve
    assert not outcome.solver.parameters.use_lns
