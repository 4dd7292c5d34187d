"""Planning a solo game to its end: beams find the actions, and annealing lays the cards out.

A plan is improved by large neighbourhood search: a random tail is thrown away and planned anew.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.timeline import Timeline
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search.beam import Beam
from hortus.solver.ora.search.candidates import Candidate, Estimate, Rated, Ratings
from hortus.solver.ora.search.clock import Offer, unheard
from hortus.solver.ora.search.moves import decision_starts, decisions_of, first_move
from hortus.solver.ora.search.plan_layout import STEPS_PER_SECOND, annealed
from hortus.solver.ora.search.prospects import Prospect, planned_prospect
from hortus.solver.ora.search.searcher import Searcher

_BEAM_SHARE = 0.8
_FEWEST_STEPS, _MOST_STEPS = 20_000, 600_000
_TRY_SECONDS, _FIRST_TRY = 0.13, 4
"""A try's seconds grow with the root of the time, and so does their number. The first is longer."""
_TRIES_PER_DECISION = 6
"""After so many in a row have failed, a plan is taken to be as good as it will get."""
_NOISE, _NARROW_TRIES, _ENDING_ROUNDS = 1.5, 0.7, 5
"""More spaces and payments are tried in the last rounds, and in the tries of the most noise."""
_POLISH_SHARE, _POLISH_FROM_SECONDS, _POLISH_WINDOWS = 0.06, 15.0, 12
_PREVIEW_SHARE, _PREVIEW_SECONDS = 0.04, 0.5
"""Quick plans come first, so that there is an answer to offer at once."""
_LUCK = 1.0
"""Two plans with one opening differ by luck: each by about so much for the root of its length."""
_HASTE_LUCK, _HASTE_SECONDS = 1.1, 0.1
"""A plan made in no time has so much more luck, and one made in so many seconds half of that.
Fitted to how the gaps between moves changed as their plans were given more time."""


class Plan(NamedTuple):
    total: int
    game: Action

    @classmethod
    def replayed(cls, state: State, commands: Commands) -> "Plan":
        end = after(state, commands)
        return cls(end.players[0].score.total, Action(commands, end))


def quick_plan(searcher: Searcher, begun: Commands, *, keep: bool = False) -> Plan:
    """By the value function alone, in a few hundredths of a second."""
    budget = searcher.budget.share(0)
    return _laid_out(searcher, begun, _beam_from(searcher, begun, budget, 0.0), budget, keep)


def plan_from(
    searcher: Searcher, begun: Commands, budget: Budget, *, keep: bool = False, noise: float = 0.0
) -> Plan | None:
    """The best plan found that opens with these actions. With `keep`, on these very spaces.

    If the search is interrupted, there is none.
    """
    beam = _beam_from(searcher, begun, budget.share(_BEAM_SHARE), noise, gives_up=True)
    return None if budget.interrupted else _laid_out(searcher, begun, beam, budget, keep)


def _beam_from(
    searcher: Searcher, begun: Commands, budget: Budget, noise: float, *, gives_up: bool = False
) -> Beam | None:
    middle = after(searcher.state, begun)
    if middle.is_over:
        return None
    ending = (middle.last_round or 0) - middle.round < _ENDING_ROUNDS
    breadth = r.MEDIUM if ending or noise > _NOISE * _NARROW_TRIES else r.NARROW
    beam = searcher.beam(middle, breadth, budget, noise)
    beam.play_to_end(gives_up=gives_up)
    return beam


def _laid_out(
    searcher: Searcher, begun: Commands, beam: Beam | None, budget: Budget, keep: bool
) -> Plan:
    start, middle = searcher.state, after(searcher.state, begun)
    rest = searcher.codec.decode(middle, beam.line(0)).commands if beam else ()
    steps = int(min(_MOST_STEPS, _FEWEST_STEPS + budget.remaining() * STEPS_PER_SECOND / 2))
    timeline = Timeline(middle, rest) if keep else Timeline(start, begun + rest)
    relaid = annealed(timeline, steps, searcher.seed, budget)
    return Plan.replayed(start, begun + relaid if keep else relaid)


def best_plan(searchers: Sequence[Searcher], budget: Budget, offer: Offer[Plan] = unheard) -> Plan:
    """Plan once, and then again and again from random points of the best plan so far."""
    polishes = budget.remaining() >= _POLISH_FROM_SECONDS and budget.limit.engine != "search"
    searching = budget.share(1 - _POLISH_SHARE * polishes)
    seconds = _TRY_SECONDS * math.sqrt(searching.remaining())
    plans: list[Plan] = []

    def add(plan: Plan | None) -> None:
        if plan:
            plans.append(plan)
            best = _best(plans)
            offer(best.total, lambda: best)

    def work(worker: int) -> None:
        searcher, chance = searchers[worker], Random(int(searchers[worker].seed[0]))
        first = searching.share(at_most=_FIRST_TRY * seconds)
        add(plan_from(searcher, (), first, noise=_NOISE / 2 * bool(worker)))
        while not searching.expired():
            best = _best(plans)
            cuts = decision_starts(best.game.commands)
            failures = len(plans) - [plan.total for plan in plans].index(best.total)
            if failures > _TRIES_PER_DECISION * len(cuts):
                return
            skipped = chance.randrange(len(cuts))
            share = searching.share(at_most=seconds * (1.2 - skipped / len(cuts)))
            begun = best.game.commands[: cuts[skipped]]
            add(plan_from(searcher, begun, share, noise=_NOISE * chance.random()))

    add(quick_plan(searchers[0], ()))
    if searching.remaining() > _PREVIEW_SECONDS / _PREVIEW_SHARE:
        add(plan_from(searchers[0], (), searching.share(at_most=_PREVIEW_SECONDS)))
    if not searching.expired():
        on_workers(len(searchers), work)
    return _polished(searchers[0], _best(plans), budget) if polishes else _best(plans)


def _best(plans: Sequence[Plan]) -> Plan:
    """The latest of equals, so that the search drifts."""
    return max(reversed(plans), key=lambda plan: plan.total)


def _polished(searcher: Searcher, plan: Plan, budget: Budget) -> Plan:
    if budget.expired():
        return plan
    with budget.importing():
        from hortus.solver.ora.search.plan_polish import relaid_window, with_exact_ending

    state, chance = searcher.state, Random(budget.limit.seed)
    if not searcher.codec.tables.portable:
        ending = with_exact_ending(state, plan.game.commands, budget.share(0.5))
        plan = _best([Plan.replayed(state, ending), plan])
    for _ in range(_POLISH_WINDOWS):
        if not budget.expired():
            relaid = relaid_window(state, plan.game.commands, chance, budget)
            plan = _best([plan, Plan.replayed(state, relaid)])
    return plan


def rate_by_plans(
    searchers: Sequence[Searcher],
    candidates: Sequence[Candidate],
    budget: Budget,
    offer: Offer[Ratings] = unheard,
) -> Ratings:
    """Each move is rated by a whole plan that opens with it, and all get equal time.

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
