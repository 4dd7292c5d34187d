"""What a player knows of the tiles to come, and the scratch in which a garden is described."""

from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.kernel.state import PUDDLE, letters_of

View = Any
"""One record of `VIEW`: the scratch of one thread."""

HIDDEN = 64
SUPPLIES = 5
WITH_RIVALS, ALONE, IN_ORDER, IN_HAND, PLENTY = range(SUPPLIES)
"""Where tiles come from: a market, shared or not, or a puzzle's fixed, free or ample list."""
OUTLOOKS = 16

VIEW = np.dtype(
    [
        ("hidden", np.float32, HIDDEN),
        ("supply", np.int64),
        ("known", np.int16, 50),  # The faces of the market, or of the puzzle's tiles that are left.
        ("known_count", np.int64),
        ("taken", np.int64),  # The one of them that has just been laid.
        ("pairs", np.int64, PUDDLE + 1),  # By letter: known tiles that have two spaces of it.
        ("singles", np.int64, PUDDLE + 1),
        ("soonest", np.int64, (2, PUDDLE + 1)),  # Likewise, how many tiles come before one.
        ("size", np.int64),
        ("features", np.int16, 512),
        ("reached", np.int64, 3),  # The spaces whose zones meet at least 1, 2 and 3 openings.
        ("ripe_by_one", np.int64),  # The loose spaces that a single one would pollinate.
        ("dead", np.int64),  # The tiles that can never be complete.
        ("best", np.int64, 4),  # The best prospect of each kind, and the best opening's promise.
        ("unsettled", np.int64, 15),  # By slot: how many zones stand between it and a hummingbird.
    ],
    align=True,
)


@helper
def foresee(view: View, faces: Ints) -> None:
    view.known_count = len(faces)
    for index in range(len(faces)):
        view.known[index] = faces[index]


@helper
def take_stock(view: View) -> None:
    for letter in range(PUDDLE + 1):
        view.pairs[letter] = view.singles[letter] = 0
        view.soonest[0, letter] = view.soonest[1, letter] = 3
    for index in range(view.known_count - 1, -1, -1):
        if view.known[index] != view.taken:
            main, special, plain = letters_of(view.known[index])
            view.pairs[main] += 1
            view.singles[special] += 1
            view.singles[plain] += 1
            wait = min(max(index - 1, 0), 3)
            view.soonest[0, main] = view.soonest[1, special] = view.soonest[1, plain] = wait


@helper
def stock_of(view: View, letter: int) -> int:
    """How much of a letter is known to come, by supply: below `SUPPLIES * OUTLOOKS`."""
    return int(
        view.supply * OUTLOOKS + 4 * min(view.pairs[letter], 3) + min(view.singles[letter], 3)
    )


@helper
def wait_for(view: View, letter: int) -> int:
    """How soon a letter comes in a fixed order, as a supply of its own after the others."""
    return int(SUPPLIES * OUTLOOKS + 4 * view.soonest[0, letter] + view.soonest[1, letter])
