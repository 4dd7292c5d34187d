"""One layer of a beam search: the most promising moves of many gardens."""

from typing import Any

import numpy as np

from hortus.solver.jit.decorators import kernel
from hortus.solver.jit.intrinsics import Ints, lowest
from hortus.solver.leaves.kernel.outlook import IN_ORDER, foresee
from hortus.solver.leaves.kernel.shortlist import Tools, appraise, fill_shortlist
from hortus.solver.leaves.kernel.state import Gardens

CHILD = np.dtype([("parent", np.int64), ("move", np.int64), ("worth", np.float64)])


@kernel
def expand(
    gardens: Gardens,
    available: Ints,
    tiles: Ints,
    tools: Tools,
    children: Any,
    stop: Ints,
) -> int:
    """Write the children of each garden, and count them. `available` has a bit for each tile."""
    weights, view = tools.weights[0], tools.views[0]
    shortlist, scratch = tools.shortlists[0], tools.gardens[0]
    faces, found = tools.faces, 0
    for parent in range(len(gardens)):
        left, size = available[parent], 0
        while left:
            faces[size] = tiles[lowest(left)]
            left &= left - 1
            size += 1
        foresee(view, faces[:size])
        offered = faces[: 1 if view.supply == IN_ORDER else size]
        fill_shortlist(gardens[parent], scratch, offered, weights, shortlist)
        for index in range(shortlist.size):
            move, worth = appraise(gardens[parent], scratch, shortlist.moves[index], weights, view)
            child = children[found]
            child.parent, child.move, child.worth = parent, move, worth
            found += 1
        if stop[0]:
            break
    return found
