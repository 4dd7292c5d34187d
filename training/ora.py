"""Learn Ora's value function by self-play, with TD(lambda).

    python -m training.ora solo france --seconds 900

It starts from nothing, or from the weights named by --start, and overwrites the package's
weights unless --out names another file. Seconds are those of one core.
"""

import argparse
import random
import time
from pathlib import Path

import numba
import numpy as np

from hortus.games.ora.goods import Good
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.solver.jit.intrinsics import below, copy, lowest
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.codec.encoding import Codec
from hortus.solver.ora.codec.weights import net_path, read_net, write_net
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.search import play_on
from hortus.solver.ora.kernel.value import refresh_accumulator, value
from hortus.solver.ora.kernel.vectors import swap_row
from hortus.solver.ora.search.beam import Beam

SAMPLE = np.dtype([("seen", r.VIEW), ("target", "f4")], align=True)
MEMORY, BATCH, REUSE = 100_000, 512, 2.0
LARGEST_ERROR, BEAM_WIDTH = 15.0, 12
OUTPUT_ROW = r.FIRST_CLOCK_ROW + r.OUTPUT * r.LEVELS
TABLES = [(4, "long")] * 3 + [(3, "long"), (2, "long"), (2, "short"), (3, "short"), (4, "short")]
GO_ON = np.zeros(1, np.int64)
compiled = numba.njit(fastmath=True, error_model="numpy")


@compiled
def remember(decisions, totals, memory, stored, lambda_):
    """Store each decision with its lambda-return. Regret gives back what exploring lost."""
    for seat in range(len(totals)):
        target, replaced = float(totals[seat]), False
        for index in range(len(decisions) - 1, -1, -1):
            decision = decisions[index]
            if decision.seat != seat:
                continue
            if not replaced:
                copy(memory[stored % len(memory)].seen, decision.seen)
                memory[stored % len(memory)].target = target
                stored += 1
                target = lambda_ * target + (1 - lambda_) * decision.move.value
            target += decision.regret
            # An action looks the same before and after the choice to buy no land.
            replaced = decision.stage == r.LAND_PURCHASE
    return stored


@compiled
def add_gradients(nets, memory, seed, gradients, scratch, base_rate):
    """For one batch, by the row of the net. Return the mean squared error."""
    net, rows, squares = nets[0], gradients[0].rows, 0.0
    hidden, back, zero = scratch[0], scratch[1], scratch[2]
    for _ in range(BATCH):
        sample = memory[below(seed, len(memory))]
        view = sample.seen
        if not view.clocks[r.OUTPUT]:
            continue
        refresh_accumulator(net, view, hidden)
        error = np.float32(value(net, view, hidden) - sample.target)
        squares += error * error
        net.base[view.clocks[r.MODE_CLOCK] - 1, view.left] -= base_rate * error
        error = min(np.float32(LARGEST_ERROR), max(np.float32(-LARGEST_ERROR), error))
        output = OUTPUT_ROW + view.clocks[r.OUTPUT]
        for unit in range(r.HIDDEN):
            active = error * np.float32(hidden.units[unit] > 0)
            back.units[unit] = active * net.rows[output].units[unit]
            rows[output].units[unit] += active * hidden.units[unit]
        for counter in range(r.COUNTERS):
            if view.counters[counter]:
                swap_row(rows[counter * r.LEVELS + view.counters[counter]], back, zero)
        for clock in range(r.OUTPUT):
            swap_row(rows[r.FIRST_CLOCK_ROW + clock * r.LEVELS + view.clocks[clock]], back, zero)
        for index in range(r.CARD_SETS):
            cards = view.cards[index]
            while cards:
                swap_row(rows[r.FIRST_CARD_ROW + 64 * index + lowest(cards)], back, zero)
                cards &= cards - 1
    return squares / BATCH


@compiled
def descend(rows, steps, gradients, mean, square, rates, rate):
    """One step of Adam. What is learned is each level's step up from the level below."""
    for row in range(r.FIRST_CARD_ROW - 1, 0, -1):
        if row % r.LEVELS > 1:
            for unit in range(r.HIDDEN):
                gradients[row - 1, unit] += gradients[row, unit]
    for row in range(r.NET_ROWS):
        size, largest = np.float32(rate * rates[row]), np.float32(0)
        for unit in range(r.HIDDEN):
            largest += abs(gradients[row, unit])
        if largest:
            for unit in range(r.HIDDEN):
                slope = gradients[row, unit]
                mean[row, unit] += np.float32(0.2) * (slope - mean[row, unit]) + np.float32(1e-12)
                square[row, unit] += np.float32(0.01) * (slope * slope + 1 - square[row, unit])
                steps[row, unit] -= size * mean[row, unit] / np.sqrt(square[row, unit])
                gradients[row, unit] = 0
        lower = row - 1 if row < r.FIRST_CARD_ROW and row % r.LEVELS else 0
        for unit in range(r.HIDDEN):
            rows[row, unit] = rows[lower, unit] + steps[row, unit]


