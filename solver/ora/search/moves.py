"""Where a move ends in a run of commands, and reading a move of the user's own."""

from collections.abc import Sequence

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT, Command, read_command, split_commands
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.games.words import quote, reading


def first_move(state: State, commands: Sequence[Command]) -> Action:
    """The commands up to the first COMMIT, or until another player must move."""
    seat, count = state.seat_to_move, 0
    for command in commands:
        state, count = after(state, [command]), count + 1
        if command == COMMIT or state.seat_to_move != seat:
            break
    return Action(tuple(commands[:count]), state)


def read_move(state: State, text: str) -> Commands:
    """A move or its first commands, checked by the rules."""
    with reading("move"):
        commands = tuple(map(read_command, split_commands(text)))
        if COMMIT in commands[:-1]:
            raise InputError("a move ends at its first COMMIT")
    for command in commands:
        mover = state.to_move
        try:
            state = after(state, [command])
            if state.warning:
                raise IllegalError(state.warning)
        except IllegalError as error:
            reason = f"{quote(str(command))} cannot be played: {error.reason}"
            raise IllegalError(reason, mover.name if mover else None) from None
    return commands


def decision_starts(commands: Sequence[Command]) -> list[int]:
    """The index of the first command, and of each that follows a COMMIT."""
    return [0, *(n for n, command in enumerate(commands[:-1], 1) if command == COMMIT)]
