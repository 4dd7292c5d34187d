"""Planning a solo game to its end: beams find the actions, and annealing lays the cards out."""

import math
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.timeline import Timeline
from hortus.solver.limits import Budget, Progress, on_workers
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search.moves import decision_starts, first_move
from hortus.solver.ora.search.plan_layout import STEPS_PER_SECOND, annealed
from hortus.solver.ora.search.searcher import Candidate, Rated, Searcher

_BEAM_SHARE = 0.8
_FEWEST_STEPS, _MOST_STEPS = 20_000, 600_000
_TRY_SECONDS, _FIRST_TRY = 0.13, 4
"""A try's seconds grow with the root of the time, and so does their number. The first is longer."""
_TRIES_PER_DECISION = 6
"""After so many in a row have failed, a plan is taken to be as good as it will get."""
_NOISE, _NARROW_TRIES, _ENDING_ROUNDS = 1.5, 0.7, 5
"""More spaces and payments are tried in the last rounds, and in the tries of the most noise."""
_POLISH_SHARE, _POLISH_FROM_SECONDS, _POLISH_WINDOWS = 0.06, 15.0, 12


class Plan(NamedTuple):
    total: int
    game: Action

    @classmethod
    def replayed(cls, state: State, commands: Commands) -> "Plan":
        end = after(state, commands)
        return cls(end.players[0].score.total, Action(commands, end))


def plan_from(
    searcher: Searcher, begun: Commands, budget: Budget, *, keep: bool = False, noise: float = 0.0
) -> Plan:
    """The best plan found that opens with these actions. With `keep`, on these very spaces."""
    start, middle = searcher.state, after(searcher.state, begun)
    rest: Commands = ()
    if not middle.is_over:
        ending = (middle.last_round or 0) - middle.round < _ENDING_ROUNDS
        breadth = r.MEDIUM if ending or noise > _NOISE * _NARROW_TRIES else r.NARROW
        beam = searcher.beam(middle, breadth, budget.share(_BEAM_SHARE), noise)
        beam.play_to_end()
        rest = searcher.codec.decode(middle, beam.line(0)).commands
    steps = int(min(_MOST_STEPS, _FEWEST_STEPS + budget.remaining() * STEPS_PER_SECOND / 2))
    timeline = Timeline(middle, rest) if keep else Timeline(start, begun + rest)
    relaid = annealed(timeline, steps, searcher.seed, budget)
    return Plan.replayed(start, begun + relaid if keep else relaid)


def best_plan(searchers: Sequence[Searcher], budget: Budget) -> Plan:
    """Plan once, and then again and again from random points of the best plan so far."""
    polishes = budget.remaining() >= _POLISH_FROM_SECONDS and budget.limit.engine != "search"
    searching = budget.share(1 - _POLISH_SHARE * polishes)
    seconds = _TRY_SECONDS * math.sqrt(searching.remaining())
    plans: list[Plan] = []

    def work(worker: int) -> None:
        searcher, chance = searchers[worker], Random(int(searchers[worker].seed[0]))
        first = searching.share(at_most=_FIRST_TRY * seconds)
        plans.append(plan_from(searcher, (), first, noise=_NOISE / 2 * bool(worker)))
        while not searching.expired():
            best = _best(plans)
            budget.report(Progress(value=best.total))
            cuts = decision_starts(best.game.commands)
            failures = len(plans) - [plan.total for plan in plans].index(best.total)
            if failures > _TRIES_PER_DECISION * len(cuts):
                return
            skipped = chance.randrange(len(cuts))
            share = searching.share(at_most=seconds * (1.2 - skipped / len(cuts)))
            begun = best.game.commands[: cuts[skipped]]
            plans.append(plan_from(searcher, begun, share, noise=_NOISE * chance.random()))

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


def rate_by_plans(searchers: Sequence[Searcher], candidates: Sequence[Candidate]) -> list[Rated]:
    """Best first. Each move is rated by a whole plan that opens with it, and all get equal time.

    The plan may choose other spaces for a move that was not given. If the time is up before a
    move's turn, it comes last, with the value function's guess. A given move and one that ends
    the game are never guessed.
    """
    state, budget = searchers[0].state, searchers[0].budget
    waiting = sorted(candidates, key=lambda candidate: not candidate.given)
    found: list[Rated] = []
    unplanned: list[Candidate] = []

    def work(worker: int) -> None:
        mine = waiting[worker :: len(searchers)]
        for done, candidate in enumerate(mine):
            is_owed = candidate.given or candidate.whole.state.is_over or not (done or worker)
            if budget.expired() and not is_owed:
                unplanned.append(candidate)
                continue
            share, begun = budget.share(1 / (len(mine) - done)), candidate.move.commands
            plan = plan_from(searchers[worker], begun, share, keep=candidate.given)
            move = first_move(state, plan.game.commands)
            found.append(Rated(candidate._replace(move=move, whole=plan.game), plan.total))

    on_workers(len(searchers), work)
    least = min(rating.expected for rating in found)
    return _distinct([*found, *(Rated(c, min(least, c.value or 0)) for c in unplanned)])


def _distinct(ratings: Sequence[Rated]) -> list[Rated]:
    """Two moves can become one when their cards are laid out anew."""
    found: dict[Hashable, Rated] = {}
    for rating in sorted(ratings, key=lambda rating: -rating.expected):
        key = rating.candidate.move.state.key()
        first = found.setdefault(key, rating)
        if rating.candidate.given:
            found[key] = rating._replace(expected=first.expected)
    return list(found.values())
