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

_HOMES = (
    "games.arguments",
    "games.errors",
    "games.position",
    "puzzles.reading",
    "puzzles.writing",
    "solver.limits",
    "solver.questions",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loaded at first use, so that the command can catch a Ctrl-C during its imports."""
        if name in __all__ or name in ("games", "puzzles", "solver"):
            for home in _HOMES:
                module = importlib.import_module(f"hortus.{home}")
                globals().update({n: v for n, v in vars(module).items() if n in __all__})
            return globals()[name]
        raise AttributeError(f"module 'hortus' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
