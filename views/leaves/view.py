"""The drawings of Under the Leaves."""

from rich.console import RenderableType

from hortus.games.leaves.position import LeavesPosition
from hortus.views.game import View
from hortus.views.leaves import art, terminal
from hortus.views.leaves.scene import scene_of
from hortus.views.svg import Figure


class LeavesView:
    def draw(
        self, position: LeavesPosition, before: LeavesPosition | None, width: int
    ) -> RenderableType:
        return terminal.draw(scene_of(position, before), width)

    def figure(self, position: LeavesPosition, before: LeavesPosition | None) -> Figure:
        return art.figure(scene_of(position, before))


VIEW: View[LeavesPosition] = LeavesView()
