"""`review`: each move of a game against the best one, by what could be known at the time."""

from dataclasses import replace

from hortus.games.errors import InputError
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import LeavesPosition, Puzzle
from hortus.games.leaves.replay import continued
from hortus.games.leaves.tiles import face
from hortus.solver.game import Options
from hortus.solver.leaves.histories.standing import standing_of
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import PlayerLoss, Review, Turn

_PUZZLE_TILES = 3
_NO_MARKET = (
    "With no `bag` to tell what the market held, a move is judged only by where its tile was"
    " laid, not by the choice of tile."
)


def review(position: LeavesPosition, options: Options, budget: Budget) -> Review:
    notes = list(standing_of(position, strict=False).notes)
    history = list(position.history())
    if not history:
        raise InputError("there are no moves to review; a picture has no history")
    turns = []
    for played, (seat, index, move) in enumerate(history):
        if budget.interrupted:
            break
        budget.report(Progress(doing=f"reviewing move {played + 1} of {len(history)}"))
        laid = position.players[seat].moves[index : index + _PUZZLE_TILES]
        again = Puzzle(tiles=tuple(face(m.tile) or m.tile for m in laid), order="fixed")
        before = replace(position.at(played), turn=seat, puzzle=again)
        turn, had_market = _judge(before, index + 1, move, budget.renewed())
        turns.append(turn)
        notes += [] if had_market else [_NO_MARKET]
    players = tuple(
        PlayerLoss(name=name, lost=round(sum(t.lost for t in turns if t.player == name), 2))
        for name in position.names
    )
    turns.sort(key=lambda turn: -turn.lost)
    return Review(
        game=position.game, players=players, turns=tuple(turns), notes=tuple(dict.fromkeys(notes))
    )


def _judge(before: LeavesPosition, number: int, move: Move, budget: Budget) -> tuple[Turn, bool]:
    seat = before.to_move
    standing = standing_of(before, seats=[seat])
    supply = standing.supply
    market = supply.market or (face(move.tile) or move.tile,)
    unseen = tuple(tile for tile in supply.in_no_garden if tile not in market)
    decision = Decision(standing.table, seat, market, unseen)

    move = decision.garden.in_full(move)
    ranked = rank(decision, 1, [move], budget)
    played = next(candidate for candidate in ranked if candidate.move == move)
    lost = round(ranked[0].expected - played.expected, 2)
    best = ranked[0].move if lost else move
    turn = Turn(
        player=before.names[seat],
        move=number,
        play=(str(move),),
        best=(str(best),),
        lost=lost,
        exact=played.margin is None,
        margin=None if played.margin is None else round(played.margin, 3),
        puzzle=replace(before, market=market, bag=None),
        after_play=continued(before, seat, [move]),
        after_best=continued(before, seat, [best]),
    )
    return turn, supply.market is not None
