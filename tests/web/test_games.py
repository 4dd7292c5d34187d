"""The games folder: nothing is lost, and nothing outside it is touched."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

import hortus
from hortus.puzzles import saving
from hortus.puzzles.bundled import bundled
from hortus.web.folder import Folder
from support.command import run

GAME = "# A comment\r\n" + bundled()["leaves-midgame"].read_text(encoding="utf-8")


def put(client, name, text=GAME, tag=None):
    return client.put(f"/api/games/{name}", content=text, headers={"if-match": tag} if tag else {})


def test_a_game_is_saved_as_it_is(client, games):
    saved = put(client, "Chez Zoé (2)")
    read = client.get("/api/games/Chez Zoé (2)")
    assert (saved.status_code, read.text) == (201, GAME)
    assert (games / "Chez Zoé (2).toml").read_bytes() == GAME.encode()
    unchanged = {"if-none-match": saved.headers["etag"]}
    assert client.get("/api/games/Chez Zoé (2)", headers=unchanged).status_code == 304


def test_replacing_a_game_takes_its_etag(client):
    tag = put(client, "a").headers["etag"]
    assert put(client, "a", GAME + "#1").status_code == 428
    assert put(client, "a", GAME + "#2", tag).status_code == 200
    assert put(client, "a", GAME + "#3", tag).status_code == 412
    assert put(client, "gone", GAME, tag).status_code == 412
    only_new = {"if-none-match": "*"}
    assert client.put("/api/games/a", content=GAME, headers=only_new).status_code == 412
    assert client.get("/api/games/a").text == GAME + "#2"


def test_what_cannot_be_read_is_not_saved(client, games):
    tag = put(client, "a").headers["etag"]
    assert put(client, "a", "game = ", tag).status_code == 400
    assert put(client, "b", "").status_code == 400
    assert {path.name: path.read_bytes() for path in games.iterdir()} == {"a.toml": GAME.encode()}


@pytest.mark.parametrize("exists", [True, False])
def test_of_several_writers_one_wins(client, exists):
    tag = put(client, "a").headers["etag"] if exists else None
    with ThreadPoolExecutor(8) as threads:
        replies = [*threads.map(lambda n: put(client, "a", f"{GAME}#{n}", tag), range(8))]
    (winner,) = [n for n, reply in enumerate(replies) if reply.is_success]
    assert client.get("/api/games/a").text == f"{GAME}#{winner}"


def test_the_page_does_not_overwrite_a_move_of_the_command(client, games):
    tag = put(client, "a").headers["etag"]
    assert run("move", games / "a.toml", next(hortus.loads(GAME).legal_moves())).status == 0
    assert put(client, "a", GAME, tag).status_code == 412
    assert hortus.loads(client.get("/api/games/a").text) != hortus.loads(GAME)


def test_the_page_waits_for_the_commands_lock(client, games):
    tag = put(client, "a").headers["etag"]
    with ThreadPoolExecutor() as threads:
        with saving.locked(games / "a.toml"):
            reply = threads.submit(put, client, "a", GAME + "#page", tag)
            with pytest.raises(TimeoutError):
                reply.result(0.3)
            saving.save(games / "a.toml", f"{GAME}#command".encode())
        assert reply.result().status_code == 412


@pytest.mark.parametrize(
    "name", ["../out", "..\\out", ".hidden", "a\0", "a\n", "nul", "c:x", "x" * 61]
)
def test_a_name_cannot_leave_the_folder(client, games, name):
    put(client, "a")
    assert put(client, quote(name, safe="")).status_code in (400, 404)
    assert client.post("/api/games/a/rename", json={"name": name}).status_code == 400
    made = client.post("/api/games", json={"name": name, "text": GAME}).json()["name"]
    files = {path for path in games.parent.rglob("*") if path.is_file()}
    assert files == {games / "a.toml", games / f"{made}.toml"}


def test_a_link_out_of_the_folder_is_not_followed(client, games):
    (outside := games.parent / "outside.toml").write_bytes(GAME.encode())
    (games / "link.toml").symlink_to(outside)
    (games / "loose.toml").symlink_to(games.parent / "new.toml")
    (games / ".deleted").symlink_to(games.parent)
    put(client, "a")
    assert client.get("/api/games/link").status_code == 403
    assert put(client, "link", GAME + "#", "*").status_code == 403
    assert put(client, "loose").status_code == 403
    assert client.delete("/api/games/a").status_code == 403
    assert sorted(path.name for path in games.parent.iterdir()) == ["games", "outside.toml"]
    assert outside.read_bytes() == GAME.encode()


def test_the_list_holds_a_broken_file_too(client, games):
    put(client, "a")
    (games / "broken.toml").write_text("game = 3")
    listed = {game["name"]: game for game in client.get("/api/games").json()["games"]}
    assert listed["a"]["to_move"] == hortus.loads(GAME).player_to_move
    assert (listed["a"]["error"], listed["broken"]["error"][:5]) == (None, "game:")


def test_renaming_and_restoring_replace_no_game(client):
    put(client, "a", GAME + "#old")
    put(client, "b")
    assert client.post("/api/games/a/rename", json={"name": "b"}).status_code == 409
    deleted = client.delete("/api/games/a").json()["id"]
    assert client.get("/api/games/a").status_code == 404
    assert [one["id"] for one in client.get("/api/games").json()["deleted"]] == [deleted]
    assert client.post("/api/games/b/rename", json={"name": "a"}).status_code == 200
    assert client.post(f"/api/deleted/{deleted}").json() == {"name": "a 2"}
    assert [client.get(f"/api/games/{n}").text for n in ("a", "a 2")] == [GAME, GAME + "#old"]


def test_a_file_in_another_encoding_is_sent_as_utf8(client, games):
    (games / "a.toml").write_bytes(f"{GAME}# é".encode("utf-16"))
    assert client.get("/api/games/a").text == f"{GAME}# é"


def test_a_file_from_elsewhere_is_copied_once(games, tmp_path):
    folder = Folder(games)
    (file := tmp_path / "a.log").write_text(GAME)
    assert [folder.adopt(str(path)) for path in (file, file, games / "a.toml")] == ["a"] * 3
    file.write_text(GAME + "#")
    assert (folder.adopt(str(file)), folder.adopt("ora-midgame")) == ("a 2", "ora-midgame")
