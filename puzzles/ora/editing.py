"""Adding commands to an Ora et Labora file, and taking the last move back."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from hortus.games.errors import InputError
from hortus.games.ora.notation import COMMIT, commands_in, read_command
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.receipt import notes_on, receipt_for, receipt_for_undo
from hortus.languages import tr
from hortus.puzzles.game import Receipt, Table
from hortus.puzzles.keys import spelled
from hortus.puzzles.ora.reading import is_pasted_list
from hortus.puzzles.writing import append, put

_CONTINUED = " "
"""Stands before a command that was added together with the one above, in the same action."""


def add_move(table: Table, position: OraPosition, move: str, draw: str | None) -> Receipt:
    """`move` is commands or sentences. The file gets plain commands."""
    if draw:
        raise InputError(tr("nothing is drawn in Ora et Labora"), "--draw")
    game = _game(position)
    played = game.after(move)
    commands = played.log[len(game.log) :]
    key, added = spelled(table, "log"), _indented(commands)
    if isinstance(table.get(key), list):
        for line in added:
            append(table, key, line)
    else:
        put(table, key, "".join(f"{line}\n" for line in (*_lines(table, game), *added)))
    notes = (*notes_on(game.state(), commands), *played.warnings[len(game.warnings) :])
    return Receipt(receipt_for(game.state(), commands), notes)


def undo_move(table: Table, position: OraPosition) -> Receipt:
    game, key = _game(position), spelled(table, "log")
    if len(game.log) <= game.set_up_lines:
        raise InputError(tr("there is no command to take back"))
    entries = table[key] if isinstance(table[key], list) else _lines(table, game)
    left = _length_of_last_move([*map(str, entries)], game.log[game.set_up_lines :])
    kept = len(game.log) - left
    for at in reversed(range(len(entries))):
        if left and (commands := commands_in(entry := str(entries[at]))):
            if rest := _rewritten(entry, commands[:-left]):
                entries[at] = rest
            else:
                del entries[at]
            left = max(0, left - len(commands))
    if not entries:
        del table[key]
    elif not isinstance(table[key], list):
        put(table, key, "".join(f"{line}\n" for line in entries))
    return Receipt(receipt_for_undo(game.at(kept).state(), game.log[kept:]))


def _indented(commands: Sequence[str]) -> Iterator[str]:
    for at, command in enumerate(commands):
        continues = at > 0 and read_command(commands[at - 1]) != COMMIT
        yield _CONTINUED * continues + command


def _length_of_last_move(entries: Sequence[str], moves: Sequence[str]) -> int:
    """How many commands to take back: the last action of a line that has several, or else what
    `_indented` would have written as one move. Other indents mean nothing."""
    lines = [entry for entry in entries if commands_in(entry)]
    if len(on_one_line := commands_in(lines[-1])[-len(moves) :]) > 1:
        earlier = map(read_command, reversed(on_one_line[:-1]))
        return 1 + len([*takewhile(lambda command: command != COMMIT, earlier)])
    for length in range(1, min(len(lines), len(moves)) + 1):
        if not lines[-length].startswith(_CONTINUED):
            bare = [line.partition("#")[0].rstrip() for line in lines[-length:]]
            return length if bare == [*_indented(moves[-length:])] else 1
    return 1


def _rewritten(entry: str, commands: Sequence[str]) -> str:
    """An entry of the log with only these commands, and all its comments."""
    return " ".join(["; ".join(commands), *re.findall("#.*", entry)]).strip()


def _game(position: OraPosition) -> GamePosition:
    if not isinstance(position, GamePosition):
        raise InputError(tr("pictures with no round are a finished game, which has no moves"))
    return position


def _lines(table: Table, game: GamePosition) -> list[str]:
    """The lines of a log that is kept as text, with its comments and blank lines."""
    text = str(table.get(spelled(table, "log")) or "")
    return list(game.log) if is_pasted_list(text) else text.rstrip(" \t").splitlines()
