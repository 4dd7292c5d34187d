"""The moves of a turn in order: exactly at the end of the game, and by rollouts before it."""

from collections.abc import Sequence

from hortus.games.leaves.notation import Move
from hortus.solver.leaves.search import endgame
from hortus.solver.leaves.search.decision import Candidate, Decision
from hortus.solver.leaves.search.rollouts import estimate
from hortus.solver.limits import Budget


def rank(decision: Decision, top: int, given: Sequence[Move], budget: Budget) -> list[Candidate]:
    """At least the `top` moves and the `given` ones, best first."""
    if endgame.is_small(decision):
        candidates = endgame.rate_all(decision, budget)
    else:
        candidates = estimate(decision, top, given, budget)
    return sorted(candidates, key=lambda candidate: candidate.rank(decision.goal), reverse=True)
