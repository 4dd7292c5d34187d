"""What the record of earlier markets tells: each turn's offer, and the order of the draws."""

from dataclasses import replace
from itertools import pairwise

from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Market
from hortus.games.leaves.supply import first_layout
from hortus.games.leaves.tiles import faces


def recorded_markets(position: LeavesPosition) -> list[Market]:
    """The markets before the latest moves, as far back as the record agrees with those moves.

    A market that lacks a draw gains the tile that was taken, if it lacks that.
    """
    taken = [move.tile for _, _, move in position.history()]
    pictured = [tile for own in position.players for tile in first_layout(own).tiles.values()]
    markets: list[Market] = []
    following = position.market
    for market in reversed(position.earlier_markets):
        if not taken:
            break
        tile = taken.pop()
        left = faces(market) - faces([tile])
        is_carried_over = following is None or left <= faces(following)
        if len(left) >= MARKET_SIZE or left & faces([*pictured, *taken]) or not is_carried_over:
            break
        markets.append((*market, tile) if market and left == faces(market) else market)
        following = market or None
    return markets[::-1]


def with_recorded_draws(position: LeavesPosition) -> LeavesPosition:
    """The position with its `bag`, if it has every market since the first move on record."""
    taken = [move.tile for _, _, move in position.history()]
    markets = position.earlier_markets
    if position.has_pictures or not position.is_in_turn or not 0 < len(markets) == len(taken):
        return position
    bag = list(markets[0])
    steps = pairwise([*markets, position.market or ()])
    for tile, (before, after) in zip(taken, steps, strict=True):
        if len(faces(before)) != MARKET_SIZE or faces(before) - faces(after) != faces([tile]):
            return position
        bag += [drawn for drawn in after if not faces([drawn]) <= faces(before)]
    written = position.bag or ()
    return replace(position, bag=tuple(bag)) if tuple(bag[: len(written)]) == written else position
