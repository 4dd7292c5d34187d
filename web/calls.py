"""The two kinds of POST route: a tap, which is answered at once, and a search, which is queued."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from hortus.games.arguments import language
from hortus.games.errors import InputError
from hortus.games.words import reading, unknown
from hortus.languages import speaking, spoken, tr
from hortus.solver.limits import EFFORT_PER_SECOND, Progress, all_cores
from hortus.web.limits import MOST_SECONDS, MOST_WORKERS
from hortus.web.replies import diagnosis, encoded, failure, reply
from hortus.web.searches import Job, Queue, Search

__all__ = ["Call", "Job", "SearchCall", "body_of", "search", "tap"]

_LINES = "application/x-ndjson"
_NEWS_SECONDS = 0.2


class Call(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """The base of every request's body."""

    lang: str | None = None


class SearchCall(Call, kw_only=True):
    time: float | None = None
    effort: float | None = None
    seed: int = 0
    workers: int | None = None
    engine: str = "auto"


C = TypeVar("C", bound=Call)
S = TypeVar("S", bound=SearchCall)


def tap(path: str, body: type[C], answer: Callable[[C], object]) -> Route:
    """`answer` runs in a thread, in the request's language, and returns anything JSON can hold."""

    async def respond(request: Request, call: C) -> Response:
        return await run_in_threadpool(lambda: reply(answer(call)))

    return _route(path, body, respond)


def search(
    path: str, body: type[S], job_of: Callable[[S], Job], most_seconds: float = MOST_SECONDS
) -> Route:
    """The job is made before it is queued, so that bad input is refused at once."""

    async def respond(request: Request, call: S) -> Response:
        keywords = _keywords(call, most_seconds)
        job = await run_in_threadpool(job_of, call)
        return _Searching(job, keywords)

    return _route(path, body, respond)


async def body_of(request: Request, body: type[C]) -> C:
    return _converted(await _keys(request), body)


def _route(path: str, body: type[C], respond: Callable[[Request, C], Awaitable[Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        keys = await _keys(request)
        with _language(keys.get("lang")):
            try:
                return await respond(request, _converted(keys, body))
            except Exception as error:
                return failure(error)

    return Route(path, endpoint, methods=["POST"])


def _language(lang: Any) -> AbstractContextManager[None]:
    with reading("lang"):
        return nullcontext() if lang is None else language(lang)


async def _keys(request: Request) -> dict[str, Any]:
    content = await request.body()
    with suppress(ValueError, RecursionError):
        if isinstance(keys := json.loads(content), dict):
            return keys
    raise InputError(tr("the body must be a JSON object"))


def _converted(keys: dict[str, Any], body: type[C]) -> C:
    for key in keys.keys() - body.__struct_fields__:
        raise unknown("key", key, body.__struct_fields__)
    for field in msgspec.structs.fields(body):
        if field.required and field.name not in keys:
            raise InputError(tr("the body lacks the key '{key}'", key=field.name))
    try:
        return msgspec.convert(keys, body)
    except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
        found = re.fullmatch(r"Expected (`.+`), got (`.+`) - at `\$\.(.+)`", str(error))
        if not found:
            raise InputError(str(error)) from None
        cause = tr("expected {wanted}, not {given}", wanted=found[1], given=found[2])
        raise InputError(cause, found[3]) from None


def _keywords(call: SearchCall, most_seconds: float) -> dict[str, Any]:
    keywords = {name: getattr(call, name) for name in SearchCall.__struct_fields__}
    del keywords["lang"]
    limits = {
        "time": most_seconds,
        "effort": most_seconds * EFFORT_PER_SECOND,
        "workers": max(MOST_WORKERS, all_cores()),
    }
    for name, most in limits.items():
        if (keywords[name] or 0) > most:
            raise InputError(tr("the server allows {most:g} at most", most=most), name)
    return keywords


class _Searching(Response):
    """Holds a place in the queue for as long as the page listens."""

    def __init__(self, job: Job, keywords: dict[str, Any]) -> None:
        super().__init__()
        self._job, self._keywords, self._lang = job, keywords, spoken()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        queue: Queue = request.app.state.searches
        with speaking(self._lang), queue.running(self._job, self._keywords) as running:
            leaving = asyncio.ensure_future(receive())
            try:
                if _LINES in request.headers.get("accept", ""):
                    lines = self._lines(queue, running, leaving)
                    await StreamingResponse(lines, media_type=_LINES).stream_response(send)
                else:
                    await _wait(running, leaving)
                    await reply(running.outcome.result())(scope, receive, send)
            finally:
                leaving.cancel()

    async def _lines(
        self, queue: Queue, running: Search, leaving: "asyncio.Future[Any]"
    ) -> AsyncIterator[bytes]:
        last = b""
        try:
            while not await _wait(running, leaving, _NEWS_SECONDS):
                if running.progress is None:
                    news: object = {"waiting": queue.ahead_of(running)}
                else:
                    news = await run_in_threadpool(self._news, running.progress)
                if (line := encoded(news)) != last:
                    yield (last := line) + b"\n"
            yield encoded({"done": True, "answer": running.outcome.result()}) + b"\n"
        except ClientDisconnect:
            raise
        except Exception as error:
            yield encoded(diagnosis(error)[1]) + b"\n"

    def _news(self, progress: Progress) -> dict[str, object]:
        keys = {"doing": progress.doing, "compiling": progress.compiling}
        answer = progress.answer
        return {"progress": keys, "answer": answer and self._job.present(answer)}


async def _wait(
    running: Search, leaving: "asyncio.Future[Any]", seconds: float | None = None
) -> bool:
    """Whether the search has ended. Raises if its page has left."""
    ends = (running.outcome, leaving)
    await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    if leaving.done():
        raise ClientDisconnect
    return running.outcome.done()
