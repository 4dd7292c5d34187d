"""How a position stands now, whether its gardens are written as moves or as pictures."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hortus.games.leaves.garden import COUNTS, OBJECTIVES, Garden
from hortus.games.leaves.histories.histories import Histories, histories_of
from hortus.games.leaves.histories.orders import Outcome
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.notes import file_notes
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import replay
from hortus.games.leaves.supply import Supply
from hortus.games.leaves.table import Table
from hortus.languages import one_of, tr
from hortus.solver.leaves.histories.marks import require_marks


class Spread(NamedTuple):
    """How many points fewer, and how many more, a pictured garden may have."""

    below: int = 0
    above: int = 0


@dataclass(frozen=True)
class Standing:
    table: Table
    """Each garden's lowest history. If burly is in doubt, the player to move does not hold it."""
    supply: Supply
    spreads: tuple[Mapping[str, Spread], ...]
    """For each seat and objective, how other histories compare with the table's."""
    fewest: tuple[Mapping[str, int], ...]
    """For each seat, the least value of each of `COUNTS`. No one history need have them all."""
    most: tuple[Mapping[str, int], ...]
    burly_holders: frozenset[int | None]
    notes: tuple[str, ...]


def standing_of(
    position: LeavesPosition, *, strict: bool = True, seats: Collection[int] | None = None
) -> Standing:
    """Check a position by the rules, and give its gardens their pieces.

    If `strict`, the pieces of the marked cards must be sure in each of `seats` (by default all)
    that has moves left. Elsewhere they lie in one of the ways they could.
    """
    notes = file_notes(position)
    if not position.has_pictures:
        table, supply = replay(position)
        counts = tuple(garden.counts for garden in table.gardens)
        holders = frozenset([table.burly])
        spreads = (dict.fromkeys(OBJECTIVES, Spread()),) * len(counts)
        return Standing(table, supply, spreads, counts, counts, holders, notes)

    placed = [
        seat
        for seat, player in enumerate(position.players)
        if strict and player.moves_made < ROUNDS and (seats is None or seat in seats)
    ]
    histories = histories_of(position, placed)
    require_marks([histories.pasts[seat] for seat in placed])
    return _standing(position, histories, notes)


def _standing(position: LeavesPosition, histories: Histories, notes: tuple[str, ...]) -> Standing:
    outcomes = [[sheet.outcome for sheet in own] for own in histories.contests.sheets]
    pasts = list(zip(histories.pasts, outcomes, strict=True))
    lowest = tuple(past.history(min(own, key=_points))[1] for past, own in pasts)
    spreads = tuple(
        {objective: _spread(garden, own, objective) for objective in OBJECTIVES}
        for garden, own in zip(lowest, outcomes, strict=True)
    )
    holders = _burly_holders(histories)
    holder = min(holders, key=lambda seat: seat == position.to_move, default=None)
    return Standing(
        Table(lowest, holder),
        histories.supply,
        spreads,
        tuple({name: min(getattr(o, name) for o in own) for name in COUNTS} for own in outcomes),
        tuple({name: max(getattr(o, name) for o in own) for name in COUNTS} for own in outcomes),
        frozenset({holder, *holders}),
        (*notes, *_doubts(position, lowest, spreads, holders)),
    )


def _points(outcome: Outcome) -> int:
    return sum(outcome.counts.values())


def _spread(garden: Garden, outcomes: list[Outcome], objective: str) -> Spread:
    values = [sum(getattr(o, name) for name in OBJECTIVES[objective]) for o in outcomes]
    return Spread(garden.value(objective) - min(values), max(values) - garden.value(objective))


def _burly_holders(histories: Histories) -> list[int]:
    sheets = histories.contests.sheets
    return [
        seat
        for seat in histories.contenders
        if len(sheets) == 1 or any(sheet.holds_burly for sheet in sheets[seat])
    ]


def _doubts(
    position: LeavesPosition,
    lowest: tuple[Garden, ...],
    spreads: tuple[Mapping[str, Spread], ...],
    holders: list[int],
) -> Iterator[str]:
    for name, garden, spread in zip(position.names, lowest, spreads, strict=True):
        low, high = garden.value(), garden.value() + spread["total"].above
        if any(map(any, spread.values())):
            yield tr(
                "The picture of player {name} leaves {low} to {high} points."
                " Values count the lowest and bounds the highest; `pieces` would tell.",
                name=name,
                low=low,
                high=high,
            )
    if len(holders) > 1:
        names = one_of(position.names[seat] for seat in holders)
        yield tr("Burly may be with player {names}; the key `burly` would tell.", names=names)
