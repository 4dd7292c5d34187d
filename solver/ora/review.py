"""`review`: where the players of a log lost points, and what their cards could have scored."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.cards import FOREST, MOOR
from hortus.games.ora.engine import attempted
from hortus.games.ora.notation import COMMIT, read_command
from hortus.games.ora.position import GamePosition, Holding, OraPosition
from hortus.games.ora.puzzle import Puzzle
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import State
from hortus.models.ora.counting.outlook import Outlook
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.proof.last_moves import rank_last_moves
from hortus.solver.ora.search.endgame import completed, last_move_outlook, rated
from hortus.solver.ora.search.moves import first_move
from hortus.solver.ora.search.ranking import rate
from hortus.solver.results import PlayerLoss, Review, Turn

_PLAYED_MOVE_SHARE = 0.4
_PUZZLE_CARDS = 3


class _Move(NamedTuple):
    number: int
    """Of its first command in the log, from 1."""
    before: State
    action: Action


class _Judgement(NamedTuple):
    best: tuple[str, ...]
    lost: float
    exact: bool = False
    margin: float | None = None


def review(position: OraPosition, options: Options, budget: Budget) -> Review:
    if not isinstance(position, GamePosition):
        raise InputError(
            "a review needs a log; for pictures, solve a [puzzle] with rearrange = true"
        )
    end = position.state()
    moves, turns, notes = list(_moves(position)), [], []
    for done, move in enumerate(moves):
        budget.report(Progress(doing=f"move {done + 1} of {len(moves)}"))
        if attempted(move.before, move.action.commands) is None:
            notes.append(f"The move at command {move.number} breaks a rule, and is not rated.")
            continue
        turn = _turn(position, move, _puzzle(moves[done:]), end, budget.renewed())
        if budget.interrupted:
            notes.append(f"The review was stopped at command {move.number}.")
            break
        turns.append(turn)
    if not all(turn.exact for turn in turns):
        notes.append("A loss that is not marked exact is an estimate, from games played out.")
    layouts = [_laid_out_best(position, h, budget.renewed()) for h in position.holdings()]
    return Review(
        game=position.game,
        players=tuple(
            PlayerLoss(name=name, lost=round(sum(t.lost for t in turns if t.player == name), 1))
            for name in position.names
        ),
        turns=tuple(sorted(turns, key=lambda turn: -turn.lost)),
        notes=(*layouts, *notes),
    )


def _moves(position: GamePosition) -> Iterator[_Move]:
    """Each run of commands up to a COMMIT or another player's answer. An unfinished one is none."""
    state, done = position.start(), position.set_up_lines
    commands = tuple(map(read_command, position.log))
    while done < len(commands):
        action = first_move(state, commands[done:])
        if action.commands[-1] == COMMIT or action.state.seat_to_move != state.seat_to_move:
            yield _Move(done + 1, state, action)
        state, done = action.state, done + len(action.commands)


def _puzzle(moves: Sequence[_Move]) -> Puzzle:
    """The next few cards that the first move's player went on to place, or else all anew."""
    seat = moves[0].before.seat_to_move or 0
    player = moves[0].before.seats[seat]
    known, cards = {FOREST, MOOR, *player.land.cards.values()}, []
    for move in moves:
        cards = [c for c in move.action.state.seats[seat].land.cards.values() if c not in known]
        if len(cards) >= _PUZZLE_CARDS:
            break
    words = tuple(card.id_for(player.colour) for card in cards)
    return Puzzle(cards=tuple(cards), words=words, clear=True, rearrange=not cards)


def _turn(position: GamePosition, move: _Move, again: Puzzle, end: State, budget: Budget) -> Turn:
    outlook, mover = last_move_outlook(move.before), move.before.to_move
    assert mover, "a move was made"
    judged = _solved(outlook, move, budget) if outlook else _estimated(move, end, budget)
    play = position.log[move.number - 1 :][: len(move.action.commands)]
    best = judged.best if judged.lost > 0 else play
    before = replace(position.at(move.number - 1), puzzle=None)
    return Turn(
        player=mover.name,
        move=move.number,
        play=play,
        best=best,
        lost=max(0.0, round(judged.lost, 1)),
        exact=judged.exact,
        margin=judged.margin,
        puzzle=replace(before, puzzle=again, puzzle_player=mover.name),
        after_play=before.extended(play),
        after_best=before.extended(best),
    )


def _solved(outlook: Outlook, move: _Move, budget: Budget) -> _Judgement:
    own = rated(outlook, completed(outlook, move.action.commands, budget.share(_PLAYED_MOVE_SHARE)))
    ranking = rank_last_moves(outlook, 1, budget)
    best = rated(outlook, ranking.lines[0])
    exact = ranking.is_proved and best.exact and own.exact
    return _Judgement(best.play, best.expected - own.expected, exact)


def _estimated(move: _Move, end: State, budget: Budget) -> _Judgement:
    ratings = rate(move.before, [move.action.commands], Options(top=1), budget)
    best, own = ratings[0], next(rating for rating in ratings if rating.candidate.given)
    expected = own.expected
    if end.mode.is_solo and end.is_over:
        # The game itself is a plan that opens with this move.
        expected = max(expected, end.players[0].score.total)
    margin = None
    if best is not own and best.margin is not None and own.margin is not None:
        margin = round(math.hypot(best.margin, own.margin), 2)
    return _Judgement(best.candidate.move.lines, best.expected - expected, margin=margin)


def _laid_out_best(position: OraPosition, holding: Holding, budget: Budget) -> str:
    task = position.task(holding, Puzzle(rearrange=True))
    now, outcome = score_land(holding.land, holding.goods).total, best_layout(task, budget)
    if outcome.value > now:
        least = "" if outcome.proved else "at least "
        return (
            f"Laid out best on the same land, the cards of {holding.name} would score "
            f"{least}{outcome.value} in place of {now}."
        )
    verdict = "exists" if outcome.proved else "was found"
    return f"No better layout {verdict} for the cards of {holding.name}, which score {now}."
