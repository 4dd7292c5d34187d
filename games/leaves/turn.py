"""The turn: take a tile from the market, lay it, and draw another."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.histories.histories import histories_of
from hortus.games.leaves.layout import Layout, Point
from hortus.games.leaves.markets import with_recorded_draws
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Market
from hortus.games.leaves.replay import playing, supply_of
from hortus.games.leaves.supply import Supply
from hortus.games.leaves.tiles import Tile, face, faces, orientations
from hortus.languages import tr, trn


def legal_moves(position: LeavesPosition) -> Iterator[Move]:
    """Each way to lay each tile on offer, with all its suffixes.

    Where a picture's pieces may lie in several ways, these are the moves that any of them allows.
    """
    if position.is_over:
        histories_of(position)
        return
    seat = position.to_move
    histories = histories_of(position, placed=[seat])
    gardens = histories.pasts[seat].gardens
    openings = gardens[0].layout.openings()
    may_clash = position.has_pictures and position.burly is not None
    allowed: dict[tuple[int, frozenset[int]], bool] = {}
    for tile in _tiles_on_offer(position, histories.supply, openings[0]):
        for at, lying in product(openings, orientations(tile)):
            layout = gardens[0].layout.with_tile(at, lying)
            for move, pasts in _choices(gardens, layout, at).items():
                # A stated holder of burly may rule out a move's zone, or the past it implies.
                effect = layout.largest_zone if may_clash else 0, frozenset(pasts)
                if may_clash and effect not in allowed:
                    allowed[effect] = _is_legal(position, move)
                if allowed.get(effect, True):
                    yield move


def after(position: LeavesPosition, move: Move | None, drawn: Tile | None = None) -> LeavesPosition:
    """The position after a turn, checked by all the rules. With no move, a late draw is added."""
    result = advanced(position, move, drawn) if move else _with_draw(position, drawn)
    histories_of(result)
    return result


def advanced(position: LeavesPosition, move: Move, drawn: Tile | None = None) -> LeavesPosition:
    """Like `after`, for a move that is known to fit its garden: only the tiles are checked."""
    if position.is_over:
        raise IllegalError(tr("the game is over"))
    seat = position.to_move
    player = position.players[seat]
    offered = supply_of(position).market
    if offered is None and position.earlier_markets:
        offered = ()
    laid = _laid(position, move)
    by_bag = supply_of(laid).market
    with playing(player, len(player.moves), move):
        _check_offer(position, move.tile)

    # Nothing drawn after the last move is ever taken.
    drawn = None if laid.is_over else drawn
    if by_bag is not None:
        due = next((tile for tile in by_bag if tile not in faces(offered or ())), None)
        if drawn and face(drawn) != due:
            raise IllegalError(_not_by_the_bag(due, drawn))
        if position.market is None and not position.earlier_markets:
            return laid
        drawn = drawn or due
    if offered is None:
        if drawn:
            raise InputError(tr("the file has no `market` to draw into"), "--draw")
        return laid
    result = replace(
        laid,
        market=_refilled(position.market or offered, move.tile, drawn) or None,
        earlier_markets=(*position.earlier_markets, position.market or ()),
    )
    supply_of(result)
    return result if answers_puzzle(position, move.tile) else with_recorded_draws(result)


def missing_draw_notes(position: LeavesPosition) -> tuple[str, ...]:
    """A warning if the market is short of tiles while there are moves to make."""
    market = supply_of(position).market or ()
    if position.is_over or len(market) >= MARKET_SIZE or not (market or position.earlier_markets):
        return ()
    note = trn(
        "The market has only {held} of its {size} tiles: a draw is missing."
        " Add it with `hortus move FILE --draw TILE`.",
        "The market has only {held} of its {size} tiles: {count} draws are missing."
        " Add each with `hortus move FILE --draw TILE`.",
        MARKET_SIZE - len(market),
        held=len(market),
        size=MARKET_SIZE,
    )
    return (note,)


def answers_puzzle(position: LeavesPosition, tile: Tile) -> bool:
    """Whether laying this tile is a step of the position's puzzle, and not a turn of its game.

    A puzzle over the whole box can be asked of any turn, so the game goes on beneath it.
    """
    puzzle = position.puzzle
    return puzzle is not None and puzzle.place != 0 and face(tile) in faces(puzzle.tiles or ())


def _with_draw(position: LeavesPosition, drawn: Tile | None) -> LeavesPosition:
    if drawn is None:
        raise InputError(tr("give a move, as in 'PP/OG* 1,0', or the tile that was drawn"))
    market = position.market or supply_of(position).market or ()
    result = replace(position, market=(*market, drawn))
    supply_of(result)
    return with_recorded_draws(result)


def _laid(position: LeavesPosition, move: Move) -> LeavesPosition:
    """The move written down, and the turn passed on. A puzzle keeps the turn until it is done."""
    seat, puzzle = position.to_move, position.puzzle
    laid = position.with_moves(seat, [move])
    if puzzle and answers_puzzle(position, move.tile):
        puzzle = puzzle.without((move.tile,)) if laid.players[seat].moves_left else None
        laid = replace(laid, bag=None)
        if puzzle:
            keeps_turn = position.turn is not None or laid.to_move != seat
            return replace(laid, puzzle=puzzle, turn=seat if keeps_turn else None)
    turn = None if position.turn is None else laid.first_with_room(seat + 1)
    return replace(laid, puzzle=puzzle, turn=turn)


def _check_offer(position: LeavesPosition, tile: Tile) -> None:
    """A market that is short may lack the very tile that was taken."""
    puzzle, market = position.puzzle, position.market or ()
    if puzzle and answers_puzzle(position, tile):
        if puzzle.order == "fixed" and puzzle.tiles and face(tile) != face(puzzle.tiles[0]):
            raise IllegalError(
                tr("the order is fixed, and {tile} comes next", tile=puzzle.tiles[0])
            )
    elif len(market) == MARKET_SIZE and face(tile) not in faces(market):
        raise IllegalError(
            tr(
                "the market holds {tiles}, and not {tile}",
                tiles=", ".join(map(str, market)),
                tile=tile,
            )
        )


def _not_by_the_bag(due: Tile | None, drawn: Tile) -> str:
    if due is None:
        return tr("by the bag, no tile is drawn now, so not {tile}", tile=drawn)
    return tr("by the bag, the tile drawn is {due}, and not {tile}", due=due, tile=drawn)


def _refilled(market: Market, taken: Tile, drawn: Tile | None) -> Market:
    """The drawn tile goes in the place of the one taken."""
    tiles = [drawn if face(tile) == face(taken) else tile for tile in market]
    return tuple(filter(None, tiles if face(taken) in faces(market) else [*tiles, drawn]))


def _tiles_on_offer(position: LeavesPosition, supply: Supply, at: Point) -> list[Tile]:
    """A puzzle's tiles, else the market's, else all; less any that a bag or an order forbids."""
    of_puzzle = [tile for tile in supply.in_no_garden if answers_puzzle(position, tile)]
    tiles, refusals = [], []
    for tile in of_puzzle or supply.market or supply.in_no_garden:
        try:
            advanced(position, Move(tile, at))
            tiles.append(tile)
        except IllegalError as error:
            refusals.append(error)
    if not tiles:
        raise IllegalError(tr("no tile can be taken: {reason}", reason=refusals[0].reason))
    return tiles


def _choices(gardens: list[Garden], layout: Layout, at: Point) -> dict[Move, list[int]]:
    """The moves that lay the tile at `at`, each with the indices of the gardens that allow it."""
    choices: dict[Move, list[int]] = {}
    for index, garden in enumerate(gardens):
        for move, _ in garden.choices(layout, at):
            choices.setdefault(move, []).append(index)
    return choices


def _is_legal(position: LeavesPosition, move: Move) -> bool:
    try:
        after(position, move)
    except IllegalError:
        return False
    return True
