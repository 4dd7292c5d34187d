"""Who has clinched the win and who is out of the race, however everybody plays on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.solver.leaves.histories.standing import Standing
from hortus.solver.leaves.proof.bonuses import bonus_ceiling
from hortus.solver.leaves.proof.ceilings import Ceiling, ceiling_of_full
from hortus.solver.outcomes import Finish, outcomes
from hortus.solver.results import Outcome


def outcomes_under(standing: Standing, ceilings: Sequence[Ceiling]) -> list[Outcome]:
    """No piece ever leaves a garden, so each lies between how it stands and its ceiling."""
    most = [
        _grown(standing.most[seat], garden.counts, ceilings[seat].counts)
        for seat, garden in enumerate(standing.table.gardens)
    ]

    def finish(seat: int, own: Ceiling) -> Finish:
        garden, fewest = standing.table.gardens[seat], standing.fewest[seat]
        rivals = [other for other in range(len(ceilings)) if other != seat]
        majorities = sum(
            fewest[kind] > 0 and all(fewest[kind] >= most[rival][kind] for rival in rivals)
            for kind in KINDS
        )
        keeps_burly = standing.burly_holders == {seat} and all(
            ceilings[rival].largest_zone <= standing.table.record for rival in rivals
        )
        spread = standing.spreads[seat]["total"]
        low = garden.value() - spread.below + MAJORITY_POINTS * majorities
        low += BURLY_POINTS * keeps_burly
        high = (
            own.value + spread.above + bonus_ceiling(standing, seat, own.counts, own.largest_zone)
        )
        lowest = (low, fewest["hummingbirds"], fewest["bees"])
        return Finish(lowest, lowest, (high, most[seat]["hummingbirds"], most[seat]["bees"]))

    return outcomes([finish(seat, own) for seat, own in enumerate(ceilings)])


def outcomes_by_last_move(
    standing: Standing, ceilings: Sequence[Ceiling], mover: int, endings: Sequence[Garden]
) -> list[Outcome]:
    """What holds for each of the `endings` that the next move can give the mover's garden."""
    distinct = {(*full.counts.values(), full.layout.largest_zone): full for full in endings}
    cases = [
        outcomes_under(
            _after(standing, mover, full),
            [*ceilings[:mover], ceiling_of_full(full), *ceilings[mover + 1 :]],
        )
        for full in distinct.values()
    ]
    return [own[0] if len(set(own)) == 1 else "open" for own in zip(*cases, strict=True)]


def _after(standing: Standing, seat: int, garden: Garden) -> Standing:
    before, table = standing.table, standing.table.with_garden(seat, garden)

    def moved(counts: Sequence[Mapping[str, int]]) -> tuple[Mapping[str, int], ...]:
        own = _grown(counts[seat], before.gardens[seat].counts, garden.counts)
        return *counts[:seat], own, *counts[seat + 1 :]

    takes_burly = garden.cards.burly and table.record > before.record
    return replace(
        standing,
        table=table,
        fewest=moved(standing.fewest),
        most=moved(standing.most),
        burly_holders=frozenset([seat]) if takes_burly else standing.burly_holders,
    )


def _grown(
    counts: Mapping[str, int], before: Mapping[str, int], after: Mapping[str, int]
) -> dict[str, int]:
    """The counts of another history of a picture. All histories gain alike from here on."""
    return {name: count + after[name] - before[name] for name, count in counts.items()}
