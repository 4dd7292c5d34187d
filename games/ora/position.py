"""A file of Ora et Labora, as it was read: a game, or pictures of a finished table."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

from hortus.games.arguments import expect
from hortus.games.errors import HortusError, IllegalError, InputError
from hortus.games.ora.actions import legal_steps
from hortus.games.ora.consistency import check_typed_game
from hortus.games.ora.goods import NOTHING, Goods
from hortus.games.ora.land import Land
from hortus.games.ora.legality import check_pictures, oddities
from hortus.games.ora.notation import COLOUR_WORDS, Command
from hortus.games.ora.picture import Picture
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.games.ora.replay import SET_UP_LINES, Replay, legal_under, opening, replay, replay_log
from hortus.games.ora.rules import PRINTED, Rules
from hortus.games.ora.state import State
from hortus.games.position import Claim, Position
from hortus.games.words import fold, quote
from hortus.languages import tr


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


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class OraPosition(Position, ABC):
    """Two are equal if they stand at the same point, under the same rules, claims and puzzle.

    They then have the same moves and the same future. Only their past, the log, may differ.
    """

    game: ClassVar[str] = "ora"

    rules: Rules = PRINTED
    claims: Mapping[str, Claim] = field(default_factory=dict)
    """By the player's name."""
    puzzle: Puzzle | None = None
    puzzle_player: str | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OraPosition) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)

    @cached_property
    def _value(self) -> Hashable:
        claims = frozenset((name, frozenset(claim.items())) for name, claim in self.claims.items())
        puzzle = self.puzzle, self.puzzle_player
        return self.title, self.teaches, self.rules.name, claims, puzzle, self._table_value()

    @abstractmethod
    def _table_value(self) -> Hashable:
        """What lies on the table."""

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
            raise InputError(
                tr("say whose land it is for, with player = one of {choices}", choices=choices),
                "puzzle",
            )
        holding = self.holdings()[self.names.index(self.puzzle_player or self.names[0])]
        # A score does not depend on the terrain, and a layout does. With no puzzle, all cards move.
        holding.picture.check_sure(under_cards=self.puzzle is None or self.puzzle.rearrange)
        return holding

    def task(self, holding: Holding, puzzle: Puzzle) -> Task:
        return Task(holding.land, holding.goods, puzzle, self.rules.district_by_coast)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TablePosition(OraPosition):
    """Pictures with no round, which are a finished game."""

    players: tuple[Holding, ...]

    def __repr__(self) -> str:
        return f"<Ora et Labora: a finished table of {len(self.players)}>"

    def _table_value(self) -> Hashable:
        return self.players

    @property
    def player_to_move(self) -> None:
        return None

    def legal_moves(self) -> Iterator[str]:
        return iter(())

    def after(self, move: str, draw: str | None = None) -> Self:
        _check_arguments(move, draw)
        raise IllegalError(tr("the game is over: pictures with no round are a finished table"))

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
        return tuple(tr("Taken as typed, though {oddity}.", oddity=oddity) for oddity in found)

    def state(self) -> State:
        raise InputError(
            tr(
                "pictures with no round are a finished game; give a log, or type the game in "
                "progress as `hortus new ora` shows"
            )
        )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GamePosition(OraPosition):
    """A game at any point: a log from its set-up, or a typed state and the commands since."""

    log: tuple[str, ...] = ()
    typed: State | None = None
    """Where the log starts from. None if the log opens with CONFIG and START."""
    pictures: tuple[Picture, ...] = field(default=(), compare=False)
    """The players' lands as they were typed."""
    saves_log: bool = field(default=False, compare=False)
    """Saving writes the log, and not the typed form of where it ends."""

    def __repr__(self) -> str:
        try:
            state = self._replayed.state
        except HortusError:
            return "<Ora et Labora: a game that breaks a rule>"
        turn = f"{quote(state.to_move.name)} to move" if state.to_move else "over"
        return f"<Ora et Labora: {state.mode.name}, round {state.round}, {turn}>"

    def _table_value(self) -> Hashable:
        try:
            return _state_value(self._replayed.state)
        except HortusError:
            return self.typed and _state_value(self.typed), self.log

    @property
    def player_to_move(self) -> str | None:
        mover = self._replayed.state.to_move
        return mover.name if mover else None

    def legal_moves(self) -> Iterator[str]:
        """Each next step of the action: a command, after any free trade that it needs.

        Payments that another one dominates are left out, though `after` takes them.
        """
        return ("; ".join(step.lines) for step in legal_steps(self._replayed.state))

    def after(self, move: str, draw: str | None = None) -> Self:
        """The position after commands or a sentence. It keeps the log, and is saved with it."""
        _check_arguments(move, draw)
        so_far, number = self._replayed, len(self.log) + 1
        try:
            commands = _plain_commands(so_far.state, move, self.log)
        except IllegalError as refusal:
            raise self._with_other_rules(move, refusal) from None
        added = replay(so_far.state, commands, number)
        position = replace(self, log=(*self.log, *commands), claims={}, saves_log=True)
        # This fills the cache, so that a walk through a game plays each command only here.
        vars(position)["_replayed"] = Replay(added.state, so_far.lapses + added.lapses)
        return position

    def _with_other_rules(self, move: str, refusal: IllegalError) -> IllegalError:
        """The refusal, with a word on the other rules if they allow the move in this log."""
        if self.typed:
            return refusal
        try:
            _plain_commands(replace(self, rules=self.rules.other).state(), move, self.log)
        except HortusError:
            return refusal
        reason = legal_under(self.rules.other, refusal.reason)
        return IllegalError(reason, refusal.player, refusal.move, refusal.text)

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

    def seat_of(self, name: str) -> int:
        """By name, or else by colour."""
        colours = [player.colour for player in self.start().players]
        colour = COLOUR_WORDS.get(name)
        if colour in colours and fold(name) not in map(fold, self.names):
            return colours.index(colour)
        return super().seat_of(name)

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
            first, last = self.set_up_lines, len(self.log)
            raise InputError(
                tr(
                    "this log has positions after {first} to {last} commands, not {count}",
                    first=first,
                    last=last,
                    count=count,
                ),
                "at",
            )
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


def _plain_commands(state: State, move: str, log: Sequence[str]) -> tuple[str, ...]:
    from hortus.games.ora.speech import reader  # Most commands read no sentence, and need not wait.

    return reader.plain_commands(state, move, log)


def _state_value(state: State) -> Hashable:
    seats = tuple((player.name, player.colour) for player in state.seats)
    return state.mode.config, seats, state.key()


def _check_arguments(move: object, draw: object) -> None:
    expect(move, str, "move", "text")
    expect(draw, str | None, "draw", "text")
    if draw:
        raise InputError(tr("nothing is drawn in Ora et Labora"), "draw")
