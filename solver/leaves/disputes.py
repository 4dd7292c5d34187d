"""What the players can do about claims that fail: the bonuses they may lack, or a clash to mend."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.histories.contests import Contests, Sheet
from hortus.games.leaves.phrases import part_name
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS, Parts
from hortus.games.position import Claim
from hortus.languages import all_of, noun, one_of, tr, trn
from hortus.solver.claims import bears_out, faults

BONUSES = ("burly", "majority")

Wanted = Mapping[int, set[Sheet]]
"""For some seats, the sheets that bear out their claim."""


def plausible_bonuses(parts: Parts, may_hold_burly: bool) -> dict[str, list[int]]:
    """The points of each bonus that a garden could have, if its rivals' are not known."""
    kinds = sum(parts[kind] > 0 for kind in KINDS)
    return {
        "burly": [0, BURLY_POINTS] if may_hold_burly else [0],
        "majority": [MAJORITY_POINTS * won for won in range(kinds + 1)],
    }


def lone_notes(claim: Claim, scores: Sequence[Parts], may_hold_burly: bool) -> Iterator[str]:
    """For a lone garden's refuted total: the bonuses that would make it true."""
    fitting = set()
    for parts in scores:
        plausible = plausible_bonuses(parts, may_hold_burly)
        for points in product(*(plausible[name] for name in BONUSES)):
            if bears_out({**parts, **dict(zip(BONUSES, points, strict=True))}, claim):
                fitting.add(points)
    if not fitting:
        yield tr("No burly or majority that this garden could hold would make the claim true.")
        return
    ways = sorted(fitting, key=lambda points: bool(points[0]) + points[1] // MAJORITY_POINTS)
    listed = {"total": claim["total"], **dict(zip(BONUSES, ways[0], strict=True))}
    yield tr(
        "A lone garden earns no burly and no majority: the rivals' gardens are needed to judge"
        " those. The total of {total} would be true {ways}.",
        total=claim["total"],
        ways=one_of(_with_bonuses(*points) for points in ways),
    )
    yield tr(
        "Add the other gardens, or list the bonuses to be taken on trust, as in"
        " `claim = {{ {keys} }}`.",
        keys=", ".join(f"{name} = {points}" for name, points in listed.items() if points),
    )


def _with_bonuses(burly: int, majority: int) -> str:
    won = majority // MAJORITY_POINTS
    if burly and won:
        return trn("with burly and {count} majority", "with burly and {count} majorities", won)
    return (
        tr("with burly") if burly else trn("with {count} majority", "with {count} majorities", won)
    )


def clash_among(contests: Contests, wanted: Wanted) -> list[int]:
    """Seats whose claims cannot hold together, of which none can be spared."""
    clash = dict(wanted)
    for seat in wanted:
        rest = {other: sheets for other, sheets in clash.items() if other != seat}
        if contests.together(rest) is None:
            clash = rest
    return list(clash)


def conflict_notes(
    contests: Contests, wanted: Wanted, claims: Sequence[Claim], names: Mapping[int, str]
) -> Iterator[str]:
    """`names` are those of the seats whose claims clash."""
    yield tr(
        "The claims of {names} conflict: each is possible alone, but no one game gives them all.",
        names=all_of(names.values()),
    )
    mends = [
        all_of(
            tr(
                "for {name}, {fault}",
                name=names[seat],
                fault=faults(claims[seat], [sheet.parts], part_name),
            )
            for seat, sheet in mend.items()
        )
        for mend in _smallest_mends(contests, wanted, claims, list(names))
    ]
    for number, mend in enumerate(mends):
        if number:
            yield tr("Or, by a change as small: {change}.", change=mend)
        else:
            yield tr("The smallest change that mends it: {change}.", change=mend)

    sheets = [contests.sheets[seat] for seat in names]
    open_kinds = [k for k in KINDS if any(len({s.leads(k) for s in own}) > 1 for own in sheets)]
    if open_kinds:
        yield tr(
            "Recount everyone's {kinds} pieces, and see who scored those majorities.",
            kinds=all_of(map(noun, open_kinds)),
        )
    if any(len({sheet.holds_burly for sheet in own}) > 1 for own in sheets):
        yield tr("Check who holds burly: only one player scores it.")
    yield tr("Then recount the bees. With the counts under `pieces`, the check is sharper.")


def _smallest_mends(
    contests: Contests, wanted: Wanted, claims: Sequence[Claim], seats: Sequence[int]
) -> list[dict[int, Sheet]]:
    """New sheets for the fewest of `seats`, by the fewest points, that fit all other claims."""
    sheets_of = {seat: _by_distance(contests.sheets[seat], claims[seat]) for seat in seats}
    for count in range(1, len(seats) + 1):
        changes = [
            dict(zip(changed, distances, strict=True))
            for changed in combinations(seats, count)
            if contests.together({s: own for s, own in wanted.items() if s not in changed})
            for distances in product(*(sheets_of[seat] for seat in changed))
        ]
        for points in sorted({sum(change.values()) for change in changes}):
            mends = []
            for change in (own for own in changes if sum(own.values()) == points):
                nearby = {seat: sheets_of[seat][distance] for seat, distance in change.items()}
                if sheets := contests.together({**wanted, **nearby}):
                    mends.append({seat: sheets[seat] for seat in change})
            if mends:
                return mends
    raise AssertionError("with all clashing claims dropped, the others hold together")


def _by_distance(possible: Sequence[Sheet], claim: Claim) -> dict[int, set[Sheet]]:
    """A seat's sheets, by how many points its claim is off."""
    sheets: dict[int, set[Sheet]] = {}
    for sheet in possible:
        points = {"total": sum(sheet.parts.values()), **sheet.parts}
        distance = sum(abs(points[name] - claimed) for name, claimed in claim.items())
        sheets.setdefault(distance, set()).add(sheet)
    return sheets
