"""The colours of lands and cards. All are light, as black text goes on them."""

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.land import Land, Space

_TERRAIN_FILLS = {
    Terrain.WATER: "#9cc9ec",
    Terrain.COAST: "#f0e2b6",
    Terrain.PLAINS: "#cfe5a8",
    Terrain.HILLSIDE: "#dcc096",
    Terrain.MOUNTAIN: "#c4c2c6",
}
_LANDSCAPE_FILLS = {FOREST: "#8fbf86", MOOR: "#b9ac94"}
PLAYER_FILLS = {"R": "#f08a80", "G": "#7fcf8b", "B": "#8ab4f0", "W": "#ffffff"}


def ground_fill(land: Land, space: Space) -> str:
    card = land.cards.get(space)
    return (card and _LANDSCAPE_FILLS.get(card)) or _TERRAIN_FILLS[land.terrain[space]]


def banner_fill(card: Card) -> str:
    return "#f3ab9b" if card.is_settlement else "#f7d94c" if card.cloister else "#e4e0d5"
