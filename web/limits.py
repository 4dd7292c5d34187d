"""What one request may ask of the server, and how it is refused."""

from collections.abc import Mapping
from http import HTTPStatus

from hortus.games.errors import HortusError
from hortus.puzzles.syntax import MOST_BYTES

MOST_BODY_BYTES = MOST_BYTES
MOST_SECONDS = 60
MOST_SECONDS_A_MOVE = 5
"""For a question that spends its time on every move, as a review does."""
LONGEST_SEARCH_SECONDS = 300
"""Whatever was asked, a search then ends with its answer so far."""
MOST_WORKERS = 8
MOST_RUNNING = 2
"""Two, so that a long review on one device does not hold up advice on another."""
MOST_WAITING = 16


class RefusedError(HortusError):
    """A request that is turned away, with the status that says why."""

    def __init__(
        self, status: HTTPStatus, cause: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(cause)
        self.status, self.headers = status, headers
