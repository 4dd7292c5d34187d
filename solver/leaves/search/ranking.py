"""The moves of a turn in order: exactly at the end of the game, and by rollouts before it."""

from collections.abc import Callable

from hortus.solver.leaves.search import endgame
from hortus.solver.leaves.search.decision import Decision, Ranking
from hortus.solver.leaves.search.halving import successive_halving
from hortus.solver.limits import Budget


def rank(
    decision: Decision, budget: Budget, offer: Callable[[Ranking], None] = lambda _: None
) -> Ranking:
    """`offer` hears each ranking along the way, and the search never changes one."""
    if not endgame.is_small(decision):
        return successive_halving(decision, budget, offer)
    ranking = endgame.rank_exactly(decision, budget)
    offer(ranking)
    return ranking
