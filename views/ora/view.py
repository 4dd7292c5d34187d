"""The drawings of Ora et Labora."""

from dataclasses import dataclass

from hortus.games.ora.position import OraPosition
from hortus.views.game import Drawing, View
from hortus.views.ora import art, terminal
from hortus.views.ora.scene import OraScene, scene_of, scene_of_advice, scene_of_change
from hortus.views.page import Page
from hortus.views.svg import Figure


@dataclass(frozen=True)
class OraDrawing:
    scene: OraScene

    def write(self, page: Page) -> None:
        terminal.write(self.scene, page)

    def figure(self) -> Figure:
        return art.figure(self.scene)

    def boards(self) -> Figure:
        return art.lands(self.scene)


class OraView:
    def whole(self, position: OraPosition, before: OraPosition | None = None) -> Drawing:
        return OraDrawing(scene_of(position, before))

    def advised(self, position: OraPosition, after: OraPosition) -> Drawing:
        return OraDrawing(scene_of_advice(position, after))

    def changed(self, before: OraPosition, after: OraPosition) -> Drawing:
        return OraDrawing(scene_of_change(before, after))


VIEW: View[OraPosition] = OraView()
