"""Who is sure to win and who cannot, from what each player ends with at least and at most."""

from collections.abc import Sequence
from typing import NamedTuple

from hortus.solver.results import Outcome

Rank = tuple[int, ...]
"""A total, and then what breaks a tie."""


class Finish(NamedTuple):
    """Where one player can end. Each figure of a rank is proved by itself."""

    lowest: Rank
    """Even if the player throws points away."""
    kept: Rank
    """If they do not."""
    highest: Rank


def outcomes(finishes: Sequence[Finish]) -> list[Outcome]:
    """For each seat. Equal ranks share the win."""

    def outcome(seat: int, own: Finish) -> Outcome:
        rivals = [finish for other, finish in enumerate(finishes) if other != seat]
        if all(own.kept >= rival.highest for rival in rivals):
            return "clinched"
        return "eliminated" if any(rival.lowest > own.highest for rival in rivals) else "open"

    return [outcome(seat, own) for seat, own in enumerate(finishes)]
