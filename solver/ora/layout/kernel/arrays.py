"""What the kernels read and write. Spaces and cards are numbers, and NONE is neither."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hortus.solver.jit.intrinsics import Ints

NONE = -1
SCALE = 1024
"""Prices are whole numbers of this fraction of a point, so that a bound has no rounding error."""
NO_VALUE = -(10**12)
ENDLESS = 10**15
HEAVIEST = 5
"""The weight of a settlement between four others."""
DONE, ALLOWED = range(2)
_SCREENS = 48


class Board(NamedTuple):
    """A land with cards to lay on it.

    A space's *weight* is how often its dwelling value counts: once for each settlement on it or
    beside it. The first `settlements` cards are the settlements.
    """

    neighbours: Ints
    """By space, padded with NONE."""
    rest: Ints
    """By space: its dwelling value if no card is laid there."""
    base_weight: Ints
    """By space: its weight from the settlements that stay."""
    old_cloister: Ints
    """By space: 1 if a cloister building stays there."""
    takes_cloister: Ints
    """By space: 1 if a cloister building may be laid there."""
    fits: Ints
    """By card and space: 1 if it may be laid there."""
    dwelling: Ints
    economic: Ints
    cloister: Ints
    optional: Ints
    uses: Ints
    """By card and resource: what paying for it takes at least."""
    stock: Ints
    """By resource: how much there is."""
    settlements: int
    constant: int
    """The points that no laying changes."""


class Sweep(NamedTuple):
    """A pass over the spaces that can take a settlement, one decision at each step.

    A step's *window* holds the latest decisions as bits, the newest lowest. A space's priced value
    is added at the step that decides the last of itself and its neighbours.
    """

    order: Ints
    """By step: the space that it decides."""
    width: Ints
    """By step: how many earlier decisions still matter."""
    start: Ints
    """By step: its first row in `to_come`."""
    first_closed: Ints
    """By step: its first row in `closed`."""
    closed: Ints
    """Rows of a space, its own bit in the window, and its neighbours' bits."""
    ones: NDArray[np.uint8]
    """By window: how many bits are set."""
    worth: Ints
    """By space, whether it is settled, and its settled neighbours: its priced value."""
    to_come: NDArray[np.int32]
    """By step and window, and by settlements left to lay: the most that the later steps add."""
    fewest: int
    """How many settlements must be laid."""


class Scratch(NamedTuple):
    """One worker's place in a search, and its memory for assigning cards."""

    settled: Ints
    weight: Ints
    mark: Ints
    distance: Ints
    parent: Ints
    queue: Ints
    card_at: Ints
    columns: Ints
    price: Ints
    """By card: its dual value in the latest assignment."""
    cost: Ints
    rows: Ints
    """The assignment's working vectors."""
    stack: Ints
    screens: Ints
    """By screen, space, whether it is settled, and weight: the space's priced value."""
    screen_offset: Ints
    screen_order: Ints
    path: Ints
    """By step: the window, the priced value so far, the decisions tried, and a digest."""
    place: Ints
    """How many settlements are being laid, the step, and how many are left."""
    depth: Ints
    """How much of `stack` is in use: above 0 only while a cloister is being grown."""
    steps: Ints
    """The work that is DONE, and the work that is ALLOWED."""


def scratch_for(board: Board) -> Scratch:
    cards, spaces = board.fits.shape
    size = cards + spaces + 1
    settled, weight, mark, distance, parent, queue, card_at, columns, price = _zeros(9, size)
    weight[:spaces] = board.base_weight
    return Scratch(
        *(settled, weight, mark, distance, parent, queue, card_at, columns, price),
        cost=_zeros(cards + 1, size),
        rows=_zeros(6, size),
        stack=_zeros(size, 2),
        screens=_zeros(_SCREENS, spaces, 2, HEAVIEST + 1),
        screen_offset=np.full(_SCREENS, ENDLESS),
        screen_order=np.arange(_SCREENS),
        path=_zeros(4, size),
        place=np.array([board.settlements + 1, NONE, 0]),
        depth=_zeros(1),
        steps=_zeros(2),
    )


def _zeros(*shape: int) -> Ints:
    return np.zeros(shape, np.int64)