class Learner:
    def __init__(self, start, seed):
        self.net, self.gradients = np.zeros(1, r.NET), np.zeros(1, r.NET)
        self.rows = self.net["rows"]["units"][0]
        level = np.arange(r.NET_ROWS) % r.LEVELS
        level[r.FIRST_CARD_ROW :] = 1
        self.rates = np.select([level == 0, level == 1], [0, 1], 0.6).astype(np.float32)
        self.rates[OUTPUT_ROW + 1] = 4
        self.rates[r.FIRST_CARD_ROW :] = 2
        if start:
            self.net[:] = read_net(start)
            self.steps = self.rows.copy()
            self.steps[level > 1] -= self.rows[np.flatnonzero(level > 1) - 1]
        else:
            spread = np.where(level == 1, 0.05, 0.0)
            spread[OUTPUT_ROW + 1] = 1.5
            drawn = np.random.default_rng(seed).normal(size=self.rows.shape)
            self.steps = (drawn * spread[:, None]).astype(np.float32)
        self.mean, self.square = np.zeros_like(self.steps), np.full_like(self.steps, 1e3)
        self.memory, self.stored, self.studied = np.zeros(MEMORY, SAMPLE), 0, 0
        self.scratch, self.seed, self.error = np.zeros(3, r.ROW), np.array([seed]), 0.0

    def learn(self, decisions, totals, lambda_, rate):
        self.stored = remember(decisions, totals, self.memory, self.stored, lambda_)
        gradients = self.gradients["rows"]["units"][0]
        while self.studied + BATCH <= REUSE * self.stored:
            self.studied += BATCH
            memory = self.memory[: self.stored]
            error = add_gradients(self.net, memory, self.seed, self.gradients, self.scratch, rate)
            self.error += 0.01 * (error - self.error)
            descend(self.rows, self.steps, gradients, self.mean, self.square, self.rates, rate)


class Table:
    """Plays games of one mode, with noise and with gifts that show what rare goods are worth."""

    work, decisions = np.zeros(1, r.WORK), np.zeros(2000, r.DECISION)

    def __init__(self, config, rules):
        state = new_game(mode_of(config, rules), "RGBW")
        codec = Codec(state)
        self.name = state.mode.name
        self.rules, self.start = codec.rules(r.NARROW), codec.encode(state)
        self.totals = np.zeros(config.players, np.int64)
        self.searched = []
        self.gifts = [
            good
            for good in Good
            if good.country in (None, config.country) and good not in (Good.FIVE_COINS, Good.WONDER)
        ]

    def with_noisy_rules(self):
        """Rules in which some cards score more or less, so that other ways to play get a trial."""
        rules = self.rules.copy()
        for card in random.sample(range(r.CARDS), random.randrange(16)):
            rules["economic"][0, card] += random.randint(-12, 18)
        return rules

    def frontier(self, net):
        """Games from every moment of a beam, which goes where the value promises too much."""
        beam, found = Beam(self.rules, net, self.start, Budget(Limit())), []
        while beam.games["moment"][0] < beam.games["end"][0]:
            found += (
                beam.games[rank : rank + 1].copy()
                for rank in (0, random.randrange(len(beam.games)))
            )
            beam.play_moment(BEAM_WIDTH, GO_ON)
        random.shuffle(found)
        return found

    def play(self, net, seed, noise, lead_in=0, searched=False):
        """The decisions of one game, and its totals less penalties. The lead-in is not recorded."""
        if searched and not self.searched:
            self.searched = self.frontier(net)
        game = self.searched.pop() if searched else self.start.copy()
        table = self.work, self.decisions[:lead_in], self.totals, seed
        if lead_in:
            play_on(
                self.with_noisy_rules(),
                net,
                game,
                *table,
                random.choice((0.3, 0.5, 1.0, 3.0)),
                GO_ON,
            )
            for seat in range(len(self.totals)):
                for good in random.sample(self.gifts, random.randrange(5)):
                    game["goods"][0, seat, good] += random.randint(1, 2 if good.points > 1 else 6)
        made, _ = play_on(
            self.rules, net, game, self.work, self.decisions, self.totals, seed, noise, GO_ON
        )
        return self.decisions[:made], self.totals - game["penalty"][0, : len(self.totals)]


def train(options):
    random.seed(options.seed)
    sizes = [(1, "long")] if options.kind == "solo" else TABLES
    tables = [
        Table(Config(players, options.country, length), rules)
        for players, length in sizes
        for rules in [PRINTED] * 5 + [KENNERSPIEL]
    ]
    learner, seed = Learner(options.start, options.seed), np.array([options.seed + 1])
    learner.learn(*tables[0].play(learner.net, seed, 1.0), options.lambda_, 0.0)
    started, games, reports = time.process_time(), 0, 0
    while reports < options.reports:
        part = (time.process_time() - started) / options.seconds
        rate = options.rate * max(0.03, min(1.0, 1.5 * (1 - part)))
        table, games = random.choice(tables), games + 1
        lead_in = random.randrange(100) if random.random() < options.gifts else 0
        searched = options.kind == "solo" and not lead_in and random.random() < options.beams
        noise = options.noise * random.choice((0.3, 1.0, 1.5))
        learner.learn(
            *table.play(learner.net, seed, noise, lead_in, searched), options.lambda_, rate
        )
        if part * options.reports >= reports + 1:
            reports += 1
            write_net(options.out, learner.net)
            means = {
                table.name: np.mean([table.play(learner.net, seed, 0.2)[1] for _ in range(20)])
                for table in tables[::6]
            }
            figures = ", ".join(f"{name} {mean:.0f}" for name, mean in means.items())
            print(f"{games} games, error {learner.error**0.5:.1f}: {figures}", flush=True)


def read_options(words=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("solo", "table"))
    parser.add_argument("country", choices=("france", "ireland"))
    parser.add_argument("--seconds", type=float, default=900)
    parser.add_argument("--start", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--lambda", dest="lambda_", type=float, default=0.7, help="of TD(lambda)")
    parser.add_argument("--noise", type=float, default=0.7)
    parser.add_argument("--gifts", type=float, default=0.4, help="the share of games with gifts")
    parser.add_argument("--beams", type=float, default=0.5, help="of the rest, those from a beam")
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(words)
    options.out = options.out or net_path(options.country, solo=options.kind == "solo")
    return options


if __name__ == "__main__":
    train(read_options())
