"""Ora's win chances and expected totals, against the ends of games in which all follow the advice.

    python -m benchmarks.ora_calibration --games 120 --effort 200

The games go round the modes of two to four players. About one decision in `--every` is a forecast.
"""

import argparse
import random
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import hortus
from benchmarks.calibration import Forecast, report
from benchmarks.ora_match import LAST_ROUND, MODES, set_up
from hortus.games.ora.engine import after
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.search.playout import choose


def self_play(mode, number, effort, every):
    """A finished game, and the forecasts made in it."""
    game, chance, asked = set_up(mode), random.Random(number), []
    state = game.state()
    while not state.is_over and state.round <= LAST_ROUND:
        limits = {"effort": effort, "workers": 1, "seed": chance.randrange(2**31)}
        if chance.randrange(every):
            lines = choose(state, Options(), Budget(Limit(**limits)))
        else:
            move = hortus.best(game, top=1, **limits).moves[0]
            asked.append((len(game.log), state.to_move.name, move))
            lines = move.play
        game, state = game.extended(lines), after(state, lines)
    totals = {player.name: player.score.total for player in state.players}
    forecasts = [
        Forecast(
            game=number,
            progress=at / len(game.log),
            expected=move.expected,
            margin=move.margin,
            win=move.win,
            total=totals[name],
            won=totals[name] == max(totals.values()),
        )
        for at, name, move in asked
        if move.margin is not None and state.is_over
    ]
    return game, forecasts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--modes", nargs="+", default=MODES)
    parser.add_argument("--effort", type=int, default=200, help="for each move")
    parser.add_argument("--every", type=int, default=5)
    parser.add_argument("--save", type=Path, help="a folder for the games")
    options, forecasts = parser.parse_args(), []
    numbers = range(options.first, options.first + options.games)
    for number, mode in zip(numbers, cycle(options.modes)):
        game, found = self_play(mode, number, options.effort, options.every)
        forecasts += found
        if options.save:
            text = hortus.dumps(replace(game, saves_log=True))
            (options.save / f"{number}.toml").write_text(text, encoding="utf-8")
    print(report(forecasts))


if __name__ == "__main__":
    main()
