"""The public routes: each question of the Python API, with the command's JSON as its answer."""

from functools import partial
from typing import Any

import hortus
from hortus.games.position import Position
from hortus.solver.results import Answer
from hortus.views import data
from hortus.web.calls import Job, SearchCall, search, tap
from hortus.web.limits import MOST_SECONDS_A_MOVE


class Question(SearchCall, kw_only=True):
    """As on the command line, a question that does not search takes the limits of one too."""

    position: str
    """The text of a file, and never its name."""
    rules: str | None = None
    at: int | None = None

    def loaded(self) -> Position:
        return hortus.loads(self.position, rules=self.rules, at=self.at)


class _Verify(Question, kw_only=True):
    claims: list[int] | dict[str, int] | None = None


class _Best(Question, kw_only=True):
    top: int = 5
    move: str | list[str] | None = None
    goal: str = "score"
    portable: bool = False
    player: str | None = None


class _Solve(Question, kw_only=True):
    top: int = 5


class _Bound(Question, kw_only=True):
    horizon: int | None = None


class _Review(Question, kw_only=True):
    player: str | None = None


def _json(answer: Answer) -> dict[str, Any]:
    return {"format": data.FORMAT, "file": "-", **data.plain(answer)}


def _job(question: Any, call: Question) -> Job:
    own = [name for name in call.__struct_fields__ if name not in Question.__struct_fields__]
    keywords = {name: getattr(call, name) for name in own}
    return Job(partial(question, call.loaded(), **keywords), _json)


ROUTES = [
    tap("/api/score", Question, lambda call: _json(hortus.score(call.loaded()))),
    tap("/api/verify", _Verify, lambda call: _json(hortus.verify(call.loaded(), call.claims))),
    search("/api/best", _Best, partial(_job, hortus.best)),
    search("/api/solve", _Solve, partial(_job, hortus.solve)),
    search("/api/bound", _Bound, partial(_job, hortus.bound)),
    search("/api/review", _Review, partial(_job, hortus.review), MOST_SECONDS_A_MOVE),
]
