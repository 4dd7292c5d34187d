"""Bounding one site, and finding its best layout, from the ceiling downwards."""

import math
from collections.abc import Sequence

import numpy as np

from hortus.games.ora.land import Land
from hortus.solver.compiling import compiling, stop_flag
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.layout.kernel.annealing import anneal
from hortus.solver.ora.layout.kernel.arrays import NO_VALUE, NONE, SCALE, Ints, Sweep, scratch_for
from hortus.solver.ora.layout.kernel.sweeping import IMPOSSIBLE, explore, fill
from hortus.solver.ora.layout.prices import PriceFinder, Prices, no_prices
from hortus.solver.ora.layout.site import Site, settled_neighbours

# Rates that turn work into effort.
_STEPS_PER_SECOND = 3e8
_WINDOWS_PER_SECOND = 5e7
_MOVES_PER_SECOND = 2e7
_SECONDS_PER_PRICING = 1e-3

_WORTH_THREADS = 0.05
"""Seconds of work below which one worker is as quick as several."""
_FEW_CHOICES = 500
_FEW_OPEN_CARDS = 4
_WIDEST_WINDOW = 15
_LOWEST_WORTH = -1000 * SCALE
_ONES = np.bitwise_count(np.arange(1 << _WIDEST_WINDOW))


