"""The keys of an Under the Leaves file."""

from typing import Annotated, Literal

from msgspec import Meta

from hortus.puzzles.game import Count, File, Name, Section, Words
from hortus.puzzles.seats import with_lone_player

Tiles = list[str]


class Pieces(Section, kw_only=True):
    """What lies on a pictured garden, majority pieces aside."""

    bees: Count | None = None
    hummingbirds: Count | None = None
    leaf: Count | None = None
    mushroom: Count | None = None
    puddle: Count | None = None


class ClaimedParts(Pieces, kw_only=True):
    """A claimed total, claimed parts of it, or both."""

    total: int | None = None
    burly: Count | None = None
    majority: Count | None = None


class Seat(Section, kw_only=True):
    """A player: a start tile or a picture, and the moves made since."""

    name: Name | None = None
    start: Annotated[str | None, Meta(description="The start tile, such as WP/VY*.")] = None
    garden: Annotated[Words | None, Meta(description="A picture, in rows of spaces.")] = None
    pieces: Pieces | None = None
    marks: Annotated[Words | None, Meta(description="Pictured pieces, such as flirty@1,0.")] = None
    moves: Annotated[list[str] | None, Meta(description="Moves, such as PP/OG* 1,0.")] = None
    claim: int | ClaimedParts | None = None


class TilePuzzle(Section, kw_only=True):
    """Tiles for the player to move to lay as well as possible."""

    tiles: Tiles | Literal["box"]
    order: Literal["free", "fixed"] = "free"
    place: Count | None = None
    maximize: Literal["total", "bees", "hummingbirds", "dwellers"] = "total"
    laid: Annotated[Tiles | None, Meta(description="Those that `hortus move` has laid.")] = None


@with_lone_player(Seat)
class LeavesFile(File, kw_only=True):
    """With one player, that player's keys may stand at the top level."""

    cards: Annotated[Words | None, Meta(description="Three dwellers, and burly.")] = None
    rules: Annotated[str, Meta(description="table or bga.")] = "table"
    market: Tiles | None = None
    earlier_markets: Annotated[
        list[Tiles] | None, Meta(description="The markets before the latest moves.")
    ] = None
    bag: Annotated[Tiles | None, Meta(description="The draws, from the first market on.")] = None
    turn: Annotated[str | None, Meta(description="The name of the player to move.")] = None
    burly: Annotated[str | None, Meta(description="The name of the card's holder.")] = None
    players: list[Seat] | None = None
    puzzle: TilePuzzle | None = None
