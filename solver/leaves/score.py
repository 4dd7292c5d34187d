"""`score`: the score of a position, as if the game ended now."""

from collections.abc import Iterable, Sequence

from hortus.games.leaves.histories.histories import histories_of, seat_order_notes
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.table import PARTS, Parts
from hortus.solver.leaves.histories.working import working
from hortus.solver.results import PlayerScore, Score


def score(position: LeavesPosition) -> Score:
    histories = histories_of(position)
    finished = histories.table.finished
    winners = histories.contests.winners() if finished else None
    notes = seat_order_notes(position)
    if finished and winners is None:
        notes += ("Who wins depends on the order in which the pictured gardens were laid.",)

    players = []
    for seat, player in enumerate(position.players):
        scores = [sheet.parts for sheet in histories.contests.sheets[seat]]
        players.append(player_score(player, scores, working(histories, seat)))
    return Score(
        game=position.game,
        players=tuple(players),
        finished=finished,
        winners=None if winners is None else tuple(position.names[seat] for seat in winners),
        notes=notes,
    )


def player_score(player: Player, scores: Sequence[Parts], lines: Iterable[str] = ()) -> PlayerScore:
    """What holds for all the `scores` that a player may have."""
    totals = {sum(parts.values()) for parts in scores}
    return PlayerScore(
        name=player.name,
        total=_only(totals),
        parts={name: _only({parts[name] for parts in scores}) for name in PARTS},
        totals=tuple(sorted(totals)) if player.picture or len(totals) > 1 else None,
        working=tuple(lines),
    )


def _only(values: set[int]) -> int | None:
    return min(values) if len(values) == 1 else None
