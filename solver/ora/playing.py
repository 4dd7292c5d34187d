"""Playing a game of Ora et Labora to its end."""

from dataclasses import replace

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import WITH_LAYBROTHER, read_command
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.advice import NOT_PORTABLE, exact_moves, rate
from hortus.solver.ora.planning import best_plan
from hortus.solver.ora.rollouts import NOISE
from hortus.solver.ora.scoring import score
from hortus.solver.ora.searcher import Searcher, searchers_for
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


def play_out(state: State, options: Options, budget: Budget, seat: int = 0) -> Action:
    """The whole rest of the game within one budget: the one found that gives the seat most."""
    if state.is_over:
        return Action((), state)
    if state.mode.is_solo:
        return best_plan(searchers_for(state, options, budget), budget).game
    answer = (WITH_LAYBROTHER,) if FollowUp.ANSWER in state.progress.offers else ()
    state = after(state, answer)
    searcher = Searcher(state, budget, portable=False)
    start, most, moves = searcher.codec.encode(state), None, ()
    while most is None or not budget.expired():
        rollout = searcher.rollout(start, NOISE)
        if most is None or rollout.totals[seat] > most:
            most, moves = rollout.totals[seat], rollout.decisions["move"].copy()
    rest = searcher.codec.decode(state, moves)
    return Action(answer + rest.commands, rest.state)


def choose(state: State, options: Options, budget: Budget) -> Commands:
    """The best move of the player to move."""
    options = replace(options, top=1, move=None)
    if exact := exact_moves(state, options, budget):
        return tuple(map(read_command, exact.moves[0].play))
    return rate(state, (), options, budget)[0].candidate.move.commands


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