class Prover:
    """`bound` holds for every layout of the site that can be paid for."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._sweep = _plan_sweep(site)
        self._offset = 0
        self._drop = 1
        self.bound = -NO_VALUE

    def price(self, floor: int, budget: Budget) -> None:
        """Lower the bound by pricing the cards. It need not go below `floor`."""
        board = self.site.board
        best = no_prices(board)
        least, settled = self._bound_at(best, budget)
        choices = math.comb(len(self._sweep.order), min(board.settlements, 4))
        if choices > _FEW_CHOICES or (len(board.stock) and board.optional.sum() > _FEW_OPEN_CARDS):
            finder, latest = PriceFinder(board), best
            while least // SCALE > floor and not budget.expired():
                weight = board.base_weight + settled + settled_neighbours(board.neighbours, settled)
                budget.charge(_SECONDS_PER_PRICING)
                if not finder.add(settled, weight) or not (solved := finder.solve()):
                    break
                attainable, prices = solved
                if least / SCALE < attainable + 0.1:
                    break
                latest = prices
                bound, settled = self._bound_at(latest, budget)
                if bound < least:
                    least, best = bound, latest
            if latest is not best:
                self._bound_at(best, budget)
        self.bound = least // SCALE

    def descend(self, floor: int, budget: Budget) -> Land | None:
        """Lower the bound towards `floor`. Return the best layout above it that was met.

        Each round asks for a layout just under the bound, as a high target prunes most.
        """
        while self.bound > floor and not budget.expired():
            target = max(floor + 1, self.bound + 1 - self._drop)
            value, card_at, complete, steps = self._explore(target, budget)
            if complete:
                self.bound = max(value, target - 1)
                quick = steps < _WORTH_THREADS * _STEPS_PER_SECOND / 10
                self._drop = 2 * self._drop if quick else 1
            if value != NO_VALUE:
                return self.site.land_of(card_at)
        return None

    def _explore(self, lowest: int, budget: Budget) -> tuple[int, Ints, bool, int]:
        board, target = self.site.board, np.array([lowest], np.int64)
        workers = budget.limit.workers if budget.remaining() > _WORTH_THREADS else 1
        allowed = budget.allowance(_STEPS_PER_SECOND) // workers + 1

        def work(worker: int) -> tuple[int, Ints, bool, int]:
            scratch, best = scratch_for(board, allowed), np.full_like(board.rest, NONE)
            share = worker, workers
            found = explore(board, self._sweep, self._offset, share, scratch, target, best, stop)
            return found[0], best, found[1], int(scratch.steps[0])

        with stop_flag(budget) as stop:
            results = on_workers(workers, work)
        steps = sum(result[3] for result in results)
        budget.charge(steps / _STEPS_PER_SECOND)
        value, best, _, _ = max(results, key=lambda result: result[0])
        return value, best, all(result[2] for result in results), steps

    def _bound_at(self, prices: Prices, budget: Budget) -> tuple[int, Ints]:
        """Fill the sweep. Return the bound times SCALE, and the spaces that reach it."""
        board, sweep = self.site.board, self._sweep
        sweep.worth[:] = _priced_worth(self.site, prices)
        unswept = np.ones(len(board.rest), bool)
        unswept[sweep.closed[:, 0]] = False
        self._offset = (
            board.constant * SCALE + prices.refund + int(sweep.worth[unswept, 0, 0].sum())
        )
        settled = np.zeros_like(board.rest)
        best = fill(sweep, settled)
        budget.charge(len(sweep.to_come) / _WINDOWS_PER_SECOND)
        return NO_VALUE * SCALE if best < IMPOSSIBLE // 2 else self._offset + best, settled


def _priced_worth(site: Site, prices: Prices) -> Ints:
    """By space, settled or not, and settled neighbours: its value with its favourite card."""
    board = site.board
    weight = board.base_weight[:, None, None] + np.arange(2)[:, None] + np.arange(5)
    rest = board.rest[:, None, None] * weight
    own = SCALE * (board.economic[:, None] + board.dwelling[:, None] * np.arange(weight.max() + 1))
    by_card = np.where(
        board.fits[:, :, None], (own - prices.of_cards[:, None])[:, None], IMPOSSIBLE
    )
    groups = by_card[board.settlements :], by_card[: board.settlements]
    by_weight = np.stack([group.max(axis=0, initial=_LOWEST_WORTH) for group in groups], axis=1)
    worth: Ints = np.take_along_axis(by_weight, weight, axis=2)
    worth[:, 0] = np.maximum(worth[:, 0], SCALE * rest[:, 0])
    return worth


def _plan_sweep(site: Site) -> Sweep:
    """Sweep by rows or by columns, whichever keeps the windows narrower."""
    board = site.board
    by_rows = np.flatnonzero(board.fits[: board.settlements].any(axis=0)).tolist()
    by_columns = sorted(by_rows, key=site.spaces.__getitem__)
    plans = [
        (order, *_windows(order, board.neighbours.tolist())) for order in (by_rows, by_columns)
    ]
    narrow = [plan for plan in plans if max(plan[1]) < _WIDEST_WINDOW]
    order, widths, closed = min(narrow, key=lambda plan: sum(1 << width for width in plan[1]))
    start = np.cumsum([0, *(1 << width for width in widths)])
    fewest = int((1 - board.optional[: board.settlements]).sum())
    return Sweep(
        order=np.array(order, np.int64),
        width=np.array(widths, np.int64),
        start=start,
        first_closed=np.cumsum([0, *map(len, closed)]),
        closed=np.array([row for rows in closed for row in rows], np.int64).reshape(-1, 3),
        ones=_ONES,
        worth=np.zeros((len(board.rest), 2, 5), np.int64),
        to_come=np.empty(
            (start[-1], max(fewest, min(board.settlements, len(order))) + 1), np.int32
        ),
        fewest=fewest,
    )


def _windows(
    order: Sequence[int], neighbours: Sequence[Sequence[int]]
) -> tuple[list[int], list[list[tuple[int, int, int]]]]:
    """Each step's width, and the spaces that it closes with their bits."""
    step_of = {space: step for step, space in enumerate(order)}
    widths = [0] * (len(order) + 1)
    closed: list[list[tuple[int, int, int]]] = [[] for _ in order]
    for space, beside in enumerate(neighbours):
        own = [step_of[space]] if space in step_of else []
        around = [step_of[other] for other in beside if other in step_of]
        if steps := own + around:
            first, last = min(steps), max(steps)
            own_bit, around_bits = (sum(1 << (last - step) for step in s) for s in (own, around))
            closed[last].append((space, own_bit, around_bits))
            for step in range(first + 1, last + 1):
                widths[step] = max(widths[step], step - first)
    return widths, closed


def annealed(site: Site, seconds: float, seed: int, budget: Budget) -> list[Land]:
    """A good layout from each worker, after about so many seconds. No card may be `taken`."""
    moves = int(seconds * _MOVES_PER_SECOND) if site.cards else 0
    workers = budget.limit.workers if seconds > _WORTH_THREADS else 1

    def work(worker: int) -> Land:
        best = site.as_it_lies()
        tried = anneal(site.board, best, moves, seed * workers + worker, stop)
        budget.charge(tried / _MOVES_PER_SECOND)
        return site.land_of(best)

    with stop_flag(budget) as stop:
        return on_workers(workers, work)


def warm_up(site: Site, budget: Budget) -> None:
    """Load or compile the kernels, off the clock."""
    with compiling(budget):
        stop, best = np.ones(1, np.int64), site.as_it_lies()
        sweep = _plan_sweep(site)
        fill(sweep, best.copy())
        explore(site.board, sweep, 0, (0, 1), scratch_for(site.board, 0), stop.copy(), best, stop)
        anneal(site.board, best, 0, 0, stop)
