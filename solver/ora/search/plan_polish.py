"""Improving a finished solo plan with CP-SAT: windows of its layout, and its last moves."""

from random import Random

from hortus.games.ora.engine import after
from hortus.games.ora.notation import read_command
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.models.ora.counting.timeline import Timeline
from hortus.models.ora.timed_layout import TimedLayoutModel
from hortus.solver.cpsat import maximize
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.search.endgame import last_move_outlook, last_moves
from hortus.solver.ora.search.moves import decision_starts

_FREE_SETTLEMENTS = 2
_WINDOW_SECONDS = 1.0
_LAST_DECISIONS = 2
_PRESOLVED = {"cp_model_presolve": True}
"""Only a layout is taken from this model, and it is replayed, so no proof rests on presolve."""


def relaid_window(state: State, commands: Commands, chance: Random, budget: Budget) -> Commands:
    """The best layout found in which all buildings may move, and two of the settlements."""
    timeline = Timeline(state, commands)
    if not any(card.is_settlement for _, card, _ in timeline.cards):
        return commands
    settlements = [card for index, card, _ in timeline.cards if card.is_settlement and index >= 0]
    pinned = chance.sample(settlements, max(0, len(settlements) - _FREE_SETTLEMENTS))
    model = TimedLayoutModel(timeline, pinned)
    outcome = maximize(
        model.model, budget.share(at_most=_WINDOW_SECONDS), workers=1, parameters=_PRESOLVED
    )
    if outcome.value is None:
        return commands
    rows = [tile.row for _, tile in timeline.tiles]
    return timeline.rewritten(rows, model.homes(outcome.solver))


def with_exact_ending(state: State, commands: Commands, budget: Budget) -> Commands:
    """The plan with its last action and its last settlement worked out anew."""
    for cut in decision_starts(commands)[-_LAST_DECISIONS:]:
        if last_move_outlook(reached := after(state, commands[:cut])):
            commands = commands[:cut]
            while advice := last_moves(reached, Options(top=1), budget.share(0.7)):
                move = tuple(map(read_command, advice.moves[0].play))
                commands, reached = commands + move, after(reached, move)
            break
    return commands
