"""`review`: where the players of a log lost points, and what their cards could have scored."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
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
from hortus.languages import tr, trn
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.search.clock import overran
from hortus.solver.ora.search.endgame import last_move_outlook
from hortus.solver.ora.search.judging import judged
from hortus.solver.ora.search.moves import first_move, told
from hortus.solver.results import PlayerLoss, Review, Turn

_PUZZLE_CARDS = 3
_FIRST_LOOK = 0.35
"""The share of its time that every estimated turn gets. The rest goes to a second look."""
_SECOND_LOOKS = 0.3
"""The share of those turns that get one."""


class _Move(NamedTuple):
    number: int
    """Of its first command in the log, from 1."""
    before: State
    action: Action


def review(position: OraPosition, options: Options, budget: Budget) -> Review:
    if not isinstance(position, GamePosition):
        raise InputError(
            tr("a review needs a log; for pictures, solve a [puzzle] with rearrange = true")
        )
    reviewer = _Reviewer(position, options.seat, budget)
    reviewer.look_at_all()
    reviewer.look_again()
    layouts = reviewer.layouts()
    notes = reviewer.notes
    if overran(budget, times=len(reviewer.turns) + len(layouts)):
        notes.append(tr("Even the quickest look at a turn takes longer than the time given."))
    return reviewer.answer(tuple(reviewer.turns.values()), (*layouts, *notes))


class _Reviewer:
    def __init__(self, position: GamePosition, seat: int | None, budget: Budget) -> None:
        self._position, self._budget, self._moves = position, budget, list(_moves(position))
        self._seats = range(len(position.names)) if seat is None else range(seat, seat + 1)
        end = position.state()
        self._solo_total = end.players[0].score.total if end.mode.is_solo and end.is_over else None
        self.turns: dict[int, Turn] = {}
        """By the index of the move."""
        self.notes: list[str] = []

    def look_at_all(self) -> None:
        wanted = [n for n, x in enumerate(self._moves) if x.before.seat_to_move in self._seats]
        for done, index in enumerate(wanted, 1):
            self._offer(tr("move {number} of {count}", number=done, count=len(wanted)))
            number, before, action = self._moves[index]
            if attempted(before, action.commands) is None:
                breach = tr("The move at command {n} breaks a rule, and is not rated.", n=number)
                self.notes.append(breach)
            elif not self._look(index, 1.0 if last_move_outlook(before) else _FIRST_LOOK):
                self.notes.append(tr("The review was stopped at command {n}.", n=number))
                return

    def look_again(self) -> None:
        """At the turns that may have cost most. A fresh search also undoes the first's luck."""
        if overran(self._budget, times=len(self.turns)):
            return
        estimated = [n for n, turn in self.turns.items() if turn.margin is not None]
        estimated.sort(key=lambda index: -self.turns[index].lost)
        chosen = estimated[: math.ceil(_SECOND_LOOKS * len(estimated))]
        for done, index in enumerate(chosen, 1):
            self._offer(tr("second look {number} of {count}", number=done, count=len(chosen)))
            if not self._look(index, (1 - _FIRST_LOOK) * len(estimated) / len(chosen)):
                return

    def layouts(self) -> list[str]:
        self._offer(tr("layouts"))
        holdings = self._position.holdings()
        return [
            _laid_out_best(self._position, holdings[seat], self._budget.renewed())
            for seat in self._seats
            if not self._budget.interrupted
        ]

    def answer(self, turns: Sequence[Turn], notes: Sequence[str]) -> Review:
        ranked = tuple(sorted(turns, key=lambda turn: -turn.lost))
        names = [self._position.names[seat] for seat in self._seats]
        if not all(turn.exact for turn in turns):
            estimate = tr("A loss that is not marked exact is an estimate, from games played out.")
            notes = (*notes, estimate)
        return Review(
            game=self._position.game,
            players=tuple(_loss(n, [t for t in ranked if t.player == n]) for n in names),
            turns=ranked,
            notes=tuple(notes),
        )

    def _offer(self, doing: str) -> None:
        build = partial(self.answer, tuple(self.turns.values()), tuple(self.notes))
        self._budget.report(Progress(doing=doing, build_answer=build))

    def _look(self, index: int, times: float) -> bool:
        """Judge one move in so many times its share of time. False if that was interrupted."""
        if self._budget.interrupted:
            return False
        position, (number, state, action) = self._position, self._moves[index]
        budget = self._budget.renewed(times=times)
        found = judged(state, action.commands, self._solo_total, budget)
        if budget.interrupted:
            return False
        play, words = (
            position.log[number - 1 :][: len(action.commands)],
            told(state, action.commands),
        )
        lost, name = max(0.0, round(found.lost, 1)), state.seats[state.seat_to_move or 0].name
        if not lost:
            no_better = tr("The search found no better move.")
            found = found._replace(best=play, words=words, why=no_better, is_clear=False)
        before = replace(position.at(number - 1), puzzle=None)
        self.turns[index] = Turn(
            player=name,
            move=number,
            round=state.round,
            play=play,
            words=words,
            best=found.best,
            best_words=found.words,
            why=found.why,
            lost=lost,
            exact=found.exact,
            margin=found.margin,
            clear=found.is_clear,
            puzzle=replace(before, puzzle=_puzzle(self._moves[index:]), puzzle_player=name),
            after_play=before.extended(play),
            after_best=before.extended(found.best),
        )
        return True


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


def _loss(name: str, turns: Sequence[Turn]) -> PlayerLoss:
    lost = round(sum(turn.lost for turn in turns), 1)
    return PlayerLoss(name=name, lost=lost, reviewed=len(turns), summary=_summary(turns))


def _summary(turns: Sequence[Turn]) -> str:
    """The turns come worst first."""
    clear = [turn for turn in turns if turn.clear]
    if not turns:
        return tr("No turn was reviewed.")
    reviewed = trn("{count} turn was reviewed.", "{count} turns were reviewed.", len(turns))
    if not clear:
        return f"{reviewed} {tr('No loss stands out from the noise.')}"
    lost = round(sum(turn.lost for turn in clear))
    losses = trn(
        "{count} loss is clear: {points}, in round {round}.",
        "{count} losses are clear: {points} in all, the worst in round {round}.",
        len(clear),
        points=trn("about {count} point", "about {count} points", lost),
        round=clear[0].round,
    )
    return f"{reviewed} {losses}"


def _laid_out_best(position: OraPosition, holding: Holding, budget: Budget) -> str:
    task = position.task(holding, Puzzle(rearrange=True))
    now, outcome = score_land(holding.land, holding.goods).total, best_layout(task, budget)
    figures = {"name": holding.name, "most": outcome.value, "now": now}
    if outcome.value > now and outcome.proved:
        return tr(
            "Laid out best on the same land, the cards of {name} would score {most} in place of "
            "{now}.",
            **figures,
        )
    if outcome.value > now:
        return tr(
            "Laid out best on the same land, the cards of {name} would score at least {most} in "
            "place of {now}.",
            **figures,
        )
    if outcome.proved:
        return tr("No better layout exists for the cards of {name}, which score {now}.", **figures)
    return tr("No better layout was found for the cards of {name}, which score {now}.", **figures)
