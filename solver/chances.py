"""The end of a reason, where moves are ranked by the chance of winning and not by their totals."""

from hortus.languages import tr


def with_chances(why: str, points_ahead: float, chance_ahead: float) -> str:
    """A reason tells of points. Where the chances go the other way, it must say so."""
    if points_ahead * chance_ahead >= 0:
        return why
    reason = why.removesuffix(".")
    if chance_ahead > 0:
        return tr("{reason}; yet it is rated likelier to win.", reason=reason)
    return tr("{reason}; yet it is rated less likely to win.", reason=reason)
