"""The door: who may ask, how much they may send, and the headers of every reply."""

import secrets
import socket
from contextlib import ExitStack
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hortus.games.arguments import language
from hortus.games.words import reading
from hortus.languages import speaking, tr
from hortus.languages.catalogue import ENGLISH
from hortus.languages.system import first_known
from hortus.web.limits import MOST_BODY_BYTES, RefusedError
from hortus.web.replies import failure

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_COOKIE_SECONDS = 7 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    """Wraps every route. With a `token`, the server is open to the local network."""

    def __init__(self, app: ASGIApp, token: str | None, lang: str | None) -> None:
        self._app, self._token, self._lang = app, token, lang or ENGLISH
        machine = socket.gethostname().lower()
        self._names = {*_LOOPBACK, *([machine, f"{machine}.local"] if token else [])}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, has_begun = Request(scope), False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                self._add_headers(request, MutableHeaders(scope=message))
            await send(message)

        with ExitStack() as spoken:
            spoken.enter_context(speaking(self._lang))
            try:
                self._check_host(request)
                self._check_origin(request)
                self._check_token(request)
                if lang := request.query_params.get("lang"):
                    with reading("lang"):
                        spoken.enter_context(language(lang))
                await self._app(scope, _limited(request, receive), send_with_headers)
            except ClientDisconnect:
                pass
            except Exception as error:
                if has_begun:
                    raise
                await _refusal(request, error)(scope, receive, send_with_headers)

    def _check_host(self, request: Request) -> None:
        """Another site can point its own name at this machine, but cannot hide that name."""
        host = request.headers.get("host", "")
        own_address, _ = request.scope.get("server") or (None, None)
        try:
            parts = urlsplit(f"//{host}")
            name = parts.hostname if parts.netloc == host and parts.port != 0 else None
        except ValueError:
            name = None
        if name is None or "@" in host or name not in (*self._names, own_address):
            cause = tr("this server does not go by that name; use the address that it printed")
            raise RefusedError(HTTPStatus.FORBIDDEN, cause)

    def _check_origin(self, request: Request) -> None:
        own = f"http://{request.headers['host']}".lower()
        if request.headers.get("origin", own).lower() != own:
            cause = tr("requests from the pages of other sites are refused")
            raise RefusedError(HTTPStatus.FORBIDDEN, cause)

    def _check_token(self, request: Request) -> None:
        offered = (
            request.query_params.get("token"),
            request.cookies.get(_cookie_name(request)),
            request.headers.get("authorization", "").removeprefix("Bearer "),
        )
        if self._token and not any(map(self._is_token, offered)):
            browsers = first_known(request.headers.get("accept-language", "").split(","))
            with speaking(browsers or self._lang):
                cause = tr("The secret token is missing or outdated. Scan the QR code again.")
            raise RefusedError(HTTPStatus.UNAUTHORIZED, cause, {"WWW-Authenticate": "Bearer"})

    def _is_token(self, text: str | None) -> bool:
        if not (text and self._token and text.isascii()):
            return False
        return secrets.compare_digest(text, self._token)

    def _add_headers(self, request: Request, headers: MutableHeaders) -> None:
        headers.update(_HEADERS)
        if self._is_token(request.query_params.get("token")):
            # Lax, since a link from the camera counts as coming from another site.
            keeping = f"Path=/; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
            headers.append("Set-Cookie", f"{_cookie_name(request)}={self._token}; {keeping}")


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, so two servers need two names."""
    _, port = request.scope.get("server") or (None, None)
    return f"hortus-{port}"


def _refusal(request: Request, error: Exception) -> Response:
    is_page = request.headers.get("accept", "").startswith("text/html")
    if isinstance(error, RefusedError) and is_page and request.scope["path"] == "/":
        return PlainTextResponse(str(error), error.status, error.headers)
    return failure(error)


def _limited(request: Request, receive: Receive) -> Receive:
    """A body that says it is too large is refused unread, and any other when it turns out so."""
    received = 0

    def check(size: int) -> None:
        if size > MOST_BODY_BYTES:
            cause = tr("too large: a request may hold {most:,} bytes", most=MOST_BODY_BYTES)
            raise RefusedError(HTTPStatus(413), cause)

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(int(request.headers.get("content-length", 0)))
    return counted
