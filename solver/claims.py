"""Judging claimed scores against known ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import get_args

from hortus.games.clauses import clauses
from hortus.games.errors import IllegalError, InputError
from hortus.games.numbers import either
from hortus.games.position import Claim
from hortus.languages import all_of, tr
from hortus.solver.results import Breach, PlayerScore, PlayerVerdict, Verdict, Verification

Points = Mapping[str, int]
"""A score by its parts."""
PartName = Callable[[str], str]


def claims_in_force(
    in_file: Sequence[Claim | None], given: Sequence[int | None] | None
) -> list[Claim | None]:
    """One claim for each seat: the totals that the user gave, or else the file's."""
    if not given:
        return list(in_file)
    if len(given) != len(in_file):
        cause = tr(
            "give one total for each player: {needed} needed, {given} given",
            needed=len(in_file),
            given=len(given),
        )
        raise InputError(cause, "claim")
    return [None if total is None else {"total": total} for total in given]


def judge(
    score: PlayerScore, claim: Claim, scores: Sequence[Points], name_of: PartName
) -> PlayerVerdict:
    """One claim by itself, against all the `scores` that the player may have."""
    holds = [bears_out(parts, claim) for parts in scores]
    verdict: Verdict
    if all(holds):
        verdict, reason = "confirmed", None if claim else tr("nothing was claimed")
    elif any(holds):
        verdict, reason = "possible", tr("some orders of play give this")
    else:
        verdict, reason = "refuted", faults(claim, scores, name_of)
    return PlayerVerdict(
        name=score.name,
        claim=claim.get("total"),
        total=score.total,
        totals=score.totals,
        verdict=verdict,
        reason=reason,
        has_claim=bool(claim),
    )


def bears_out(parts: Points, claim: Claim) -> bool:
    return all(_points(parts, name) == points for name, points in claim.items())


def faults(claim: Claim, scores: Sequence[Points], name_of: PartName) -> str:
    """The claimed values that are off, or else the first that those before it rule out."""

    def fault(name: str, among: Iterable[Points]) -> str | None:
        points = {_points(parts, name) for parts in among}
        if claim[name] in points:
            return None
        values = {"part": name_of(name), "points": either(points), "claimed": claim[name]}
        if len(points) == 1:
            return tr("{part} is {points}, not {claimed}", **values)
        return tr("{part} can be {points}, not {claimed}", **values)

    if off := [found for name in claim if (found := fault(name, scores))]:
        return clauses(off)
    granted: dict[str, int] = {}
    for name in sorted(claim, key=lambda name: name == "total"):
        if found := fault(name, (parts for parts in scores if bears_out(parts, granted))):
            given = all_of(f"{name_of(part)} {points}" for part, points in granted.items())
            return tr("with {parts}, {fault}", parts=given, fault=found)
        granted[name] = claim[name]
    raise AssertionError("the claim holds")


def recount_notes(
    verdict: PlayerVerdict, scores: Sequence[Points], name_of: PartName
) -> Iterator[str]:
    """For a refuted total, the parts that the table allows, to count the pieces against."""
    if verdict.verdict == "refuted" and verdict.claim is not None:
        parts = (f"{name_of(part)} {either(own[part] for own in scores)}" for part in scores[0])
        yield tr(
            "For {name}, the table allows: {parts}. Recount against these.",
            name=verdict.name,
            parts=clauses(parts),
        )


def _points(parts: Points, name: str) -> int:
    return sum(parts.values()) if name == "total" else parts[name]


def worst(players: Iterable[PlayerVerdict]) -> Verdict:
    return max((player.verdict for player in players), key=get_args(Verdict).index)


def illegal_game(
    game: str, names: Sequence[str], claims: Sequence[Claim | None], error: IllegalError
) -> Verification:
    """An illegal game has no score, so no claim about it holds."""
    players = tuple(
        PlayerVerdict(
            name=name, claim=claim.get("total") if claim else None, total=None, verdict="illegal"
        )
        for name, claim in zip(names, claims, strict=True)
    )
    breach = Breach(player=error.player, move=error.move, reason=error.reason, text=error.text)
    return Verification(game=game, verdict="illegal", players=players, at=breach)
