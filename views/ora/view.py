"""The drawings of Ora et Labora."""

from rich.console import RenderableType

from hortus.games.ora.position import OraPosition
from hortus.views.game import View
from hortus.views.ora import art, terminal
from hortus.views.ora.scene import scene_of
from hortus.views.svg import Figure


class OraView:
    def draw(self, position: OraPosition, before: OraPosition | None, width: int) -> RenderableType:
        return terminal.draw(scene_of(position, before), width)

    def figure(self, position: OraPosition, before: OraPosition | None) -> Figure:
        return art.figure(scene_of(position, before))


VIEW: View[OraPosition] = OraView()
