"""`bound`: what each player can still reach at most, and the best that was found."""

from collections.abc import Sequence

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.table import Table
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile, face
from hortus.solver.leaves.bonuses import bonus_ceiling
from hortus.solver.leaves.portfolio import tackle
from hortus.solver.leaves.solving import pose
from hortus.solver.leaves.standing import Standing, standing_of
from hortus.solver.limits import Budget
from hortus.solver.results import Bounds, PlayerBound


def bound(position: LeavesPosition, budget: Budget) -> Bounds:
    if position.puzzle:
        return _puzzle_bound(position, budget)
    standing, seats = standing_of(position), range(len(position.players))
    players = tuple(
        _player_bound(position, standing, seat, budget.share(1 / (len(seats) - seat)))
        for seat in seats
    )
    return Bounds(game=position.game, players=players, notes=standing.notes)


def _puzzle_bound(position: LeavesPosition, budget: Budget) -> Bounds:
    posed = pose(position)
    result = tackle(posed.task, budget)
    player = PlayerBound(
        name=position.names[position.to_move],
        now=posed.task.garden.value(posed.task.objective) - posed.spread.below,
        bound=result.ceiling.value + posed.spread.above,
        reached=result.value - posed.spread.below,
        limits=result.ceiling.limits,
    )
    return Bounds(game=position.game, players=(player,), notes=posed.standing.notes)


def _player_bound(
    position: LeavesPosition, standing: Standing, seat: int, budget: Budget
) -> PlayerBound:
    garden, supply = standing.table.gardens[seat], standing.supply
    is_to_move = seat == position.to_move
    openers = supply.market if is_to_move and len(supply.market or ()) == MARKET_SIZE else None

    def most(after: Garden) -> int:
        return after.value() + bonus_ceiling(
            standing, seat, after.counts, after.layout.largest_zone
        )

    line: Sequence[Move] = ()
    limits: tuple[str, ...]
    if garden.moves_left == 0:
        ceiling, limits = most(garden), ("The garden is full.",)
    elif garden.moves_left == 1 and openers:
        ways = (way for tile in openers for way in garden.legal_moves(tile))
        move, after = max(ways, key=lambda way: most(way[1]))
        line, ceiling, limits = [move], most(after), ("Every last move was tried.",)
    else:
        task = Task(garden, supply.in_no_garden, garden.moves_left)
        result = tackle(task, budget, openers)
        own = result.ceiling
        bonus = bonus_ceiling(standing, seat, own.counts, own.largest_zone)
        line, ceiling, limits = result.line, own.value + bonus, own.limits
        if bonus:
            limits += (f"Majorities and burly add at most {bonus}.",)
    return PlayerBound(
        name=position.names[seat],
        now=standing.table.total(seat),
        bound=ceiling + standing.spreads[seat]["total"].above,
        reached=_luckiest_total(position, standing, seat, line),
        limits=limits,
    )


def _luckiest_total(
    position: LeavesPosition, standing: Standing, seat: int, line: Sequence[Move]
) -> int | None:
    """Play the game out with the draws that the line needs, and rivals who keep out of its way.

    None if the market forces a rival to take a tile of the line.
    """
    table, supply = standing.table, standing.supply
    wanted, market = list(line), list(supply.market or ())
    faces = [face(move.tile) for move in line]
    spare = [tile for tile in supply.unseen if tile not in faces]
    mover = position.to_move
    while not table.finished:
        garden = table.gardens[mover]
        if garden.moves_left and mover == seat:
            move = wanted.pop(0)
            if not _take(face(move.tile), market, spare):
                return None
            table = table.with_garden(seat, garden.after(move))
        elif garden.moves_left:
            tile = next((tile for tile in market + spare if tile not in faces), None)
            if tile is None or not _take(tile, market, spare):
                return None
            table = table.with_garden(mover, _poorest(garden, tile, table))
        mover = (mover + 1) % len(table.gardens)
    return table.total(seat)


def _take(tile: Tile | None, market: list[Tile], spare: list[Tile]) -> bool:
    """A tile that is not in the market can be the latest draw, unless the market is full."""
    if tile in market:
        market.remove(tile)
        return True
    if tile in spare:
        spare.remove(tile)
    return tile is not None and len(market) < MARKET_SIZE


def _poorest(garden: Garden, tile: Tile, table: Table) -> Garden:
    """A move that earns no dweller and sets no record, or else any."""
    for _, after in garden.legal_moves(tile):
        if after.value("dwellers") == garden.value("dwellers") and (
            after.layout.largest_zone <= table.record
        ):
            break
    return after
