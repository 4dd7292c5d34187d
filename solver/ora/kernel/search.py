"""Rating every move of a position, one level of a beam, and playing a game out."""

from math import log

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints, copy, uniform
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.listing import list_steps
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.steps import (
    KIND_MASK,
    PLACE,
    PLACE_MASK,
    STYLE,
    STYLE_MASK,
    move_on,
    play_move,
    play_step,
    score,
)
from hortus.solver.ora.kernel.value import (
    key,
    read_clocks,
    read_features,
    refresh_accumulator,
    update_accumulator,
    value,
)
from hortus.solver.ora.kernel.vectors import copy_table

_NOISE_REACH = 8
"""A move so many times the noise behind the best would hardly ever be drawn."""


@helper
def rate_moves(rules: Record, net: Record, game: Record, work: Record) -> int:
    """Put the moves in `work.moves`, each with the value that it leads to, and count them."""
    read_clocks(rules, game, work.seen)
    read_features(rules, game, work.seen)
    refresh_accumulator(net, work.seen, work.hidden)
    copy(work.next_seen, work.seen)
    for level in range(r.MOST_STEPS + 1):
        copy(work.games[level], game)
    list_steps(rules, game, work, 0)
    found = depth = 0
    last_series, last_value, falling = -1, 0.0, False
    while depth >= 0 and found < r.MOST_MOVES:
        if work.tried[depth] == work.listed[depth]:
            depth, last_series = depth - 1, -1
            continue
        step = work.options[depth, work.tried[depth]]
        work.tried[depth] += 1
        series = _series(rules, step)
        if falling and series == last_series:
            continue
        child = work.games[depth + 1]
        _branch(child, work.games[depth])
        if not play_step(rules, child, step, work.ranked):
            continue
        if child.offers or child.wanted:
            depth, last_series = depth + 1, -1
            list_steps(rules, child, work, depth)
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
    copy(work.changed, work.hidden)
    update_accumulator(net, work.seen, work.next_seen, work.changed)
    worth = value(net, work.next_seen, work.changed)
    move.value, move.key = worth, key(work.next_seen)
    for level in range(r.MOST_STEPS):
        move.steps[level] = work.options[level, work.tried[level] - 1] if level <= depth else 0
    return worth


@kernel
def expand(
    rules: Record, net: Record, games: Record, works: Record, kept: Record, stop: Ints
) -> tuple[int, int]:
    """Fill `kept` with the best moves of the games. Count those kept, and those rated.

    Each time that it is full, the worse part makes room.
    """
    work, length, rated, floor = works[0], 0, 0, -1e9
    for parent in range(len(games)):
        if stop[0] and length:
            break
        found = rate_moves(rules[0], net[0], games[parent], work)
        rated += found
        for index in range(found):
            move = work.moves[index]
            if move.value > floor:
                move.parent = parent
                copy(kept[length], move)
                length += 1
                if length == len(kept):
                    length, floor = _drop_worse(kept)
    return length, rated


@helper
def _drop_worse(kept: Record) -> tuple[int, float]:
    """Drop about a third. Return how many stay, and the value that a move must now beat."""
    low, high = 1e9, -1e9
    for move in kept:
        low, high = min(low, move.value), max(high, move.value)
    for _ in range(10):
        middle, below = (low + high) / 2, 0
        for move in kept:
            below += move.value < middle
        low, high = (middle, high) if 3 * below < len(kept) else (low, middle)
    length = 0
    for move in kept:
        if move.value >= high and length < len(kept) - 1:
            copy(kept[length], move)
            length += 1
    return length, high


@kernel
def advance(rules: Record, games: Record, works: Record, moves: Record, children: Record) -> None:
    """Play each move on its parent. A move with no steps leaves the game as it is."""
    for index in range(len(moves)):
        copy(children[index], games[moves[index].parent])
        if moves[index].steps[0]:
            play_move(rules[0], children[index], moves[index], works[0].ranked)
            move_on(rules[0], children[index])


@kernel
def play_on(
    rules: Record,
    net: Record,
    games: Record,
    works: Record,
    decisions: Record,
    totals: Ints,
    seed: Ints,
    noise: float,
) -> tuple[int, int]:
    """Play the first game until it ends or `decisions` is full, by value plus Gumbel noise.

    Return the number of decisions, and how many moves were rated. `totals` gets the scores.
    """
    game, work, made, rated = games[0], works[0], 0, 0
    while game.moment < game.end and made < len(decisions):
        found = rate_moves(rules[0], net[0], game, work)
        rated += found
        best, chosen, luckiest = -1e9, 0, -1e9
        for index in range(found):
            best = max(best, work.moves[index].value)
        for index in range(found):
            move = work.moves[index]
            repeated = index > 0 and move.key == work.moves[index - 1].key
            if move.value == best or (move.value > best - _NOISE_REACH * noise and not repeated):
                luck = move.value - noise * log(-log(uniform(seed)))
                if luck > luckiest:
                    chosen, luckiest = index, luck
        decision = decisions[made]
        made += 1
        copy(decision.move, work.moves[chosen])
        decision.regret = best - decision.move.value
        decision.seat, decision.stage = game.actor, game.stage
        play_move(rules[0], game, decision.move, work.ranked)
        copy(decision.seen, work.seen)
        read_features(rules[0], game, decision.seen)
        move_on(rules[0], game)
    for seat in range(rules[0].players):
        totals[seat] = score(rules[0], game, seat)
    return made, rated
