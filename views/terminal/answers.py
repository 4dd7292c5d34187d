"""What prints each type of answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hortus.games.position import Position
from hortus.solver import results
from hortus.views.page import Page
from hortus.views.terminal import advice, plans, puzzles, reviews, scores


class Sections(NamedTuple):
    gist: Callable[[Page, Any], None]
    details: Callable[[Page, Any, Position], None] | None = None


SECTIONS: dict[type, Sections] = {
    results.Score: Sections(scores.score, scores.working),
    results.Verification: Sections(scores.verdicts, scores.orders_of_play),
    results.Bounds: Sections(scores.bounds, scores.limits),
    results.Advice: Sections(advice.moves, advice.drawing),
    results.Solution: Sections(puzzles.solution, puzzles.drawing),
    results.Attempt: Sections(puzzles.attempt, puzzles.drawing),
    results.Hint: Sections(puzzles.hint),
    results.Review: Sections(reviews.review),
    results.Playout: Sections(plans.result, plans.rounds),
}
