"""When CP-SAT is asked for a ceiling, and for how long. It is loaded only then."""

from collections.abc import Callable
from typing import TypeVar

from hortus.models.ora.counting.outlook import FEW_ACTIONS, Outlook
from hortus.solver.alongside import allows_cp_sat, alongside
from hortus.solver.limits import Budget

T = TypeVar("T")

_PATIENCE = 30
"""So many times the limit is far more than a first ceiling needs."""
_SHARE_OF_A_TABLE = 0.5
"""About so much of the limit does `bound` spend on searching for all players' ceilings."""
_WORTH_A_SEARCH = 2.0
"""In seconds. Far from the end, a shorter search hardly lowers the first ceiling."""
_ROOM_FOR_BOTH = 1.0
"""In seconds. In less, a ceiling would take most of the time from the moves, and often fail."""


def first_ceiling(outlook: Outlook, budget: Budget) -> int | None:
    """What `best` and `bound` both start from."""
    if not allows_cp_sat(budget) or budget.expired():
        return None
    with budget.importing():
        from hortus.solver.ora.proof.cpsat import root_ceiling
    return root_ceiling(outlook, budget)


def unhurried(budget: Budget) -> Budget:
    """Enough for first ceilings, unless the user has set a time."""
    return budget if budget.limit.time else budget.renewed(times=_PATIENCE)


def searched_ceiling(
    outlook: Outlook, budget: Budget, on_bound: Callable[[int], None] | None = None
) -> int | None:
    is_worthwhile = outlook.actions <= FEW_ACTIONS or budget.remaining() >= _WORTH_A_SEARCH
    if budget.limit.engine == "search" or budget.expired() or not is_worthwhile:
        return None
    with budget.importing():
        from hortus.solver.ora.proof.cpsat import relaxed_ceiling
    return relaxed_ceiling(outlook, budget, on_bound)


def with_ceiling(
    search: Callable[[], T], outlook: Outlook | None, budget: Budget
) -> tuple[T, int | None]:
    """Run a search that spends the whole budget, and find the ceiling much as `bound` does."""
    if outlook is None:
        return search(), None
    own = unhurried(budget) if budget.counts_work else budget
    if outlook.is_last_move:
        return search(), first_ceiling(outlook, own)  # A proof leaves time over.
    if budget.limit.time and budget.limit.time < _ROOM_FOR_BOTH:
        return search(), None

    def prove() -> int | None:
        first = first_ceiling(outlook, own)
        if outlook.actions > FEW_ACTIONS or first is None:
            return first
        share = _SHARE_OF_A_TABLE / outlook.state.mode.players
        seconds = budget.renewed(times=share).remaining()
        return least(first, searched_ceiling(outlook, own.share(at_most=seconds)))

    return alongside(search, prove, budget)


def least(*ceilings: int | None) -> int | None:
    return min((ceiling for ceiling in ceilings if ceiling is not None), default=None)
