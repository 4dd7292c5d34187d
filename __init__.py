"""A constraint solver for Under the Leaves and Ora et Labora.

position = hortus.load("game.toml")
hortus.best(position, time=2).moves[0].play
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hortus.games.arguments import language
    from hortus.games.errors import AmbiguousError, HortusError, IllegalError, InputError
    from hortus.games.position import Position
    from hortus.puzzles.reading import library, load, loads
    from hortus.puzzles.writing import dumps
    from hortus.solver.limits import Interrupted, Progress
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
    "Interrupted",
    "Position",
    "Progress",
    "attempt",
    "best",
    "bound",
    "dumps",
    "generate",
    "hint",
    "language",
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

_HOMES = {
    "games.arguments": ["language"],
    "games.errors": ["AmbiguousError", "HortusError", "IllegalError", "InputError"],
    "games.position": ["Position"],
    "puzzles.reading": ["library", "load", "loads"],
    "puzzles.writing": ["dumps"],
    "solver.limits": ["Interrupted", "Progress"],
    "solver.questions": __all__,
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is loaded at its first use, so that a command pays only for its own."""
        if name in __all__:
            home = next(home for home, names in _HOMES.items() if name in names)
            globals()[name] = getattr(importlib.import_module(f"hortus.{home}"), name)
        elif name in ("games", "puzzles", "solver"):
            for home in _HOMES:
                importlib.import_module(f"hortus.{home}")
        else:
            raise AttributeError(f"module 'hortus' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
