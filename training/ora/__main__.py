"""Learn Ora's value by self-play with TD(lambda), and its prior from that value.

    python -m training.ora solo france

It starts from nothing, or from the weights named by --start, and overwrites the package's
weights unless --out names another file. `bundled.sh` has the commands for the bundled weights.
"""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from hortus.games.ora.modes import Config
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.solver.ora.codec.weights import net_path, read_net, write_net
from training.ora.optimizer import Optimizer
from training.ora.prior import teach
from training.ora.table import Table
from training.ora.value import SAMPLE, remember, study

DEFAULTS = {
    "solo": {
        "games": 250_000,
        "rate": 1.5e-3,
        "batch": 512,
        "lambda_": 0.8,
        "gifts": 0.6,
        "doubt": 3,
    },
    "table": {
        "games": 180_000,
        "rate": 1e-3,
        "batch": 1024,
        "lambda_": 0.7,
        "gifts": 0.4,
        "doubt": 2.5,
    },
}
BATCHES_IN_MEMORY = 64
"""A longer memory keeps stale targets, and late gains then take long to reach early decisions."""
TAUGHT_SHARE = 0.05
TABLES = [(4, "long")] * 2 + [(3, "long"), (2, "long"), (2, "short"), (3, "short"), (4, "short")]


class Learner(Optimizer):
    def __init__(self, options):
        super().__init__(options.seed, read_net(options.start) if options.start else None)
        self.options, self.seed = options, np.array([options.seed + 1])
        self.memory = np.zeros(BATCHES_IN_MEMORY * options.batch, SAMPLE)
        self.stored, self.studied, self.error = 0, 0, 0.0

    def learn_from_game(self, table, rate):
        options, net, seed, work = self.options, self.net, self.seed, table.work
        game = table.strayed_start(net, seed) if options.stray else table.start.copy()
        if random.random() < options.gifts:
            game = table.odd_start(net, game, seed)
        elif options.kind == "solo" and random.random() < options.beams:
            game = table.searched_start(net, game, seed)
        noise = options.noise * random.choice((0.3, 1.0, 1.5))
        decisions, totals = table.play(net, game, seed, noise)
        teach(table.unpruned, net, game, work, decisions, TAUGHT_SHARE, seed, self.slopes)
        self.stored = remember(decisions, totals, self.memory, self.stored, options.lambda_)
        batch = options.batch
        while self.studied + batch <= options.reuse * self.stored:
            self.studied += batch
            error = study(net, work, self.memory[: self.stored], batch, seed, self.slopes, rate)
            self.error += 0.01 * (error - self.error)
            self.descend(rate, batch)

    def mean_total(self, table):
        return np.mean([table.play(self.net, table.start, self.seed, 0.2)[1] for _ in range(40)])


def train(options):
    random.seed(options.seed)
    sizes = [(1, "long")] if options.kind == "solo" else TABLES
    tables = [
        Table(Config(players, options.country, length), rules, options.doubt)
        for players, length in sizes
        for rules in [PRINTED] * 5 + [KENNERSPIEL]
    ]
    learner, began = Learner(options), time.process_time()
    for games in range(1, options.games + 1):
        rate = options.rate * max(0.02, min(1.0, 1.3 * (1 - games / options.games)))
        learner.learn_from_game(random.choice(tables), rate)
        if games * options.reports % options.games < options.reports:
            write_net(options.out, learner.net)
            means = {table.name: learner.mean_total(table) for table in tables[::6]}
            figures = ", ".join(f"{name} {mean:.0f}" for name, mean in means.items())
            seconds, error = time.process_time() - began, learner.error**0.5
            print(f"{games} games, {seconds:.0f} s, error {error:.1f}: {figures}", flush=True)


def read_options(words=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("solo", "table"))
    parser.add_argument("country", choices=("france", "ireland"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--start", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--rate", type=float)
    parser.add_argument("--lambda", dest="lambda_", type=float, help="of TD(lambda)")
    parser.add_argument("--batch", type=int)
    parser.add_argument("--doubt", type=float, help="how far the prior is doubted")
    parser.add_argument("--reuse", type=float, default=2.0, help="how often a sample is studied")
    parser.add_argument("--noise", type=float, default=0.7)
    parser.add_argument("--gifts", type=float, help="the share of games with gifts")
    parser.add_argument("--beams", type=float, default=0.6, help="of the rest, those from a beam")
    parser.add_argument("--stray", action="store_true", help="begin games with careless moves")
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(**DEFAULTS[parser.parse_args(words).kind])
    options = parser.parse_args(words)
    options.out = options.out or net_path(options.country, solo=options.kind == "solo")
    return options


if __name__ == "__main__":
    train(read_options())
