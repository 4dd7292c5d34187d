"""A player's own try at a puzzle, and what can be proved about it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hortus.games.position import Position
from hortus.solver.limits import Budget
from hortus.solver.results import Attempt, Solution


class Finish(NamedTuple):
    """The best answer found that begins with a try, and a proven ceiling on all that do."""

    value: int | None = None
    bound: int | None = None


@dataclass(frozen=True, kw_only=True)
class Try:
    """A try as the plain rules see it, before any search."""

    value: int
    after: Position | None
    """None if the pieces cannot yet lie on a table as they are."""
    is_answer: bool = True
    """It may stand as it is. It can still have a `best_finish`, if it leaves pieces out."""
    best_finish: Callable[[Budget], Finish] | None = None
    """None if the try leaves nothing open."""
    doubt: int = 0
    """Points that hang on an unknown past. Every bound counts them, and no value does."""
    notes: tuple[str, ...] = ()


def judged(tried: Try, finish: Finish, best: Solution) -> Attempt:
    """The verdict, which does not say how or by how much the try can be beaten."""
    reached = tried.value if tried.is_answer else None
    for value in (reached, finish.value):
        if _exceeds(value, best.bound):
            raise AssertionError(f"false bound: {value} was reached above {best.bound}")
    optimal = None
    if tried.is_answer:
        beaten = _exceeds(best.value, reached) or _exceeds(finish.value, reached)
        optimal = False if beaten else (reached == best.bound or None)
    return Attempt(
        game=best.game,
        value=tried.value,
        optimal=optimal,
        reachable=(optimal or _reachable(finish, best, tried.doubt)) if tried.best_finish else None,
        complete=tried.best_finish is None or optimal is True,
        after=tried.after,
        notes=tried.notes,
    )


def _reachable(finish: Finish, best: Solution, doubt: int) -> bool | None:
    """The past adds the same points to every line, so it drops out of the comparison."""
    if finish.value is not None and finish.value + doubt == best.bound:
        return True
    if finish.bound is not None and _exceeds(best.value, finish.bound - doubt):
        return False
    return None


def _exceeds(value: int | None, limit: int | None) -> bool:
    return value is not None and limit is not None and value > limit
