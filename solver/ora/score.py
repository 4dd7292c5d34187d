"""`score`: the score of a game or a table, as it stands."""

from hortus.games.ora.position import Holding, OraPosition
from hortus.games.ora.scoring import score_land, winners
from hortus.solver.results import PlayerScore, Score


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


def _player_score(holding: Holding) -> PlayerScore:
    points = score_land(holding.land, holding.goods)
    return PlayerScore(
        name=holding.name, total=points.total, parts=points.parts, working=points.working
    )
