"""The taps at a table: looking at a game, changing it, and checking its score."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta

import hortus
from hortus.games.position import PUZZLE, Position
from hortus.languages import known_text, spoken
from hortus.puzzles.editing import edited
from hortus.puzzles.game import Receipt, Table, file_format
from hortus.solver.levels import STRONGEST
from hortus.web.calls import Call
from hortus.web.game import board
from hortus.web.shell.prose import paragraphs, prose
from hortus.web.shell.texts import is_for_hortus, levels_of, read, with_levels, written

Levels = list[Annotated[int, Meta(ge=0, le=STRONGEST)]]


class Game(Call, kw_only=True):
    text: str


class Look(Game, kw_only=True):
    at: int | None = None
    entry: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)
    before: str | None = None
    panel: Literal["moves", "score"] | None = None


class Move(Game, kw_only=True):
    move: str
    draw: str | None = None


class Claims(Game, kw_only=True):
    claims: dict[str, int] | None = None


class Seats(Game, kw_only=True):
    levels: Levels | None


def look(call: Look) -> dict[str, object]:
    """The game after `at` moves, with what the open panel needs."""
    game, levels = read(call.text), levels_of(call.text)
    shown, own = read(call.text, call.at), board(game.game)
    before = read(call.before) if call.before else None
    return {
        "game": game.game,
        "title": game.title and known_text(PUZZLE, game.title),
        "teaches": game.teaches and prose(game.game, known_text(PUZZLE, game.teaches)),
        "names": game.names,
        "levels": levels,
        "text": call.text if call.at is None else with_levels(written(shown), levels),
        "toMove": shown.player_to_move,
        "isForHortus": call.at is None and is_for_hortus(call.text),
        "task": own.task(shown),
        "scene": own.scene(shown, before, call.entry),
        "timeline": own.timeline(game) if call.panel == "moves" else None,
        "sheet": _sheet(shown, spoken()) if call.panel == "score" or shown.is_over else None,
    }


def move(call: Move) -> dict[str, str]:
    return {"text": with_move(call.text, call.move, call.draw)}


def undo(call: Game) -> dict[str, str]:
    """Back to the last decision of a person, or hortus would at once play again."""
    text, has_person = _without_move(call.text), not all(levels_of(call.text) or [0])
    while has_person and is_for_hortus(text):
        text = _without_move(text)
    return {"text": text}


def seat(call: Seats) -> dict[str, str]:
    return {"text": with_levels(call.text, call.levels)}


def check_claims(call: Claims) -> list[dict[str, object]]:
    position = read(call.text)
    return [
        {
            "claim": player.claim,
            "verdict": player.verdict,
            "reason": prose(position.game, player.reason or ""),
        }
        for player in hortus.verify(position, call.claims).players
    ]


def with_move(text: str, move: str, draw: str | None = None) -> str:
    position = read(text)
    if rest := board(position.game).tried(position, move):
        return with_levels(written(rest), levels_of(text))
    if draw is None and levels_of(text) is not None:
        draw = board(position.game).draw(position, Random())
    return _edited(
        text, lambda table, at: file_format(at.game).editor().add_move(table, at, move, draw)
    )


def _without_move(text: str) -> str:
    return _edited(text, lambda table, at: file_format(at.game).editor().undo_move(table, at))


def _edited(text: str, edit: Callable[[Table, Position], Receipt]) -> str:
    return edited(text.encode(errors="replace"), edit)[0].decode()


@lru_cache(maxsize=8)
def _sheet(position: Position, _language: str) -> dict[str, object]:
    score = hortus.score(position)
    totals: list[Sequence[int | None]] = [own.totals or [own.total] for own in score.players]
    return {
        "lines": board(position.game).sheet(position),
        "totals": totals,
        "winners": score.winners,
        "notes": paragraphs(position.game, score.notes),
    }
