"""A constraint solver for Under the Leaves and Ora et Labora.

position = hortus.load("game.toml")
hortus.best(position, time=2).moves[0].play
"""

from hortus.games.errors import AmbiguousError, HortusError, IllegalError, InputError
from hortus.games.position import Position
from hortus.puzzles.reading import library, load, loads
from hortus.puzzles.writing import dumps
from hortus.solver.questions import (
    attempt,
    best,
    bound,
    generate,
    hint,
    missed_turn,
    play,
    review,
    score,
    solve,
    verify,
)

__all__ = [
    "AmbiguousError",
    "HortusError",
    "IllegalError",
    "InputError",
    "Position",
    "attempt",
    "best",
    "bound",
    "dumps",
    "generate",
    "hint",
    "library",
    "load",
    "loads",
    "missed_turn",
    "play",
    "review",
    "score",
    "solve",
    "verify",
]
