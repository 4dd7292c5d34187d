"""The routes of saved games."""

from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import hortus
from hortus.games.errors import HortusError
from hortus.languages import speaking, spoken
from hortus.puzzles.encoding import decode
from hortus.web.calls import Call, body_of
from hortus.web.folder import Folder, etag
from hortus.web.replies import reply


class _Named(Call):
    name: str


class _New(_Named):
    text: str


class _Games(HTTPEndpoint):
    def get(self, request: Request) -> Response:
        folder, games = _folder(request), []
        for name in folder.names():
            with suppress(HortusError, OSError):  # It has gone since the folder was listed.
                summary = _summary(folder.read(name), spoken())
                games.append({"name": name, "modified": folder.modified(name), **summary})
        games.sort(key=lambda game: -game["modified"])
        deleted = [{"id": i, "name": n, "deleted": at} for i, (n, at) in folder.deleted().items()]
        return reply({"games": games, "deleted": deleted[::-1]})

    async def post(self, request: Request) -> Response:
        new = await body_of(request, _New)
        content = new.text.encode(errors="replace")
        name = await run_in_threadpool(_folder(request).add, new.name, content)
        return _saved(name, content, HTTPStatus.CREATED)


class _Game(HTTPEndpoint):
    def get(self, request: Request) -> Response:
        content = _folder(request).read(request.path_params["name"])
        headers = {"ETag": etag(content)}
        if headers["ETag"] in (_tags(request, "if-none-match") or ()):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        return Response(_as_utf8(content), headers=headers, media_type="text/plain")

    async def put(self, request: Request) -> Response:
        name, content = request.path_params["name"], await request.body()
        expected = _tags(request, "if-match")
        if expected is None and "if-none-match" in request.headers:
            # The caller means to create a game. No ETag is empty, so one that exists gives 412.
            expected = [""] if name in _folder(request).names() else None
        is_new = await run_in_threadpool(_folder(request).write, name, content, expected)
        return _saved(name, content, HTTPStatus.CREATED if is_new else HTTPStatus.OK)

    def delete(self, request: Request) -> Response:
        name, expected = request.path_params["name"], _tags(request, "if-match")
        return reply({"id": _folder(request).delete(name, expected)})


async def _rename(request: Request) -> Response:
    new = await body_of(request, _Named)
    await run_in_threadpool(_folder(request).rename, request.path_params["name"], new.name)
    return reply({"name": new.name})


def _restore(request: Request) -> Response:
    return reply({"name": _folder(request).restore(request.path_params["id"])})


def _folder(request: Request) -> Folder:
    folder: Folder = request.app.state.folder
    return folder


def _tags(request: Request, header: str) -> list[str] | None:
    value = request.headers.get(header)
    return None if value is None else [tag.strip() for tag in value.split(",")]


def _saved(name: str, content: bytes, status: HTTPStatus) -> Response:
    return reply({"name": name, "etag": etag(content)}, status, {"ETag": etag(content)})


def _as_utf8(content: bytes) -> bytes:
    with suppress(UnicodeError):
        if "\0" not in content.decode():
            return content
    return decode(content).encode(errors="replace")


@lru_cache(maxsize=256)
def _summary(content: bytes, lang: str) -> dict[str, Any]:
    keys: dict[str, Any] = {
        "game": None,
        "title": None,
        "players": (),
        "to_move": None,
        "over": False,
    }
    error = None
    with speaking(lang):
        try:
            position = hortus.loads(content)
            keys.update(game=position.game, title=position.title, players=position.names)
            keys.update(to_move=position.player_to_move, over=position.is_over)
        except HortusError as fault:
            error = str(fault)
    return {**keys, "error": error, "etag": etag(content)}


ROUTES = [
    Route("/api/games", _Games),
    Route("/api/games/{name}", _Game),
    Route("/api/games/{name}/rename", _rename, methods=["POST"]),
    Route("/api/deleted/{id}", _restore, methods=["POST"]),
]
