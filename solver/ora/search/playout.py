"""The move that hortus would make, and whole games played out within one budget."""

from dataclasses import replace

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import WITH_LAYBROTHER, read_command
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.search.clock import time_flag
from hortus.solver.ora.search.ranking import exact_moves, rate
from hortus.solver.ora.search.searcher import NOISE, Searcher, searchers_for
from hortus.solver.ora.search.solo_plan import best_plan


def play_out(state: State, options: Options, budget: Budget, seat: int = 0) -> Action:
    """The whole rest of the game within one budget: the one found that gives the seat most."""
    if state.is_over:
        return Action((), state)
    if state.mode.is_solo:
        return best_plan(searchers_for(state, options, budget), budget).game
    answer = (WITH_LAYBROTHER,) if FollowUp.ANSWER in state.progress.offers else ()
    state = after(state, answer)
    searcher = Searcher(state, budget)
    start, most, moves = searcher.codec.encode(state), None, ()
    with time_flag(budget) as stop:
        while most is None or not budget.expired():
            rollout = searcher.rollout(start, NOISE, stop)
            if most is None or rollout.totals[seat] > most:
                most, moves = rollout.totals[seat], rollout.decisions["move"].copy()
    rest = searcher.codec.decode(state, moves)
    return Action(answer + rest.commands, rest.state)


def choose(state: State, options: Options, budget: Budget) -> Commands:
    """The best move of the player to move."""
    options = replace(options, top=1)
    if exact := exact_moves(state, (), options, budget):
        return tuple(map(read_command, exact.moves[0].play))
    return rate(state, (), options, budget).moves[0].candidate.move.commands
