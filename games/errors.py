"""What can go wrong with a position."""


class HortusError(Exception):
    """The base of every error that hortus raises on purpose."""


class InputError(HortusError):
    """Input that cannot be read, or that lacks what the question needs."""

    def __init__(self, cause: str, place: str | None = None) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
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
        where = [f"player {player}"] if player else []
        if move is not None:
            where.append(f"move {move}")
        place = " ".join(filter(None, [", ".join(where), text and f"({text})"]))
        super().__init__(f"{place}: {reason}" if place else reason)
        self.reason = reason
        self.player = player
        self.move = move
        self.text = text
