"""`verify`: whether a game is legal, and its claims true."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError
from hortus.games.ora.position import OraPosition
from hortus.solver.claims import claims_in_force, illegal_game, judge, worst
from hortus.solver.ora.score import score
from hortus.solver.results import Verification


def verify(position: OraPosition, given: Sequence[int | None] | None) -> Verification:
    claims = claims_in_force([position.claims.get(name) for name in position.names], given)
    try:
        scored = score(position)
    except IllegalError as error:
        return illegal_game(position.game, position.names, claims, error)
    players = tuple(map(judge, scored.players, claims))
    unfinished = () if scored.finished else ("The game is not over: totals are as it stands.",)
    notes = (*scored.notes, *unfinished)
    return Verification(game=position.game, verdict=worst(players), players=players, notes=notes)
