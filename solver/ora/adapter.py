"""The answers of Ora et Labora. Each search is imported only when it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from hortus.games.errors import InputError
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.languages import tr
from hortus.solver.attempts import Try
from hortus.solver.game import Game, Options
from hortus.solver.limits import Budget
from hortus.solver.ora import score, verify
from hortus.solver.ora.layout.solution import OraSolution
from hortus.solver.results import (
    Advice,
    Answer,
    Bounds,
    Playout,
    Review,
    Score,
    Verification,
)

A = TypeVar("A", bound=Answer)


class Ora:
    def score(self, position: OraPosition) -> Score:
        return score.score(position)

    def verify(self, position: OraPosition, claims: Sequence[int | None] | None) -> Verification:
        return verify.verify(position, claims)

    def best(self, position: OraPosition, options: Options, budget: Budget) -> Advice:
        with budget.importing():
            from hortus.solver.ora.best import best
        return _warned(best(position, options, budget), position)

    def solve(self, position: OraPosition, options: Options, budget: Budget) -> OraSolution:
        with budget.importing():
            from hortus.solver.ora.solve import solve
        return _warned(solve(position, options, budget), position)

    def attempt(self, position: OraPosition, text: str) -> Try:
        from hortus.solver.ora.solve import attempt

        return attempt(position, text)

    def bound(self, position: OraPosition, options: Options, budget: Budget) -> Bounds:
        with budget.importing():
            from hortus.solver.ora.bound import bound
        return _warned(bound(position, options, budget), position)

    def review(self, position: OraPosition, options: Options, budget: Budget) -> Review:
        with budget.importing():
            from hortus.solver.ora.review import review
        return _warned(review(position, options, budget), position)

    def play(self, position: OraPosition, options: Options, budget: Budget) -> Playout:
        with budget.importing():
            from hortus.solver.ora.play import play
        playout = _warned(play(position, options, budget), position)
        if isinstance(playout.after, GamePosition):
            return replace(playout, after=replace(playout.after, saves_log=True))
        return playout

    def generate(
        self,
        size: int,
        cards: Sequence[str],
        budget: Budget,
        on_puzzle: Callable[[OraPosition], None],
    ) -> OraSolution:
        if cards:
            raise InputError(
                tr("only Under the Leaves has cards to pick; Ora's are dealt"), "cards"
            )
        with budget.importing():
            from hortus.solver.ora.generate import generate
        return generate(size, budget, on_puzzle)

    def warm_ups(self) -> Sequence[Callable[[Budget], None]]:
        from hortus.solver.ora.prepare import WARM_UPS

        return WARM_UPS


def _warned(answer: A, position: OraPosition) -> A:
    """The answer, with the warnings of the position's log among its notes."""
    return replace(answer, notes=tuple(dict.fromkeys((*position.warnings, *answer.notes))))


ADAPTER: Game[OraPosition] = Ora()
