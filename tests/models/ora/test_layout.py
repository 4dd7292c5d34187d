import pytest
from ortools.sat.python import cp_model

from hortus.games.ora.cards import CARDS
from hortus.models.ora.layout import LayoutModel
from hortus.solver.cpsat import maximize
from support.ora_layouts import HEART, budget_for, every_total, small_task, task_of

OPEN_HEART = "P P P P H:LR1\nP P P:LR2 P P:LR3"


def best_total(task, *laid, at_least=-100):
    model = LayoutModel(task, at_least)
    for id_ in laid:
        model.model.add(model.placement.laid[CARDS[id_]] == 1)
    return maximize(model.model, budget_for("cp-sat")).value


@pytest.mark.parametrize("seed", [0, 1, 3, 8, 9])  # No payment, which may be wasteful.
def test_the_model_allows_exactly_the_totals_that_can_be_built(seed):
    task = small_task(seed)
    allowed = set()
    model = LayoutModel(task, at_least=-100)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    while len(allowed) < 8 and solver.solve(model.model) == cp_model.OPTIMAL:
        ceiling = round(solver.objective_value)
        assert every_total(task)[model.read(solver)] == ceiling
        allowed.add(ceiling)
        model.model.add(model.total < ceiling)
    assert allowed == set(sorted(set(every_total(task).values()))[-8:])


def test_cloister_buildings_cannot_hold_each_other_up():
    # With 3,1 taken, nothing can touch the Cloister Office.
    walled_in = OPEN_HEART.replace("LR2 P", "LR2 P:G12")
    assert best_total(task_of(OPEN_HEART, cards=["G01", "G02"]), "G01", "G02") == 8
    assert best_total(task_of(walled_in, cards=["G01", "G02"]), "G01", "G02") is None


def test_a_tile_pays_for_one_settlement_only():
    # One meat is 5 food, but gives no change to feed a second settlement.
    cards = ["S01", "S02"]
    assert best_total(task_of(HEART, "MtCoWo", cards=cards, pay=True), *cards) is None
    assert best_total(task_of(HEART, "NiCoWo", cards=cards, pay=True), *cards) is not None


def test_grain_is_either_food_or_straw():
    assert best_total(task_of(HEART, "GnGn", cards=["S01"], pay=True), "S01") is None
    assert best_total(task_of(HEART, "GnGnGn", cards=["S01"], pay=True), "S01") == 1


def test_nothing_below_the_floor_is_a_solution():
    assert best_total(task_of(HEART, cards=["G12"]), at_least=6) == 6
    assert best_total(task_of(HEART, cards=["G12"]), at_least=7) is None
