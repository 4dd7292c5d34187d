"""A file of Under the Leaves, as it was read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from hortus.games.errors import InputError
from hortus.games.leaves.cards import Cards, Rules
from hortus.games.leaves.notation import Mark, Move
from hortus.games.leaves.picture import Picture
from hortus.games.leaves.tiles import Tile
from hortus.games.position import Claim, Position

MOST_PLAYERS = 4
MARKET_SIZE = 3


@dataclass(frozen=True, kw_only=True)
class Player:
    """A garden given by `start` and `moves`, or by a `picture` and any moves made since."""

    name: str
    start: Tile | None = None
    picture: Picture | None = None
    pieces: Mapping[str, int] = field(default_factory=dict)
    """What is known to lie on the picture, by the names in `garden.COUNTS`."""
    marks: tuple[Mark, ...] | None = None
    """Where the picture's pieces lie, if that is known."""
    moves: tuple[Move, ...] = ()
    claim: Claim | None = None

    @property
    def pictured_moves(self) -> int:
        """How many moves the picture hides."""
        return len(self.picture) // 4 - 1 if self.picture else 0

    @property
    def moves_made(self) -> int:
        return self.pictured_moves + len(self.moves)


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    tiles: tuple[Tile, ...] | None
    """None is the box: every tile that is in no garden."""
    order: Literal["free", "fixed"] = "free"
    place: int | None = None
    maximize: str = "total"
    """A key of `garden.OBJECTIVES`."""


@dataclass(frozen=True, kw_only=True)
class LeavesPosition(Position):
    game: ClassVar[str] = "leaves"

    players: tuple[Player, ...]
    cards: Cards = field(default_factory=Cards)
    rules: Rules = "table"
    market: tuple[Tile, ...] | None = None
    bag: tuple[Tile, ...] | None = None
    turn: int | None = None
    """The seat to move, if it is not the first with the fewest tiles."""
    burly: int | None = None
    """The seat that holds the card, where pictures cannot tell."""
    puzzle: Puzzle | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_pictures(self) -> bool:
        return any(player.picture for player in self.players)

    @property
    def to_move(self) -> int:
        if self.turn is not None:
            return self.turn
        made = [player.moves_made for player in self.players]
        return made.index(min(made))

    def history(self) -> Iterator[tuple[int, int, Move]]:
        """The written moves in order of play: seat, index in that player's moves, and move."""
        turns = sorted(
            (player.pictured_moves + index, seat, index)
            for seat, player in enumerate(self.players)
            for index in range(len(player.moves))
        )
        return ((seat, index, self.players[seat].moves[index]) for _, seat, index in turns)

    def at(self, moves: int) -> "LeavesPosition":
        """The position after the first `moves` moves of the game, counting those of all players."""
        seats = [seat for seat, _, _ in self.history()]
        if not 0 <= moves <= len(seats):
            raise InputError(f"must be from 0 to {len(seats)}, the number of moves written", "at")
        if moves == len(seats):
            return self
        players = tuple(
            replace(player, moves=player.moves[: seats[:moves].count(seat)], claim=None)
            for seat, player in enumerate(self.players)
        )
        # The holder of burly may have taken the card later than this.
        return replace(self, players=players, market=None, turn=None, burly=None)

    def with_moves(
        self, seat: int, moves: Iterable[Move], market: tuple[Tile, ...] | None = None
    ) -> "LeavesPosition":
        """The position after further moves of one player, unchecked."""
        players = [replace(player, claim=None) for player in self.players]
        players[seat] = replace(players[seat], moves=(*players[seat].moves, *moves))
        burly = self.burly if self.has_pictures else None
        return replace(
            self, players=tuple(players), market=market, turn=None, burly=burly, puzzle=None
        )
