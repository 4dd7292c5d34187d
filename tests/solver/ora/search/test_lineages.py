"""Which solo plans get more tries."""

from collections import Counter

from hortus.games.ora.actions import Action
from hortus.solver.ora.search.clock import unheard
from hortus.solver.ora.search.lineages import Lineages, Plan
from support.ora_endings import bare_ending, commands


def plan_of(total):
    return Plan(total, Action(commands("COMMIT"), bare_ending(1, "france")))


def test_the_field_narrows_with_the_time_to_the_best():
    lineages = Lineages(plan_of(0), 4, unheard)
    for total in (10, 40, 20, 30):
        lineages.add(plan_of(total), lineages.next_to_try(1.0))
    assert {lineages.next_to_try(0.5).plan.total for _ in range(4)} == {30, 40}
    assert {lineages.next_to_try(0.0).plan.total for _ in range(4)} == {40}


def test_a_stalled_search_ends_only_after_the_best_was_tried_most():
    lineages, totals, tries = Lineages(plan_of(0), 100, unheard), iter(range(100, 0, -1)), Counter()
    while lineage := lineages.next_to_try(1.0):
        plan = lineage.plan or plan_of(next(totals))
        tries[plan.total] += 1
        lineages.add(plan, lineage)
    assert len(tries) == 100
    assert tries.most_common(1)[0][0] == lineages.best.total == 100
    assert tries[100] > 7
