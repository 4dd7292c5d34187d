"""The public routes give what the commands give."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import hortus
from hortus.puzzles.bundled import bundled
from hortus.web import limits
from support.command import QUICK, run

LINES = {"accept": "application/x-ndjson"}
LIMITS = {"effort": 30, "workers": 1}


def text_of(name):
    return bundled()[name].read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "name", "keywords", "options"),
    [
        ("score", "ora-midgame", {"at": 40}, ["--at", 40]),
        ("verify", "leaves-finished", {"claims": [1, 2]}, ["--claim", 1, "--claim", 2]),
        ("best", "leaves-midgame", {"top": 2, "seed": 3}, ["--top", 2, "--seed", 3]),
        ("solve", "leaves-01-second-zone", {"engine": "search"}, ["--engine", "search"]),
        ("bound", "leaves-last-move", {}, []),
        ("review", "leaves-finished", {"at": 3}, ["--at", 3]),
    ],
)
def test_the_answer_is_the_commands_json(client, command, name, keywords, options):
    text = text_of(name)
    reply = client.post(f"/api/{command}", json={"position": text, **LIMITS, **keywords})
    printed = run(command, "-", "--json", *QUICK, *options, stdin=text).json
    assert reply.status_code == 200
    assert reply.json() | {"seconds": 0} == printed | {"seconds": 0}


def test_a_position_is_never_a_path_or_a_bundled_name(client, tmp_path):
    (path := tmp_path / "game.toml").write_text(text_of("leaves-finished"))
    for position in (str(path), "leaves-finished", "-"):
        assert client.post("/api/score", json={"position": position}).status_code == 400


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"tiem": 1}, "did you mean 'time'"),
        ({"cancel": True}, "unknown key 'cancel'"),
        ({"top": "3"}, "top: expected `int`, not `str`"),
        ({"top": 0}, "top: must be 1 or more"),
        ({"time": -1}, "time: must be"),
        ({"time": 61}, "time: the server allows 60 at most"),
        ({"effort": 60_001}, "effort: the server allows 60000 at most"),
        ({"workers": 10_000}, "workers: the server allows"),
        ({"lang": "xx"}, "lang: unknown language"),
        ({"lang": 3}, "lang"),
        ({"position": None}, "position: expected `str`"),
        ({"position": "\ud800"}, ""),
        ({"player": "\ud800"}, "player"),
    ],
)
def test_a_bad_keyword_is_named(client, keys, error):
    body = json.dumps({"position": text_of("leaves-midgame"), **keys})
    reply = client.post("/api/best", content=body)
    assert reply.status_code == 400
    assert error in reply.json()["error"]


@pytest.mark.parametrize("body", [b"", b"[1]", b"{}", b"\xff\xfe\xfd", b"[" * 100_000], ids=len)
def test_a_body_that_is_no_question_is_refused(client, body):
    reply = client.post("/api/score", content=body)
    assert reply.status_code == 400
    assert "the body" in reply.json()["error"]


@pytest.mark.parametrize("limit", [{"time": 5.5}, {"effort": 5001}])
def test_a_review_has_a_lower_limit_since_it_spends_it_on_every_move(client, limit):
    reply = client.post("/api/review", json={"position": text_of("leaves-finished"), **limit})
    assert (reply.status_code, "at most" in reply.json()["error"]) == (400, True)


def test_a_broken_rule_is_an_error_except_to_verify(client):
    body = {"position": 'game = "ora"\nlog = """\nCONFIG 2 france short\nSTART R G\nUSE G28\n"""'}
    assert client.post("/api/score", json=body).status_code == 422
    assert client.post("/api/verify", json=body).json()["verdict"] == "illegal"


def test_each_request_has_its_own_language(client):
    def error(lang):
        return client.post("/api/best", json={"position": "", "time": 99, "lang": lang}).json()

    with ThreadPoolExecutor(4) as threads:
        errors = [found["error"] for found in threads.map(error, ["fr", "en", None] * 8)]
    assert ["serveur" in text for text in errors] == [True, False, False] * 8


def test_a_search_streams_its_answers_so_far(client):
    body = {"position": text_of("leaves-midgame"), "time": 0.9, "workers": 1}
    reply = client.post("/api/best", json=body, headers=LINES)
    *news, last = map(json.loads, reply.text.splitlines())
    so_far = [line["answer"] for line in news if line.get("answer")]
    assert last["done"]
    assert so_far[0]["samples"] < last["answer"]["samples"]
    hortus.load("leaves-midgame").after(so_far[-1]["moves"][0]["play"][0])


def test_any_search_ends_at_the_longest_time(client, monkeypatch):
    monkeypatch.setattr("hortus.web.searches.LONGEST_SEARCH_SECONDS", 0.2)
    body = {"position": text_of("leaves-finished"), "time": limits.MOST_SECONDS_A_MOVE}
    assert client.post("/api/review", json=body).json()["interrupted"]
