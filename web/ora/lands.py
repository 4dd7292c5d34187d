"""A land as a grid of spaces, with whatever a move or a score lights up on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.scoring import score_land
from hortus.languages import noun, tr, trn
from hortus.views.ora.scene import Clergyman
from hortus.web.ora.controls import Act
from hortus.web.ora.faces import Face, capitalised, face, name_of


@dataclass
class Canvas:
    """A land, and what is drawn over it."""

    land: Land
    clergy: Mapping[Space, Sequence[Clergyman]] = field(default_factory=dict)
    acts: dict[Space, Act] = field(default_factory=dict)
    open: set[Space] = field(default_factory=set)
    """Where the player can do something now."""
    gains: dict[Space, int] = field(default_factory=dict)
    """The points that the card in hand would add on each of its legal spaces."""
    lit: set[Space] = field(default_factory=set)
    ghosts: set[Space] = field(default_factory=set)
    changed: set[Space] = field(default_factory=set)

    def show_card(self, card: Card, space: Space) -> None:
        if space in self.land.terrain:
            self.land = self.land.with_card(card, space)
            self.ghosts.add(space)

    def show_tile(self, tile: Tile) -> None:
        if not self.land.why_not_tile(tile, district_by_coast=True):
            self.land = self.land.with_tile(tile)
            self.ghosts.update(tile.terrain)


@dataclass(frozen=True)
class Cell:
    at: Space
    terrain: str
    label: str
    face: Face | None
    points: int | None
    """A settlement's score."""
    gain: int | None
    clergy: Sequence[Clergyman]
    states: Sequence[str]
    act: Act | None


@dataclass(frozen=True)
class Grid:
    columns: int
    has_bare_water: bool
    """The first column is open water, which needs little room."""
    cells: Sequence[Cell | None]
    """In reading order. None is no land, and a mountain's lower half is left out."""


def gain_of(land: Land, card: Card, space: Space) -> int:
    return score_land(land.with_card(card, space)).total - score_land(land).total


def grid(canvas: Canvas) -> Grid:
    terrain = canvas.land.terrain
    lower_halves = {(c, r + 1) for (c, r), kind in terrain.items() if kind is Terrain.MOUNTAIN}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*terrain, strict=True))
    points = {own.space: own.points for own in score_land(canvas.land).each_settlement}
    spaces = [(c, r) for r in rows for c in columns if (c, r) not in lower_halves]
    water = {space for space, kind in terrain.items() if kind is Terrain.WATER}
    is_bare = bool(water) and water.isdisjoint({*canvas.land.cards, *canvas.acts})
    cells = [_cell(canvas, at, points.get(at)) if at in terrain else None for at in spaces]
    return Grid(len(columns), is_bare, cells)


def _cell(canvas: Canvas, space: Space, points: int | None) -> Cell:
    card, clergy = canvas.land.cards.get(space), canvas.clergy.get(space, ())
    terrain, gain = canvas.land.terrain[space], canvas.gains.get(space)
    said = [name_of(card) if card else capitalised(noun(str(terrain)))]
    said += (tr("Prior") if man.is_prior else tr("Lay brother") for man in clergy)
    if points is not None:
        said.append(trn("{count} point", "{count} points", points))
    if gain is not None:
        said.append(trn("adds {count} point", "adds {count} points", gain))
    states = {
        "open": canvas.open,
        "lit": canvas.lit,
        "ghost": canvas.ghosts,
        "changed": canvas.changed,
    }
    return Cell(
        at=space,
        terrain=terrain.name.lower(),
        label=", ".join(said),
        face=face(card) if card else None,
        points=points,
        gain=gain,
        clergy=clergy,
        states=[state for state, spaces in states.items() if space in spaces],
        act=canvas.acts.get(space),
    )
