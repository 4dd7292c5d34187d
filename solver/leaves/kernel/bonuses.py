"""Majorities and burly in a game that is played out: who has them, and who may hope to."""

import math
from typing import Any

from hortus.solver.jit.decorators import helper
from hortus.solver.leaves.kernel.state import Garden, Gardens, moves_left

Game = Any
"""One record of `rollouts.GAME`."""


@helper
def hoped_bonus(table: Gardens, game: Game, seat: int, garden: Garden, denial: float) -> float:
    """A rough guess, which hardens as the game runs out.

    `denial` is what a point kept from a rival is worth.
    """
    if game.players == 1:
        return 0.0
    doubt = 0.02 + 0.33 * math.sqrt(moves_left(garden) + 0.5 * (seat + 1 < game.players))
    points = 0.0
    for kind in range(3):
        lead = garden.pieces[kind] - max(_most_of_rivals(table, game, seat, kind), 1)
        alone = _chance((lead - 0.5) / doubt)
        points += game.majority_points * (_chance((lead + 0.5) / doubt) + denial * alone)
    rivals_record = 4
    for rival in range(game.players):
        if rival != seat:
            rivals_record = max(rivals_record, table[rival].largest)
    lead = garden.largest - rivals_record + (game.holder == seat)
    return float(points + game.burly_points * (1 + denial) * _chance((lead - 0.5) / (2 * doubt)))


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
def has_majority(table: Gardens, game: Game, seat: int, kind: int) -> bool:
    return bool(table[seat].pieces[kind] >= max(_most_of_rivals(table, game, seat, kind), 1))


@helper
def bonus(table: Gardens, game: Game, seat: int) -> int:
    points = game.burly_points * (game.holder == seat)
    for kind in range(3):
        points += game.majority_points * has_majority(table, game, seat, kind)
    return int(points)
