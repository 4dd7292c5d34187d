"""Planning a solo game to its end: beams find the actions, and annealing lays the cards out.

A plan is improved by large neighbourhood search: a random tail is thrown away and planned anew.
"""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from hortus.games.ora.engine import after
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.timeline import Timeline
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search.beam import UNSTEERED, Beam, Steering
from hortus.solver.ora.search.clock import Offer, unheard
from hortus.solver.ora.search.lineages import NO_IDEAS, Lineages, Plan
from hortus.solver.ora.search.moves import decision_starts
from hortus.solver.ora.search.plan_layout import STEPS_PER_SECOND, annealed
from hortus.solver.ora.search.searcher import Searcher

_BEAM_SHARE = 0.8
_FEWEST_STEPS, _MOST_STEPS = 20_000, 600_000
_TRY_SECONDS, _LINEAGES = 0.06, 2.5
"""A try's seconds, and the fresh plans of each worker. Both grow with the root of the time."""
_NOISE = 4.5
"""The most that a beam is given."""
_ENDING_ROUNDS, _DOUBT = 5, 7.0
"""In the last rounds more spaces and payments are tried. Before, `prior.prune` doubts so much."""
_PULL, _LONGEST_WINDOW = 3.0, 12
"""The most credit for an idea of the plan that is tried, and the most moments that give none."""
_POLISH_SHARE, _POLISH_FROM_SECONDS, _POLISH_WINDOWS = 0.06, 15.0, 12


def quick_plan(searcher: Searcher, begun: Commands, *, keep: bool = False) -> Plan:
    """By the value function alone, in a few hundredths of a second."""
    budget = searcher.budget.share(0)
    return _laid_out(searcher, begun, _beam_from(searcher, begun, budget, UNSTEERED), budget, keep)


def plan_from(
    searcher: Searcher,
    begun: Commands,
    budget: Budget,
    steering: Steering = UNSTEERED,
    *,
    keep: bool = False,
) -> Plan | None:
    """The best plan found that opens with these actions. With `keep`, on these very spaces.

    If the search is interrupted, there is none.
    """
    beam = _beam_from(searcher, begun, budget.share(_BEAM_SHARE), steering, gives_up=True)
    return None if budget.interrupted else _laid_out(searcher, begun, beam, budget, keep)


def _beam_from(
    searcher: Searcher,
    begun: Commands,
    budget: Budget,
    steering: Steering,
    *,
    gives_up: bool = False,
) -> Beam | None:
    middle = after(searcher.state, begun)
    if middle.is_over:
        return None
    ending = (middle.last_round or 0) - middle.round < _ENDING_ROUNDS
    breadth, doubt = (r.MEDIUM, math.inf) if ending else (r.NARROW, _DOUBT)
    beam = searcher.beam(middle, breadth, budget, steering, doubt)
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
    ideas = beam.ideas(0) if beam else NO_IDEAS
    return Plan.replayed(start, begun + relaid if keep else relaid, ideas)


def best_plan(searchers: Sequence[Searcher], budget: Budget, offer: Offer[Plan] = unheard) -> Plan:
    """Plan afresh many times, and then again and again from random points of the better plans."""
    polishes = budget.remaining() >= _POLISH_FROM_SECONDS and budget.limit.engine != "search"
    searching = budget.share(1 - _POLISH_SHARE * polishes)
    whole = searching.remaining()
    seconds, count = _TRY_SECONDS * math.sqrt(whole), _LINEAGES * math.sqrt(whole) * len(searchers)
    lineages = Lineages(quick_plan(searchers[0], ()), math.ceil(count), offer)

    def work(worker: int) -> None:
        searcher, chance = searchers[worker], Random(int(searchers[worker].seed[0]))
        while not searching.expired() and (
            lineage := lineages.next_to_try(searching.remaining() / whole)
        ):
            if lineage.plan:
                plan = _replanned(searcher, lineage.plan, searching, seconds, chance)
            else:
                steering = Steering(_NOISE * chance.random(), chance.getrandbits(32))
                plan = plan_from(searcher, (), searching.share(at_most=seconds), steering)
            lineages.add(plan, lineage)

    if not searching.expired():
        on_workers(len(searchers), work)
    return _polished(searchers[0], lineages.best, budget) if polishes else lineages.best


def _replanned(
    searcher: Searcher, plan: Plan, budget: Budget, seconds: float, chance: Random
) -> Plan | None:
    """From a random decision on. After a free window, the beam is drawn to the plan's own ideas."""
    cuts = decision_starts(plan.game.commands)
    skipped = chance.randrange(len(cuts))
    begun = plan.game.commands[: cuts[skipped]]
    moment = searcher.codec.encode(searcher.state)["moment"][0] + skipped
    guide = plan.ideas * (_PULL * chance.random())
    guide[: moment + chance.randrange(_LONGEST_WINDOW)] = 0
    steering = Steering(_NOISE * chance.random(), chance.getrandbits(32), guide)
    share = budget.share(at_most=seconds * (1.2 - skipped / len(cuts)))
    if found := plan_from(searcher, begun, share, steering):
        return found._replace(ideas=np.concatenate((plan.ideas[:moment], found.ideas[moment:])))
    return None


def _polished(searcher: Searcher, plan: Plan, budget: Budget) -> Plan:
    if budget.expired():
        return plan
    with budget.importing():
        from hortus.solver.ora.search.plan_polish import relaid_window, with_exact_ending

    state, chance = searcher.state, Random(budget.limit.seed)
    if not searcher.codec.tables.portable:
        ending = with_exact_ending(state, plan.game.commands, budget.share(0.5))
        plan = plan.or_better(Plan.replayed(state, ending))
    for _ in range(_POLISH_WINDOWS):
        if not budget.expired():
            relaid = relaid_window(state, plan.game.commands, chance, budget)
            plan = Plan.replayed(state, relaid).or_better(plan)
    return plan
