"""Totals that legal continuations really reach, to set beside the ceilings."""

from collections.abc import Iterable, Iterator

from hortus.games.ora.actions import legal_steps
from hortus.games.ora.engine import after
from hortus.games.ora.notation import Command, Verb
from hortus.games.ora.state import State
from hortus.models.ora.counting.outlook import outlook_to_the_end
from hortus.solver.limits import Budget
from hortus.solver.ora.proof.last_moves import rank_last_moves
from hortus.solver.ora.proof.lines import Line, Ranking, next_turn


def with_last_move(state: State, seat: int, budget: Budget) -> Ranking:
    """The player's best last move, after the others have passed or hired one of their buildings."""
    state = max(
        (next_turn(start, seat) for start in _starts(state, seat)),
        key=lambda reached: reached.seats[seat].goods.money,
    )
    if state.is_over:
        return Ranking([Line((), state.seats[seat].score.total)], None)
    return rank_last_moves(outlook_to_the_end(state, seat), 1, budget)


def total_along(state: State, commands: Iterable[Command], seat: int, horizon: int) -> int:
    """The player's total after the commands, or when they come to the action after `horizon`."""
    actions = 0
    for command in commands:
        is_due = state.acting_seat == seat and state.phase == "action" and not state.progress.acted
        if is_due and actions == horizon:
            break
        state = after(state, [command])
        actions += is_due and (command.verb is Verb.COMMIT or state.progress.acted)
    return state.seats[seat].score.total


def _starts(state: State, seat: int) -> Iterator[State]:
    """The game as it is, and after a work contract by which the one to act pays the player."""
    yield state
    if state.acting_seat == seat or state.phase != "action":
        return
    held = state.seats[seat].goods.money
    for step in legal_steps(state, buying=False):
        if (
            step.commands[-1].verb is Verb.WORK_CONTRACT
            and step.state.seats[seat].goods.money > held
        ):
            yield step.state
            return
