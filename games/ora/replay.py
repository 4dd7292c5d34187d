"""Playing a log through, and saying where it breaks a rule."""

from collections.abc import Sequence
from typing import NamedTuple

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.engine import apply
from hortus.games.ora.modes import mode_of
from hortus.games.ora.notation import read_command, read_config, read_start
from hortus.games.ora.rounds import new_game
from hortus.games.ora.rules import Rules
from hortus.games.ora.state import Breach, State
from hortus.games.words import quote, reading
from hortus.languages import tr

SET_UP_LINES = 2
"""CONFIG and START."""


class Lapse(NamedTuple):
    """A command that passed with a warning."""

    number: int
    text: str
    breach: Breach


class Replay(NamedTuple):
    state: State
    lapses: tuple[Lapse, ...]

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(
            tr(
                "Move {number} ({text}) breaks a rule that Kennerspiel lets pass: {reason}.",
                number=number,
                text=text,
                reason=str(breach),
            )
            for number, text, breach in self.lapses
        )


def command_place(number: int, text: str) -> str:
    return tr("command {number} ({text})", number=number, text=quote(text))


def opening(log: Sequence[str], rules: Rules) -> State:
    """The game that a log's first two lines set up."""
    if not log:
        raise InputError(tr("the log is empty; it opens with CONFIG and START"))
    with reading(command_place(1, log[0])):
        config = read_config(log[0])
    if len(log) < SET_UP_LINES:
        raise InputError(tr("nobody is seated until START, which is the second command"))
    with reading(command_place(2, log[1])):
        setup = read_start(log[1], config)
    return new_game(mode_of(config, rules), setup.colours)


def replay(start: State, commands: Sequence[str], first_number: int = 1) -> Replay:
    """The game after the commands, which are numbered from `first_number` in any complaint."""
    state, lapses = start.copy(), []
    for number, text in enumerate(commands, first_number):
        mover = state.to_move
        try:
            apply(state, read_command(text))
        except IllegalError as error:
            raise IllegalError(error.reason, mover.name if mover else None, number, text) from None
        except InputError as error:
            raise error.within(command_place(number, text)) from None
        if state.tolerated:
            lapses.append(Lapse(number, text, state.tolerated))
    return Replay(state, tuple(lapses))


def replay_log(log: Sequence[str], rules: Rules) -> Replay:
    """The game after a whole log. A refusal says so if the other rules allow the log."""
    try:
        return _replay_log(log, rules)
    except IllegalError as error:
        reason = _under_other_rules(log, rules.other, error)
        raise IllegalError(reason, error.player, error.move, error.text) from None


def _replay_log(log: Sequence[str], rules: Rules) -> Replay:
    return replay(opening(log, rules), log[SET_UP_LINES:], SET_UP_LINES + 1)


def legal_under(other: Rules, reason: str) -> str:
    return tr('{reason}; the log is legal under rules = "{rules}"', reason=reason, rules=other.name)


def _under_other_rules(log: Sequence[str], other: Rules, refusal: IllegalError) -> str:
    try:
        _replay_log(log, other)
    except IllegalError as error:
        if (error.move or 0) <= (refusal.move or 0):
            return refusal.reason
        return tr(
            '{reason}; rules = "{rules}" allows this, but refuses move {number}',
            reason=refusal.reason,
            rules=other.name,
            number=error.move,
        )
    except InputError:
        return refusal.reason
    return legal_under(other, refusal.reason)
