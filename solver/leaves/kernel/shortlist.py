"""The few moves of a garden that deserve the value network's attention."""

from typing import Any, NamedTuple

import numpy as np

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import Ints, copy, count
from hortus.solver.leaves.kernel.laying import choices, dweller_gain, flier_gain, lay, play
from hortus.solver.leaves.kernel.network import Weights, points_to_come, prior, site_of
from hortus.solver.leaves.kernel.outlook import View
from hortus.solver.leaves.kernel.state import (
    AT_SHIFT,
    CHOICE_SHIFT,
    FACE,
    TURN_SHIFT,
    TURNS,
    Garden,
    Gardens,
    moves_left,
    points,
    position_of,
    reserve,
    try_opening,
)
from hortus.solver.leaves.kernel.touch import Touch, coloured_special, touch_of

Shortlist = Any
"""One record of `SHORTLIST`."""

LONGEST = 32
_USUAL_DWELLERS = 2.5
"""A move that lies further behind without its dwellers is not looked at again."""
SHORTLIST = np.dtype(
    [
        ("room", np.int64),
        ("record", np.int64),  # A larger zone than this earns `record_merit`, for burly.
        ("record_merit", np.float64),
        ("dweller_merit", np.float64),  # Beyond its point, for the majorities.
        ("size", np.int64),
        ("moves", np.int64, LONGEST),  # Best first.
        ("merits", np.float64, LONGEST),
    ],
    align=True,
)


class Tools(NamedTuple):
    """What one thread needs to weigh moves. All but `faces` are arrays of one record."""

    weights: Any
    views: Any
    shortlists: Any
    gardens: Gardens
    faces: Ints


@helper
def fill_shortlist(
    garden: Garden, scratch: Garden, faces: Ints, weights: Weights, shortlist: Shortlist
) -> None:
    shortlist.size = 0
    is_last, dweller = moves_left(garden) == 1, 1 + shortlist.dweller_merit
    for opening in range(garden.opening_count):
        at = try_opening(garden, opening, scratch)
        if not at:
            continue
        site = site_of(scratch, at)
        for index in range(len(faces)):
            for turn in range(TURNS):
                touch = touch_of(scratch, faces[index] | turn << TURN_SHIFT | at << AT_SHIFT)
                merit = 0.0 if is_last else prior(scratch, touch, site, weights)
                merit += flier_gain(scratch, touch)
                merit += shortlist.record_merit * (_largest_zone(touch) > shortlist.record)
                if merit + _USUAL_DWELLERS * dweller > _entry(shortlist):
                    _offer(shortlist, touch.move, merit + dweller * dweller_gain(scratch, touch))


@inlined
def _largest_zone(touch: Touch) -> int:
    special = coloured_special(touch)
    return int(max(count(touch.main_zone), count(special), count(touch.plain_zone)))


@helper
def _entry(shortlist: Shortlist) -> float:
    """The merit to beat."""
    return shortlist.merits[shortlist.size - 1] if shortlist.size == shortlist.room else -np.inf


@helper
def _offer(shortlist: Shortlist, move: int, merit: float) -> None:
    if merit <= _entry(shortlist):
        return
    shortlist.size = min(shortlist.size + 1, shortlist.room)
    place = shortlist.size - 1
    while place and shortlist.merits[place - 1] < merit:
        shortlist.moves[place] = shortlist.moves[place - 1]
        shortlist.merits[place] = shortlist.merits[place - 1]
        place -= 1
    shortlist.moves[place], shortlist.merits[place] = move, merit


@helper
def appraise(
    garden: Garden, after: Garden, move: int, weights: Weights, view: View
) -> tuple[int, float]:
    """A move with its best choice, and the final points to expect of it. It is made in `after`."""
    view.taken = move & FACE
    best, best_worth, choice, choice_count = move, -np.inf, 0, 1
    while choice < choice_count:
        copy(after, garden)
        reserve(after, position_of(move))
        if choice == 0:
            choice_count = choices(after, touch_of(after, move))
        lay(after, move | choice << CHOICE_SHIFT)
        worth = points(after) + points_to_come(after, weights, view)
        if worth > best_worth:
            best, best_worth = move | choice << CHOICE_SHIFT, worth
        choice += 1
    if best >> CHOICE_SHIFT != choice_count - 1:
        copy(after, garden)
        play(after, best)
    return best, best_worth
