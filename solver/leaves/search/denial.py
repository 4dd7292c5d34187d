"""The tile that the next player wants most, and what it is worth to keep it from them."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from hortus.games.leaves.tiles import Tile
from hortus.solver.jit.calling import compiling
from hortus.solver.leaves.codec.encoding import encode_faces, encode_garden, moves_of
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.rollouts import Rollouts
from hortus.solver.limits import Budget

_LEAST_COST = 0.2
"""Below this, the network cannot be trusted to know which tile is wanted."""


class Denial(NamedTuple):
    rival: int
    tile: Tile
    cost: float
    """The points that the rival loses, on average over the tiles that could take its place."""


def denial(decision: Decision, budget: Budget) -> Denial | None:
    """By the value network, with no game played out. None if no tile stands out."""
    rival = decision.next_rival
    if rival is None or len(decision.market) < 2 or not decision.unseen:
        return None
    rollouts = Rollouts(replace(decision, seat=rival))
    garden = encode_garden(decision.table.gardens[rival])

    def worth(tile: Tile, *beside: Tile) -> float:
        market = encode_faces((tile, *beside))
        return float(rollouts.worths(moves_of(garden, market[0]), market).max())

    with compiling(budget):
        worths = {t: worth(t, *(o for o in decision.market if o != t)) for t in decision.market}
    wanted, *others = sorted(worths, key=worths.__getitem__, reverse=True)
    draws = [worth(drawn, *others) for drawn in decision.unseen]
    cost = fmean(max(worths[wanted], drawn) - max(worths[others[0]], drawn) for drawn in draws)
    return Denial(rival, wanted, cost) if cost >= _LEAST_COST else None
