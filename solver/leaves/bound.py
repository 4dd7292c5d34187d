"""`bound`: what each player can still reach at most, and the best that was found."""

from collections.abc import Sequence
from dataclasses import replace

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.table import Table
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile, face
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.solver.leaves.proof.bonuses import bonus_ceiling
from hortus.solver.leaves.search.portfolio import best_line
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
    result = best_line(posed.task, budget)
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
    mover = _mover(position, standing.table)
    market = supply.market if len(supply.market or ()) == MARKET_SIZE else None
    openers = market if seat == mover else None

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
        result = best_line(task, budget, openers)
        own = result.ceiling
        bonus = bonus_ceiling(standing, seat, own.counts, own.largest_zone)
        line, ceiling, limits = result.line, own.value + bonus, own.limits
        if bonus:
            limits += (f"Majorities and burly add at most {bonus}.",)
        if market and seat != mover and {face(move.tile) for move in line}.issuperset(market):
            # The player to move must take one of these.
            others = tuple(tile for tile in task.tiles if tile != market[0])
            line = best_line(replace(task, tiles=others), budget).line
    return PlayerBound(
        name=position.names[seat],
        now=standing.table.total(seat),
        bound=ceiling + standing.spreads[seat]["total"].above,
        reached=_luckiest_total(standing, mover, seat, line),
        limits=limits,
    )


def _mover(position: LeavesPosition, table: Table) -> int:
    """The first seat, from the one whose turn it is, that has a move left."""
    seats = len(table.gardens)
    waiting = (seat % seats for seat in range(position.to_move, position.to_move + seats))
    return next((seat for seat in waiting if table.gardens[seat].moves_left), position.to_move)


def _luckiest_total(standing: Standing, mover: int, seat: int, line: Sequence[Move]) -> int:
    """Play the game out with the draws that the line needs, and rivals who keep out of its way.

    Once a tile has left the market, any tile can be the latest draw.
    """
    table, supply, wanted = standing.table, standing.supply, iter(line)
    faces = {face(move.tile) for move in line}
    spare = (tile for tile in (*(supply.market or ()), *supply.unseen) if tile not in faces)
    while not table.finished:
        garden = table.gardens[mover]
        if garden.moves_left and mover == seat:
            table = table.with_garden(seat, garden.after(next(wanted)))
        elif garden.moves_left:
            table = table.with_garden(mover, _poorest(garden, next(spare), table))
        mover = (mover + 1) % len(table.gardens)
    return table.total(seat)


def _poorest(garden: Garden, tile: Tile, table: Table) -> Garden:
    """A move that earns no dweller and sets no record, or else any."""
    for _, after in garden.legal_moves(tile):
        if after.value("dwellers") == garden.value("dwellers") and (
            after.layout.largest_zone <= table.record
        ):
            break
    return after
