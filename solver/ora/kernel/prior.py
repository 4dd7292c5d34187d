"""The learned prior: which steps are likely to begin the best move, so that few need be rated.

It shares the value's rows, and has hidden units of its own in them. A step's logit weighs these by
three rows: those of its idea, its recipe and its manner.
"""

from math import inf

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.steps import (
    CARD,
    CARD_MASK,
    JOKER,
    KIND_MASK,
    PLACE,
    PLACE_MASK,
    STYLE,
)
from hortus.solver.ora.kernel.vectors import prior_dot

_FIRST_STEP, _ONE_BUILDING, _FREE_CHOICE = range(r.CONTEXTS)


@inlined
def step_rows(step: int, before: int) -> tuple[int, int, int]:
    """`before` is the move's step before this one, or 0."""
    kind, last, context = step & KIND_MASK, before & KIND_MASK, _FIRST_STEP
    if before:
        context = _ONE_BUILDING if last == r.HIRE or last == r.BUILD else _FREE_CHOICE
    recipe = r.FIRST_RECIPE_ROW + 2 * (step >> PLACE & PLACE_MASK) + (step >> JOKER & 1)
    return (
        r.FIRST_IDEA_ROW + 64 * (context * r.KINDS + kind) + (step >> CARD & CARD_MASK),
        recipe * (kind == r.USE),
        r.FIRST_MANNER_ROW + kind * r.MANNERS + (step >> STYLE),
    )


@inlined
def logit(net: Record, hidden: Record, step: int, before: int) -> float:
    idea, recipe, manner = step_rows(step, before)
    return float(prior_dot(hidden, net.rows[idea], net.rows[recipe], net.rows[manner]) / r.ONE**2)


@helper
def prune(net: Record, work: Record, depth: int, doubt: float) -> None:
    """Drop the listed steps whose logit is more than `doubt` below the highest.

    What a step leaves of the doubt holds for the steps after it. A first step's SKIP stays.
    """
    options, doubts, listed = work.options[depth], work.doubts[depth], work.listed[depth]
    if doubt == inf or listed == 1:
        for index in range(listed):
            doubts[index] = doubt
        return
    before, highest, kept = (
        work.options[depth - 1, work.tried[depth - 1] - 1] if depth else 0,
        -inf,
        0,
    )
    for index in range(listed):
        doubts[index] = logit(net, work.hidden, options[index], before)
        highest = max(highest, doubts[index])
    for index in range(listed):
        options[kept], doubts[kept] = options[index], doubt + (doubts[index] - highest)
        kept += doubts[kept] >= 0 or (options[kept] == r.SKIP and not depth)
    work.listed[depth] = kept
