"""`play`: a game played to its end."""

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.best import NOT_PORTABLE
from hortus.solver.ora.score import score
from hortus.solver.ora.search.playout import choose, play_out
from hortus.solver.results import PlayedScore, Playout

PLAN_SECONDS = 60.0
_MOST_ROUNDS = 100
"""Two players are given up on if they have not ended their game after so many more."""


def play(position: OraPosition, options: Options, budget: Budget) -> Playout:
    state = position.state()
    assert isinstance(position, GamePosition)
    if state.mode.is_solo:
        game = play_out(state, options, budget.renewed(PLAN_SECONDS))
    else:
        game = _move_by_move(state, options, budget)
    end = position.extended(game.commands)
    scored = score(end)
    notes = [] if scored.finished else ["The players did not bring the game to an end."]
    if options.portable and not state.mode.is_solo:
        notes.append(NOT_PORTABLE)
    return Playout(
        game=position.game,
        players=tuple(PlayedScore(**vars(player)) for player in scored.players),
        winners=scored.winners,
        log=end.log,
        after=end,
        notes=tuple(notes),
    )


def _move_by_move(state: State, options: Options, budget: Budget) -> Action:
    commands: Commands = ()
    last_round = state.round + _MOST_ROUNDS
    while not state.is_over and state.round < last_round:
        budget.report(Progress(doing=f"round {state.round}"))
        if budget.interrupted:
            move = play_out(state, options, budget).commands
        else:
            move = choose(state, options, budget.renewed())
        commands, state = commands + move, after(state, move)
    return Action(commands, state)
