"""Who is served. Every request here goes to the test's own server, on loopback."""

import httpx
import pytest

from hortus.web.limits import MOST_BODY_BYTES
from support.server import serving

TOKEN = "a-secret"
PATHS = ("/", "/static/index.html", "/api/status", "/api/games", "/api/score", "/nothing")


@pytest.fixture
def lan(games):
    with (
        serving(games, TOKEN) as address,
        httpx.Client(base_url=address, trust_env=False) as client,
    ):
        yield client


@pytest.mark.parametrize(
    "host",
    [
        "other.example",
        "localhost.other.example",
        "other.example@localhost",
        "localhost:x",
        "localhost/x",
        "",
    ],
)
def test_a_foreign_host_is_refused(client, lan, host):
    assert client.get("/api/games", headers={"host": host}).status_code == 403
    assert lan.get(f"/api/games?token={TOKEN}", headers={"host": host}).status_code == 403


@pytest.mark.parametrize("host", ["localhost:1234", "LOCALHOST", "[::1]:80", "127.0.0.1"])
def test_loopback_may_be_called_by_any_of_its_names(client, host):
    headers = {"host": host, "origin": f"http://{host}"}
    assert client.get("/api/games", headers=headers).status_code == 200


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_changes_nothing(client, games, origin):
    reply = client.put("/api/games/a", content='game = "leaves"', headers={"origin": origin})
    assert (reply.status_code, [*games.iterdir()]) == (403, [])
    assert "access-control-allow-origin" not in reply.headers


@pytest.mark.parametrize("offer", ["", "?token=", "?token=a-secre", "?token=é", "?lang=xx"])
def test_without_the_token_nothing_is_served(lan, offer):
    for path in PATHS:
        for method in ("GET", "POST"):
            reply = lan.request(method, path + offer)
            assert (reply.status_code, [*reply.json()]) == (401, ["error"])
    assert not lan.cookies


def test_the_token_is_given_once_and_then_kept_in_a_cookie(lan):
    assert lan.get("/api/games", headers={"authorization": f"Bearer {TOKEN}"}).status_code == 200
    assert "HttpOnly" in lan.get(f"/?token={TOKEN}").headers["set-cookie"]
    assert lan.get("/api/games").status_code == 200


def test_a_phone_without_the_token_is_told_in_its_language(lan):
    reply = lan.get("/", headers={"accept": "text/html", "accept-language": "fr-FR,en;q=0.5"})
    assert reply.text.startswith("Le jeton")


def test_every_reply_has_a_strict_policy(client):
    for path in PATHS:
        headers = client.get(path).headers
        assert "default-src 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"


def test_a_wrong_address_or_method_is_an_error_in_json(client):
    for path, status in (("/nothing", 404), ("/api/score", 405), ("/static/%2e%2e/app.py", 404)):
        reply = client.get(path)
        assert (reply.status_code, [*reply.json()]) == (status, ["error"])


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(client):
    body = b" " * (MOST_BODY_BYTES + 1)
    for content in (body, iter([body[:9], body[9:]])):
        reply = client.post("/api/score", content=content)
        assert (reply.status_code, "too large" in reply.json()["error"]) == (413, True)
    assert client.post("/api/score", content=body[1:]).status_code == 400
