"""Where a move ends in a run of commands, and how it reads in words."""

from collections.abc import Sequence
from itertools import pairwise

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.narration import describe
from hortus.games.ora.notation import COMMIT, WITH_PRIOR, Command, Verb
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.languages import tr


def first_move(state: State, commands: Sequence[Command]) -> Action:
    """The commands up to the first COMMIT, or until another player must move."""
    seat, count = state.seat_to_move, 0
    for command in commands:
        state, count = after(state, [command]), count + 1
        if command == COMMIT or state.seat_to_move != seat:
            break
    return Action(tuple(commands[:count]), state)


def decision_starts(commands: Sequence[Command]) -> list[int]:
    """The index of the first command, and of each that follows a COMMIT."""
    return [0, *(n for n, command in enumerate(commands[:-1], 1) if command == COMMIT)]


def decisions_of(commands: Commands) -> list[Commands]:
    """The commands, cut after each COMMIT."""
    cuts = [*decision_starts(commands), len(commands)]
    return [commands[start:end] for start, end in pairwise(cuts) if start < end]


def neutral_builds(state: State, commands: Commands) -> Commands:
    """The commands with which a solo phase opens, up to its last build on the neutral land."""
    owed = {card.id for card in state.display} if state.in_neutral_phase else set()
    built = [n for n, x in enumerate(commands, 1) if x.verb is Verb.BUILD and x.card in owed]
    return commands[: max(built, default=0)]


def told(state: State, commands: Commands, *, neutral: bool = True, answered: bool = False) -> str:
    """The first decision in words. With `answered`, the answer to its work contract is a fact."""
    commands = decisions_of(commands)[0]
    if builds := neutral_builds(state, commands):
        own = describe(after(state, builds), commands[len(builds) :])
        return f"{describe(state, builds)} {own}" if neutral else own
    if answered and FollowUp.ANSWER in state.progress.offers:
        return _after_answer(state, commands)
    if all(command.verb is not Verb.WORK_CONTRACT for command in commands):
        return describe(state, commands)
    move = first_move(state, commands)
    words, rest = describe(state, move.commands), commands[len(move.commands) :]
    if FollowUp.ANSWER not in move.state.progress.offers or len(rest) < 2:
        return words
    if answered:
        return f"{words} {_after_answer(move.state, rest)}"
    then = continued(after(move.state, rest[:1]), rest[1:])
    return f"{words} {tr('After the answer: {action}', action=then)}"


def continued(state: State, commands: Commands) -> str:
    """The commands in words that follow a colon."""
    words = describe(state, commands)
    return words[0].lower() + words[1:]


def _after_answer(state: State, commands: Commands) -> str:
    name, then = (
        state.seats[state.seat_to_move or 0].name,
        continued(after(state, commands[:1]), commands[1:]),
    )
    if commands[0] == WITH_PRIOR:
        return tr("{name} sends the prior. Then: {action}", name=name, action=then)
    return tr("{name} sends a lay brother. Then: {action}", name=name, action=then)
