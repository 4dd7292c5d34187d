"""The moves of a decision in order: exactly for a last move, else by plans or by rollouts."""

from collections.abc import Sequence

from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.search.endgame import last_moves
from hortus.solver.ora.search.rollouts import rate_by_rollouts
from hortus.solver.ora.search.searcher import Rated, searchers_for
from hortus.solver.ora.search.solo_plan import rate_by_plans
from hortus.solver.results import Advice

_FEWEST_CANDIDATES = 8


def exact_moves(state: State, options: Options, budget: Budget) -> Advice | None:
    """The exact answer, where there is one.

    It is never kept portable. A printed solo game's last move is cut off in Kennerspiel anyway,
    but under Kennerspiel's own rules a portable one is left to the planner.
    """
    keeps_portable = options.portable and state.mode.is_solo and not state.mode.phase_e
    return None if keeps_portable else last_moves(state, options, budget)


def rate(state: State, given: Sequence[Commands], options: Options, budget: Budget) -> list[Rated]:
    """The moves that look best and the given ones, best first. A given one may be unfinished."""
    searchers = searchers_for(state, options, budget)
    candidates = searchers[0].candidates(max(options.top, _FEWEST_CANDIDATES), given)
    if state.mode.is_solo:
        return rate_by_plans(searchers, candidates)
    return rate_by_rollouts(searchers, candidates, options.goal)
