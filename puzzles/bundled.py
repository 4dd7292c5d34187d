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


def has_text(text: str) -> bool:
    """Whether a bundled file has this very content."""
    return text in _texts()


@cache
def _texts() -> frozenset[str]:
    return frozenset(path.read_text(encoding="utf-8") for path in bundled().values())
