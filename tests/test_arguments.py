import pickle
import threading

import numpy as np
import pytest

import hortus

GAME = hortus.load("leaves-last-move")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hortus.best("leaves-midgame"), "position: expected what hortus.load"),
        (lambda: hortus.score(None), "position: .* not NoneType"),
        (lambda: hortus.dumps({}), "position: .* not dict"),
        (lambda: hortus.load(3), "source: expected a path"),
        (lambda: hortus.loads(["start"]), "text: .* not list"),
        (lambda: hortus.load("leaves-midgame", at="3"), "at: expected a whole number, not str"),
        (lambda: hortus.load("leaves-midgame", rules=1), "rules: expected text"),
        (lambda: hortus.best(GAME, time="2"), "time: expected a number of seconds"),
        (lambda: hortus.best(GAME, top=2.5), "top: expected a whole number, not float"),
        (lambda: hortus.best(GAME, workers=True), "workers: .* not bool"),
        (lambda: hortus.best(GAME, seed=None), "seed: expected a whole number"),
        (lambda: hortus.best(GAME, move=7), "move: expected text, or a list"),
        (lambda: hortus.best(GAME, move=[7]), "move: expected text in the list"),
        (lambda: hortus.best(GAME, goal=None), "goal: expected text"),
        (lambda: hortus.best(GAME, portable="no"), "portable: expected True or False"),
        (lambda: hortus.best(GAME, player=0), "player: expected a player's name"),
        (lambda: hortus.best(GAME, cancel=True), "cancel: expected a threading.Event"),
        (lambda: hortus.best(GAME, cancel=threading.Event), "cancel: expected a threading.Event"),
        (lambda: hortus.best(GAME, on_progress=[]), "on_progress: expected a function"),
        (lambda: hortus.verify(GAME, 41), "claims: expected a list of totals"),
        (lambda: hortus.verify(GAME, ["41", "38"]), "claims: expected a whole number"),
        (lambda: hortus.attempt(GAME, None), "text: expected text"),
        (lambda: hortus.generate(GAME), "game: expected a game's name"),
        (lambda: hortus.missed_turn(GAME), "review: expected what hortus.review returns"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError, match=message) as caught:
        call()
    assert isinstance(caught.value, hortus.HortusError)


def test_numbers_of_other_kinds_are_taken():
    advice = hortus.best(GAME, top=np.int64(2), effort=1e1, seed=np.uint8(3), workers=1)
    assert len(advice.moves) == 2


def test_the_package_lists_what_it_loads_late():
    assert set(hortus.__all__) <= set(dir(hortus))
    assert all(pickle.loads(pickle.dumps(getattr(hortus, name))) for name in hortus.__all__)
    with pytest.raises(AttributeError, match="bets"):
        hortus.bets  # noqa: B018
