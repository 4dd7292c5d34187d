"""Answers and errors as JSON."""

import json
import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hortus.games.errors import HortusError, IllegalError
from hortus.languages import tr
from hortus.web.limits import RefusedError


def encoded(content: object) -> bytes:
    try:
        return msgspec.json.encode(content)
    except UnicodeEncodeError:
        # Half a surrogate pair, from an escape in a user's file, has no UTF-8.
        return json.dumps(msgspec.to_builtins(content)).encode()


def reply(
    content: object, status: int = HTTPStatus.OK, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(encoded(content), status, headers, "application/json")


def failure(error: Exception) -> Response:
    status, content = diagnosis(error)
    return reply(content, status, getattr(error, "headers", None))


def diagnosis(error: Exception) -> tuple[int, dict[str, Any]]:
    """An error's status, and its JSON."""
    if isinstance(error, HTTPException):
        return error.status_code, {"error": _routing_error(error)}
    if not isinstance(error, HortusError):
        logging.getLogger("hortus").error("a fault in hortus itself", exc_info=error)
        cause = tr("a fault in hortus itself; its terminal shows where")
        return HTTPStatus.INTERNAL_SERVER_ERROR, {"error": cause}
    content: dict[str, Any] = {"error": str(error)}
    if details := getattr(error, "__notes__", None):
        content["details"] = details
    if isinstance(error, RefusedError):
        return error.status, content
    return 422 if isinstance(error, IllegalError) else HTTPStatus.BAD_REQUEST, content


def _routing_error(error: HTTPException) -> str:
    if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        return tr("this address does not take that method")
    return tr("there is nothing at this address")
