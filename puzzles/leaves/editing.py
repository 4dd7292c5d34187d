"""Adding a move to an Under the Leaves file, and taking one back."""

from dataclasses import replace
from typing import Any

from hortus.games.errors import InputError
from hortus.games.leaves import turn
from hortus.games.leaves.notation import Move, read_tile
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.sentences import read_turn
from hortus.games.leaves.tiles import Tile, face, faces
from hortus.languages import tr
from hortus.puzzles.game import Receipt, Table
from hortus.puzzles.keys import spelled
from hortus.puzzles.leaves import receipts
from hortus.puzzles.writing import append, drop_last, put

_EARLIER = "earlier_markets"


def add_move(table: Table, position: LeavesPosition, text: str, draw: str | None) -> Receipt:
    """With no move, `draw` fills a market that an earlier move left short."""
    move, drawn = read_turn(text, draw, position)
    after = turn.after(position, move, drawn)
    if move:
        _write_move(table, position, move, after)
    if after.market != position.market:
        _set_market(table, [*map(str, after.market or ())])
    return receipts.of_turn(position, move, after)


def undo_move(table: Table, position: LeavesPosition) -> Receipt:
    puzzle = _get(table, "puzzle", {})
    laid = [read_tile(tile) for tile in _get(puzzle, "laid", [])]
    answering = next((s for s, own in enumerate(position.players) if _ends_with(own, laid)), None)
    seat = _last_mover(position)
    if answering is not None and (position.puzzle or seat == answering):
        seat = answering
        _pop(puzzle, "laid")
    players = list(position.players)
    *kept, last = players[seat].moves
    players[seat] = replace(players[seat], moves=tuple(kept))
    own = _seat_keys(table, seat)
    drop_last(own, spelled(own, "moves"))
    before = replace(position, players=tuple(players), market=None, turn=seat)
    if position.market or position.earlier_markets:
        _set_market(table, _market_before(position, before, last.tile))
    if position.earlier_markets:
        _pop(table, _EARLIER)
    _set_seats(table, before)
    return receipts.of_undo(before, last)


def _write_move(table: Table, before: LeavesPosition, move: Move, after: LeavesPosition) -> None:
    own = _seat_keys(table, before.to_move)
    append(own, spelled(own, "moves"), str(move))
    if after.earlier_markets != before.earlier_markets:
        append(table, spelled(table, _EARLIER), [*map(str, after.earlier_markets[-1])])
    if turn.answers_puzzle(before, move.tile):
        puzzle = _get(table, "puzzle")
        put(puzzle, spelled(puzzle, "laid"), [*map(str, _get(puzzle, "laid", [])), str(move.tile)])
    _set_seats(table, after)


def _market_before(position: LeavesPosition, before: LeavesPosition, taken: Tile) -> list[str]:
    """The market on record, or else the present one less its last tile, with `taken` put back."""
    for market in position.earlier_markets[-1:]:
        is_free = not any(map(before.has_laid, market))
        # A puzzle's tile leaves the market as it was.
        fits = len(faces(market) - faces([taken])) < MARKET_SIZE or market == position.market
        if is_free and fits:
            return [*map(str, market)]
    if not position.market:
        return []
    latest_first = [*reversed(position.bag or ())]
    tiles = sorted(position.market, key=lambda tile: -_place(tile, latest_first))
    return [str(tile) for tile in (face(taken), *tiles[: MARKET_SIZE - 1])]


def _ends_with(player: Player, laid: list[Tile]) -> bool:
    return bool(laid) and faces(move.tile for move in player.moves[-1:]) == faces(laid[-1:])


def _pop(table: Table, key: str) -> None:
    """Take the last item off a list, and the key with the only one."""
    _get(table, key).pop()
    if not _get(table, key):
        del table[spelled(table, key)]


def _place(tile: Tile, tiles: list[Tile]) -> int:
    return next((index for index, other in enumerate(tiles) if face(other) == face(tile)), 0)


def _last_mover(position: LeavesPosition) -> int:
    if position.turn is not None:
        previous = (position.turn - 1) % len(position.players)
        if position.players[previous].moves:
            return previous
    seats = [seat for seat, _, _ in position.history()]
    if not seats:
        raise InputError(tr("there is no move to take back"))
    return seats[-1]


def _set_market(table: Table, market: list[str]) -> None:
    if market:
        put(table, spelled(table, "market"), market)
    else:
        table.pop(spelled(table, "market"), None)


def _set_seats(table: Table, position: LeavesPosition) -> None:
    """Keep `turn` and `burly` true, where the file states them."""
    if _get(table, "turn") is not None or position.to_move != replace(position, turn=None).to_move:
        put(table, spelled(table, "turn"), position.names[position.to_move])
    if _get(table, "burly") is not None and not position.has_pictures:
        holder = replay(replace(position, burly=None))[0].burly
        if holder is None:
            del table[spelled(table, "burly")]
        else:
            put(table, spelled(table, "burly"), position.names[holder])


def _seat_keys(table: Table, seat: int) -> Table:
    players: list[Table] | None = _get(table, "players")
    return players[seat] if players else table


def _get(table: Table, key: str, default: Any = None) -> Any:
    found = table.get(spelled(table, key))
    return default if found is None else found
