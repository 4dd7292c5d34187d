import threading

import pytest

from hortus.games.errors import InputError
from hortus.solver.limits import Budget, Limit, on_workers


@pytest.mark.parametrize(
    "keys",
    [
        {"time": 0},
        {"time": float("nan")},
        {"time": float("inf")},
        {"effort": 0},
        {"time": 1, "effort": 1},
        {"workers": 0},
        {"seed": -1},
        {"engine": "guess"},
    ],
)
def test_a_limit_that_makes_no_sense_is_refused(keys):
    with pytest.raises(InputError):
        Limit(**keys)


def test_an_effort_runs_out_by_the_work_charged():
    budget = Budget(Limit(effort=1000))
    half = budget.share(0.5)
    assert half.allowance(100) == 50
    half.charge(0.5)
    assert (half.expired(), budget.remaining()) == (True, 0.5)
    assert budget.renewed().remaining() == 1


def test_a_share_ends_with_its_budget_but_not_the_other_way_round():
    budget = Budget(Limit(time=1000))
    first, second = budget.share(), budget.share()
    first.stop()
    assert (first.expired(), second.expired()) == (True, False)
    budget.stop()
    assert (second.expired(), budget.renewed().expired()) == (True, False)


def test_an_interrupt_ends_renewed_budgets_too():
    budget = Budget(Limit(time=1000))
    budget.share().interrupt()
    assert budget.renewed().expired()


def test_the_clock_stands_still_in_a_pause():
    budget = Budget(Limit(time=1000))
    with budget.paused():
        before = budget.seconds
        with budget.paused():
            pass
        assert budget.seconds == before


def test_the_alarm_rings_once_the_budget_is_out():
    budget, rung = Budget(Limit(time=1000)), threading.Event()
    with budget.alarm(rung.set):
        assert not rung.wait(0.02)
        budget.stop()
        assert rung.wait(60)


def test_workers_answer_in_order():
    assert on_workers(3, lambda worker: worker * worker) == [0, 1, 4]
