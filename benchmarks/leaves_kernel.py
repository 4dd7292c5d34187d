"""The Leaves kernel: placements a second on one core, the gain from a second, and compiling.

python -m benchmarks.leaves_kernel [--compile]
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial

import numpy as np

import hortus
from benchmarks.leaves_puzzles import PLAIN_C_PER_SECOND, draw
from hortus.games.leaves.replay import replay
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.codec.encoding import Line
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.leaves.kernel.laying import best_gains
from hortus.solver.leaves.proof.branch_and_bound import exhaust
from hortus.solver.leaves.search.beam import beam_lines
from hortus.solver.limits import Budget, Limit

NO_CEILING = 1000


def seconds(job, runs=3):
    """The fastest run. The first may include compiling."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return min(times)


def placements():
    """In gardens of nine to eleven tiles under random cards, each placement scored in full."""
    rng = random.Random(0)
    plain = [replay(draw(kind, rng))[0].gardens[0] for kind in ("two", "three", "four") * 12]
    gardens = np.concatenate(list(map(encoding.encode_garden, plain)), dtype=encoding.GARDEN)
    faces = encoding.encode_faces(pose(draw("box", rng)).task.tiles)
    many, scratch = gardens.repeat(20), gardens[:1].copy()
    rng.shuffle(order := list(range(len(many))))
    many, gains = many[order], np.zeros((len(many), len(faces)), np.int64)
    tried = best_gains(many, scratch, faces, gains)
    scored = tried / seconds(lambda: best_gains(many, scratch, faces, gains))

    moves = [encoding.market_moves(gardens[i:], faces[:5]) for i in range(len(gardens))]
    parents = np.concatenate([np.full(len(own), i) for i, own in enumerate(moves)])
    moves = np.concatenate(moves)
    made = len(moves) / seconds(lambda: encoding.gardens_after(gardens, moves, parents))

    tile = pose(draw("box", rng)).task.tiles[0]
    by_rules = sum(1 for _ in plain[0].legal_moves(tile)) / seconds(
        lambda: [after.value() for _, after in plain[0].legal_moves(tile)]
    )
    print(f"placements a second, baseline in C (quoted)  {PLAIN_C_PER_SECOND / 1e6:8.1f} million")
    print(f"placements a second, scored                  {scored / 1e6:8.1f} million")
    print(f"placements a second, made in a new garden    {made / 1e6:8.1f} million")
    print(f"placements a second, plain rules             {by_rules / 1e6:8.3f} million")


def second_worker():
    rng = random.Random(1)
    six, twelve = (encoding.EncodedTask(pose(draw(kind, rng)).task) for kind in ("six", "box"))
    known = Line(six.value(six.any_line()), six.any_line())
    position = hortus.load("leaves-midgame")

    def budget(workers):
        return Budget(Limit(time=600, workers=workers))

    jobs = {
        "proving six tiles": lambda workers: exhaust(six, known, NO_CEILING, budget(workers)),
        "a beam of 1,000": lambda workers: beam_lines(twelve, 1000, budget(workers)),
        "games played out": lambda workers: hortus.best(position, effort=1500, workers=workers),
    }
    for name, job in jobs.items():
        # Taking turns, so that a busy spell of the machine hits both alike.
        runs = [[seconds(partial(job, workers), runs=1) for workers in (1, 2)] for _ in range(3)]
        one, two = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:<20} one worker {one:5.2f} s, two {two:5.2f} s: {one / two:.2f} times")


def compiling():
    """Whole commands with an empty cache, and then again."""
    for command in ("best leaves-midgame --time 0.1", "bound leaves-midgame --time 0.1"):
        with tempfile.TemporaryDirectory() as cache:
            times = []
            for _ in range(2):
                began = time.perf_counter()
                subprocess.run(
                    [os.path.join(os.path.dirname(sys.executable), "hortus"), *command.split()],
                    env={**os.environ, "NUMBA_CACHE_DIR": cache},
                    check=True,
                    capture_output=True,
                )
                times.append(time.perf_counter() - began)
        print(f"hortus {command}: first run {times[0]:.1f} s, then {times[1]:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--compile", action="store_true", help="time the first run too")
    options = parser.parse_args()
    placements()
    second_worker()
    if options.compile:
        compiling()


if __name__ == "__main__":
    main()
