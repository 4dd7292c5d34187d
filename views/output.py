"""Where answers go: to the terminal or out as JSON lines, with errors on standard error.

The terminal's views are imported late, since JSON has no use for their libraries.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hortus.games.catalogue import CardText
from hortus.games.errors import HortusError, IllegalError
from hortus.games.position import Position
from hortus.languages import tr
from hortus.solver.results import Answer
from hortus.views import data
from hortus.views.text import print_aside

ANSWERED, REFUTED, UNREADABLE, FAULT, INTERRUPTED = 0, 1, 2, 3, 130


@dataclass
class Output:
    as_json: bool
    names_files: bool = False
    """There are several files, so each answer says which it is for."""
    _is_first: bool = True

    def answer(self, file: str, answer: Answer, position: Position) -> None:
        if self.as_json:
            self.keys(file, answer.game, answer)
            return
        from hortus.views import terminal

        terminal.print_answer(answer, position, self._heading(file))

    def position(self, file: str, table: Mapping[str, Any], now: Position) -> None:
        """Draw a position, or give its `table` of keys."""
        if self.as_json:
            self.keys(file, now.game, data.Shown(now.game, table))
            return
        from hortus.views import terminal

        terminal.print_position(now, self._heading(file))

    def receipt(
        self,
        file: str,
        table: Mapping[str, Any],
        before: Position,
        after: Position,
        words: str,
        notes: Sequence[str],
    ) -> None:
        """Say what a move did, or an undo, and draw what it changed."""
        if self.as_json:
            receipt = data.Receipt(after.game, table, words, after.player_to_move, tuple(notes))
            self.keys(file, after.game, receipt)
            return
        from hortus.views import terminal

        terminal.print_receipt(before, after, words, notes)

    def cards(self, cards: Sequence[CardText]) -> None:
        if not self.as_json:
            from hortus.views import terminal

            terminal.print_cards(cards)
            return
        for card in cards:
            self.keys(card.id, card.game, card)

    def keys(self, file: str, game: str | None, content: object) -> None:
        print(data.line(file, game, content), flush=True)

    def failure(
        self, file: str, game: str | None, error: Exception, found: Mapping[str, Any] | None = None
    ) -> int:
        """Report an error, and return its exit status. The keys `found` join its JSON line."""
        status, message = diagnosis(error)
        place = tr("standard input") if file == "-" else file
        details = getattr(error, "__notes__", [])
        complain(tr("{place}: {cause}", place=place, cause=message), details)
        if self.as_json:
            keys = {**(found or {}), "error": message}
            self.keys(file, game, keys | {"details": details} if details else keys)
        return status

    def unsaved(self, file: str, answer: Answer, position: Position, error: Exception) -> int:
        """Report a file that was not written, without losing the answer of a long search."""
        if not self.as_json:
            self.answer(file, answer, position)
        return self.failure(file, answer.game, error, data.plain(answer))

    def _heading(self, file: str) -> str | None:
        if not self._is_first:
            print()
        self._is_first = False
        return file if self.names_files else None


def diagnosis(error: Exception) -> tuple[int, str]:
    """An error's exit status and message."""
    if isinstance(error, HortusError):
        return REFUTED if isinstance(error, IllegalError) else UNREADABLE, str(error)
    if os.environ.get("HORTUS_DEBUG"):
        raise error
    if isinstance(error, OSError):
        return UNREADABLE, str(error)
    return FAULT, tr(
        "a fault in hortus itself: {error}; HORTUS_DEBUG=1 shows where", error=repr(error)
    )


def complain(message: str, details: Sequence[str] = ()) -> None:
    """The message is one line. Details, such as a drawing, keep their own lines."""
    print_aside(f"hortus: {message}", *(line for one in details for line in one.split("\n")))
