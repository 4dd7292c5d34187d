"""Whether the moves with which games really ended are rated as high as they went on to score.

    python -m benchmarks.ora_endings                 # the finished games that people played
    python -m benchmarks.ora_endings a.toml b.toml   # others, as from `ora_calibration --save`

Each player's last actions before the bonus round are rated with `best --move`. One is missed if
the player's final total lies more than 5 points plus three margins above that rating.
"""

import argparse
import json
import statistics
from pathlib import Path

import hortus
from hortus.games.errors import IllegalError
from hortus.games.ora.engine import after
from hortus.games.ora.notation import read_command
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.solver.ora.search.moves import decisions_of, first_move

RECORDS = Path(__file__).resolve().parents[2] / "shared" / "ora"
POINTS, MARGINS = 5, 3


def people_games(files=("games-people.jsonl",)):
    """Those of several players that were finished, each with its name."""
    for name in files:
        for line in (RECORDS / name).read_text(encoding="utf-8").splitlines():
            record = json.loads(line)
            game = legal_game(tuple(record["log"]))
            if game and game.is_finished and len(game.names) > 1:
                yield record["id"], game


def legal_game(log):
    for rules in (PRINTED, KENNERSPIEL):
        try:
            (game := GamePosition(log=log, rules=rules)).state()
        except IllegalError:
            continue
        return game
    return None


def last_actions(game, count):
    """For each player's last actions: the seat, the commands played before it, and the move."""
    state, at = game.start(), game.set_up_lines
    actions = [[] for _ in state.players]
    for decision in decisions_of(tuple(map(read_command, game.log[at:]))):
        if state.phase == "action":
            actions[state.acting_seat].append((state.acting_seat, at, state, decision))
        state, at = after(state, decision), at + len(decision)
    for seat, at, state, decision in (action for own in actions for action in own[-count:]):
        # A move stops at the owner's answer, but what it was meant for is part of the question.
        yield seat, at, first_move(state, decision), "; ".join(map(str, decision))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--actions", type=int, default=3, help="of each player")
    parser.add_argument("--effort", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not options.files and not RECORDS.exists():
        parser.error(f"{RECORDS} is absent, so name some finished games")
    recorded = people_games(("games-people.jsonl", "games-real.jsonl"))
    games = [(file.name, hortus.load(file)) for file in options.files] or recorded
    limits = {"effort": options.effort, "seed": options.seed, "workers": 1}
    gaps, margins, missed = [], [], 0
    for name, game in games:
        if not game.is_finished or game.state().mode.is_solo:
            continue
        for seat, at, move, text in last_actions(game, options.actions):
            try:
                advice = hortus.best(game.at(at), move="; ".join(move.lines), **limits)
            except IllegalError:
                print(f"{name} at {at}: {text} breaks a rule, and is not rated")
                continue
            own = next(rated for rated in advice.moves if rated.yours)
            total, margin = game.state().seats[seat].score.total, own.margin or 0.0
            gaps.append(total - own.expected)
            margins.append(margin)
            if gaps[-1] > POINTS + MARGINS * margin:
                missed += 1
                print(f"{name} at {at}: {text}: {own.expected} ± {margin}, and {total} was scored")
    print(
        f"{missed} of {len(gaps)} moves missed, median margin {statistics.median(margins):.2f},"
        f" final total less rating {statistics.fmean(gaps):+.1f} on average"
    )


if __name__ == "__main__":
    main()
