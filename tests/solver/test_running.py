"""How a search is watched and stopped, with stand-ins for the search."""

import _thread
import contextvars
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace

import pytest

import hortus
from hortus.solver.limits import Interrupted, Progress, on_workers
from hortus.solver.results import Hint
from hortus.solver.running import Run

NOTHING = Hint(game="leaves", hint=None, status="unknown")
EARLY, FINAL = (replace(NOTHING, hint=hint) for hint in ("early", "final"))


def answer(search, **keywords):
    run = Run(keywords, 1000)
    return run.answer(lambda: search(run.budget), lambda: NOTHING)


def until_stopped(budget):
    while not budget.expired():
        time.sleep(0.001)
    return FINAL


def offer(budget):
    budget.report(Progress(build_answer=lambda: EARLY))


def press_ctrl_c(budget):
    time.sleep(0.05)
    _thread.interrupt_main()
    return until_stopped(budget)


@pytest.fixture
def released():
    yield (event := threading.Event())
    event.set()


def test_ctrl_c_returns_the_best_answer_so_far():
    found = answer(press_ctrl_c)
    assert (found.hint, found.interrupted) == ("final", True)


def test_a_second_ctrl_c_is_raised(released):
    with pytest.raises(KeyboardInterrupt):
        answer(lambda budget: (press_ctrl_c(budget), press_ctrl_c(budget), released.wait(60)))


def test_ctrl_c_while_compiling_is_raised():
    def compiles(budget):
        press_ctrl_c(budget)
        raise Interrupted

    with pytest.raises(KeyboardInterrupt):
        answer(compiles)


def test_cancel_stops_every_worker_and_leaves_no_thread():
    before, stop = threading.active_count(), threading.Event()
    found = answer(
        lambda budget: on_workers(3, lambda _: stop.set() or until_stopped(budget))[0], cancel=stop
    )
    assert (found.hint, found.interrupted) == ("final", True)
    assert threading.active_count() <= before


@pytest.mark.parametrize(("offers", "hint"), [(True, "early"), (False, None)])
def test_a_search_cancelled_while_compiling_answers_with_what_it_has(offers, hint):
    stop = threading.Event()

    def compiles(budget):
        if offers:
            offer(budget)
        stop.set()
        raise Interrupted

    found = answer(compiles, cancel=stop)
    assert (found.hint, found.interrupted) == (hint, True)


def test_cancel_does_not_wait_for_a_library_that_hears_no_stop(released):
    stop = threading.Event()

    def loads(budget):
        offer(budget)
        with budget.slow_to_stop():
            stop.set()
            released.wait(60)
        return FINAL

    assert answer(loads, cancel=stop).hint == "early"


def test_the_answer_so_far_is_repeated_and_built_once():
    stop, heard, built = threading.Event(), [], []

    def listen(progress):
        heard.append(progress.answer.hint)
        if len(heard) == 4:
            stop.set()

    def search(budget):
        budget.report(Progress(build_answer=lambda: built.append(1) or EARLY))
        budget.report(Progress(value=3))
        return until_stopped(budget)

    answer(search, cancel=stop, on_progress=listen)
    assert (heard[:4], built) == (["early"] * 4, [1])


def test_an_answer_that_nobody_reads_is_not_built():
    def search(budget):
        budget.report(Progress(build_answer=lambda: 1 / 0))
        return FINAL

    assert answer(search, on_progress=lambda progress: progress.value).hint == "final"


@pytest.mark.parametrize("calls", [1, 2], ids=["in a worker", "in the caller"])
@pytest.mark.parametrize("error", [ConnectionError, SystemExit])
def test_a_listener_that_raises_stops_the_search(calls, error):
    heard, ended = [], threading.Event()

    def listen(progress):
        heard.append(progress)
        if len(heard) == calls:
            raise error

    def search(budget):
        try:
            on_workers(2, lambda worker: until_stopped(budget) if worker else offer(budget))
        finally:
            ended.set()

    with pytest.raises(error):
        answer(search, on_progress=listen)
    assert ended.wait(60)


def test_a_listeners_error_does_not_pass_through_the_search():
    def search(budget):
        with suppress(ZeroDivisionError):
            offer(budget)
        return until_stopped(budget)

    with pytest.raises(ZeroDivisionError):
        answer(search, on_progress=lambda _: 1 / 0)


def test_an_interruption_can_come_back_from_another_process():
    assert str(pickle.loads(pickle.dumps(Interrupted()))) == str(Interrupted())


def test_limits_and_progress_pass_through():
    def search(budget):
        budget.report(Progress(value=budget.remaining(), bound=budget.limit.seed))
        return FINAL

    heard = []
    assert not answer(search, effort=250, seed=7, on_progress=heard.append).interrupted
    assert heard == [Progress(value=0.25, bound=7)]


def test_workers_see_the_callers_context():
    (variable := contextvars.ContextVar("setting")).set("mine")
    run = Run({}, 1)
    assert run.wait_for(lambda: on_workers(2, lambda _: variable.get())) == ["mine", "mine"]


def test_python_exits_cleanly_while_cp_sat_runs():
    script = """
import threading, time, hortus
from ortools.sat.python import cp_model
solving, solve = threading.Event(), cp_model.CpSolver.solve
cp_model.CpSolver.solve = lambda *arguments: solving.set() or solve(*arguments)
game = hortus.loads('start = "WP/VY*"\\n[puzzle]\\ntiles = "box"')
ask = lambda: hortus.solve(game, engine="cp-sat", time=1000, workers=2)
threading.Thread(target=ask, daemon=True).start()
solving.wait()
time.sleep(0.05)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")


def test_at_exit_a_daemon_ends_quietly_and_a_handler_still_gets_a_whole_answer():
    script = """
import atexit, threading, time
atexit.register(lambda: (daemon.join(), print(ask(lambda budget: budget.interrupted))))
from hortus.solver.running import Run
def ask(search):
    run = Run({}, 1000)
    return run.wait_for(lambda: search(run.budget))
def search(budget):
    searching.set()
    while not budget.expired():
        time.sleep(0.001)
    return []
searching = threading.Event()
(daemon := threading.Thread(target=lambda: ask(search)[0], daemon=True)).start()
searching.wait()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (result.stdout.strip(), result.stderr) == (b"False", b"")


def test_a_mistyped_keyword_is_not_ignored():
    with pytest.raises(TypeError, match="seconds"):
        hortus.solve(hortus.load("leaves-01-second-zone"), seconds=3)
