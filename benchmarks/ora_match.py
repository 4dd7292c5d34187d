"""Ora's advice against greedy and random players, copies of itself, and another install.

    python -m benchmarks.ora_match greedy --time 0.1 --deals 2
    python -m benchmarks.ora_match itself --modes "4 france long" --time 2 --deals 1
    python -m benchmarks.ora_match install --against 38aa472 --deals 2

A game of four copies has about 150 decisions, so at 2 s a move it takes five minutes.
"""

import argparse
import random
import statistics
from contextlib import nullcontext
from functools import partial
from itertools import islice

from benchmarks.match import Seat, run_match, with_interval
from benchmarks.other_install import best_play, other_install
from hortus.games.ora.actions import Action, legal_steps, steps_by_kind
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR
from hortus.games.ora.position import GamePosition
from hortus.games.ora.scoring import winners
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Limit, all_cores
from hortus.solver.ora.search.moves import first_move
from hortus.solver.ora.search.playout import choose

MODES = [
    f"{players} {country} {length}"
    for players in (2, 3, 4)
    for country in ("france", "ireland")
    for length in ("long", "short")
]
LAST_ROUND = 80
"""A two-player game that has not ended by then is scored as it stands."""
FORMS_TRIED, LONGEST_ACTION = 6, 4


def random_player(state, chance):
    """Any kind of step, and any of its first few forms."""
    kinds = [steps for kind in steps_by_kind(state) if (steps := list(islice(kind, 8)))]
    return chance.choice(chance.choice(kinds)).commands


def greedy_player(state, chance):
    """The whole action that scores most at once, and then leaves the most goods.

    It buys land only with no empty space left.
    """
    seat = state.seat_to_move
    if seat != state.acting_seat:
        return (WITH_LAYBROTHER,)
    land = state.actor.land
    cramped = all(land.terrain[space].value in "WM" for space in land.empty_spaces())

    def merit(action):
        player = action.state.seats[seat]
        return player.score.total, player.goods.tiles, chance.random()

    best = max(whole_actions(Action((), state)), key=merit)
    if cramped and not state.bought:
        before = Action(best.commands[:-1], after(state, best.commands[:-1]))
        steps = (step for step in legal_steps(before.state) if step.commands[-1].tile)
        if purchase := next(steps, None):
            return first_move(state, (*before.commands, *purchase.commands, COMMIT)).commands
    return first_move(state, best.commands).commands


def whole_actions(begun):
    """Every kind of step at every turn of an action, each in its first few forms."""
    for kind in steps_by_kind(begun.state, buying=False):
        for step in islice(kind, FORMS_TRIED):
            action, last = Action(begun.commands + step.commands, step.state), step.commands[-1]
            if last == COMMIT:
                yield action
            elif last != WITH_PRIOR and len(action.commands) <= LONGEST_ACTION:
                yield from whole_actions(action)


def solver_player(goal, limits, state, chance):
    limit = Limit(**limits, seed=chance.randrange(2**31))
    return choose(state, Options(goal=goal), Budget(limit))


def advised_player(ask, keywords, state, chance):
    return ask(GamePosition(typed=state), top=1, seed=chance.randrange(2**31), **keywords)


def set_up(mode):
    """The mode is as after CONFIG."""
    colours = "RGBW"[: int(mode.split()[0])]
    return GamePosition(log=(f"CONFIG {mode}", f"START {' '.join(colours)}"))


def play(mode, deal, players):
    """With no luck in the game, a deal is a seed for the players."""
    state, chance = set_up(mode).state(), random.Random(deal)
    while not state.is_over and state.round <= LAST_ROUND:
        state = after(state, players[state.seat_to_move](state, chance))
    totals = {player.name: player.score.total for player in state.players}
    return [Seat(total, name in winners(totals)) for name, total in totals.items()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", choices=("greedy", "random", "itself", "install"))
    parser.add_argument("--against", metavar="COMMIT", help="or the Python of another install")
    parser.add_argument("--modes", nargs="+", default=MODES)
    parser.add_argument("--deals", type=int, default=1)
    parser.add_argument("--time", type=float, default=2.0, help="seconds a move")
    parser.add_argument("--effort", type=int, help="in place of --time")
    parser.add_argument("--workers", type=int, default=all_cores())
    parser.add_argument("--goal", choices=("score", "win"), default="score", help="of both sides")
    options = parser.parse_args()
    limits = {"effort": options.effort} if options.effort else {"time": options.time}
    limits |= {"workers": options.workers}
    if (options.rival == "install") != bool(options.against):
        parser.error("the rival `install` and --against go together")
    solver, deals = partial(solver_player, options.goal, limits), range(options.deals)
    with other_install(options.against) if options.against else nullcontext() as ask:
        keywords = limits | {"goal": options.goal}
        installed = partial(advised_player, ask, keywords)
        if ask:
            solver = partial(advised_player, best_play, keywords)  # Both pay for their reasons.
        rivals = {"greedy": greedy_player, "random": random_player, "install": installed}
        for mode in options.modes:
            players = len(set_up(mode).names)
            if rival := rivals.get(options.rival):
                result = run_match(partial(play, mode), solver, rival, deals, players)
            else:
                games = [play(mode, deal, [solver] * players) for deal in deals]
                means = [statistics.fmean(seat.points for seat in game) for game in games]
                result = f"{len(games)} games, mean total {with_interval(means).lstrip('+')}"
            print(f"{mode}: {result}", flush=True)


if __name__ == "__main__":
    main()
