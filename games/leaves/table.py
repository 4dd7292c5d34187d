"""All gardens together: burly, majorities and the winner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.garden import COUNTS, Garden

PARTS = (*COUNTS, "burly", "majority")
MAJORITY_POINTS = 2
BURLY_POINTS = 3
FIRST_RECORD = 4

Parts = Mapping[str, int]


@dataclass(frozen=True)
class Table:
    gardens: tuple[Garden, ...]
    burly: int | None = None
    """The seat that holds the card."""

    @property
    def finished(self) -> bool:
        return not any(garden.moves_left for garden in self.gardens)

    @property
    def record(self) -> int:
        """The zone size to beat for burly."""
        return max(FIRST_RECORD, *(garden.layout.largest_zone for garden in self.gardens))

    def with_garden(self, seat: int, garden: Garden) -> "Table":
        """The table after a player has grown their garden."""
        takes_burly = garden.cards.burly and garden.layout.largest_zone > self.record
        gardens = (*self.gardens[:seat], garden, *self.gardens[seat + 1 :])
        return Table(gardens, seat if takes_burly else self.burly)

    def parts(self) -> list[dict[str, int]]:
        """Each player's points, as if the game ended now."""
        return with_bonuses([garden.counts for garden in self.gardens], self.burly)

    def total(self, seat: int) -> int:
        return sum(self.parts()[seat].values())


def with_bonuses(counts: Sequence[Parts], burly: int | None) -> list[dict[str, int]]:
    """Add burly and the majorities to each player's counts. A lone garden earns neither."""
    has_rivals = len(counts) > 1
    most = {kind: max(own[kind] for own in counts) for kind in KINDS}
    return [
        {
            **own,
            "burly": BURLY_POINTS * (has_rivals and seat == burly),
            "majority": MAJORITY_POINTS * sum(has_rivals and 0 < own[k] == most[k] for k in KINDS),
        }
        for seat, own in enumerate(counts)
    ]


def winners(parts: Sequence[Parts]) -> list[int]:
    """The seats with the highest total; ties go to hummingbirds, then bees, then are shared."""
    ranks = [(sum(own.values()), own["hummingbirds"], own["bees"]) for own in parts]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
