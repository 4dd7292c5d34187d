"""Under the Leaves: hortus against the greedy player, or against itself at another time.

    python -m benchmarks.leaves_match --deals 20 --time 1

Each deal has random cards. Points are counted before majorities and burly; wins include them.
"""

import argparse
import random
from functools import partial

from benchmarks.match import Seat, run_match
from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.position import MARKET_SIZE
from hortus.games.leaves.table import Table, winners
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.limits import Budget, Limit, all_cores


def greedy(decision, rng):
    """The most points now, ties at random."""
    encoded = encoding.encode_garden(decision.garden)
    moves = encoding.market_moves(encoded, encoding.encode_faces(decision.market))
    points = encoding.points_of(encoding.gardens_after(encoded, moves))
    return encoding.decode_move(decision.garden, int(rng.choice(moves[points == points.max()])))[0]


def advised(seconds, workers, decision, rng):
    limit = Limit(time=seconds, workers=workers, seed=rng.randrange(2**31))
    return rank(decision, 1, (), Budget(limit))[0].move


def play(deal, seats):
    rng = random.Random(deal)
    cards = Cards(*map(rng.choice, DWELLERS.values()), burly=rng.random() < 0.5)
    starts, bag = rng.sample(START_TILES, len(seats)), rng.sample(GARDEN_TILES, len(GARDEN_TILES))
    table = Table(tuple(Garden.begin(start, cards) for start in starts))
    market, bag = bag[:MARKET_SIZE], bag[MARKET_SIZE:]
    for turn in range(ROUNDS * len(seats)):
        seat = turn % len(seats)
        move = seats[seat](Decision(table, seat, tuple(market), tuple(sorted(bag))), rng)
        table = table.with_garden(seat, table.gardens[seat].after(move))
        market.remove(face(move.tile))
        market, bag = market + bag[:1], bag[1:]
    won = winners(table.parts())
    return [Seat(garden.value(), seat in won) for seat, garden in enumerate(table.gardens)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--time", type=float, default=1.0, help="seconds a move")
    parser.add_argument("--rival-time", type=float, help="the rival is hortus too, not greedy")
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()

    challenger = partial(advised, options.time, options.workers)
    rival = partial(advised, options.rival_time, options.workers) if options.rival_time else greedy
    deals = range(options.first_deal, options.first_deal + options.deals)
    print(run_match(play, challenger, rival, deals, options.players))


if __name__ == "__main__":
    main()
