"""The user's own moves, with what they leave unsaid filled in as the search would."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from hortus.games.errors import InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR
from hortus.games.ora.speech.reader import completions
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search.beam import Beam
from hortus.solver.ora.search.clock import GO_ON, out_of_time, time_flag
from hortus.solver.ora.search.moves import first_move
from hortus.solver.ora.search.searcher import Searcher

_FEWEST_WAYS, _MOST_WAYS = 100, 1500
"""A Market or a Chamber of Wonders can be paid in thousands."""
_SHARE, _WIDTH, _PLANNED_WAYS = 0.3, 40, 4


def read_moves(state: State, options: Options, budget: Budget) -> list[Commands]:
    """Each move of the options, with its best space, payment and goods. It may still be open."""
    if state.is_over or not options.moves:
        return []
    unfinished = [completions(state, text) for text in options.moves]
    moves = []
    for found in unfinished:
        ways, share = list(islice(found, _FEWEST_WAYS)), budget.share(_SHARE / len(unfinished))
        while len(ways) < _MOST_WAYS and not out_of_time(share) and (way := next(found, None)):
            ways.append(way)
        moves.append(_best(state, _as_owners_answer(state, ways), options, budget).commands)
    return moves


def _as_owners_answer(state: State, ways: list[Action]) -> list[Action]:
    """The owner of a hired building is taken to send a lay brother."""

    def needs_prior(way: Action) -> bool:
        move = first_move(state, way.commands)
        asks = FollowUp.ANSWER in move.state.progress.offers
        return asks and way.commands[len(move.commands) :][:1] == (WITH_PRIOR,)

    return [way for way in ways if not needs_prior(way)] or ways


def _best(state: State, ways: Sequence[Action], options: Options, budget: Budget) -> Action:
    if len(ways) == 1 or state.seat_to_move != state.acting_seat:
        return ways[0]
    try:
        searcher = Searcher(state, budget, portable=options.portable, goal=options.goal)
        starts = [_still_open(state, way) for way in ways]
        games = np.concatenate([searcher.codec.encode(start) for start in starts])
    except InputError:
        return ways[0]  # Beyond the kernel's limits, only a last move can be rated at all.
    beam = Beam(searcher.codec.rules(r.MEDIUM), searcher.net, games, budget)
    beam.play_moment(_WIDTH, GO_ON)
    ranked = list(dict.fromkeys(beam.origin(rank) for rank in range(len(beam.games))))
    if not searcher.is_ending:
        return ways[ranked[0]]
    with time_flag(budget) as stop:
        totals = {
            way: searcher.planned_decision(starts[way], stop)["value"][0]
            for way in ranked[:_PLANNED_WAYS]
        }
    return ways[max(totals, key=totals.__getitem__)]


def _still_open(state: State, way: Action) -> State:
    """The game just before the move's COMMIT, with no work contract waiting."""
    reached = after(state, way.commands[:-1]) if way.commands[-1] == COMMIT else way.state
    waits = FollowUp.ANSWER in reached.progress.offers
    return after(reached, [WITH_LAYBROTHER]) if waits else reached
