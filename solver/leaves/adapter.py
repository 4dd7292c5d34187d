"""The answers of Under the Leaves. Each search is imported only when it is asked for."""

from collections.abc import Callable, Sequence

from hortus.games.leaves.position import LeavesPosition
from hortus.solver.attempts import Try
from hortus.solver.game import Game, Options
from hortus.solver.leaves import score, verify
from hortus.solver.leaves.solution import LeavesSolution
from hortus.solver.limits import Budget
from hortus.solver.results import Advice, Bounds, Playout, Review, Score, Verification


class Leaves:
    def score(self, position: LeavesPosition) -> Score:
        return score.score(position)

    def verify(self, position: LeavesPosition, claims: Sequence[int | None] | None) -> Verification:
        return verify.verify(position, claims)

    def best(self, position: LeavesPosition, options: Options, budget: Budget) -> Advice:
        with budget.importing():
            from hortus.solver.leaves.best import best
        return best(position, options, budget)

    def solve(self, position: LeavesPosition, options: Options, budget: Budget) -> LeavesSolution:
        with budget.importing():
            from hortus.solver.leaves.solve import solve
        return solve(position, budget)

    def attempt(self, position: LeavesPosition, text: str) -> Try:
        from hortus.solver.leaves.solve import attempt

        return attempt(position, text)

    def bound(self, position: LeavesPosition, options: Options, budget: Budget) -> Bounds:
        with budget.importing():
            from hortus.solver.leaves.bound import bound
        return bound(position, budget)

    def review(self, position: LeavesPosition, options: Options, budget: Budget) -> Review:
        with budget.importing():
            from hortus.solver.leaves.review import review
        return review(position, options, budget)

    def play(self, position: LeavesPosition, options: Options, budget: Budget) -> Playout:
        with budget.importing():
            from hortus.solver.leaves.play import play
        return play(position, options, budget)

    def generate(
        self,
        size: int,
        cards: Sequence[str],
        budget: Budget,
        on_puzzle: Callable[[LeavesPosition], None],
    ) -> LeavesSolution:
        from hortus.solver.leaves.generate import generate

        return generate(size, cards, budget, on_puzzle)

    def warm_ups(self) -> Sequence[Callable[[Budget], None]]:
        from hortus.solver.leaves.prepare import WARM_UPS

        return WARM_UPS


ADAPTER: Game[LeavesPosition] = Leaves()
