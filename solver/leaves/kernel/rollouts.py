"""Playing a game to its end many times, every seat by the value network."""

import math
from itertools import accumulate
from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, kernel, spliced
from hortus.solver.jit.intrinsics import Floats, Ints, below, copy
from hortus.solver.leaves.kernel.laying import play
from hortus.solver.leaves.kernel.network import points_to_come
from hortus.solver.leaves.kernel.outlook import foresee
from hortus.solver.leaves.kernel.shortlist import Tools, appraise, fill_shortlist
from hortus.solver.leaves.kernel.state import FACE, Garden, Gardens, moves_left, points

Game = Any
"""One record of `GAME`."""

_MARKET = 3
_DENIAL = 0.1
"""What a point kept from a rival is worth: enough to settle ties."""
_LAMBDA = 0.8
"""A smoothed total is the λ-return of TD(λ): it blends the network's forecasts along a game, each
weighing this much of the one before. It varies far less than the real total, as later luck counts
for little."""

TOTAL, BEES, BIRDS, PIECES, MAJORITIES, BURLY, WIN, SMOOTHED, LEAD, FIGURES = accumulate(
    (1, 1, 1, 3, 3, 1, 1, 1, 1), initial=0
)
"""What a game gives the player asking. Pieces and majorities have a figure for each kind, and a
bonus or a win counts 1. The lead over the best rival is smoothed."""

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
        ("weight", np.float64, 4),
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
        worths[index] = worth + _hoped_bonus(gardens, game, game.seat, after)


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
    table = gardens[game.players :]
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
            _score(table, game, results[deal, index])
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
        game.smoothed[seat] = game.forecast[seat] = points(table[seat]) + to_come
        game.weight[seat] = _LAMBDA
        left += moves_left(table[seat])
    seat = game.seat
    while left:
        seat = (seat + 1) % game.players
        if moves_left(table[seat]):
            move, worth = _choose(table, game, seat, tools)
            _make(table, game, seat, move, unseen, tools.faces)
            game.smoothed[seat] += game.weight[seat] * (worth - game.forecast[seat])
            game.forecast[seat] = worth
            game.weight[seat] *= _LAMBDA
            left -= 1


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
        merit = worth + _hoped_bonus(table, game, seat, after)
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
def _hoped_bonus(table: Gardens, game: Game, seat: int, garden: Garden) -> float:
    """A rough guess at majorities and burly, which hardens as the game runs out."""
    if game.players == 1:
        return 0.0
    doubt = 0.02 + 0.33 * math.sqrt(moves_left(garden) + 0.5 * (seat + 1 < game.players))
    bonus = 0.0
    for kind in range(3):
        lead = garden.pieces[kind] - max(_most_of_rivals(table, game, seat, kind), 1)
        alone = _chance((lead - 0.5) / doubt)
        bonus += game.majority_points * (_chance((lead + 0.5) / doubt) + _DENIAL * alone)
    rivals_record = 4
    for rival in range(game.players):
        if rival != seat:
            rivals_record = max(rivals_record, table[rival].largest)
    lead = garden.largest - rivals_record + (game.holder == seat)
    return float(bonus + game.burly_points * (1 + _DENIAL) * _chance((lead - 0.5) / (2 * doubt)))


@helper
def _chance(odds: float) -> float:
    return 0.5 + 0.25 * odds / math.sqrt(1 + 0.25 * odds * odds)


@helper
def _most_of_rivals(table: Gardens, game: Game, seat: int, kind: int) -> int:
    most = 0
    for rival in range(game.players):
        if rival != seat:
            most = max(most, table[rival].pieces[kind])
    return most


@helper
def _has_majority(table: Gardens, game: Game, seat: int, kind: int) -> bool:
    return bool(table[seat].pieces[kind] >= max(_most_of_rivals(table, game, seat, kind), 1))


@helper
def _bonus(table: Gardens, game: Game, seat: int) -> int:
    bonus = game.burly_points * (game.holder == seat)
    for kind in range(3):
        bonus += game.majority_points * _has_majority(table, game, seat, kind)
    return int(bonus)


@helper
def _score(table: Gardens, game: Game, result: Floats) -> None:
    own, bonus = table[game.seat], _bonus(table, game, game.seat)
    result[SMOOTHED], result[TOTAL] = game.smoothed[game.seat] + bonus, points(own) + bonus
    result[BEES], result[BIRDS] = own.bees, own.birds
    for kind in range(3):
        result[PIECES + kind] = own.pieces[kind]
        result[MAJORITIES + kind] = game.players > 1 and _has_majority(table, game, game.seat, kind)
    result[BURLY] = game.burly_points > 0 and game.holder == game.seat
    best_rival, result[WIN] = 0.0, 1
    for seat in range(game.players):
        if seat != game.seat:
            rival, theirs = table[seat], _bonus(table, game, seat)
            best_rival = max(best_rival, game.smoothed[seat] + theirs)
            if _rank(rival, theirs) > _rank(own, bonus):
                result[WIN] = 0
    result[LEAD] = result[SMOOTHED] - best_rival


@helper
def _rank(garden: Garden, bonus: int) -> int:
    return int((points(garden) + bonus << 16) + (garden.birds << 8) + garden.bees)
