"""How soon a real game of Ora et Labora is verified, and how a replay grows with its log."""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.startup import HORTUS, RUNS, seconds
from hortus.games.ora.actions import steps_by_kind
from hortus.games.ora.notation import Verb, read_command
from hortus.games.ora.replay import opening, replay_log
from hortus.games.ora.rules import PRINTED

REAL_GAMES = Path(__file__).resolve().parents[2] / "shared" / "ora" / "games-real.jsonl"
LENGTHS = (400, 4000)


def verify_a_real_game() -> None:
    if not REAL_GAMES.exists():
        print(f"{REAL_GAMES} is absent, so no real game is timed.")
        return
    game = json.loads(REAL_GAMES.read_text(encoding="utf-8").splitlines()[0])
    claims = [f"--claim={player['score']['total']}" for player in game["final"]["players"]]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.log")
        file.write_text("\n".join(game["log"]), encoding="utf-8")
        taken = seconds([*HORTUS, "verify", str(file), *claims])
        baseline = seconds([*HORTUS, "--version"])
    print(f"Median of {RUNS} runs, process start included")
    print(f"--version: {baseline:.2f} s")
    print(f"verify {game['id']}, {len(claims)} players, {len(game['log'])} commands: {taken:.2f} s")


def endless_log(length: int) -> list[str]:
    """A two-player game at random, which never ends because two buildings stay in the display."""
    chance, log = random.Random(0), ["CONFIG 2 france short", "START R G"]
    state = opening(log, PRINTED)
    while len(log) < length:
        steps = [step for kind in steps_by_kind(state) if (step := next(kind, None))]
        if len(state.display) <= 2:
            steps = [step for step in steps if step.commands[-1].verb is not Verb.BUILD]
        step = chance.choice(steps)
        log += step.lines
        state = step.state
    return log[:length]


def replay_seconds(log: list[str]) -> float:
    times = []
    for _ in range(RUNS):
        read_command.cache_clear()
        started = time.process_time()
        replay_log(log, PRINTED)
        times.append(time.process_time() - started)
    return statistics.median(times)


def main() -> None:
    verify_a_real_game()
    log = endless_log(max(LENGTHS))
    short, long = times = [replay_seconds(log[:length]) for length in LENGTHS]
    print(f"\nReading and replaying a random two-player game, CPU time, median of {RUNS}")
    for length, taken in zip(LENGTHS, times, strict=True):
        print(f"{length:5,} commands: {1000 * taken:6.1f} ms, {1e6 * taken / length:.0f} µs each")
    print(f"Ten times the commands cost {long / short:.1f} times as much.")


if __name__ == "__main__":
    main()
