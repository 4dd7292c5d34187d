"""The moves of a decision in order: exactly for a last move, else by plans or by rollouts."""

from collections.abc import Sequence

from hortus.games.errors import InputError
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.proof.lines import Line, line_of, next_turn
from hortus.solver.ora.search.candidates import (
    FEW,
    Candidate,
    Ratings,
    few_candidates,
    more_candidates,
    with_planned,
)
from hortus.solver.ora.search.clock import Offer, out_of_time, time_flag, unheard
from hortus.solver.ora.search.endgame import is_solvable, last_moves
from hortus.solver.ora.search.plan_ratings import rate_by_plans
from hortus.solver.ora.search.rollouts import rate_by_rollouts
from hortus.solver.ora.search.searcher import Searcher, searchers_for
from hortus.solver.results import Advice

_LISTING_SHARE = 0.5
"""At most so much of the time goes into a long list of candidates."""
_CLOSING_WIDTH = 8


def exact_moves(
    state: State,
    given: Sequence[Commands],
    options: Options,
    budget: Budget,
    offer: Offer[Advice] = unheard,
) -> Advice | None:
    """The exact answer, where there is one. If the time is too short, the quick search's.

    It is never kept portable. A printed solo game's last move is cut off in Kennerspiel anyway,
    but under Kennerspiel's own rules a portable one is left to the planner.
    """
    keeps_portable = options.portable and state.mode.is_solo and not state.mode.phase_e
    if keeps_portable or not is_solvable(state, options.goal):
        return None
    return last_moves(state, options, budget, given, quick_lines(state, budget), offer)


def quick_lines(state: State, budget: Budget) -> list[Line]:
    """Good last moves, each with its last settlement, in a few hundredths of a second."""
    try:
        searcher = Searcher(state, budget.share(0))
    except InputError:
        return []  # The position is beyond the kernel's limits, which the proofs do not have.
    lines = []
    with time_flag(budget.renewed()) as stop:
        for candidate in with_planned(searcher, few_candidates(searcher, (), 1)):
            decisions = [candidate.whole.commands]
            if not (phase := next_turn(candidate.whole.state, searcher.seat)).is_over:
                beam = searcher.beam(phase, r.NARROW, budget)
                beam.play_moment(_CLOSING_WIDTH, stop)
                decisions.append(searcher.codec.decode(phase, beam.line(0)).commands)
            lines.append(line_of(state, searcher.seat, decisions))
    return [line for line in lines if line]


def rate(
    state: State,
    given: Sequence[Commands],
    options: Options,
    budget: Budget,
    offer: Offer[Ratings] = unheard,
) -> Ratings:
    """The moves that look best and the given ones. A given one may be unfinished."""
    searchers = searchers_for(state, options, budget)

    def rated(candidates: Sequence[Candidate], budget: Budget) -> Ratings:
        if state.mode.is_solo:
            return rate_by_plans(searchers, candidates, budget, offer)
        return rate_by_rollouts(searchers, candidates, options.goal, budget, offer)

    candidates = few_candidates(searchers[0], given, min(options.top, FEW))
    if options.top <= FEW and not searchers[0].is_ending:
        return rated(candidates, budget)
    at_once, is_cut_short = rated(candidates, budget.share(0)), False
    candidates = with_planned(searchers[0], candidates)
    if options.top > FEW:
        listing = budget.share(_LISTING_SHARE)
        candidates = more_candidates(searchers[0], candidates, options.top, listing)
        is_cut_short = out_of_time(listing) and len(candidates) < options.top
    ratings = at_once if budget.interrupted else rated(candidates, budget)
    return ratings._replace(is_cut_short=is_cut_short)
