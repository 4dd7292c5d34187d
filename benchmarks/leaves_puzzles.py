"""Under the Leaves puzzles: what each engine proves, and how good long lines and bounds are.

    python -m benchmarks.leaves_puzzles [two three four five twelve box] [--engine cp-sat]

`--unseen N` draws N new puzzles of each kind in place of the recorded ones.
"""

import argparse
import json
import random
import sys
from pathlib import Path

import hortus
from benchmarks.memory import print_peak_memory
from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.limits import all_cores

RECORDED = Path(__file__).resolve().parents[2] / "shared/leaves/puzzles.jsonl"
TILES_TO_LAY = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "twelve": 12, "box": 12}
PLAIN_C_PER_SECOND = 12e6


def recorded(kinds):
    if not RECORDED.exists():
        sys.exit("the recorded puzzles are not beside the checkout; try --unseen 3")
    for record in map(json.loads, RECORDED.read_text().splitlines()):
        if record["id"].partition("-")[0] in kinds:
            keys = {key: record[key] for key in ("cards", "start", "moves", "puzzle")}
            yield record, hortus.loads(json.dumps({"game": "leaves", **keys}))


def unseen(kinds, count):
    for kind in kinds:
        for number in range(count):
            yield {"id": f"{kind}-new-{number}"}, draw(kind, random.Random(f"{kind}{number}"))


def draw(kind, rng):
    """A garden that hortus played quickly, and the tiles that would fill it."""
    place, tiles = TILES_TO_LAY[kind], rng.sample(GARDEN_TILES, 12)
    position = LeavesPosition(
        players=(Player(name="1", start=rng.choice(START_TILES)),),
        cards=Cards(*map(rng.choice, DWELLERS.values())),
    )
    if place < 12:
        played = hortus.play(position, effort=1, workers=1, seed=rng.randrange(1000))
        position = played.after.at(12 - place)
        tiles = [move.tile for move in played.after.players[0].moves[-place:]]
    is_fixed = kind in ("four", "five", "six") or (kind == "twelve" and rng.random() < 0.5)
    puzzle = Puzzle(
        tiles=None if kind == "box" else tuple(tiles), order="fixed" if is_fixed else "free"
    )
    return LeavesPosition(players=position.players, cards=position.cards, puzzle=puzzle)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", default=list(TILES_TO_LAY))
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--time", type=float, default=30)
    parser.add_argument("--workers", type=int, default=all_cores())
    parser.add_argument("--unseen", type=int)
    options = parser.parse_args()

    puzzles = unseen(options.kinds, options.unseen) if options.unseen else recorded(options.kinds)
    print("puzzle        recorded  value  bound  ratio  proved by  seconds  plain C")
    for record, position in puzzles:
        found = hortus.solve(
            position, engine=options.engine, time=options.time, workers=options.workers
        )
        if found.bound < record.get("best", 0) or (
            record.get("proved") and found.value > record["best"]
        ):
            sys.exit(f"{record['id']}: {found.value} to {found.bound} against {record['best']}")
        plain = (
            f"{record['lines_tried'] / PLAIN_C_PER_SECOND:.1f}" if "lines_tried" in record else ""
        )
        print(
            f"{record['id']:<14}{record.get('best', ''):>8}{found.value:>7}{found.bound:>7}"
            f"{found.bound / found.value:>7.2f}  {found.proved_by or '':<9}{found.seconds:>9.2f}"
            f"{plain:>9}",
            flush=True,
        )
    print_peak_memory()


if __name__ == "__main__":
    main()
