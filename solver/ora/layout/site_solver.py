"""Bounding one site, and finding its best layout, from the ceiling downwards."""

import math
from collections.abc import Sequence

import numpy as np

from hortus.games.ora.land import Land, Space
from hortus.solver.jit.calling import compiling, stop_flag
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.limits import Budget, on_workers
from hortus.solver.ora.layout.kernel.annealing import anneal
from hortus.solver.ora.layout.kernel.arrays import (
    ALLOWED,
    DONE,
    NO_VALUE,
    NONE,
    SCALE,
    Board,
    Sweep,
    scratch_for,
)
from hortus.solver.ora.layout.kernel.sweeping import IMPOSSIBLE, explore, sweep_backwards
from hortus.solver.ora.layout.prices import PriceFinder, Prices, no_prices
from hortus.solver.ora.layout.site import Site

# Rates that turn work into effort.
_STEPS_PER_SECOND = 1.5e8
_WINDOWS_PER_SECOND = 4e7
_MOVES_PER_SECOND = 1e7
_SECONDS_PER_PRICING = 3e-3

_WORTH_THREADS = 0.05
"""Seconds of work below which one worker is as quick as several."""
_QUICK_ROUND = 10**6
_BYTES_BESIDE_THE_TABLE = 10**6
_CLOSE_ENOUGH = 0.25
_CHOICES_RECALLED = 24
_FEW_CHOICES = 500
_FEW_OPEN_CARDS = 4
_WIDEST_WINDOW = 15
_WORST_LOSS = 1000
"""No legal layout loses so many points. A value that low stands for a broken rule."""
_ONES = np.bitwise_count(np.arange(1 << _WIDEST_WINDOW))

Choices = Sequence[set[Space]]
"""Sets of spaces for the settlements."""


class SiteSolver:
    """`bound` holds for every layout of the site that can be paid for."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._sweep = _plan_sweep(site)
        self._offset = 0
        self._drop, self._last_steps = 1, _QUICK_ROUND
        self._round: _Round | None = None
        self.bound = -NO_VALUE
        self.choices: Choices = ()
        self.is_priced = False

    @property
    def memory(self) -> int:
        """In bytes, roughly."""
        return self._sweep.to_come.nbytes + _BYTES_BESIDE_THE_TABLE

    def price(self, floor: int, budget: Budget, choices: Choices = ()) -> None:
        """Lower the bound by pricing the cards. It need not go below `floor`.

        The `choices` that priced a similar site save most of the sweeps.
        """
        board = self.site.board
        ways = math.comb(len(self._sweep.order), min(board.settlements, 4))
        is_dear = len(board.stock) and board.optional.sum() > _FEW_OPEN_CARDS
        finder = PriceFinder(board) if ways > _FEW_CHOICES or is_dear else None
        solved = finder.solve() if finder and self._recall(finder, choices) else None
        best = latest = solved[1] if solved else no_prices(board)
        least, settled = self._bound_at(best, budget)
        while finder and least // SCALE > floor and not budget.expired():
            budget.charge(_SECONDS_PER_PRICING)
            solved = finder.solve() if finder.add(settled) else None
            if not solved or least / SCALE < solved[0] + _CLOSE_ENOUGH:
                break
            latest = solved[1]
            bound, settled = self._bound_at(latest, budget)
            if bound < least:
                least, best = bound, latest
        self.bound, self.is_priced = least // SCALE, not budget.expired()
        if latest is not best and self.bound > floor:
            self._bound_at(best, budget)
        if finder:
            spaces = self.site.spaces
            self.choices = tuple({spaces[n] for n in np.flatnonzero(c)} for c in finder.choices)

    def _recall(self, finder: PriceFinder, choices: Choices) -> bool:
        """Offer the choices that this site allows. False if there are none."""
        spaces, sweep = self.site.spaces, self._sweep
        open_spaces = {spaces[n] for n in sweep.order}
        for choice in choices[-_CHOICES_RECALLED:]:
            if choice <= open_spaces and sweep.fewest <= len(choice) <= self.site.board.settlements:
                finder.add(np.array([space in choice for space in spaces], np.int64))
        return bool(finder.choices)

    def descend(self, floor: int, budget: Budget) -> Land | None:
        """Lower the bound towards `floor`. Return a layout above it as soon as one is met.

        Each round asks only for layouts near the bound, as a high target prunes most. A further
        call goes on with the same round.
        """
        hopeless = self.site.board.constant - _WORST_LOSS
        floor = max(floor, hopeless)
        while self.bound > floor and not budget.expired():
            if self._round is None:
                target = max(floor, self.bound - self._drop) + 1
                workers = budget.limit.workers if self._last_steps > _QUICK_ROUND else 1
                self._round = _Round(self.site.board, target, workers)
            best = self._round.run(self._sweep, self._offset, floor, budget)
            if self._round.is_complete:
                self.bound = min(self.bound, self._round.ceiling)
                self._pace(self._round.steps)
                self._round = None
            if best is not None:
                return self.site.land_of(best)
        if self.bound <= hopeless:
            self.bound = NO_VALUE
        return None

    def _pace(self, steps: int) -> None:
        """Drop so far that each round outweighs all before it, which are then little waste."""
        growth, self._last_steps = steps / self._last_steps, max(steps, _QUICK_ROUND)
        self._drop = 2 * self._drop if growth < 2.5 else max(1, self._drop // (1 + (growth > 8)))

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
        best = sweep_backwards(sweep, settled)
        budget.charge(len(sweep.to_come) / _WINDOWS_PER_SECOND)
        return NO_VALUE * SCALE if best < IMPOSSIBLE // 2 else self._offset + best, settled


class _Round:
    """A search for the best layout from one target up, shared out among workers."""

    def __init__(self, board: Board, target: int, workers: int) -> None:
        self._board = board
        self._target = np.array([target], np.int64)
        self._scratches = [scratch_for(board) for _ in range(workers)]
        self.is_complete = False
        self.ceiling = target - 1
        """Once it is complete, no layout beats this."""

    @property
    def steps(self) -> int:
        return sum(int(scratch.steps[DONE]) for scratch in self._scratches)

    def run(self, sweep: Sweep, offset: int, floor: int, budget: Budget) -> Ints | None:
        """Go on while the budget lasts. Return the best new layout above `floor`, by space."""
        workers, steps_before = len(self._scratches), self.steps
        allowed = budget.allowance(_STEPS_PER_SECOND) // workers + 1
        self._target[0] = max(self._target[0], floor + 1)

        def work(worker: int) -> tuple[int, bool, Ints]:
            board, scratch = self._board, self._scratches[worker]
            best = np.full_like(board.rest, NONE)
            scratch.steps[ALLOWED] = scratch.steps[DONE] + allowed
            share = worker, workers
            return *explore(board, sweep, offset, share, scratch, self._target, best, stop), best

        with stop_flag(budget) as stop:
            results = on_workers(workers, work)
        budget.charge((self.steps - steps_before) / _STEPS_PER_SECOND)
        value, _, best = max(results, key=lambda result: result[0])
        self.ceiling = max(self.ceiling, floor, value)
        self.is_complete = all(complete for _, complete, _ in results)
        return None if value == NO_VALUE else best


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
    by_weight = np.stack(
        [group.max(axis=0, initial=-_WORST_LOSS * SCALE) for group in groups], axis=1
    )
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
    """A good layout from each worker, after about so many seconds. It may lack a taken card."""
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
        sweep_backwards(sweep, best.copy())
        explore(site.board, sweep, 0, (0, 1), scratch_for(site.board), stop.copy(), best, stop)
        anneal(site.board, best, 0, 0, stop)
