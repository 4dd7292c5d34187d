"""The bundled puzzles and positions: ordinary files in `library/`, named by their stems."""

from functools import cache
from pathlib import Path

from hortus.games.words import Vocabulary

_FOLDER = Path(__file__).with_name("library")


@cache
def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_FOLDER.glob("*.toml"))}


def find(name: str) -> Path | None:
    return Vocabulary("puzzle", bundled()).get(name)
