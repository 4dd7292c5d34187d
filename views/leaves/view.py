"""The drawings of Under the Leaves."""

from dataclasses import dataclass

from hortus.games.leaves.position import LeavesPosition
from hortus.views.game import Drawing, View
from hortus.views.leaves import art, terminal
from hortus.views.leaves.scene import LeavesScene, scene_of, scene_of_advice, scene_of_change
from hortus.views.page import Page
from hortus.views.svg import Figure


@dataclass(frozen=True)
class LeavesDrawing:
    scene: LeavesScene

    def write(self, page: Page) -> None:
        terminal.write(self.scene, page)

    def figure(self) -> Figure:
        return art.figure(self.scene)

    def boards(self) -> Figure:
        return art.gardens(self.scene)


class LeavesView:
    def whole(self, position: LeavesPosition, before: LeavesPosition | None = None) -> Drawing:
        return LeavesDrawing(scene_of(position, before))

    def advised(self, position: LeavesPosition, after: LeavesPosition) -> Drawing:
        return LeavesDrawing(scene_of_advice(position, after))

    def changed(self, before: LeavesPosition, after: LeavesPosition) -> Drawing:
        return LeavesDrawing(scene_of_change(before, after))


VIEW: View[LeavesPosition] = LeavesView()
