"""Judging claimed scores against known ones."""

from collections.abc import Iterable, Sequence
from typing import get_args

from hortus.games.errors import IllegalError, InputError
from hortus.games.position import Claim
from hortus.solver.results import Breach, PlayerScore, PlayerVerdict, Verdict, Verification


def claims_in_force(
    in_file: Sequence[Claim | None], given: Sequence[int | None] | None
) -> list[Claim | None]:
    """One claim for each seat: the totals that the user gave, or else the file's."""
    if not given:
        return list(in_file)
    if len(given) != len(in_file):
        cause = f"give one total for each player: {len(in_file)} needed, {len(given)} given"
        raise InputError(cause, "claim")
    return [None if total is None else {"total": total} for total in given]


def judge(score: PlayerScore, claim: Claim | None) -> PlayerVerdict:
    """Compare a claim with a score whose every part is known."""
    actual = {"total": score.total, **score.parts}
    faults = [
        f"{part} is {actual[part]}, not {points}"
        for part, points in (claim or {}).items()
        if actual[part] != points
    ]
    return PlayerVerdict(
        name=score.name,
        claim=claim.get("total") if claim else None,
        total=score.total,
        verdict="refuted" if faults else "confirmed",
        reason="; ".join(faults) or (None if claim else "nothing was claimed"),
    )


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
