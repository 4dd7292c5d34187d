"""Opponents of several strengths. A weak one thinks briefly, and settles for a good enough move."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.languages import tr
from hortus.solver.results import Advice


class Level(NamedTuple):
    top: int
    """How many of the best moves it chooses from, at random."""
    effort: int | None
    """What it spends unless it is told otherwise. None is the usual time for a move."""


_LEVELS = (
    Level(top=16, effort=40),
    Level(top=5, effort=40),
    Level(top=2, effort=60),
    Level(top=1, effort=None),
)
STRONGEST = len(_LEVELS)


def level_numbered(number: int) -> Level:
    if not 1 <= number <= STRONGEST:
        raise InputError(tr("must be from 1 to {most}", most=STRONGEST), "level")
    return _LEVELS[number - 1]


def choice_of(advice: Advice, seed: int) -> Advice:
    """One of the advice's moves alone, without the words that compare it with the others."""
    if not advice.moves:
        return advice
    # The moves are part of the seed, so that one seed does not pick the same rank at every turn.
    move = Random(f"{seed} {advice.moves[0].play}").choice(advice.moves)
    return replace(advice, moves=(replace(move, why="", close=False),), notes=())
