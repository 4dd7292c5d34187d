"""`bound`: what each player can still reach at most, and the best that was found."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.table import Table
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile, face
from hortus.languages import tr
from hortus.solver.leaves.histories.posed import pose
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.solver.leaves.proof.bonuses import bonus_ceiling
from hortus.solver.leaves.proof.ceilings import Ceiling, ceiling_of_full, counting_ceiling
from hortus.solver.leaves.proof.outcomes import outcomes_by_last_move, outcomes_under
from hortus.solver.leaves.search.incumbent import News, Result, progress_of
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import Bounds, PlayerBound


class _Figures(NamedTuple):
    player: PlayerBound
    garden: Ceiling


Lazy = Callable[[], _Figures]


def bound(position: LeavesPosition, budget: Budget) -> Bounds:
    if position.puzzle:
        return _puzzle_bound(position, budget)
    standing = standing_of(position)
    seats = [_Seat(position, standing, seat) for seat in range(len(position.players))]
    latest: list[Lazy] = [cache(seat.counted) for seat in seats]

    mover = _mover(position, standing.table)

    def bounds(figures: Sequence[Lazy]) -> Bounds:
        players, ceilings = zip(*(built() for built in figures), strict=True)
        if endings := [full for _, full in seats[mover].last_moves]:
            outcomes = outcomes_by_last_move(standing, ceilings, mover, endings)
        else:
            outcomes = outcomes_under(standing, ceilings)
        players = tuple(replace(p, outcome=o) for p, o in zip(players, outcomes, strict=True))
        return Bounds(game=position.game, players=players, notes=standing.notes)

    def offer(number: int, figures: Lazy) -> None:
        latest[number] = cache(figures)
        doing = tr("the ceiling of {name}", name=position.names[number])
        budget.report(Progress(doing=doing, build_answer=partial(bounds, tuple(latest))))

    for number, seat in enumerate(seats):
        if not budget.interrupted:
            offer(number, seat.counted)
            seat.search(budget.share(1 / (len(seats) - number)), partial(offer, number))
            latest[number]()  # Now, so that little is left to do after a cancel.
    return bounds(latest)


def _puzzle_bound(position: LeavesPosition, budget: Budget) -> Bounds:
    posed = pose(position)

    def bounds(result: Result) -> Bounds:
        player = PlayerBound(
            name=position.names[position.to_move],
            now=posed.task.garden.value(posed.task.objective) - posed.spread.below,
            bound=result.ceiling.value + posed.spread.above,
            reached=result.value - posed.spread.below,
            limits=result.ceiling.limits,
        )
        return Bounds(game=position.game, players=(player,), notes=posed.standing.notes)

    def offer(news: News) -> None:
        budget.report(progress_of(news, posed.spread, bounds))

    return bounds(best_line(posed.task, budget, watcher=offer))


class _Seat:
    """One player's bound in a game under way."""

    def __init__(self, position: LeavesPosition, standing: Standing, seat: int) -> None:
        self._name, self._standing, self._seat = position.names[seat], standing, seat
        self._garden, supply = standing.table.gardens[seat], standing.supply
        self._task = Task(self._garden, supply.in_no_garden, self._garden.moves_left)
        self._mover = _mover(position, standing.table)
        self._market = supply.market if len(supply.market or ()) == MARKET_SIZE else None
        self._openers = self._market if seat == self._mover else None

    @cached_property
    def last_moves(self) -> list[tuple[Move, Garden]]:
        """Every way to fill the garden, if the next move of the game does so."""
        tiles = self._openers if self._openers and self._task.place == 1 else ()
        return [way for tile in tiles for way in self._garden.legal_moves(tile)]

    def counted(self) -> _Figures:
        """What is known before any search."""
        if self._garden.moves_left:
            return self._under(counting_ceiling(self._task), None)
        player = self._player(self._most(self._garden), (), (tr("The garden is full."),))
        return _Figures(player, ceiling_of_full(self._garden))

    def search(self, budget: Budget, offer: Callable[[Lazy], None]) -> None:
        """The last offer is the answer."""
        task, openers = self._task, self._openers
        if self.last_moves:
            move, after = max(self.last_moves, key=lambda way: self._most(way[1]))
            player = self._player(self._most(after), [move], (tr("Every last move was tried."),))
            offer(lambda: self.counted()._replace(player=player))
        elif task.place:
            result = best_line(
                task, budget, openers, lambda news: offer(lambda: self._so_far(news.result()))
            )
            line = result.line
            if self._market and self._takes_the_market(line):
                others = tuple(tile for tile in task.tiles if tile != self._market[0])
                line = best_line(replace(task, tiles=others), budget).line
            offer(lambda: self._under(result.ceiling, line))

    def _so_far(self, result: Result) -> _Figures:
        line = None if self._takes_the_market(result.line) else result.line
        return self._under(result.ceiling, line)

    def _takes_the_market(self, line: Sequence[Move]) -> bool:
        """Such a line cannot be played, since the player to move must first take one of these."""
        faces = {face(move.tile) for move in line}
        return self._seat != self._mover and bool(self._market and faces.issuperset(self._market))

    def _most(self, full: Garden) -> int:
        bonus = bonus_ceiling(self._standing, self._seat, full.counts, full.layout.largest_zone)
        return full.value() + bonus

    def _under(self, own: Ceiling, line: Sequence[Move] | None) -> _Figures:
        bonus = bonus_ceiling(self._standing, self._seat, own.counts, own.largest_zone)
        bonuses = (tr("Majorities and burly add at most {bonus}.", bonus=bonus),) if bonus else ()
        return _Figures(self._player(own.value + bonus, line, own.limits + bonuses), own)

    def _player(
        self, ceiling: int, line: Sequence[Move] | None, limits: tuple[str, ...]
    ) -> PlayerBound:
        standing, seat = self._standing, self._seat
        return PlayerBound(
            name=self._name,
            now=standing.table.total(seat),
            bound=ceiling + standing.spreads[seat]["total"].above,
            reached=None if line is None else _luckiest_total(standing, self._mover, seat, line),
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
