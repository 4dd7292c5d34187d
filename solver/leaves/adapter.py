"""The answers of Under the Leaves. Each search is imported only when it is asked for."""

from collections.abc import Sequence

from hortus.games.leaves.position import LeavesPosition
from hortus.solver.game import Game, Options
from hortus.solver.leaves import scoring, solving, verifying
from hortus.solver.leaves.solving import LeavesSolution
from hortus.solver.limits import Budget
from hortus.solver.results import Advice, Bounds, Playout, Review, Score, Verification


class Leaves:
    def score(self, position: LeavesPosition) -> Score:
        return scoring.score(position)

    def verify(self, position: LeavesPosition, claims: Sequence[int] | None) -> Verification:
        return verifying.verify(position, claims)

    def best(self, position: LeavesPosition, options: Options, budget: Budget) -> Advice:
        with budget.paused():
            from hortus.solver.leaves.advice import best
        return best(position, options, budget)

    def solve(self, position: LeavesPosition, options: Options, budget: Budget) -> LeavesSolution:
        return solving.solve(position, budget)

    def attempt(self, position: LeavesPosition, text: str) -> tuple[int, LeavesPosition]:
        return solving.attempt(position, text)

    def bound(self, position: LeavesPosition, options: Options, budget: Budget) -> Bounds:
        with budget.paused():
            from hortus.solver.leaves.bounds import bound
        return bound(position, budget)

    def review(self, position: LeavesPosition, options: Options, budget: Budget) -> Review:
        with budget.paused():
            from hortus.solver.leaves.review import review
        return review(position, budget)

    def play(self, position: LeavesPosition, options: Options, budget: Budget) -> Playout:
        with budget.paused():
            from hortus.solver.leaves.playing import play
        return play(position, options, budget)

    def generate(self, size: int, budget: Budget) -> tuple[LeavesPosition, LeavesSolution]:
        from hortus.solver.leaves.generating import generate

        return generate(size, budget)


ADAPTER: Game[LeavesPosition] = Leaves()
