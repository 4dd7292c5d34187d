"""Every move of a position, each with the value that it leads to."""

from math import inf

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import copy
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.listing import list_steps
from hortus.solver.ora.kernel.prior import prune
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.steps import (
    KIND_MASK,
    PLACE,
    PLACE_MASK,
    STYLE,
    STYLE_MASK,
    play_step,
)
from hortus.solver.ora.kernel.value import (
    key,
    read_clocks,
    read_features,
    refresh_accumulator,
    value,
)
from hortus.solver.ora.kernel.vectors import copy_table

_DOUBT_PER_URGENCY = 0.1
"""The prior cannot see how overdue a game is, and would drop the moves that end it."""


@helper
def rate_moves(rules: Record, net: Record, game: Record, work: Record) -> int:
    """Put the moves in `work.moves`, each with the value that it leads to, and count them."""
    read_clocks(rules, game, work.seen)
    read_features(rules, game, work.seen)
    refresh_accumulator(net, work.seen, work)
    copy(work.next_seen, work.seen)
    for level in range(r.MOST_STEPS + 1):
        copy(work.games[level], game)
    list_steps(rules, game, work, 0)
    doubt = rules.doubt + _DOUBT_PER_URGENCY * abs(rules.moments[game.moment].urgency)
    # In mid-action there may be no SKIP to fall back on, should the likely steps fail.
    prune(net, work, 0, inf if game.offers or game.with_prior else doubt)
    found = depth = 0
    last_series, last_value, falling = -1, 0.0, False
    while depth >= 0 and found < r.MOST_MOVES:
        if work.tried[depth] == work.listed[depth]:
            depth, last_series = depth - 1, -1
            continue
        step = work.options[depth, work.tried[depth]]
        work.tried[depth] += 1
        series = _series(rules, step)
        if falling and series == last_series >= 0:
            continue
        child = work.games[depth + 1]
        _branch(child, work.games[depth])
        if not play_step(rules, child, step, work.ranked):
            continue
        if child.offers or child.wanted:
            depth, last_series = depth + 1, -1
            list_steps(rules, child, work, depth)
            prune(net, work, depth, work.doubts[depth - 1, work.tried[depth - 1] - 1])
            continue
        worth = _record_move(rules, net, child, work, depth, work.moves[found])
        found += 1
        # Fewer repeats of a trade are tried only for as long as that helps.
        falling = series >= 0 and series == last_series and worth < last_value
        last_series, last_value = series, worth
    return found


@helper
def _branch(child: Record, game: Record) -> None:
    """Copy only what a move can change."""
    copy_table(child, game)
    copy(child.lands[game.actor], game.lands[game.actor])
    if game.stage == r.NEUTRAL_BUILDING:
        copy(child.lands[r.NEUTRAL], game.lands[r.NEUTRAL])


@helper
def _series(rules: Record, step: int) -> int:
    if step & KIND_MASK != r.USE or rules.breadth == r.WIDE:
        return -1
    series: int = rules.recipes[step >> PLACE & PLACE_MASK].series
    return series * r.STYLES + (step >> STYLE & STYLE_MASK)


@helper
def _record_move(
    rules: Record, net: Record, child: Record, work: Record, depth: int, move: Record
) -> float:
    read_features(rules, child, work.next_seen)
    worth = value(net, work.seen, work.hidden, work.next_seen)
    move.value, move.key = worth, key(work.next_seen)
    for level in range(r.MOST_STEPS):
        move.steps[level] = work.options[level, work.tried[level] - 1] if level <= depth else 0
    return worth
