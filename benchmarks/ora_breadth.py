"""What Ora's searches miss by trying few spaces and payments, and by the cut in a list of moves.

    python -m benchmarks.ora_breadth

For each breadth: the moves rated at the decisions of quick games, and the totals of solo beams of
one width. A wider listing takes longer, so at equal time it would do worse than here.
"""

import argparse
import statistics
import time

import numpy as np

from benchmarks.match import with_interval
from benchmarks.ora_match import MODES, set_up
from benchmarks.ora_solo import opening
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.search import advance, expand
from hortus.solver.ora.search.clock import GO_ON
from hortus.solver.ora.search.searcher import NOISE, Searcher

BREADTHS = {"narrow": r.NARROW, "medium": r.MEDIUM, "wide": r.WIDE}
WORK, KEPT = np.zeros(1, r.WORK), np.zeros(r.MOST_MOVES + 1, r.MOVE)


def listings(state, seed):
    """At each decision of a quick game, by breadth: the number of moves, and the best value."""
    searcher = Searcher(state, Budget(Limit(seed=seed)))
    game, all_rules = searcher.codec.encode(state), [*map(searcher.codec.rules, BREADTHS.values())]
    moves = searcher.rollout(game, NOISE, GO_ON).decisions["move"].copy()
    moves["parent"] = 0
    for move in np.split(moves, len(moves)):
        counts = (expand(rules, searcher.net, game, WORK, KEPT, GO_ON)[0] for rules in all_rules)
        yield [(count, KEPT["value"][:count].max()) for count in counts]
        advance(all_rules[0], game.copy(), WORK, move, game)


def beam_total(state, breadth, width):
    searcher = Searcher(state, Budget(Limit()))
    beam = searcher.beam(state, breadth, searcher.budget)
    while beam.games["moment"][0] < beam.games["end"][0]:
        beam.play_moment(width, GO_ON)
    return searcher.codec.decode(state, beam.line(0)).state.players[0].score.total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each mode")
    parser.add_argument("--openings", type=int, default=8, help="of each country")
    parser.add_argument("--width", type=int, default=100)
    options = parser.parse_args()
    openings = [
        opening(country, number).state()
        for country in ("france", "ireland")
        for number in range(options.openings)
    ]
    tables = [set_up(mode).state() for mode in MODES] * options.games
    for kind, starts in {"solo": openings, "several players": tables}.items():
        found = np.array([x for seed, state in enumerate(starts) for x in listings(state, seed)])
        counts, values = found[..., 0], found[..., 1]
        for index, name in enumerate(BREADTHS):
            print(
                f"{kind}, {name}: median {np.median(counts[:, index]):.0f} moves,"
                f" cut at {(counts[:, index] == r.MOST_MOVES).sum()} of {len(found)} decisions,"
                f" the best {(values[:, index] - values[:, 0]).mean():+.2f} points on narrow"
            )
    narrow = None
    for name, breadth in BREADTHS.items():
        began = time.process_time()
        totals = [beam_total(state, breadth, options.width) for state in openings]
        seconds, narrow = (time.process_time() - began) / len(openings), narrow or totals
        gain = with_interval([total - base for total, base in zip(totals, narrow, strict=True)])
        print(f"beams, {name}: {statistics.fmean(totals):.1f} ({gain}) in {seconds:.2f} s each")


if __name__ == "__main__":
    main()
