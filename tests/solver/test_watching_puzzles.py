"""Solving, bounding and generating offer true answers as they go, and stop when told to."""

import threading
from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.notation import read_move
from hortus.models.leaves.puzzle import PuzzleModel
from hortus.models.ora.counting.outlook import outlook_of
from hortus.models.ora.future.model import FutureModel
from hortus.models.ora.layout import LayoutModel
from hortus.models.stoppable import AbandonedError
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.results import Attempt, Bounds, Hint, Solution
from support.leaves import random_task
from support.ora_layouts import small_task

ENGINES = ["auto", "search", "cp-sat"]
OPTIMA = {listing.name: listing.value for listing in hortus.library()}


def watched(question, *arguments, **keywords):
    """The answer, and all that were offered. They are built late, as a listener may do."""
    news = []
    answer = question(*arguments, workers=1, on_progress=news.append, **keywords)
    return answer, [progress.answer for progress in news if progress.build_answer]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("name", ["leaves-04-quiet-move", "ora-07-cloister-walk"])
def test_every_offered_solution_is_true(name, engine):
    position = hortus.load(name)
    answer, offered = watched(hortus.solve, position, engine=engine, effort=20_000)
    assert offered[0].value < offered[-1].value == answer.value
    for solution in offered:
        assert solution.value <= OPTIMA[name] <= solution.bound
        assert hortus.score(solution.after).players[0].total == solution.value
    unwatched = hortus.solve(position, engine=engine, effort=20_000, workers=1)
    assert unwatched.steps == answer.steps


@pytest.mark.parametrize("name", ["leaves-midgame", "ora-midgame", "ora-03-give-way"])
def test_every_offered_bound_is_true(name):
    answer, offered = watched(hortus.bound, hortus.load(name), effort=30)
    for bounds in offered:
        for early, final in zip(bounds.players, answer.players, strict=True):
            assert early.bound >= final.bound >= (early.reached or 0)
    assert offered[-1].players == answer.players


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("ask", "kind"),
    [
        (lambda box, **keywords: hortus.solve(box, **keywords), Solution),
        (lambda box, **keywords: hortus.hint(box, level=1, **keywords), Hint),
        (lambda box, **keywords: hortus.attempt(box, next(box.legal_moves()), **keywords), Attempt),
        (lambda box, **keywords: hortus.bound(hortus.load("leaves-midgame"), **keywords), Bounds),
        (lambda box, **keywords: hortus.bound(hortus.load("ora-midgame"), **keywords), Bounds),
        (
            lambda box, **keywords: hortus.solve(hortus.load("ora-18-irish-coast"), **keywords),
            Solution,
        ),
    ],
)
def test_a_cancel_at_the_first_offer_ends_the_search(ask, kind, engine):
    box = hortus.load("leaves-01-second-zone")
    box, stop = replace(box, puzzle=replace(box.puzzle, tiles=None)), threading.Event()

    def hear(progress):
        if isinstance(progress.answer, kind):
            stop.set()

    answer = ask(box, time=600, engine=engine, cancel=stop, on_progress=hear)
    assert isinstance(answer, kind)
    assert answer.interrupted


@pytest.mark.parametrize("game", ["leaves", "ora"])
def test_a_cancelled_generate_returns_its_puzzle_unproved(game):
    stop = threading.Event()

    def hear(progress):
        if progress.bound is not None:
            stop.set()

    position, solution = hortus.generate(game, 4, cancel=stop, on_progress=hear)
    assert (solution.interrupted, solution.status) == (True, "feasible")
    assert solution.value <= hortus.solve(position, workers=1).value <= solution.bound
    if game == "leaves":
        assert pose(position).task.value(map(read_move, solution.play)) == solution.value


@pytest.mark.parametrize(
    "build",
    [
        lambda stop: PuzzleModel(random_task(0, moves=0, place=12), stop),
        lambda stop: LayoutModel(small_task(15), 0, stop),
        lambda stop: FutureModel(outlook_of(hortus.load("ora-midgame").state(), 0), stop),
    ],
)
def test_a_model_is_given_up_half_built(build):
    answers = iter([False, False, True])
    with pytest.raises(AbandonedError):
        build(lambda: next(answers))
