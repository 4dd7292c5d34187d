"""Rating the moves of a solo game, each by a whole plan that opens with it."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace

from hortus.games.ora.state import State
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.search.candidates import Candidate, Estimate, Rated, Ratings
from hortus.solver.ora.search.clock import Offer, unheard
from hortus.solver.ora.search.lineages import Plan
from hortus.solver.ora.search.moves import decisions_of, first_move
from hortus.solver.ora.search.prospects import Prospect, planned_prospect
from hortus.solver.ora.search.searcher import Searcher
from hortus.solver.ora.search.solo_plan import plan_from, quick_plan

_PREVIEW_SHARE, _PREVIEW_SECONDS = 0.04, 0.5
"""Quick plans come first, so that there is an answer to offer at once."""
_LUCK = 1.0
"""Two plans with one opening differ by luck: each by about so much for the root of its length."""
_HASTE_LUCK, _HASTE_SECONDS = 1.1, 0.1
"""A plan made in no time has so much more luck, and one made in so many seconds half of that.
Fitted to how the gaps between moves changed as their plans were given more time."""


def rate_by_plans(
    searchers: Sequence[Searcher],
    candidates: Sequence[Candidate],
    budget: Budget,
    offer: Offer[Ratings] = unheard,
) -> Ratings:
    """All moves get equal time.

    The plan may choose other spaces for a move that was not given. If the time is up before a
    move's turn, it comes last, with the value function's guess. A given move and one that ends
    the game are never guessed.
    """
    waiting = sorted(candidates, key=lambda candidate: not candidate.given)
    planned: list[tuple[int, Rated]] = []

    def add(number: int, plan: Plan | None, seconds: float = 0.0) -> None:
        if plan:
            planned.append((number, _rated(searchers[0].state, waiting[number], plan, seconds)))
            so_far = planned.copy()
            offer(max(x.total.mean for _, x in so_far), lambda: _ratings(waiting, so_far))

    def work(worker: int) -> None:
        mine = range(worker, len(waiting), len(searchers))
        for done, number in enumerate(mine):
            if not budget.expired():
                share, candidate = budget.share(1 / (len(mine) - done)), waiting[number]
                begun, seconds = candidate.move.commands, share.remaining()
                plan = plan_from(searchers[worker], begun, share, keep=candidate.given)
                add(number, None if budget.interrupted else plan, seconds)

    preview = budget.share(_PREVIEW_SHARE, at_most=_PREVIEW_SECONDS)
    for number, candidate in enumerate(waiting):
        if candidate.given or candidate.whole.state.is_over or not (number and preview.expired()):
            add(number, quick_plan(searchers[0], candidate.move.commands, keep=candidate.given))
    on_workers(len(searchers), work)
    return _ratings(waiting, planned)


def _rated(state: State, candidate: Candidate, plan: Plan, seconds: float) -> Rated:
    move, decisions = first_move(state, plan.game.commands), decisions_of(plan.game.commands)
    candidate = replace(candidate, move=move, whole=plan.game)
    candidate.work_out_ceiling()
    haste = _HASTE_LUCK / (1 + seconds / _HASTE_SECONDS)
    luck = (_LUCK + haste) * math.sqrt(len(decisions) - 1)
    return Rated(candidate, Estimate(plan.total, luck, luck), planned_prospect(state, 0, decisions))


def _ratings(candidates: Sequence[Candidate], planned: Sequence[tuple[int, Rated]]) -> Ratings:
    best = dict(sorted(planned, key=lambda entry: entry[1].total.mean))
    worst = min(best.values(), key=lambda rated: rated.total.mean)
    guessed = [
        Rated(
            candidate,
            Estimate(min(worst.total.mean, candidate.value or 0), *[2 * worst.total.margin] * 2),
            Prospect(candidate.move.state.players[0], worst.prospect.parts),
            is_guess=True,
        )
        for number, candidate in enumerate(candidates)
        if number not in best
    ]
    return Ratings(_distinct([*best.values(), *guessed]), len(planned))


def _distinct(ratings: Sequence[Rated]) -> list[Rated]:
    """Best first. Two moves can become one when their cards are laid out anew."""
    found: dict[Hashable, Rated] = {}
    for rating in sorted(ratings, key=lambda rating: -rating.total.mean):
        key = rating.candidate.move.state.key()
        first = found.setdefault(key, rating)
        if rating.candidate.given:
            found[key] = first._replace(candidate=rating.candidate)
    return list(found.values())
