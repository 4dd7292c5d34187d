"""One level of a beam, and playing a game out."""

from math import log

from hortus.solver.jit.decorators import helper, kernel
from hortus.solver.jit.intrinsics import Ints, copy, uniform
from hortus.solver.ora.kernel.lookahead import is_planned, plan_ahead
from hortus.solver.ora.kernel.rating import rate_moves
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.steps import move_on, play_move, score
from hortus.solver.ora.kernel.value import read_clocks, read_features

_NOISE_REACH = 8
"""A move so many times the noise behind the best would hardly ever be drawn."""
_PLAN_NOISE = 10
"""A plan corrects the values that lead to it, so these may be shaken so many times more."""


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
    stop: Ints,
) -> tuple[int, int]:
    """Play the first game until it ends or `decisions` is full.

    A player moves by value plus Gumbel noise, or by looking ahead if their plan in `works` says so.
    Return the number of decisions, and how many moves were rated. `totals` gets the scores.
    """
    game, work, made, rated = games[0], works[0], 0, 0
    while game.moment < game.end and made < len(decisions):
        decision, plan = decisions[made], work.plans[game.actor]
        made += 1
        if is_planned(rules[0], game, plan):
            if not _goes_on(game, plan):
                rated += plan_ahead(rules[0], net[0], game, work, seed, _PLAN_NOISE * noise, stop)
            plan.played += 1
            copy(decision.move, plan.line[plan.length - plan.played].move)
            decision.move.value, decision.regret = plan.total, 0
            read_clocks(rules[0], game, work.seen)
        else:
            found = rate_moves(rules[0], net[0], game, work)
            rated += found
            _draw(work.moves, found, seed, noise, decision)
        decision.moment, decision.seat, decision.stage = game.moment, game.actor, game.stage
        play_move(rules[0], game, decision.move, work.ranked)
        copy(decision.seen, work.seen)
        read_features(rules[0], game, decision.seen)
        move_on(rules[0], game)
    for seat in range(rules[0].players):
        totals[seat] = score(rules[0], game, seat)
    return made, rated


@helper
def _goes_on(game: Record, plan: Record) -> bool:
    """Whether the plan was made in this very moment, so that nobody can have crossed it."""
    return bool(plan.played and plan.line[plan.length - plan.played].moment == game.moment)


@helper
def _draw(moves: Record, found: int, seed: Ints, noise: float, decision: Record) -> None:
    best, chosen, luckiest = -1e9, 0, -1e9
    for index in range(found):
        best = max(best, moves[index].value)
    for index in range(found):
        move = moves[index]
        repeated = index > 0 and move.key == moves[index - 1].key
        if move.value == best or (move.value > best - _NOISE_REACH * noise and not repeated):
            luck = move.value - noise * log(-log(uniform(seed)))
            if luck > luckiest:
                chosen, luckiest = index, luck
    copy(decision.move, moves[chosen])
    decision.regret = best - decision.move.value
