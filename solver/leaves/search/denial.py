"""The tile that the next player wants most, and what it is worth to keep it from them."""

import math
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hortus.games.leaves.tiles import Tile
from hortus.solver.jit.calling import compiling
from hortus.solver.jit.intrinsics import Floats, Ints
from hortus.solver.leaves.codec.encoding import encode_faces, encode_garden, moves_of
from hortus.solver.leaves.kernel.rollouts import SMOOTHED
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.rollouts import Rollouts
from hortus.solver.limits import Budget

_LEAST_COST = 0.2
_MOVES_OF_A_TILE = 3
_MOST_DEALS = 100
_NETWORK_DOUBT = 1.2
"""By the network alone, a tile must lead by this many points to be the one wanted."""
_DEALS_AS_GOOD_AS_THE_NETWORK = 8


class Denial(NamedTuple):
    rival: int
    tile: Tile
    cost: float
    """The points that the rival loses, on average over the tiles that could take its place."""


def denial(decision: Decision, budget: Budget) -> Denial | None:
    """An estimate. None if no tile stands out."""
    rival, market = decision.next_rival, decision.market
    if rival is None or len(market) < 2 or not decision.unseen or budget.interrupted:
        return None
    theirs = replace(decision, seat=rival)
    rollouts = Rollouts(theirs, budget.limit.seed, budget.limit.workers)
    garden = encode_garden(theirs.garden)

    def best_moves(tile: Tile, *beside: Tile) -> tuple[Ints, Floats]:
        faces = encode_faces((tile, *beside))
        moves = moves_of(garden, faces[0])
        worths = rollouts.worths(moves, faces)
        best = np.argsort(-worths, kind="stable")[:_MOVES_OF_A_TILE]
        return moves[best], worths[best]

    with compiling(budget):
        found = [best_moves(tile, *(other for other in market if other != tile)) for tile in market]
    moves, worths = (np.concatenate(column) for column in zip(*found, strict=True))
    doubt = 0.0
    if theirs.garden.moves_left > 1:
        worths, doubt = _played_out(rollouts, moves, worths, budget)
    of_tiles = dict(zip(market, worths.reshape(len(market), -1).max(axis=1).tolist(), strict=True))
    wanted, *others = sorted(market, key=of_tiles.__getitem__, reverse=True)
    most, second = of_tiles[wanted], of_tiles[others[0]]
    if most - second <= doubt:
        return None
    draws = [float(best_moves(drawn, *others)[1][0]) for drawn in decision.unseen]
    cost = fmean(max(most, drawn) - max(second, drawn) for drawn in draws)
    return Denial(rival, wanted, cost) if cost >= _LEAST_COST else None


def _played_out(
    rollouts: Rollouts, moves: Ints, worths: Floats, budget: Budget
) -> tuple[Floats, float]:
    """The network's worths corrected by a few games, at the same level, and the doubt left."""
    deals = min(budget.allowance(1 / rollouts.seconds(len(moves))), _MOST_DEALS)
    results = rollouts.fresh_deals(moves.tolist(), deals // budget.limit.workers, budget)
    budget.charge(rollouts.seconds(len(results) * len(moves)))
    surprises = (results[:, :, SMOOTHED] - worths).sum(axis=0)
    weight = len(results) + _DEALS_AS_GOOD_AS_THE_NETWORK
    doubt = _NETWORK_DOUBT * math.sqrt(_DEALS_AS_GOOD_AS_THE_NETWORK / weight)
    return worths + (surprises - surprises.mean()) / weight, doubt
