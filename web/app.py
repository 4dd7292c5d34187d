"""The ASGI application: the page, and every route behind the guard."""

import mimetypes
from dataclasses import asdict
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from hortus.web import board, games, limits, questions
from hortus.web.compiling import Compiling
from hortus.web.folder import Folder
from hortus.web.guard import Guard
from hortus.web.ora import searches as ora_searches
from hortus.web.replies import failure, reply
from hortus.web.searches import Queue

_STATIC = Path(__file__).with_name("static")
_LIMITS = {
    "bytes": limits.MOST_BODY_BYTES,
    "seconds": limits.MOST_SECONDS,
    "seconds_a_move": limits.MOST_SECONDS_A_MOVE,
    "running": limits.MOST_RUNNING,
    "waiting": limits.MOST_WAITING,
}


def create_app(folder: Folder, token: str | None = None, lang: str | None = None) -> Starlette:
    """With a `token`, nothing is served without it. `lang` overrides the browser's language."""
    # Windows takes types from its registry, where a script may be plain text.
    mimetypes.add_type("text/javascript", ".js")
    static = StaticFiles(directory=_STATIC, check_dir=False)
    searches, compiling = Queue(), Compiling()

    async def page(request: Request) -> Response:
        return await static.get_response("index.html", request.scope)

    async def status(_: Request) -> Response:
        keys = {"lang": lang, "searches": len(searches), "limits": _LIMITS}
        return reply(asdict(compiling) | keys)

    app = Starlette(
        routes=[
            Route("/", page),
            Route("/api/status", status),
            *questions.ROUTES,
            *games.ROUTES,
            *board.ROUTES,
            *ora_searches.ROUTES,
            Mount("/static", static),
        ],
        middleware=[Middleware(Guard, token, lang)],
        exception_handlers={HTTPException: lambda _, error: failure(error)},
    )
    app.router.redirect_slashes = False
    app.state.folder, app.state.searches, app.state.compiling = folder, searches, compiling
    return app
