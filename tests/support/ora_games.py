"""Games of Ora et Labora for tests: recorded, set up by hand, or played at random."""

import random
from functools import cache
from itertools import islice

from hortus.games.ora.actions import steps_by_kind
from hortus.games.ora.engine import after
from hortus.games.ora.modes import Config
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from support.shared import records

ALL_CONFIGS = [
    Config(players, country, length)
    for players in (1, 2, 3, 4)
    for country in ("france", "ireland")
    for length in ("short", "long")
]
ALL_MODES = [
    *((config, PRINTED) for config in ALL_CONFIGS),
    *((config, KENNERSPIEL) for config in ALL_CONFIGS if config.country == "ireland"),
]
_LEANING = {"COMMIT": 0.3, "WORK_CONTRACT": 0.7, "BUILD": 15, "SETTLE": 10}


def recorded_games():
    return records("ora/games-real.jsonl") + records("ora/games-generated.jsonl.gz")


def replayed(log, rules):
    return after(opening(log, rules), log[2:])


@cache
def random_log(config, rules, seed):
    """A whole game of steps drawn at random, leaning toward those that get things done."""
    chance = random.Random(f"{config} {seed}")
    log = [str(config), f"START {seed} {' '.join('RGBW'[: config.players])}"]
    state = opening(log, rules)
    while not state.is_over:
        step = _random_step(state, chance)
        log += step.lines
        state = step.state
    return tuple(log)


def _random_step(state, chance):
    kinds = [(first, kind) for kind in steps_by_kind(state) if (first := next(kind, None))]
    weights = [_LEANING.get(first.commands[-1].verb, 3) for first, _ in kinds]
    first, kind = chance.choices(kinds, weights)[0]
    return chance.choice([first, *islice(kind, 8)])
