"""Under the Leaves: hortus against the greedy player, itself at another time, or another install.

    python -m benchmarks.leaves_match --deals 20 --time 1
    python -m benchmarks.leaves_match --deals 100 --time 0.3 --goal win --against 38aa472

Each deal has random cards. Against greedy play, points are counted before majorities and burly.
"""

import argparse
import random
from contextlib import ExitStack
from functools import partial

from benchmarks.match import Seat, run_match
from benchmarks.other_install import best_play, other_install
from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import winners
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.leaves.codec import encoding
from hortus.solver.limits import all_cores


def new_game(rng, players):
    cards = Cards(*map(rng.choice, DWELLERS.values()), burly=rng.random() < 0.5)
    starts, bag = rng.sample(START_TILES, players), rng.sample(GARDEN_TILES, len(GARDEN_TILES))
    seats = (Player(name=str(seat), start=start) for seat, start in enumerate(starts, 1))
    return LeavesPosition(players=tuple(seats), cards=cards, bag=tuple(bag))


def greedy(position, rng):
    """The most points now, ties at random."""
    table, supply = replay(position)
    garden = table.gardens[position.to_move]
    encoded = encoding.encode_garden(garden)
    moves = encoding.market_moves(encoded, encoding.encode_faces(supply.market))
    points = encoding.points_of(encoding.gardens_after(encoded, moves))
    return str(encoding.decode_move(garden, int(rng.choice(moves[points == points.max()])))[0])


def advised(ask, keywords, position, rng):
    (move,) = ask(position, **keywords, seed=rng.randrange(2**31))
    return move


def play(deal, seats, with_bonuses=False):
    rng = random.Random(deal)
    position = new_game(rng, len(seats))
    while not position.is_over:
        position = position.after(seats[position.to_move](position, rng))
    table = replay(position)[0]
    won = winners(table.parts())
    return [
        Seat(table.total(seat) if with_bonuses else garden.value(), seat in won)
        for seat, garden in enumerate(table.gardens)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--time", type=float, default=1.0, help="seconds a move")
    parser.add_argument("--effort", type=int, help="in place of --time")
    parser.add_argument("--workers", type=int, default=all_cores())
    parser.add_argument("--goal", choices=("score", "win"), default="score", help="of both sides")
    rivals = parser.add_mutually_exclusive_group()
    rivals.add_argument("--rival-time", type=float, help="the rival is hortus too, not greedy")
    rivals.add_argument("--against", metavar="COMMIT", help="or the Python of another install")
    options = parser.parse_args()

    limit = {"effort": options.effort} if options.effort else {"time": options.time}
    shared = {"workers": options.workers, "goal": options.goal}
    keywords, rival = limit | shared, greedy
    deals = range(options.first_deal, options.first_deal + options.deals)
    with ExitStack() as stack:
        if options.against:
            rival = partial(advised, stack.enter_context(other_install(options.against)), keywords)
        elif options.rival_time:
            rival = partial(advised, best_play, {"time": options.rival_time} | shared)
        game = partial(play, with_bonuses=rival is not greedy)
        print(run_match(game, partial(advised, best_play, keywords), rival, deals, options.players))


if __name__ == "__main__":
    main()
