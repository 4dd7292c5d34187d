"""Under the Leaves: the advice's win chances and expected totals against self-play's results.

    python -m benchmarks.leaves_calibration --games 150 --effort 100

Games have two, three and four players in turn, and random cards. Exact advice is left out.
"""

import argparse
import random

import hortus
from benchmarks.calibration import Forecast, report
from benchmarks.leaves_match import new_game
from hortus.games.leaves.layout import ROUNDS


def forecasts_of(game, **keywords):
    rng = random.Random(game)
    position, advised = new_game(rng, players=2 + game % 3), []
    while not position.is_over:
        advice = hortus.best(position, **keywords, seed=rng.randrange(2**31))
        advised.append((position.to_move, advice.moves[0]))
        position = position.after(advice.moves[0].play[0])
    final = hortus.score(position)
    return [
        Forecast(
            game=game,
            progress=turn / (ROUNDS * len(position.players)),
            expected=move.expected,
            margin=move.margin,
            win=move.win,
            total=final.players[seat].total,
            won=position.names[seat] in final.winners,
        )
        for turn, (seat, move) in enumerate(advised)
        if not move.exact
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--first-game", type=int, default=0)
    parser.add_argument("--effort", type=int, default=100, help="for each move, on one worker")
    options = parser.parse_args()
    games = range(options.first_game, options.first_game + options.games)
    print(report([f for g in games for f in forecasts_of(g, effort=options.effort, workers=1)]))


if __name__ == "__main__":
    main()
