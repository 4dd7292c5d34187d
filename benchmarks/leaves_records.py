"""Search the whole box for the best gardens, prove their ceilings, and update the library.

    python -m benchmarks.leaves_records bees

The cards are those of a first game. A record's ceiling holds for all four start tiles. A search of
the whole box seldom finds the few hands that a record needs, so those are listed and raced.
"""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path

import hortus
from benchmarks.leaves_hands import TILES, hands
from benchmarks.leaves_tilings import SETTINGS, Tiling, shapes_with
from hortus.games.leaves.position import LeavesPosition, Player, Puzzle
from hortus.games.leaves.tiles import START_TILES
from hortus.models.leaves.counting.shapes import most_hummingbirds
from hortus.puzzles.game import Record
from hortus.puzzles.writing import dumps

LIBRARY = Path(__file__).resolve().parents[1] / "puzzles/library"
RECORDS = {
    "total": (
        "The highest total found",
        "With free choice of tiles, nearly every space serves a zone of exactly three.",
    ),
    "bees": ("The most bees", "Bees grow with the square of a colour's zones."),
    "hummingbirds": ("The most hummingbirds", "Every tile is complete, in as many lines as fit."),
}
LIKELY_SQUARES = 2
"""Hands that count on more thoughtful pieces are many, and their gardens fall short."""
THINNING = 4


def solve(objective, start, hand, **limits):
    puzzle = Puzzle(tiles=hand, maximize=objective)
    position = LeavesPosition(players=(Player(name="1", start=start),), puzzle=puzzle)
    return hortus.solve(position, **limits)


def from_the_box(objective, options):
    """The best solution over the start tiles, and the highest of their bounds."""
    limits, solutions = {"time": options.time, "seed": options.seed}, []
    for start in START_TILES:
        solutions.append(found := solve(objective, start, None, **limits))
        print(f"{objective} from {start}: {found.value}, at most {found.bound}", flush=True)
    return max(solutions, key=lambda found: found.value), max(found.bound for found in solutions)


def hands_worth(objective, value, most_squares=TILES):
    """Each start tile and hand that counting allows to reach the value."""
    dwellers = objective == "total"
    value -= most_hummingbirds(TILES) * dwellers
    return [
        (start, hand)
        for start in START_TILES
        for hand in hands(start, value, dwellers=dwellers, most_squares=most_squares)
    ]


def race(objective, entries, best, ceiling, options):
    """The best quarter of the hands go on to four times the effort."""
    effort = options.effort
    while entries and best.value < ceiling:
        values, limits = {}, {"effort": effort, "seed": options.seed + effort, "workers": 1}
        for entry in entries:
            found = solve(objective, *entry, engine="search", **limits)
            values[entry], best = found.value, max(best, found, key=lambda found: found.value)
            if best.value == ceiling:
                break
        print(f"{len(values)} hands at effort {effort}: {max(values.values())}", flush=True)
        entries = sorted(values, key=values.get, reverse=True)[: len(values) // THINNING]
        effort *= THINNING
    return best


def can_be_tiled(total):
    """Whether any garden with the most hummingbirds may reach the total, by either setting."""
    most = most_hummingbirds(TILES)
    entries, shapes = hands_worth("total", total), shapes_with(most - TILES)
    print(f"{total} points leave {len(entries)} hands and {len(shapes)} shapes.", flush=True)
    return any(
        Tiling((start, *hand), shape).reaches(total - most, setting)
        for (start, hand), shape, setting in product(entries, shapes, SETTINGS)
    )


def checked(objective, ceiling):
    """The solver's ceiling, or one less where the tiles cannot lie so as to reach it."""
    if hands_worth(objective, ceiling + 1):
        print(f"Counting by patches does not confirm the ceiling of {ceiling}.", flush=True)
        return ceiling
    print(f"Counting by patches confirms the ceiling of {ceiling}.", flush=True)
    # No hand is worth more, so this total needs every hummingbird.
    if objective == "total" and not can_be_tiled(ceiling):
        print(f"None can be tiled, so the ceiling is {ceiling - 1}.", flush=True)
        return ceiling - 1
    return ceiling


def search(objective, options):
    best, ceiling = from_the_box(objective, options)
    if objective == "hummingbirds":
        beyond = shapes_with(ceiling + 1 - TILES)
        print(f"{len(beyond)} shapes would hold more than {ceiling} hummingbirds.")
        return best, ceiling
    ceiling = checked(objective, ceiling)
    entries = hands_worth(objective, ceiling, LIKELY_SQUARES) if options.effort else []
    return race(objective, entries, best, ceiling, options), ceiling


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("objectives", nargs="*", default=list(RECORDS))
    parser.add_argument("--time", type=float, default=60, help="for each start tile")
    parser.add_argument("--effort", type=int, default=200, help="of each hand at first, or 0")
    parser.add_argument("--seed", type=int, default=0)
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
