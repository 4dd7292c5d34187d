import time

from hortus.solver.limits import Progress
from hortus.views import progress


def test_a_pipe_hears_of_compiling_once_and_of_value_and_bound_together(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_TICK_IN_PIPE", 0.005)
    heard = ""
    with progress.progress_line() as hear:
        for news in [{"compiling": True}, {"compiling": True}, {"bound": 9}, {"value": 5}]:
            hear(Progress(**news))
        deadline = time.monotonic() + 10
        while "value 5, bound 9" not in heard and time.monotonic() < deadline:
            time.sleep(0.005)
            heard += capsys.readouterr().err
    assert "value 5, bound 9" in heard
    assert heard.count(progress.COMPILE_NOTICE()) == 1
    assert "\r" not in heard


def test_a_short_search_is_silent(capsys):
    with progress.progress_line() as hear:
        hear(Progress(value=5))
    assert capsys.readouterr() == ("", "")
