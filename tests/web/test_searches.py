"""The queue, with a search that runs until it is told to stop."""

import json
import threading
import time
from contextlib import ExitStack

import httpx
import pytest

from hortus.puzzles.bundled import bundled
from hortus.web.calls import Job, SearchCall, search
from hortus.web.limits import MOST_RUNNING, MOST_WAITING
from support.server import serving


class Endless:
    def __init__(self):
        self.started, self.stopped = [], []
        self.route = search("/endless", SearchCall, lambda call: Job(self.ask, str))

    def ask(self, *, cancel, seed, **_):
        self.started.append(seed)
        if seed == 13:
            raise ZeroDivisionError("a secret")
        cancel.wait(60)
        self.stopped.append(seed)
        return seed


@pytest.fixture
def endless():
    return Endless()


@pytest.fixture
def client(games, endless):
    with (
        serving(games, routes=[endless.route]) as address,
        httpx.Client(base_url=address, timeout=30, trust_env=False) as client,
    ):
        yield client


def listening(client, seed):
    lines = {"accept": "application/x-ndjson"}
    return client.stream("POST", "/endless", json={"seed": seed}, headers=lines)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_search_whose_page_has_left_is_cancelled(client, endless):
    with listening(client, 1):
        until(lambda: endless.started == [1])
    with pytest.raises(httpx.ReadTimeout):
        client.post("/endless", json={"seed": 2}, timeout=0.5)
    until(lambda: endless.stopped == [1, 2])
    assert client.get("/api/status").json()["searches"] == 0


def test_a_full_queue_refuses_searches_and_still_answers_taps(client, endless):
    seeds = range(100, 100 + MOST_RUNNING + MOST_WAITING)
    with ExitStack() as pages:
        *_, last = [pages.enter_context(listening(client, seed)) for seed in seeds]
        lines = last.iter_lines()
        assert json.loads(next(lines)) == {"waiting": len(seeds) - 1}
        refused = client.post("/endless", json={})
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "2")
        tap = {"position": bundled()["leaves-finished"].read_text()}
        assert client.post("/api/score", json=tap).status_code == 200
        assert sorted(endless.started) == [*seeds[:MOST_RUNNING]]
    until(lambda: client.get("/api/status").json()["searches"] == 0)


def test_a_search_that_left_while_it_waited_never_starts(client, endless):
    with listening(client, 1), listening(client, 2):
        with listening(client, 3):
            pass
        until(lambda: client.get("/api/status").json()["searches"] == 2)
    with listening(client, 4):
        until(lambda: 4 in endless.started)
    assert 3 not in endless.started


def test_a_fault_is_json_and_shows_nothing_of_the_inside(client):
    reply = client.post("/endless", json={"seed": 13})
    with listening(client, 13) as stream:
        *_, last = stream.iter_lines()
    assert reply.status_code == 500
    assert reply.json() == json.loads(last)
    assert "secret" not in reply.json()["error"]


def test_a_server_that_stops_gives_each_search_its_answer_so_far(games, endless):
    replies = []
    with serving(games, routes=[endless.route]) as address:
        asking = threading.Thread(
            target=lambda: replies.append(
                httpx.post(f"{address}/endless", json={"seed": 7}, timeout=30, trust_env=False)
            )
        )
        asking.start()
        until(lambda: endless.started)
    asking.join()
    assert replies[0].json() == "7"
