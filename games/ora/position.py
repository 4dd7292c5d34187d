"""A file of Ora et Labora, as it was read: a game, or pictures of a finished table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from hortus.games.errors import InputError
from hortus.games.ora.consistency import check_typed_game
from hortus.games.ora.goods import NOTHING, Goods
from hortus.games.ora.land import Land
from hortus.games.ora.legality import check_pictures, oddities
from hortus.games.ora.notation import Command
from hortus.games.ora.picture import Picture
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.games.ora.replay import SET_UP_LINES, Replay, opening, replay, replay_log
from hortus.games.ora.rules import PRINTED, Rules
from hortus.games.ora.state import State
from hortus.games.position import Claim, Position


@dataclass(frozen=True)
class Holding:
    """One player's land and goods."""

    name: str
    picture: Picture
    goods: Goods = NOTHING
    colour: str | None = None
    """None at a pictured table, where colours do not matter."""

    @property
    def land(self) -> Land:
        return self.picture.land


@dataclass(frozen=True, kw_only=True)
class OraPosition(Position, ABC):
    game: ClassVar[str] = "ora"

    rules: Rules = PRINTED
    claims: Mapping[str, Claim] = field(default_factory=dict)
    """By the player's name."""
    puzzle: Puzzle | None = None
    puzzle_player: str | None = None

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """The players in seat order. This checks no rule."""

    @abstractmethod
    def holdings(self) -> tuple[Holding, ...]:
        """What each player has, in seat order. Raises IllegalError if a rule is broken."""

    @abstractmethod
    def state(self) -> State:
        """The game as it stands, in a copy that is free to change. Raises IllegalError too."""

    @property
    @abstractmethod
    def is_finished(self) -> bool: ...

    @property
    @abstractmethod
    def warnings(self) -> tuple[str, ...]:
        """What is amiss, and passes all the same."""

    def puzzle_holding(self) -> Holding:
        """The player whom the puzzle is set for."""
        if self.puzzle_player is None and len(self.names) > 1:
            choices = ", ".join(self.names)
            raise InputError(f"say whose land it is for, with player = one of {choices}", "puzzle")
        return self.holdings()[self.names.index(self.puzzle_player or self.names[0])]

    def task(self, holding: Holding, puzzle: Puzzle) -> Task:
        return Task(holding.land, holding.goods, puzzle, self.rules.district_by_coast)


@dataclass(frozen=True, kw_only=True)
class TablePosition(OraPosition):
    """Pictures with no round, which are a finished game."""

    players: tuple[Holding, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def is_finished(self) -> bool:
        return True

    def holdings(self) -> tuple[Holding, ...]:
        pictures = {player.name: player.picture for player in self.players}
        check_pictures(pictures, district_by_coast=self.rules.district_by_coast)
        return self.players

    @property
    def warnings(self) -> tuple[str, ...]:
        lands = {player.name: player.land for player in self.players}
        found = oddities(lands, piles=self.rules.free_land_leaves_piles)
        return tuple(f"Taken as typed, though {oddity}." for oddity in found)

    def state(self) -> State:
        raise InputError(
            "pictures with no round are a finished game; "
            "give a log, or type the game in progress as `hortus new ora` shows"
        )


@dataclass(frozen=True, kw_only=True)
class GamePosition(OraPosition):
    """A game at any point: a log from its set-up, or a typed state and the commands since."""

    log: tuple[str, ...] = ()
    typed: State | None = None
    """Where the log starts from. None if the log opens with CONFIG and START."""
    pictures: tuple[Picture, ...] = field(default=(), compare=False)
    """The players' lands as they were typed."""
    saves_log: bool = field(default=False, compare=False)
    """Saving writes the log, and not the typed form of where it ends."""

    @property
    def set_up_lines(self) -> int:
        """How many lines of the log come before the first move."""
        return 0 if self.typed else SET_UP_LINES

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.start().players)

    @property
    def is_finished(self) -> bool:
        return self._replayed.state.is_over

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._replayed.warnings

    def start(self) -> State:
        """The game before the log's first move."""
        return self.typed.copy() if self.typed else opening(self.log, self.rules)

    def state(self) -> State:
        return self._replayed.state.copy()

    def holdings(self) -> tuple[Holding, ...]:
        players = self._replayed.state.players
        typed = self.pictures or tuple(Picture(player.land) for player in players)
        return tuple(
            Holding(player.name, replace(picture, land=player.land), player.goods, player.colour)
            for player, picture in zip(players, typed, strict=True)
        )

    def at(self, count: int) -> "GamePosition":
        """The position after so many lines of the log. Claims are about its end, and lapse."""
        if not self.set_up_lines <= count <= len(self.log):
            lines = f"{self.set_up_lines} to {len(self.log)}"
            raise InputError(f"this log has positions after {lines} commands, not {count}", "at")
        return self if count == len(self.log) else replace(self, log=self.log[:count], claims={})

    def extended(self, commands: Iterable[Command | str]) -> "GamePosition":
        """The position with these commands added to the log, and no claims."""
        return replace(self, log=(*self.log, *map(str, commands)), claims={})

    @cached_property
    def _replayed(self) -> Replay:
        if self.typed is None:
            return replay_log(self.log, self.rules)
        check_typed_game(self.typed, self.pictures)
        return replay(self.typed, self.log)
