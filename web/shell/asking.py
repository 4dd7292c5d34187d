"""The page's searches: each asks the public API, and adds how to show the answer on the table."""

from functools import partial
from random import randrange
from typing import Any

import hortus
from hortus.games.errors import InputError
from hortus.games.position import Position
from hortus.languages import tr
from hortus.solver.results import Advice, Attempt, Bounds, Review, Solution
from hortus.views.data import plain
from hortus.views.wording import race
from hortus.web.calls import Job, SearchCall
from hortus.web.game import board
from hortus.web.shell.prose import paragraphs, prose
from hortus.web.shell.table import with_move
from hortus.web.shell.texts import is_for_hortus, levels_of, read, written

_MOVES_SHOWN = 4
_HINT_LEVELS = (1, 2, 3)


class Question(SearchCall, kw_only=True):
    text: str


class Ask(Question, kw_only=True):
    player: str | None = None
    move: str | None = None
    goal: str = "score"


class Try(Question, kw_only=True):
    puzzle: str
    entry: dict[str, Any]


class NewPuzzle(SearchCall, kw_only=True):
    game: str
    size: int


def advice(call: Ask) -> Job:
    position = read(call.text)
    game = position.game

    def present(answer: Advice) -> dict[str, object]:
        mark = partial(board(game).mark, position)
        moves = [
            plain(move)
            | {
                "words": prose(game, move.words),
                "why": prose(game, move.why),
                "prepares": paragraphs(game, move.prepares),
                "mark": mark(position.seat_of(answer.player), move.play),
            }
            for move in answer.moves
        ]
        return {"moves": moves, "samples": answer.samples, "notes": paragraphs(game, answer.notes)}

    ask = partial(hortus.best, position, top=_MOVES_SHOWN, goal=call.goal)
    return Job(partial(ask, player=call.player, move=call.move), present)


def reply(call: Question) -> Job:
    """The game after hortus's own move, and the entry that shows that move beforehand."""
    position, levels = read(call.text), levels_of(call.text)
    if not (levels and is_for_hortus(call.text)):
        raise InputError(tr("hortus does not play the seat whose turn it is"))
    seat = position.seat_of(position.player_to_move or "")

    def ask(*, on_progress: object, **search: Any) -> dict[str, object]:
        search["seed"] = randrange(2**31)
        if not (moves := hortus.best(position, level=levels[seat], **search).moves):
            raise hortus.Interrupted
        mark = board(position.game).mark(position, seat, moves[0].play)
        return {"text": with_move(call.text, "\n".join(moves[0].play)), "entry": mark.entry}

    return Job(ask, lambda answer: answer)


def ceiling(call: Question) -> Job:
    position = read(call.text)

    def present(answer: Bounds) -> dict[str, object]:
        players = [
            plain(player) | {"limits": paragraphs(position.game, player.limits)}
            for player in answer.players
        ]
        return {"players": players, "race": race(answer)}

    return Job(partial(hortus.bound, position), present)


def review(call: Ask) -> Job:
    position = read(call.text)
    game, own = position.game, board(position.game)

    def present(answer: Review) -> dict[str, object]:
        turns = [
            plain(turn)
            | {
                "words": prose(game, turn.words),
                "bestWords": prose(game, turn.best_words),
                "why": prose(game, turn.why),
                "text": written(again := own.retry(turn)),
                "playMark": own.mark(again, position.seat_of(turn.player), turn.play),
                "bestMark": own.mark(again, position.seat_of(turn.player), turn.best),
            }
            for turn in answer.turns
            if turn.puzzle
        ]
        notes = paragraphs(game, answer.notes)
        return {"players": plain(answer.players), "turns": turns, "notes": notes}

    return Job(partial(hortus.review, position, player=call.player), present)


def solution(call: Question) -> Job:
    """All the hints at once, which the page gives out one by one."""
    position = read(call.text)
    own = board(position.game)

    def present(answer: Solution) -> dict[str, object]:
        levels = _HINT_LEVELS if answer.steps else ()
        return {
            "status": answer.status,
            "value": answer.value,
            "clues": [own.clue(position, answer, level) for level in levels],
            "steps": paragraphs(position.game, answer.steps),
            "text": answer.after and written(answer.after),
        }

    return Job(partial(hortus.solve, position, top=1), present)


def attempt(call: Try) -> Job:
    puzzle, position = read(call.puzzle), read(call.text)
    if position.game != puzzle.game:
        raise InputError(tr("this file is of another game"))
    text = board(puzzle.game).attempt(puzzle, position, call.entry)
    if not text:
        raise InputError(tr("Make a first move, and then check it."))

    def present(answer: Attempt) -> object:
        return plain(answer) | {"notes": paragraphs(puzzle.game, answer.notes)}

    return Job(partial(hortus.attempt, puzzle, text), present)


def new_puzzle(call: NewPuzzle) -> Job:
    board(call.game)

    def ask(*, on_progress: object, **search: Any) -> Position:
        return hortus.generate(call.game, call.size, **search)[0]

    return Job(ask, lambda puzzle: {"text": written(puzzle)})
