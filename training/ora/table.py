"""Games of self-play, with noise and with gifts that show what rare goods are worth."""

import random

import numpy as np

from hortus.games.ora.goods import Good
from hortus.games.ora.modes import mode_of
from hortus.games.ora.rounds import new_game
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora.codec.encoding import Codec
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.search import advance, play_on
from hortus.solver.ora.search.beam import Beam, Steering
from hortus.solver.ora.search.clock import GO_ON

BEAM_WIDTH, BEAM_NOISE, LONGEST_OPENING = 64, 3.0, 12
LONGEST_STRAYING, STRAYING_NOISES = 10, (3.0, 6.0, 10.0)


class Table:
    """Plays one mode."""

    work, decisions = np.zeros(1, r.WORK), np.zeros(2000, r.DECISION)

    def __init__(self, config, rules, doubt):
        state = new_game(mode_of(config, rules), "RGBW")
        codec = Codec(state)
        self.name, self.start = state.mode.name, codec.encode(state)
        self.rules, self.unpruned = codec.rules(r.NARROW, doubt), codec.rules(r.NARROW)
        self.searching = codec.rules(r.NARROW, 2 * doubt)
        self.totals = np.zeros(config.players, np.int64)
        self.frontier = []
        self.gifts = [
            good
            for good in Good
            if good.country in (None, config.country) and good not in (Good.FIVE_COINS, Good.WONDER)
        ]

    def play(self, net, start, seed, noise):
        """The decisions of one game, and its totals less penalties."""
        game = start.copy()
        made, _ = play_on(
            self.rules, net, game, self.work, self.decisions, self.totals, seed, noise, GO_ON
        )
        return self.decisions[:made], self.totals - game["penalty"][0]

    def lead_in(self, rules, net, game, seed, length, noises=(0.3, 0.5, 1.0, 3.0)):
        decisions, noise = self.decisions[:length], random.choice(noises)
        play_on(rules, net, game, self.work, decisions, self.totals, seed, noise, GO_ON)

    def strayed_start(self, net, seed):
        """After a few careless moves. From the set-up alone, a net learns one plan by heart."""
        game, length = self.start.copy(), random.randrange(LONGEST_STRAYING)
        self.lead_in(self.unpruned, net, game, seed, length, STRAYING_NOISES)
        return game

    def odd_start(self, net, game, seed):
        """After a lead-in in which some cards score more or less, so that other ways are tried."""
        rules = self.searching.copy()
        for card in random.sample(range(r.CARDS), random.randrange(16)):
            rules["economic"][0, card] += random.randint(-12, 18)
        self.lead_in(rules, net, game, seed, random.randrange(100))
        land = random.choice((r.FREE_DISTRICT, r.FREE_DISTRICT, r.FREE_PLOT))
        for _ in range(random.choice((0, 0, 1, 2, 4, 7))):
            game["offers"] = land
            self.lead_in(rules, net, game, seed, 1)
        for seat in range(len(self.totals)):
            for good in random.sample(self.gifts, random.randrange(5)):
                game["goods"][0, seat, good] += random.randint(1, 2 if good.points > 1 else 6)
        return game

    def searched_start(self, net, game, seed):
        """From some moment of a beam. Its best line goes where the value promises too little, and
        the others where it promises too much."""
        if not self.frontier:
            self.lead_in(self.searching, net, game, seed, random.randrange(LONGEST_OPENING))
            steering = Steering(BEAM_NOISE, random.getrandbits(32))
            beam = Beam(self.searching, net, game, Budget(Limit()), steering)
            while beam.games["moment"][0] < beam.games["end"][0]:
                self.frontier.append(beam.games[[random.randrange(len(beam.games))]])
                beam.play_moment(BEAM_WIDTH, GO_ON)
            moves = beam.line(0)
            moves["parent"] = 0
            for index in range(len(moves)):
                self.frontier.append(game)
                game = game.copy()
                advance(self.searching, game, self.work, moves[index : index + 1], game)
            random.shuffle(self.frontier)
        return self.frontier.pop()
