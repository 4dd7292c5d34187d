"""The most that majorities and burly can still bring."""

from collections.abc import Mapping

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.solver.leaves.histories.standing import Standing


def bonus_ceiling(
    standing: Standing, seat: int, counts: Mapping[str, int], largest_zone: int
) -> int:
    """For a garden that grows from its lowest history to `counts` and `largest_zone` at most.

    Rivals never lose a piece or a zone, so they are taken as they stand.
    """
    rivals = [fewest for other, fewest in enumerate(standing.fewest) if other != seat]
    if not rivals:
        return 0
    table, now = standing.table, standing.table.gardens[seat].counts
    majorities = sum(
        counts[kind] + standing.most[seat][kind] - now[kind]
        >= max(1, *(rival[kind] for rival in rivals))
        for kind in KINDS
    )
    may_hold_burly = seat in standing.burly_holders or largest_zone > table.record
    burly = table.gardens[seat].cards.burly and may_hold_burly
    return MAJORITY_POINTS * majorities + BURLY_POINTS * burly
