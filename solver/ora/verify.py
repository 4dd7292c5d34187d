"""`verify`: whether a game is legal, and its claims true."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError
from hortus.games.ora.position import OraPosition
from hortus.languages import tr, trc
from hortus.solver.claims import claims_in_force, illegal_game, judge, recount_notes, worst
from hortus.solver.ora.score import score
from hortus.solver.results import Verification


def verify(position: OraPosition, given: Sequence[int | None] | None) -> Verification:
    claims = claims_in_force([position.claims.get(name) for name in position.names], given)
    try:
        scored = score(position)
    except IllegalError as error:
        return illegal_game(position.game, position.names, claims, error)
    players = []
    notes: list[str] = []
    for own, claim in zip(scored.players, claims, strict=True):
        scores = [{part: points or 0 for part, points in own.parts.items()}]
        players.append(judge(own, claim or {}, scores, _part_name))
        notes += recount_notes(players[-1], scores, _part_name)
    notes += scored.notes
    if not scored.finished:
        notes.append(tr("The game is not over: totals are as it stands."))
    return Verification(
        game=position.game, verdict=worst(players), players=tuple(players), notes=tuple(notes)
    )


def _part_name(part: str) -> str:
    return {
        "total": trc("part", "total"),
        "goods": trc("part", "goods"),
        "economic": trc("part", "economic"),
        "settlements": trc("part", "settlements"),
    }[part]
