"""Search the whole box for the best gardens, and put any new record in the library.

    python -m benchmarks.leaves_records --time 60

The cards are those of a first game. A record's ceiling holds for all four start tiles.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import hortus
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.tiles import START_TILES
from hortus.puzzles.game import Record
from hortus.puzzles.writing import dumps

LIBRARY = Path(__file__).resolve().parents[1] / "puzzles/library"
RECORDS = {
    "total": (
        "The highest total found",
        "With free choice of tiles, nearly every space serves a zone of exactly three.",
    ),
    "bees": ("The most bees found", "Bees grow with the square of a colour's zones."),
    "hummingbirds": ("The most hummingbirds", "Every tile is complete, in as many lines as fit."),
}


def search(objective, options):
    """The best solution over the start tiles, and the highest of their bounds."""
    solutions = []
    for start in START_TILES:
        position = LeavesPosition(
            players=(Player(name="1", start=start),), puzzle=Puzzle(tiles=None, maximize=objective)
        )
        found = hortus.solve(
            position, time=options.time, seed=options.seed, workers=options.workers
        )
        print(f"{objective} from {start}: {found.value}, at most {found.bound}", flush=True)
        solutions.append(found)
    return max(solutions, key=lambda found: found.value), max(found.bound for found in solutions)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("objectives", nargs="*", default=list(RECORDS))
    parser.add_argument("--time", type=float, default=60, help="for each start tile")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()

    listings = {listing.name: listing for listing in hortus.library()}
    for objective in options.objectives:
        name, (title, teaches) = f"leaves-record-{objective}", RECORDS[objective]
        best, ceiling = search(objective, options)
        value, garden = best.value, replace(best.after, title=title, teaches=teaches)
        if known := listings.get(name):
            ceiling = min(ceiling, known.ceiling)
            if known.value >= value:
                value, garden = known.value, hortus.load(name)
        record = Record(value=value, proved=value == ceiling, ceiling=ceiling)
        (LIBRARY / f"{name}.toml").write_text(dumps(garden, record), encoding="utf-8")


if __name__ == "__main__":
    main()
