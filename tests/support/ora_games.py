"""Games of Ora et Labora for tests: recorded, set up by hand, or played at random."""

from hortus.games.ora.engine import after
from hortus.games.ora.modes import mode_of
from hortus.games.ora.notation import read_config, read_start
from hortus.games.ora.rounds import new_game
from support.shared import records


def recorded_games():
    return records("ora/games-real.jsonl") + records("ora/games-generated.jsonl.gz")


def opening(log, rules):
    config, colours = read_start(log[1], read_config(log[0]))
    return new_game(mode_of(config, rules), colours)


def replayed(log, rules):
    return after(opening(log, rules), log[2:])
