"""Ora's advice against greedy and random players, and against copies of itself.

    python -m benchmarks.ora_match greedy --time 0.1 --deals 2
    python -m benchmarks.ora_match itself --modes "4 france long" --time 2 --deals 1

A game of four copies has about 150 decisions, so at 2 s a move it takes five minutes.
"""

import argparse
import random
import statistics
from functools import partial
from itertools import islice

from benchmarks.match import Seat, run_match, with_interval
from hortus.games.ora.actions import legal_actions, steps_by_kind
from hortus.games.ora.engine import after
from hortus.games.ora.modes import mode_of
from hortus.games.ora.notation import read_config
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import PRINTED
from hortus.games.ora.scoring import winners
from hortus.games.ora.state import FollowUp
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Limit, all_cores
from hortus.solver.ora.playing import choose

MODES = [
    f"{players} {country} {length}"
    for players in (2, 3, 4)
    for country in ("france", "ireland")
    for length in ("long", "short")
]
LAST_ROUND = 80
"""A two-player game that has not ended by then is scored as it stands."""
MOST_TRIED = 3000


def random_player(state, chance):
    """Any kind of step, and any of its first few forms."""
    kinds = [steps for kind in steps_by_kind(state) if (steps := list(islice(kind, 8)))]
    return chance.choice(chance.choice(kinds)).commands


def greedy_player(state, chance):
    """The whole action that scores most at once, and then leaves the most goods.

    It buys land only with no empty space left, and hires only for what it then gains.
    """
    seat = state.seat_to_move
    land = state.seats[seat].land
    cramped = all(land.terrain[space].value in "WM" for space in land.empty_spaces())

    def merit(action):
        player, reached = action.state.seats[seat], action.state
        if FollowUp.ANSWER in reached.progress.offers:
            answered = next(legal_actions(reached)).state
            return max(map(merit, islice(legal_actions(answered, buying=False), 50)))
        grown = len(player.land.terrain) > len(land.terrain)
        return player.score.total + 3 * (grown and cramped), player.goods.tiles, chance.random()

    return max(islice(legal_actions(state, buying=cramped), MOST_TRIED), key=merit).commands


def solver_player(limits, state, chance):
    limit = Limit(**limits, seed=chance.randrange(2**31))
    return choose(state, Options(), Budget(limit))


def play(mode, deal, players):
    """With no luck in the game, a deal is a seed for the players."""
    state, chance = new_game(mode, "RGBW"), random.Random(deal)
    while not state.is_over and state.round <= LAST_ROUND:
        state = after(state, players[state.seat_to_move](state, chance))
    totals = {player.name: player.score.total for player in state.players}
    return [Seat(total, name in winners(totals)) for name, total in totals.items()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=("greedy", "random", "itself"))
    parser.add_argument("--modes", nargs="+", default=MODES)
    parser.add_argument("--deals", type=int, default=1)
    parser.add_argument("--time", type=float, default=2.0, help="seconds a move")
    parser.add_argument("--effort", type=int, help="in place of --time")
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()
    limits = {"effort": options.effort} if options.effort else {"time": options.time}
    solver = partial(solver_player, limits | {"workers": options.workers})
    for name in options.modes:
        mode, deals = mode_of(read_config(f"CONFIG {name}"), PRINTED), range(options.deals)
        if options.rival == "itself":
            games = [play(mode, deal, [solver] * mode.players) for deal in deals]
            means = [statistics.fmean(seat.points for seat in game) for game in games]
            result = f"{len(games)} games, mean total {with_interval(means).lstrip('+')}"
        else:
            rival = greedy_player if options.rival == "greedy" else random_player
            result = run_match(partial(play, mode), solver, rival, deals, mode.players)
        print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
