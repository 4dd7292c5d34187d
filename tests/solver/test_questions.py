"""The questions' own work: limits, attempts and hints, with a stand-in for the game."""

from types import SimpleNamespace

import pytest

import hortus
from hortus.solver import questions
from hortus.solver.attempts import Try
from hortus.solver.results import Solution, status_of

POSITION = hortus.load("leaves-01-second-zone")


def solution(value, bound):
    status = status_of(value, bound)
    steps = ("first", "second")
    return Solution(
        game="leaves", status=status, value=value, bound=bound, proved_by=None, steps=steps
    )


@pytest.fixture
def solving(monkeypatch):
    def install(search):
        game = SimpleNamespace(
            solve=lambda position, options, budget: search(budget),
            attempt=lambda position, text: Try(value=int(text), after=position),
        )
        monkeypatch.setattr(questions, "adapter", lambda name: game)

    return install


@pytest.mark.parametrize(
    ("own", "bound", "optimal"), [(4, 5, False), (5, 5, True), (5, 9, None), (9, 9, True)]
)
def test_an_attempt_is_optimal_only_on_a_bound(solving, own, bound, optimal):
    solving(lambda budget: solution(5, bound))
    answer = hortus.attempt(POSITION, str(own))
    assert (answer.value, answer.optimal) == (own, optimal)


def test_a_hint_is_one_step(solving):
    solving(lambda budget: solution(5, 5))
    assert hortus.hint(POSITION).hint == "first"


@pytest.mark.parametrize(
    "options",
    [{"time": 0}, {"time": 1, "effort": 1}, {"workers": 0}, {"top": 0}, {"engine": "fast"}],
)
def test_bad_limits_are_refused(solving, options):
    solving(lambda budget: solution(5, 5))
    with pytest.raises(hortus.InputError):
        hortus.solve(POSITION, **options)
