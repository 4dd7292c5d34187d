import threading

from hortus.games.errors import InputError
from hortus.web.compiling import Compiling


def test_progress_shows_while_it_compiles_and_a_failure_ends_the_wait(monkeypatch):
    heard, go_on = threading.Event(), threading.Event()

    def prepare(hear):
        hear(3, 8)
        heard.set()
        go_on.wait(30)
        raise InputError("no cache")

    monkeypatch.setattr("hortus.solver.prepare.prepare", prepare)
    thread = (compiling := Compiling()).start()
    heard.wait(30)
    assert compiling == Compiling(compiled=3, kernels=8, ready=False)
    go_on.set()
    thread.join()
    assert (compiling.ready, compiling.error) == (True, "no cache")
