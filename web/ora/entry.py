"""What the player is doing at the table. The page sends it back with every tap."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from hortus.games.ora.goods import Good
from hortus.games.ora.land import Space, Tile
from hortus.games.ora.state import Site

Count = Annotated[int, Meta(ge=0, le=999)]
Seat = Annotated[int, Meta(ge=0, le=3)]


class Arrangement(Struct, frozen=True):
    """A try at a puzzle: where each movable card lies, and the land that was added."""

    cards: dict[str, Space]
    tiles: tuple[Tile, ...] = ()


class Entry(Struct, frozen=True, omit_defaults=True):
    seat: Seat | None = None
    """Whose land is in view. None leaves that, and the first step, to the game."""
    site: Site | None = None
    """The card that was tapped on a land."""
    card: str | None = None
    """The id of the card that was picked up, and `space` is where it is to go."""
    space: Space | None = None
    doing: Literal["land", "trade"] | None = None
    tile: Tile | None = None

    times: tuple[Count, ...] | None = None
    """How often each of a building's trades is made. None is as often as the goods allow."""
    paid: tuple[tuple[Good, Count], ...] | None = None
    """None while the proposed payment stands."""
    option: Count = 0
    forests: tuple[Space, ...] = ()
    prior: bool = False

    lit: tuple[Site, ...] = ()
    ghosts: tuple[tuple[Site, str], ...] = ()
    """The cards of a move that is only shown, and `tiles` its land."""
    tiles: tuple[tuple[Seat, Tile], ...] = ()
    kept: Arrangement | None = None
    """The shell keeps this when it changes the entry, as for a hint."""

    def but(self, **changes: Any) -> "Entry":
        return msgspec.structs.replace(self, **changes)

    def plain(self) -> dict[str, Any]:
        keys: dict[str, Any] = msgspec.to_builtins(self)
        return keys
