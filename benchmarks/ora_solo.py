"""The totals of solo plans made afresh, from the set-up and after random openings.

    python -m benchmarks.ora_solo --time 600 --openings 1
    python -m benchmarks.ora_solo --first 1 --openings 3 --against 38aa472

Opening 0 is the set-up. In the others, the first four actions are drawn from the eight that look
best. The baseline is another install, or else the plan made with no search.
"""

import argparse
import random
import statistics
from contextlib import nullcontext
from pathlib import Path

import hortus
from benchmarks.match import with_interval
from benchmarks.memory import print_peak_memory
from benchmarks.other_install import other_install, solo_total
from hortus.games.ora.position import GamePosition
from hortus.puzzles.writing import dumps
from hortus.solver.limits import Budget, Limit, all_cores
from hortus.solver.ora.search.candidates import few_candidates
from hortus.solver.ora.search.searcher import Searcher
from hortus.solver.ora.search.solo_plan import quick_plan

OPENING_ACTIONS = 4


def searcher_at(position):
    return Searcher(position.state(), Budget(Limit()), portable=False)


def opening(country, number):
    position = GamePosition(log=(f"CONFIG 1 {country} long", "START R G"))
    chance = random.Random(number)
    for _ in range(OPENING_ACTIONS if number else 0):
        candidates = few_candidates(searcher_at(position), (), 1)
        position = position.extended(chance.choice(candidates).move.lines)
    return position


def unsearched(position):
    searcher = searcher_at(position)
    return quick_plan(searcher, ()).total


def in_words(plan):
    (player,) = plan.players
    parts = ", ".join(f"{part} {points}" for part, points in player.parts.items())
    return f"{player.total} ({parts}) in {plan.seconds:.0f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--countries", nargs="+", default=["france", "ireland"])
    parser.add_argument("--openings", type=int, default=2)
    parser.add_argument("--first", type=int, default=0, help="the number of the first opening")
    parser.add_argument("--against", metavar="COMMIT", help="or the Python of another install")
    parser.add_argument("--time", type=float, default=60.0, help="seconds a plan")
    parser.add_argument("--effort", type=int, help="in place of --time")
    parser.add_argument("--workers", type=int, default=all_cores())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--portable", action="store_true")
    parser.add_argument("--save", type=Path, help="a folder for the plans")
    options = parser.parse_args()
    keywords = {"effort": options.effort} if options.effort else {"time": options.time}
    keywords |= {"workers": options.workers, "seed": options.seed, "portable": options.portable}
    rival = other_install(options.against, solo_total) if options.against else nullcontext()
    with rival as ask:
        for country in options.countries:
            totals = []
            for number in range(options.first, options.first + options.openings):
                position = opening(country, number)
                plan = hortus.play(position, **keywords)
                total = plan.players[0].total
                baseline = ask(position, **keywords) if ask else unsearched(position)
                totals.append((total, baseline))
                print(f"{country}, opening {number}: {in_words(plan)} to {baseline}", flush=True)
                if options.save:
                    path = options.save / f"{country}-{number}-{total}.toml"
                    path.write_text(dumps(plan.after))
            own, other = map(statistics.fmean, zip(*totals, strict=True))
            gain = with_interval([100 * (total / baseline - 1) for total, baseline in totals])
            print(f"{country}: {own:.1f} against {other:.1f} points, {gain}%")
    print_peak_memory()


if __name__ == "__main__":
    main()
