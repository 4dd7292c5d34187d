"""The questions' own work: limits, Ctrl-C, attempts and hints, with a stand-in for the game."""

import _thread
import threading
import time
from types import SimpleNamespace

import pytest

import hortus
from hortus.solver import questions
from hortus.solver.limits import Progress
from hortus.solver.results import Solution, status_of

POSITION = SimpleNamespace(game="leaves")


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
            attempt=lambda position, text: (int(text), position),
        )
        monkeypatch.setattr(questions, "adapter", lambda name: game)

    return install


def press_ctrl_c(budget):
    time.sleep(0.02)
    _thread.interrupt_main()
    while not budget.expired():
        time.sleep(0.001)


def test_ctrl_c_returns_the_best_answer_so_far(solving):
    solving(lambda budget: press_ctrl_c(budget) or solution(5, 9))
    answer = hortus.solve(POSITION)
    assert (answer.value, answer.bound, answer.interrupted) == (5, 9, True)


def test_a_second_ctrl_c_is_raised(solving):
    released = threading.Event()

    def deaf(budget):
        press_ctrl_c(budget)
        press_ctrl_c(budget)
        released.wait(10)

    solving(deaf)
    with pytest.raises(KeyboardInterrupt):
        hortus.solve(POSITION)
    released.set()


def test_ctrl_c_does_not_wait_for_the_compiler(solving):
    released = threading.Event()

    def compiles(budget):
        with budget.paused():
            budget.report(Progress(compiling=True))
            press_ctrl_c(budget)
            released.wait(10)

    solving(compiles)
    with pytest.raises(KeyboardInterrupt):
        hortus.solve(POSITION)
    released.set()


def test_limits_and_progress_pass_through(solving):
    def search(budget):
        budget.report(Progress(value=budget.remaining(), bound=budget.limit.seed))
        return solution(5, 5)

    solving(search)
    heard = []
    assert not hortus.solve(POSITION, effort=250, seed=7, on_progress=heard.append).interrupted
    assert heard == [Progress(value=0.25, bound=7)]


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


def test_a_mistyped_keyword_is_not_ignored():
    with pytest.raises(TypeError, match="seconds"):
        hortus.solve(POSITION, seconds=3)
