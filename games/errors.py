"""What can go wrong with a position."""

import errno

from hortus.languages import Phrase, tr

_SYSTEM_CAUSES: dict[int | None, Phrase] = {
    errno.EACCES: Phrase("permission denied"),
    errno.EPERM: Phrase("operation not permitted"),
    errno.ENOENT: Phrase("no such file or directory"),
    errno.EISDIR: Phrase("is a directory"),
    errno.ENOTDIR: Phrase("not a directory"),
    errno.ENOSPC: Phrase("no space left on device"),
    errno.EROFS: Phrase("read-only file system"),
    errno.ENAMETOOLONG: Phrase("file name too long"),
    errno.EPIPE: Phrase("broken pipe"),
}


class HortusError(Exception):
    """The base of every error that hortus raises on purpose."""


class InputError(HortusError):
    """Input that cannot be read, or that lacks what the question needs."""

    def __init__(self, cause: str, place: str | None = None) -> None:
        super().__init__(_placed(place, cause))
        self.cause = cause
        self.place = place

    def within(self, place: str) -> "InputError":
        """The same error, placed inside something larger."""
        placed = type(self)(self.cause, f"{place}, {self.place}" if self.place else place)
        for note in getattr(self, "__notes__", ()):
            placed.add_note(note)
        return placed


class AmbiguousError(InputError):
    """The rules leave a choice that the input does not make."""


class IllegalError(HortusError):
    """A well-formed move or picture that breaks a rule.

    `move` counts from 1, and is None for a picture. `text` is the move as it was written.
    """

    def __init__(
        self,
        reason: str,
        player: str | None = None,
        move: int | None = None,
        text: str | None = None,
    ) -> None:
        where = [tr("player {name}", name=player)] if player else []
        if move is not None:
            where.append(tr("move {number}", number=move))
        place = " ".join(filter(None, [", ".join(where), text and f"({text})"]))
        super().__init__(_placed(place, reason))
        self.reason = reason
        self.player = player
        self.move = move
        self.text = text


def _placed(place: str | None, cause: str) -> str:
    return tr("{place}: {cause}", place=place, cause=cause) if place else cause


def cause_of(error: OSError) -> str:
    """The system words its errors in English."""
    known = _SYSTEM_CAUSES.get(error.errno)
    return known() if known else (error.strerror or str(error)).lower()
