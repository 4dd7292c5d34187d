"""The protocols that each game's drawings meet, so that no command branches on the game."""

import importlib
from typing import Any, Protocol, TypeVar

from hortus.games.position import Position
from hortus.views.page import Page
from hortus.views.svg import Figure

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Drawing(Protocol):
    """The title is the caller's to draw."""

    def write(self, page: Page) -> None: ...

    def figure(self) -> Figure: ...

    def boards(self) -> Figure:
        """The players' gardens or lands, with nothing around them."""


class View(Protocol[P_contra]):
    """The drawings of one game. An illegal position raises IllegalError."""

    def whole(self, position: P_contra, before: P_contra | None = None) -> Drawing:
        """Everything, with a mark on what has changed since `before`."""

    def advised(self, position: P_contra, after: P_contra) -> Drawing:
        """The position as it stands, with a mark on the move that leads to `after`."""

    def changed(self, before: P_contra, after: P_contra) -> Drawing:
        """Only the part of `after` that a move changed, or that taking one back did."""


def view(game: str) -> View[Any]:
    found: View[Any] = importlib.import_module(f"hortus.views.{game}.view").VIEW
    return found
