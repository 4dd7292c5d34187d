"""`score`: the score of a position, as if the game ended now."""

from collections.abc import Iterable, Iterator, Sequence

from hortus.games.leaves.histories.histories import histories_of
from hortus.games.leaves.notes import file_notes
from hortus.games.leaves.phrases import part_name
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.table import PARTS, Parts
from hortus.languages import all_of, tr
from hortus.solver.leaves.histories.working import working
from hortus.solver.results import PlayerScore, Score


def score(position: LeavesPosition) -> Score:
    histories = histories_of(position)
    finished = histories.table.finished
    winners = histories.contests.winners() if finished else None
    notes = file_notes(position)
    if finished and winners is None:
        notes += (tr("Who wins depends on the order in which the pictured gardens were laid."),)
    scores = [[sheet.parts for sheet in own] for own in histories.contests.sheets]
    if finished:
        notes += tuple(tie_break_notes(position.names, scores))

    players = []
    for seat, player in enumerate(position.players):
        players.append(player_score(player, scores[seat], working(histories, seat)))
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


def tie_break_notes(names: Sequence[str], scores: Sequence[Sequence[Parts]]) -> Iterator[str]:
    """How a sure tie for the highest total is broken, from the scores that each seat may have."""
    totals = [{sum(parts.values()) for parts in own} for own in scores]
    top = max(map(max, totals))
    level = [seat for seat, own in enumerate(totals) if top in own]
    if len(level) < 2 or any(totals[seat] != {top} for seat in level):
        return
    tie = {"names": all_of(names[seat] for seat in level), "total": top}
    for part in ("hummingbirds", "bees"):
        counts = {seat: {parts[part] for parts in scores[seat]} for seat in level}
        floor = max(map(min, counts.values()))
        level = [seat for seat in level if max(counts[seat]) >= floor]
        if len(level) == 1:
            yield tr(
                "{names} tie at {total}. {winner} wins the tie-break, with the most {part}.",
                winner=names[level[0]],
                part=part_name(part),
                **tie,
            )
            return
        if any(len(counts[seat]) > 1 for seat in level):
            yield tr("{names} tie at {total}. The tie-break goes by the bees: count them.", **tie)
            return
    yield tr(
        "{names} tie at {total}. Neither hummingbirds nor bees part {winners}, who share the win.",
        winners=all_of(names[seat] for seat in level),
        **tie,
    )


def _only(values: set[int]) -> int | None:
    return min(values) if len(values) == 1 else None
