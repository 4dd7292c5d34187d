"""Checking a position against the rules, move by move."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from hortus.games.errors import HortusError, IllegalError
from hortus.games.leaves.cards import Rules
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.supply import Dealer, Supply
from hortus.games.leaves.table import Table
from hortus.games.leaves.tiles import Tile
from hortus.games.words import reading
from hortus.languages import tr


def replay(position: LeavesPosition, first: Table | None = None) -> tuple[Table, Supply]:
    """Play the written moves. Pictures have no past to play, so they need the `first` table."""
    try:
        return _replay(position, first)
    except IllegalError as error:
        other = replace(position, rules="bga" if position.rules == "table" else "table")
        if first is None and _is_legal(other):
            raise legal_under(other.rules, error) from None
        raise


def legal_under(rules: Rules, error: IllegalError) -> IllegalError:
    """The error, with the news that the other rules allow the game."""
    reason = tr(
        '{reason}; the game is legal with rules = "{rules}"', reason=error.reason, rules=rules
    )
    return IllegalError(reason, error.player, error.move, error.text)


def supply_of(position: LeavesPosition) -> Supply:
    """Check the tiles alone: that each is in the box, once, and was there to take."""
    dealer = Dealer(position)
    for seat, index, move in position.history():
        with playing(position.players[seat], index, move):
            dealer.deal(move.tile, position.players[seat], move.at)
    return dealer.supply()


def continued(
    position: LeavesPosition,
    seat: int,
    moves: Iterable[Move],
    market: tuple[Tile, ...] | None = None,
) -> LeavesPosition:
    """The position after an answer's moves, less a `bag` that would make them illegal.

    A puzzle's tiles, a written market and a written turn need not follow the bag.
    """
    after = position.with_moves(seat, moves, market)
    try:
        supply_of(after)
    except IllegalError:
        return replace(after, bag=None)
    return after


@contextmanager
def playing(player: Player, index: int, move: Move) -> Iterator[None]:
    """Name the player and the move in any error raised inside."""
    try:
        with reading(
            tr(
                "player {name}, move {number} ({move})",
                name=player.name,
                number=index + 1,
                move=move,
            )
        ):
            yield
    except IllegalError as error:
        raise IllegalError(error.reason, player.name, index + 1, str(move)) from None


def _replay(position: LeavesPosition, first: Table | None) -> tuple[Table, Supply]:
    dealer = Dealer(position)
    table = first or Table(tuple(_begin(player, position) for player in position.players))
    for seat, index, move in position.history():
        with playing(position.players[seat], index, move):
            dealer.deal(move.tile, position.players[seat], move.at)
            table = table.with_garden(seat, table.gardens[seat].after(move))
    if first is None and position.burly not in (None, table.burly):
        if table.burly is None:
            raise IllegalError(tr("by the moves, nobody holds burly"))
        raise IllegalError(
            tr("by the moves, player {name} holds burly", name=position.names[table.burly])
        )
    return table, dealer.supply()


def _begin(player: Player, position: LeavesPosition) -> Garden:
    if player.start is None:
        raise AssertionError("a pictured garden has no moves to replay")
    return Garden.begin(player.start, position.cards, position.rules)


def _is_legal(position: LeavesPosition) -> bool:
    try:
        _replay(position, None)
    except HortusError:
        return False
    return True
