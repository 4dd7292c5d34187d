"""A player's last decisions, played out by the plain rules while everybody else passes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hortus.games.ora.actions import Action, legal_steps
from hortus.games.ora.engine import after, attempted
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR, Command, Verb
from hortus.games.ora.paying import loose_coins
from hortus.games.ora.payments import change_for, coins_from
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.outlook import is_link
from hortus.models.ora.future.draft import Draft, theme_of
from hortus.solver.ora.proof.neutral import neutral_building


class Line(NamedTuple):
    decisions: tuple[Commands, ...]
    """Each ends in COMMIT. It includes the answer to its work contract."""
    total: int
    bound: int | None = None
    """While the others pass, no line with the same first decision scores more."""


class Ranking(NamedTuple):
    lines: list[Line]
    """Best first, no two with one theme."""
    bound: int | None
    """While the others pass, no line at all scores more."""

    @property
    def is_proved(self) -> bool:
        return bool(self.lines) and self.lines[0].total == self.bound


def passing(state: State) -> Commands:
    """The least that ends the decision under way."""
    if FollowUp.ANSWER in state.progress.offers:
        return WITH_LAYBROTHER, COMMIT
    if state.progress.with_prior:
        return *next(legal_steps(state, buying=False)).commands, COMMIT
    return *neutral_building(state), COMMIT


def next_turn(state: State, seat: int) -> State:
    """The game at that player's next decision, or at its end, if the others pass until then."""
    while not state.is_over and state.acting_seat != seat:
        state = after(state, passing(state))
    return state


def line_of(state: State, seat: int, decisions: Sequence[Commands]) -> Line | None:
    for commands in decisions:
        if (reached := attempted(next_turn(state, seat), commands)) is None:
            return None
        state = reached
    return Line(tuple(decisions), state.seats[seat].score.total)


def arranged(state: State, seat: int, drafts: Sequence[Draft]) -> Line | None:
    """The drafts in an order that the rules allow, or None if there is none."""
    decisions, reached = [], state
    for draft in drafts:
        orders = _orders(next_turn(reached, seat), draft)
        if (action := max(orders, key=_uses_without_extras, default=None)) is None:
            return None
        decisions.append(action.commands)
        reached = action.state
    return _without_idle_commands(
        state, seat, Line(tuple(decisions), reached.seats[seat].score.total)
    )


def _uses_without_extras(action: Action) -> tuple[int, int]:
    return sum(command.verb is Verb.USE for command in action.commands), -len(action.commands)


def _orders(state: State, draft: Draft) -> Iterator[Action]:
    opening = (*neutral_building(state, draft.neutral_card), *draft.first)
    if not (begun := _extended(Action((), state), opening)):
        return
    for entry in _entries(begun.state, draft):
        if entered := _extended(begun, entry):
            if FollowUp.ANSWER in entered.state.progress.offers:
                entered = _extended(entered, [WITH_LAYBROTHER]) or entered
            for action in _permuted(entered, draft.action):
                if ended := _extended(action, (*draft.last, COMMIT)):
                    yield ended


def _entries(state: State, draft: Draft) -> Iterator[Commands]:
    """The ways to begin the action."""
    yield ()
    yield (WITH_PRIOR,)
    if (paid := draft.contract) is None:
        return
    for use in (command for command in draft.action if command.verb is Verb.USE):
        for variant in _on_each_land(state, use):
            contract = Command(Verb.WORK_CONTRACT, use.card, variant.colour, goods=(paid,))
            yield (contract,)
            yield (contract._replace(with_prior=True),)


def _permuted(begun: Action, waiting: Commands) -> Iterator[Action]:
    for command in dict.fromkeys(waiting):
        at = waiting.index(command)
        for variant in _on_each_land(begun.state, command):
            if action := _extended(begun, [variant]):
                yield from _permuted(action, waiting[:at] + waiting[at + 1 :])
    # A model may send links round in a ring, which does nothing and need not be played.
    functions = begun.state.rules.functions
    if all(command.verb is Verb.USE and is_link(functions[command.card]) for command in waiting):
        yield begun


def _on_each_land(state: State, command: Command) -> list[Command]:
    if command.verb is Verb.USE and state.rules.cards[command.card].is_basic:
        players = sorted(state.seats, key=lambda player: player is not state.actor)
        return [command._replace(colour=player.colour) for player in players]
    return [command]


def _extended(action: Action, commands: Iterable[Command]) -> Action | None:
    for command in commands:
        written = _with_real_coins(action.state, command)
        if (state := attempted(action.state, written)) is None:
            return None
        action = Action(action.commands + written, state)
    return action


def _with_real_coins(state: State, command: Command) -> Commands:
    """A model counts money. A log names its tiles, and changes coins for a 5-coin tile first."""
    if command.verb not in (Verb.USE, Verb.SETTLE) or not command.goods:
        return (command,)
    given, *wanted = command.goods
    held, coins = state.actor.goods, given[Good.COIN]
    given += coins_from(held - given, coins) - loose_coins(coins)
    change = change_for(held, given)
    before = (Command(Verb.CONVERT, goods=(change,)),) if change else ()
    return *before, command._replace(goods=(given, *wanted))


def _without_idle_commands(state: State, seat: int, line: Line) -> Line:
    """Leave out each purchase and use that adds nothing, if the first move keeps its theme."""
    theme = theme_of(state, line.decisions[0])
    for number in range(len(line.decisions)):
        for at in reversed(range(len(line.decisions[number]) - 1)):
            decisions = list(line.decisions)
            decisions[number] = decisions[number][:at] + decisions[number][at + 1 :]
            if theme_of(state, decisions[0]) != theme:
                continue
            if (shorter := line_of(state, seat, decisions)) and shorter.total >= line.total:
                line = shorter
    return line
