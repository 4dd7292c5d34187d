"""What the positions of all games share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

GAMES = {"leaves": "Under the Leaves", "ora": "Ora et Labora"}

Claim = Mapping[str, int]
"""Claimed points: `total`, any parts of the score, or both."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """A file as it was read. Reading checks the words; a question checks the rules."""

    game: ClassVar[str]

    title: str | None = None
    teaches: str | None = None
