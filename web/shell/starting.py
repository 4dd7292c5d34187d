"""The taps that come before a table: the games on offer, a set-up, the library, a pasted file."""

from typing import Any

import msgspec

import hortus
from hortus.games.errors import InputError
from hortus.games.position import GAMES, Position
from hortus.languages import tr
from hortus.puzzles import bundled
from hortus.puzzles.syntax import comments_in
from hortus.solver.questions import check_rules
from hortus.web.calls import Call
from hortus.web.game import board, games_with_boards
from hortus.web.shell.prose import prose
from hortus.web.shell.table import Game, Levels
from hortus.web.shell.texts import PERSON, read, with_levels


class SetUp(Call, kw_only=True):
    game: str
    text: str | None = None
    """With no draft yet: the game to change."""
    draft: dict[str, Any] | None = None
    tap: dict[str, Any] | None = None
    levels: Levels | None = None
    """Given if hortus deals. It may list more seats than there are, or fewer."""


class Shelf(Call, kw_only=True):
    game: str


def games(_: Call) -> list[dict[str, object]]:
    return [{"id": g, "title": GAMES[g], "cover": board(g).cover()} for g in games_with_boards()]


def set_up(call: SetUp) -> dict[str, object]:
    own, draft = board(call.game), call.draft
    if draft is None:
        position = read(call.text) if call.text else None
        if position and position.game != call.game:
            raise InputError(tr("this file is of another game"))
        is_dealt = position is None and call.levels is not None
        draft = msgspec.to_builtins(own.draft(position, is_dealt))
    setup = own.set_up(draft, call.tap)
    seats = len(setup.names)
    levels = None if call.levels is None else [*call.levels, *[PERSON] * seats][:seats]
    return {
        "draft": setup.draft,
        "scene": setup.scene,
        "names": setup.names,
        "isOver": bool(setup.position and setup.position.is_over),
        "text": setup.position and with_levels(_text_of(setup.position, call.text), levels),
    }


def _text_of(position: Position, earlier: str | None) -> str:
    """The file is written anew, so the comments that it had gather at its end."""
    comments = (f"{comment}\n" for comment in comments_in(earlier or ""))
    return "".join([hortus.dumps(position), *comments])


def library(call: Shelf) -> list[dict[str, object]]:
    return [
        {
            "name": listing.name,
            "title": listing.title,
            "teaches": prose(call.game, listing.teaches or ""),
            "text": (text := bundled.bundled()[listing.name].read_text(encoding="utf-8")),
            "isPuzzle": board(call.game).task(read(text)) is not None,
        }
        for listing in hortus.library()
        if listing.game == call.game
    ]


def check_file(call: Game) -> dict[str, object]:
    """Refuse what the board could not open, before it is saved."""
    position = read(call.text)
    board(position.game)
    check_rules(position)
    return {"title": position.title, "names": position.names}
