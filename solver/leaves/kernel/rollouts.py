"""Playing a game to its end many times, every seat by the value network."""

import math
from itertools import accumulate
from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, kernel, spliced
from hortus.solver.jit.intrinsics import Floats, Ints, below, copy
from hortus.solver.leaves.kernel.bonuses import Game, bonus, has_majority, hoped_bonus
from hortus.solver.leaves.kernel.laying import play
from hortus.solver.leaves.kernel.network import points_to_come
from hortus.solver.leaves.kernel.outlook import foresee
from hortus.solver.leaves.kernel.shortlist import Tools, appraise, fill_shortlist
from hortus.solver.leaves.kernel.state import FACE, Garden, Gardens, moves_left, points

_MARKET = 3
_DENIAL = 0.1
"""What a point kept from a rival is worth: enough to settle ties."""
_LAMBDA = 0.64
"""A smoothed total is the λ-return of TD(λ): it blends the forecasts along a game, each weighing
this much of the one a round before. It varies far less than the real total, as later luck counts
for little."""
_BLUR = 0.8
"""The scale of the logistic curve from smoothed totals to a win, for the root of the moves left."""

TOTAL, BEES, BIRDS, PIECES, MAJORITIES, BURLY, WIN, SMOOTHED, SMOOTHED_WIN, FIGURES = accumulate(
    (1, 1, 1, 3, 3, 1, 1, 1, 1), initial=0
)
"""What a game gives the player asking. Pieces and majorities have a figure for each kind, and a
bonus or a win counts 1."""

GAME = np.dtype(
    [
        ("players", np.int64),
        ("seat", np.int64),
        ("burly_points", np.int64),  # 0 when it is not in play.
        ("majority_points", np.int64),
        ("first_holder", np.int64),  # -1 for nobody.
        ("first_record", np.int64),
        # The rest is scratch.
        ("holder", np.int64),
        ("record", np.int64),
        ("offered", np.int64),
        ("drawn", np.int64),
        ("smoothed", np.float64, 4),
        ("forecast", np.float64, 4),
    ],
    align=True,
)


@kernel
def rate_moves(
    gardens: Gardens, games: Any, market: Ints, moves: Ints, tools: Tools, worths: Floats
) -> None:
    """The network's view of each move, with no game played out."""
    game, after = games[0], tools.gardens[0]
    game.holder, game.record = game.first_holder, game.first_record
    foresee(tools.views[0], market)
    for index in range(len(moves)):
        tools.views[0].taken = moves[index] & FACE
        copy(after, gardens[game.seat])
        play(after, moves[index])
        worth = points(after) + points_to_come(after, tools.weights[0], tools.views[0])
        worths[index] = worth + hoped_bonus(gardens, game, game.seat, after, _DENIAL)


@kernel
def roll_out(
    gardens: Gardens,
    games: Any,
    market: Ints,
    unseen: Ints,
    moves: Ints,
    tools: Tools,
    results: Floats,
    seed: Ints,
    stop: Ints,
) -> int:
    """Fill `results[deal, move]`, and count the deals that were finished before `stop`.

    Every move meets the same deals: common random numbers.
    `gardens` holds the table twice over; the second is played on.
    """
    game = games[0]
    table, blur = gardens[game.players :], _BLUR * math.sqrt(moves_left(gardens[game.seat]) - 0.7)
    for deal in range(len(results)):
        for index in range(len(unseen) - 1):
            other = index + below(seed, len(unseen) - index)
            unseen[index], unseen[other] = unseen[other], unseen[index]
        for index in range(len(moves)):
            if stop[0]:
                return deal
            for seat in range(game.players):
                copy(table[seat], gardens[seat])
            for tile in range(len(market)):
                tools.faces[tile] = market[tile]
            game.offered = len(market)
            _play_out(table, game, unseen, moves[index], tools)
            _score(table, game, blur, results[deal, index])
    return len(results)


