"""A position of Under the Leaves: what its file says, and the moves that lead on from it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from hortus.games.arguments import expect
from hortus.games.errors import InputError
from hortus.games.leaves.cards import Cards, Rules
from hortus.games.leaves.gaps import Guess
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notation import Mark, Move
from hortus.games.leaves.picture import Picture
from hortus.games.leaves.tiles import Tile, faces
from hortus.games.position import Claim, Position
from hortus.games.words import quote
from hortus.languages import tr

MOST_PLAYERS = 4
MARKET_SIZE = 3

Market = tuple[Tile, ...]


@dataclass(frozen=True, kw_only=True)
class Player:
    """A garden given by `start` and `moves`, or by a `picture` and any moves made since."""

    name: str
    start: Tile | None = None
    picture: Picture | None = None
    guess: Guess | None = field(default=None, compare=False)
    """How the picture's blanks were read, if that needs the player's eye."""
    pieces: Mapping[str, int] = field(default_factory=dict)
    """What is known to lie on the picture, by the names in `garden.COUNTS`."""
    marks: tuple[Mark, ...] | None = None
    """Where the picture's pieces lie, if that is known."""
    moves: tuple[Move, ...] = ()
    claim: Claim | None = None

    def __hash__(self) -> int:
        return hash((self.name, self.start, frozenset((self.picture or {}).items()), self.moves))

    @property
    def pictured_moves(self) -> int:
        """How many moves the picture hides."""
        return len(self.picture) // 4 - 1 if self.picture else 0

    @property
    def moves_made(self) -> int:
        return self.pictured_moves + len(self.moves)

    @property
    def moves_left(self) -> int:
        return max(0, ROUNDS - self.moves_made)

    def has_laid(self, tile: Tile) -> bool:
        """Whether one of the written moves laid this tile, in any way."""
        return faces([tile]) <= faces(move.tile for move in self.moves)


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    tiles: tuple[Tile, ...] | None
    """None is the box: every tile that is in no garden."""
    order: Literal["free", "fixed"] = "free"
    place: int | None = None
    maximize: str = "total"
    """A key of `garden.OBJECTIVES`."""

    def without(self, laid: Market) -> "Puzzle | None":
        """What is left of the puzzle once these tiles are laid; None if that is nothing."""
        tiles = self.tiles and tuple(t for t in self.tiles if faces([t]).isdisjoint(faces(laid)))
        place = None if self.place is None else max(0, self.place - len(laid))
        return None if tiles == () or place == 0 else replace(self, tiles=tiles, place=place)


@dataclass(frozen=True, kw_only=True, repr=False)
class LeavesPosition(Position):
    game: ClassVar[str] = "leaves"

    players: tuple[Player, ...]
    cards: Cards = field(default_factory=Cards)
    rules: Rules = "table"
    market: Market | None = None
    earlier_markets: tuple[Market, ...] = ()
    """The markets before the latest moves, oldest first. One is empty if it was not written."""
    bag: tuple[Tile, ...] | None = None
    turn: int | None = None
    """The seat to move, if it is not the first with the fewest tiles."""
    burly: int | None = None
    """The seat that holds the card, where pictures cannot tell."""
    puzzle: Puzzle | None = None

    def __repr__(self) -> str:
        laid = sum(player.moves_made for player in self.players)
        state = "over" if self.is_over else f"{quote(self.names[self.to_move])} to move"
        return f"<LeavesPosition: players={len(self.players)}, moves={laid}, {state}>"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_pictures(self) -> bool:
        return any(player.picture for player in self.players)

    @property
    def to_move(self) -> int:
        if self.turn is not None:
            return self.first_with_room(self.turn)
        made = [player.moves_made for player in self.players]
        return made.index(min(made))

    @property
    def is_in_turn(self) -> bool:
        """Whether the moves so far, and the next, go round in seat order."""
        made = [player.moves_made for player in self.players]
        is_even = made == sorted(made, reverse=True) and made[0] - made[-1] <= 1
        return is_even and (self.is_over or self.to_move == made.index(min(made)))

    @property
    def player_to_move(self) -> str | None:
        player = self.players[self.to_move]
        return player.name if player.moves_left else None

    def legal_moves(self) -> Iterator[str]:
        """Every way to lay a tile on offer, with its choices.

        On offer are those that a puzzle lists, else the market's, else all in no garden.
        While a draw is missing, `after` also takes an unseen tile: it may be the one drawn.
        """
        from hortus.games.leaves import turn  # The rules import this module.

        return map(str, turn.legal_moves(self))

    def after(self, move: str, draw: str | None = None) -> "LeavesPosition":
        """The position after a move and the `draw` that refills the market, or a draw alone."""
        from hortus.games.leaves import sentences, turn

        expect(move, str, "move", "text")
        expect(draw, str | None, "draw", "a tile as text")
        return turn.after(self, *sentences.read_turn(move, draw, self))

    def has_laid(self, tile: Tile) -> bool:
        return any(player.has_laid(tile) for player in self.players)

    def first_with_room(self, seat: int) -> int:
        """The first seat from this one on, round the table, whose garden is not full."""
        seats = [(seat + step) % len(self.players) for step in range(len(self.players))]
        return next((own for own in seats if self.players[own].moves_left), seats[0])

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
        from hortus.games.leaves.markets import recorded_markets

        seats = [seat for seat, _, _ in self.history()]
        if not 0 <= moves <= len(seats):
            raise InputError(
                tr("must be from 0 to {most}, the number of moves written", most=len(seats)), "at"
            )
        if moves == len(seats):
            return self
        players = tuple(
            replace(player, moves=player.moves[: seats[:moves].count(seat)], claim=None)
            for seat, player in enumerate(self.players)
        )
        markets = recorded_markets(self)
        *earlier, market = markets[: max(0, len(markets) - len(seats) + moves + 1)] or [()]
        return replace(
            self,
            players=players,
            market=market or None,
            earlier_markets=tuple(earlier),
            turn=None,
            burly=None,  # The holder may have taken the card later than this.
        )

    def with_moves(
        self, seat: int, moves: Iterable[Move], market: Market | None = None
    ) -> "LeavesPosition":
        """The position after further moves of one player, unchecked."""
        players = [replace(player, claim=None) for player in self.players]
        players[seat] = replace(players[seat], moves=(*players[seat].moves, *moves))
        burly = self.burly if self.has_pictures else None
        return replace(
            self,
            players=tuple(players),
            market=market or None,
            earlier_markets=(),
            turn=None,
            burly=burly,
            puzzle=None,
        )
