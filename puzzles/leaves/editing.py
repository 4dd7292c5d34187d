"""Adding a move to an Under the Leaves file, and taking one back."""

from dataclasses import replace
from typing import Any

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notation import Move, read_move, read_tile
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.replay import playing, replay, supply_of
from hortus.games.leaves.tiles import Tile, face
from hortus.games.words import reading
from hortus.puzzles.game import Table
from hortus.puzzles.keys import spelled
from hortus.puzzles.writing import append, drop_last, put
from hortus.solver.questions import check_rules

_EARLIER = "earlier_markets"


def add_move(table: Table, position: LeavesPosition, move: str, draw: str | None) -> None:
    """With no move, `draw` fills a market that an earlier move left short."""
    with reading("--draw"):
        drawn = read_tile(draw) if draw else None
    if move.strip():
        _add(table, position, read_move(move), drawn)
    elif drawn:
        market = (*(position.market or ()), drawn)
        check_rules(replace(position, market=market))
        _set_market(table, [*_get(table, "market", []), str(drawn)])


def undo_move(table: Table, position: LeavesPosition) -> None:
    seat = _last_mover(position)
    players = list(position.players)
    *kept, last = players[seat].moves
    players[seat] = replace(players[seat], moves=tuple(kept))
    own = _seat_keys(table, seat)
    drop_last(own, spelled(own, "moves"))
    if spelled(table, "market") in table:
        _set_market(table, _market_before(table, position, last.tile))
    _set_seats(table, replace(position, players=tuple(players), market=None), to_move=seat)


def _add(table: Table, position: LeavesPosition, move: Move, drawn: Tile | None) -> None:
    seat = position.to_move
    player = position.players[seat]
    if position.puzzle and face(move.tile) in map(face, position.puzzle.tiles or ()):
        raise InputError("this tile is part of the file's puzzle; answer that with `solve --try`")
    moves_left = sum(ROUNDS - each.moves_made for each in position.players)
    if moves_left <= 0:
        raise IllegalError("the game is over")
    after = position.with_moves(seat, [move])
    check_rules(after)
    with playing(player, len(player.moves), move):
        _check_offer(position, move.tile)
    # Nothing drawn after the last move is ever taken.
    market = _market_after(position, after, drawn if moves_left > 1 else None)
    if market is not None:
        check_rules(replace(after, market=market))
        append(table, spelled(table, _EARLIER), [*map(str, _get(table, "market", []))])
        _set_market(table, [*map(str, market)])

    own = _seat_keys(table, seat)
    append(own, spelled(own, "moves"), str(move))
    waiting = [*range(seat + 1, len(after.players)), *range(seat + 1)]
    following = next((s for s in waiting if after.players[s].moves_made < ROUNDS), waiting[0])
    _set_seats(table, after, to_move=following)


def _check_offer(position: LeavesPosition, tile: Tile) -> None:
    """A market that is short may lack the very tile that was taken."""
    market = position.market or ()
    if len(market) == MARKET_SIZE and face(tile) not in map(face, market):
        raise IllegalError(f"the market holds {', '.join(map(str, market))}, and not {tile}")


def _market_after(
    before: LeavesPosition, after: LeavesPosition, drawn: Tile | None
) -> tuple[Tile, ...] | None:
    """The market with the drawn tile in the place of the one taken; None if none need be kept."""
    offered = before.market or supply_of(before).market
    by_bag = supply_of(after).market
    if by_bag is not None:
        due = next((tile for tile in by_bag if tile not in map(face, offered or ())), None)
        if drawn and face(drawn) != due:
            raise IllegalError(f"by the bag, the tile drawn is {due or 'none'}, and not {drawn}")
        if before.market is None:
            return None
        drawn = drawn or due
    if offered is None:
        if drawn:
            raise InputError("the file has no `market` to draw into", "--draw")
        return None
    taken = face(after.players[before.to_move].moves[-1].tile)
    market = [drawn if face(tile) == taken else tile for tile in offered]
    return tuple(filter(None, market if drawn in market else [*market, drawn]))


def _market_before(table: Table, position: LeavesPosition, taken: Tile) -> list[str]:
    """The market on record, or else the present one less its last tile, with `taken` put back."""
    earlier = _get(table, _EARLIER, [])
    on_record = [*map(str, earlier.pop())] if earlier else None
    if not earlier:
        table.pop(spelled(table, _EARLIER), None)
    if on_record is not None and (
        len(on_record) < MARKET_SIZE or face(taken) in (face(read_tile(t)) for t in on_record)
    ):
        return on_record
    latest_first = [*reversed(position.bag or ())]
    market = sorted(position.market or (), key=lambda tile: -_place(tile, latest_first))
    return [str(tile) for tile in (face(taken), *market[: MARKET_SIZE - 1])]


def _place(tile: Tile, tiles: list[Tile]) -> int:
    return next((index for index, other in enumerate(tiles) if face(other) == face(tile)), 0)


def _last_mover(position: LeavesPosition) -> int:
    if position.turn is not None:
        previous = (position.turn - 1) % len(position.players)
        if position.players[previous].moves:
            return previous
    seats = [seat for seat, _, _ in position.history()]
    if not seats:
        raise InputError("there is no move to take back")
    return seats[-1]


def _set_market(table: Table, market: list[str]) -> None:
    if market:
        put(table, spelled(table, "market"), market)
    else:
        table.pop(spelled(table, "market"), None)


def _set_seats(table: Table, position: LeavesPosition, to_move: int) -> None:
    """Keep `turn` and `burly` true, where the file states them."""
    if _get(table, "turn") is not None:
        put(table, spelled(table, "turn"), position.names[to_move])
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
