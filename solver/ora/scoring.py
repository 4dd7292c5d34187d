"""The score of a game or a table, and the verdict on what is claimed about it."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError
from hortus.games.ora.position import Holding, OraPosition
from hortus.games.ora.scoring import score_land, winners
from hortus.solver.claims import claims_in_force, illegal_game, judge, worst
from hortus.solver.results import PlayerScore, Score, Verification


def score(position: OraPosition) -> Score:
    players = tuple(map(_player_score, position.holdings()))
    totals = {player.name: player.total or 0 for player in players}
    return Score(
        game=position.game,
        players=players,
        finished=position.is_finished,
        winners=winners(totals) if position.is_finished else None,
        notes=position.warnings,
    )


def verify(position: OraPosition, given: Sequence[int] | None) -> Verification:
    claims = claims_in_force([position.claims.get(name) for name in position.names], given)
    try:
        scored = score(position)
    except IllegalError as error:
        return illegal_game(position.game, position.names, claims, error)
    players = tuple(map(judge, scored.players, claims))
    unfinished = () if scored.finished else ("The game is not over: totals are as it stands.",)
    notes = (*scored.notes, *unfinished)
    return Verification(game=position.game, verdict=worst(players), players=players, notes=notes)


def _player_score(holding: Holding) -> PlayerScore:
    points = score_land(holding.land, holding.goods)
    return PlayerScore(
        name=holding.name, total=points.total, parts=points.parts, working=points.working
    )
