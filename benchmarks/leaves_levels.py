"""Under the Leaves: each level of the board's opponents against the greedy player.

    python -m benchmarks.leaves_levels --deals 20 1 2 3

Points are counted before majorities and burly. Level 4 is `best` as it is: see `leaves_match`.
"""

import argparse
from functools import partial

from benchmarks.leaves_match import advised, greedy, play
from benchmarks.match import run_match
from benchmarks.other_install import best_play


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", type=int, nargs="*", default=[1, 2, 3])
    parser.add_argument("--deals", type=int, default=20)
    options = parser.parse_args()
    for level in options.levels:
        player = partial(advised, best_play, {"level": level, "workers": 1})
        print(f"level {level}:", run_match(play, player, greedy, range(options.deals)), flush=True)


if __name__ == "__main__":
    main()
