"""Tiles and the pieces on them as SVG, for pictures and for the board alike.

Each colour also has a sign of its own, so that a garden reads without colour.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from hortus.games.leaves.cards import Cards, Kind
from hortus.games.leaves.garden import COUNTS
from hortus.games.leaves.layout import Layout, Point, square
from hortus.games.leaves.tiles import MUSHROOM, Terrain
from hortus.views import svg
from hortus.views.leaves.palette import FILLS

SPACE = 40
TILE = 2 * SPACE
SQUARE_CARDS = ("thoughtful", "flirty")
"""Their pieces stand in the middle of four spaces."""

_GAP, _ROUNDING = 1.2, 7
_TOKEN, _TOKEN_STEP = 11, 15
_CREAM = "#fffaf0"
_LEAF = "M-8 8C-10-4-2-9 9-9C9 2 4 10-8 8z"
_DROP = "M0-10C4-4 7-1 7 3A7 7 0 0 1-7 3C-7-1-4-4 0-10z"
_CAP, _STEM = "M-11 1a11 11 0 0 1 22 0q-11 3-22 0z", "M-3 0h6l1.5 9q-4.5 2-9 0z"
_WAVE = "q3-4 6 0t6 0t6 0v3q-3-4-6 0t-6 0t-6 0z"
_SIGNS = {
    "P": ("M0 9C-13 0-9-9-4-8Q-1-7.5 0-4Q1-7.5 4-8C9-9 13 0 0 9z", "#d9739b"),
    "Y": ("M0-10L3-3.6 9.5-3 4.5 1.5 6 8 0 4.7-6 8-4.5 1.5-9.5-3-3-3.6z", "#c2a90f"),
    "O": ("M0-10L7.5 0 0 10-7.5 0z", "#c66a14"),
    "V": ("M1-9A9 9 0 1 0 9 3A7 7 0 0 1 1-9z", "#8463c2"),
    "G": (_LEAF, "#559c48"),
    "W": (f"M-9-5{_WAVE}M-9 3{_WAVE}", "#3f97c4"),
}
_TOKENS: dict[str, tuple[str, *tuple[tuple[str, str], ...]]] = {
    "bees": (
        _CREAM,
        ("M0-3c-12-5-3-13 0 0c3-13 12-5 0 0z", "#8fc6e3"),
        ("M-11 3a11 7 0 0 0 22 0a11 7 0 0 0-22 0z", "#f5b400"),
        ("M-5.5-3h3v12h-3zM1-4h3v14h-3z", svg.INK),
    ),
    "hummingbirds": ("#0b7f7a", ("M14-5L7-7Q3-10 0-4L-8-11Q-9-3-4 1L-12 10Q4 8 7-3.5z", _CREAM)),
    "leaf": ("#2f6b34", (_LEAF, _CREAM)),
    "mushroom": ("#8a4b26", (_CAP + _STEM, _CREAM)),
    "puddle": ("#1f5f9e", (_DROP, _CREAM)),
}
"""For each count of a garden: the colour of its disc, then the shapes on it."""


def tile(at: Point, terrains: Sequence[Terrain | None]) -> str:
    """A space that is None is left blank."""
    middle = (at[0] + 0.5) * TILE, (at[1] + 0.5) * TILE
    parts = (_quarter(corner, own) for corner, own in zip(square((0, 0)), terrains, strict=True))
    return svg.Figure(0, 0, [*filter(None, parts)]).at(*middle)


def space(terrain: Terrain) -> str:
    """One space alone, around 0,0."""
    half = SPACE / 2
    ground = svg.rect(-half, -half, SPACE, SPACE, rx=_ROUNDING, fill=FILLS[terrain[0]])
    return ground + _growth(terrain, 0, 0)


def mushroom(x: float, y: float, scale: float = 1) -> str:
    spots = "M-6-3a1.6 1.6 0 1 0 0-.1zM0-6a1.8 1.8 0 1 0 0-.1zM4-1.5a1.3 1.3 0 1 0 0-.1z"
    return _shapes([(_STEM, _CREAM), (_CAP, "#c0392b"), (spots, _CREAM)], x, y, scale)


def token(count: str, x: float, y: float) -> str:
    """A bee, a hummingbird or a dweller, by its name in `garden.COUNTS`."""
    fill, *shapes = _TOKENS[count]
    rim = svg.INK if fill == _CREAM else _CREAM
    disc = svg.circle(x, y, _TOKEN, fill=fill, stroke=rim, stroke_width=1)
    return disc + _shapes(shapes, x, y, 0.68)


def tokens(
    layout: Layout,
    dwellers: Mapping[Kind, Iterable[Point]],
    cards: Cards,
    shown: Collection[str] = COUNTS,
) -> Iterator[str]:
    """A bee marks each pollinated zone. Pieces that share a spot stand in a row."""
    standing: dict[tuple[float, float], list[str]] = {}
    for (x, y), count in layout.hummingbirds.items():
        standing[(x + 0.5) * TILE, (y + 0.5) * TILE] = ["hummingbirds"] * count
    for kind, spaces in dwellers.items():
        for own in spaces:
            standing.setdefault(spot(cards.dwellers[kind], own), []).append(kind)
    for zone in layout.pollinated_zones:
        free = min(zone, key=lambda own: (_middle(own) in standing, own in layout.mushrooms, own))
        standing.setdefault(_middle(free), []).append("bees")
    for (left, top), row in standing.items():
        for index, name in enumerate(row):
            if name in shown:
                yield token(name, left + (index - (len(row) - 1) / 2) * _TOKEN_STEP, top)


def spot(card: str, at: Point) -> tuple[float, float]:
    """Where a card's piece stands."""
    return ((at[0] + 1) * SPACE, (at[1] + 1) * SPACE) if card in SQUARE_CARDS else _middle(at)


def _middle(at: Point) -> tuple[float, float]:
    """A little low, to leave a mushroom's cap in sight."""
    return (at[0] + 0.5) * SPACE, (at[1] + 0.6) * SPACE


def _quarter(corner: Point, terrain: Terrain | None) -> str:
    """From the tile's middle outwards, with the outer corner rounded."""
    if terrain is None:
        return ""
    (x, y), side = (2 * own - 1 for own in corner), SPACE - _GAP
    straight, bend = side - _ROUNDING, _ROUNDING
    outline = (
        f"M0 0h{x * side:g}v{y * straight:g}q0 {y * bend} {-x * bend} {y * bend}h{-x * straight:g}z"
    )
    ground = svg.element("path", None, d=outline, fill=FILLS[terrain[0]])
    return ground + _growth(terrain, x * side / 2, y * side / 2)


def _growth(terrain: Terrain, x: float, y: float) -> str:
    sign = [_SIGNS[terrain[0]]]
    if MUSHROOM in terrain:
        return _shapes(sign, x - 11, y + 11, 0.55) + mushroom(x + 1, y - 3, 1.1)
    return _shapes(sign, x, y, 0.9)


def _shapes(shapes: Iterable[tuple[str, str]], x: float, y: float, scale: float) -> str:
    placed = f"translate({x:g} {y:g}) scale({scale:g})"
    return "".join(svg.element("path", None, d=d, fill=f, transform=placed) for d, f in shapes)