@spliced
def _play_out(table: Gardens, game: Game, unseen: Ints, first: int, tools: Tools) -> None:
    game.holder, game.record, game.drawn = game.first_holder, game.first_record, 0
    foresee(tools.views[0], tools.faces[: game.offered])
    tools.views[0].taken = first & FACE
    _make(table, game, game.seat, first, unseen, tools.faces)
    left = 0
    for seat in range(game.players):
        to_come = points_to_come(table[seat], tools.weights[0], tools.views[0])
        game.forecast[seat], game.smoothed[seat] = points(table[seat]) + to_come, 0
        left += moves_left(table[seat])
    seat, weight, kept = game.seat, 1.0, _LAMBDA ** (1 / game.players)
    while left:
        seat = (seat + 1) % game.players
        if moves_left(table[seat]):
            move, game.forecast[seat] = _choose(table, game, seat, tools)
            _make(table, game, seat, move, unseen, tools.faces)
            left -= 1
            if left:
                _blend_in(table, game, weight * (1 - kept))
                weight *= kept
    for seat in range(game.players):
        game.smoothed[seat] += weight * (points(table[seat]) + bonus(table, game, seat))


@helper
def _blend_in(table: Gardens, game: Game, weight: float) -> None:
    for seat in range(game.players):
        total = game.forecast[seat] + hoped_bonus(table, game, seat, table[seat], 0.0)
        game.smoothed[seat] += weight * total


@spliced
def _choose(table: Gardens, game: Game, seat: int, tools: Tools) -> tuple[int, float]:
    weights, view = tools.weights[0], tools.views[0]
    shortlist, after = tools.shortlists[0], tools.gardens[0]
    foresee(view, tools.faces[: game.offered])
    urgency = 1 / math.sqrt(moves_left(table[seat]))
    shortlist.record, shortlist.record_merit = game.record, game.burly_points * urgency
    shortlist.record_merit *= 0.3 if game.holder == seat else 1.0
    shortlist.dweller_merit = 0.5 * game.majority_points * urgency
    fill_shortlist(table[seat], after, tools.faces[: game.offered], weights, shortlist)
    best, best_worth, best_merit = 0, 0.0, -np.inf
    for index in range(shortlist.size):
        move, worth = appraise(table[seat], after, shortlist.moves[index], weights, view)
        merit = worth + hoped_bonus(table, game, seat, after, _DENIAL)
        if merit > best_merit:
            best, best_worth, best_merit = move, worth, merit
    return best, best_worth


@spliced
def _make(table: Gardens, game: Game, seat: int, move: int, unseen: Ints, market: Ints) -> None:
    play(table[seat], move)
    if table[seat].largest > game.record:
        game.holder, game.record = seat, table[seat].largest
    game.offered -= 1
    for tile in range(game.offered):
        if market[tile] == move & FACE:
            market[tile] = market[game.offered]
    while game.offered < _MARKET and game.drawn < len(unseen):
        market[game.offered] = unseen[game.drawn]
        game.offered += 1
        game.drawn += 1


@helper
def _score(table: Gardens, game: Game, blur: float, result: Floats) -> None:
    own, earned = table[game.seat], bonus(table, game, game.seat)
    result[SMOOTHED], result[TOTAL] = game.smoothed[game.seat], points(own) + earned
    result[BEES], result[BIRDS] = own.bees, own.birds
    for kind in range(3):
        result[PIECES + kind] = own.pieces[kind]
        result[MAJORITIES + kind] = game.players > 1 and has_majority(table, game, game.seat, kind)
    result[BURLY] = game.burly_points > 0 and game.holder == game.seat
    odds, result[WIN] = 0.0, 1
    for seat in range(game.players):
        odds += math.exp(min((game.smoothed[seat] - game.smoothed[game.seat]) / blur, 30))
        if _rank(table[seat], bonus(table, game, seat)) > _rank(own, earned):
            result[WIN] = 0
    result[SMOOTHED_WIN] = 1 / odds


@helper
def _rank(garden: Garden, earned: int) -> int:
    return int((points(garden) + earned << 16) + (garden.birds << 8) + garden.bees)
