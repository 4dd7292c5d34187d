"""The protocol that each game's drawings meet, so that no command branches on the game."""

import importlib
from typing import Any, Protocol, TypeVar

from rich.console import RenderableType

from hortus.games.position import Position
from hortus.views.svg import Figure

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class View(Protocol[P_contra]):
    """The drawings of one game. Both mark what has changed since `before`, if that is given.

    An illegal position raises IllegalError. The title is the caller's to draw.
    """

    def draw(self, position: P_contra, before: P_contra | None, width: int) -> RenderableType:
        """A drawing for a terminal of `width` columns, which also reads without colour."""

    def figure(self, position: P_contra, before: P_contra | None) -> Figure: ...


def view(game: str) -> View[Any]:
    found: View[Any] = importlib.import_module(f"hortus.views.{game}.view").VIEW
    return found
