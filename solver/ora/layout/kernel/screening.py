"""Refusing a choice of settlement spaces without solving its assignment.

Each assignment that falls short leaves prices on the cards. Those bound any other choice too, in
one look-up for each space, and are tight for a choice that is much the same.
"""

from hortus.solver.jit.decorators import helper
from hortus.solver.ora.layout.kernel.arrays import DONE, ENDLESS, Board, Scratch


@helper
def is_screened_out(work: Scratch, target: int) -> bool:
    """A screen that works moves to the front, so the last one is the least useful."""
    spaces = work.screens.shape[1]
    for rank in range(len(work.screen_order)):
        screen = work.screen_order[rank]
        bound = work.screen_offset[screen]
        for space in range(spaces):
            bound += work.screens[screen, space, work.settled[space], work.weight[space]]
        work.steps[DONE] += spaces // 4
        if bound < target:
            _to_front(work, rank)
            return True
    return False


@helper
def add_screen(board: Board, work: Scratch) -> None:
    """Replace the last screen with one from `work.price`."""
    _to_front(work, len(work.screen_order) - 1)
    screen, weights = work.screen_order[0], work.screens.shape[3]
    for space in range(len(board.rest)):
        for weight in range(weights):
            work.screens[screen, space, 0, weight] = board.rest[space] * weight
            work.screens[screen, space, 1, weight] = -ENDLESS
    work.screen_offset[screen] = board.constant
    for card in range(len(board.dwelling)):
        price = max(0, work.price[card]) if board.optional[card] else work.price[card]
        work.screen_offset[screen] += price
        settled = int(card < board.settlements)
        for space in range(len(board.rest)):
            for weight in range(weights * board.fits[card, space]):
                worth = board.economic[card] + board.dwelling[card] * weight - price
                if worth > work.screens[screen, space, settled, weight]:
                    work.screens[screen, space, settled, weight] = worth
    work.steps[DONE] += 2 * board.fits.size


@helper
def _to_front(work: Scratch, rank: int) -> None:
    screen = work.screen_order[rank]
    for later in range(rank, 0, -1):
        work.screen_order[later] = work.screen_order[later - 1]
    work.screen_order[0] = screen
