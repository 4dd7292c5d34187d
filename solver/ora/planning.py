"""Planning a solo game to its end: beams find the actions, and annealing lays the cards out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT
from hortus.games.ora.uses import Commands
from hortus.solver.limits import Budget, Progress, on_workers
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.moves import first_move
from hortus.solver.ora.relaying import STEPS_PER_SECOND, Timeline, annealed
from hortus.solver.ora.searcher import Candidate, Rated, Searcher

_BEAM_SHARE = 0.8
_MOST_STEPS = 1_000_000


class Plan(NamedTuple):
    total: int
    game: Action


def plan_from(searcher: Searcher, begun: Commands, budget: Budget, *, keep: bool = False) -> Plan:
    """The best plan found that opens with these actions. With `keep`, on these very spaces."""
    start, middle = searcher.state, after(searcher.state, begun)
    rest: Commands = ()
    if not middle.is_over:
        beam = searcher.beam(middle, r.NARROW, budget.share(_BEAM_SHARE))
        beam.play_to_end()
        rest = searcher.codec.decode(middle, beam.line(0)).commands
    steps = int(min(_MOST_STEPS, 20_000 + budget.remaining() * STEPS_PER_SECOND / 2))
    timeline = Timeline(middle, rest) if keep else Timeline(start, begun + rest)
    commands = (begun if keep else ()) + annealed(timeline, steps, searcher.seed, budget)
    end = after(start, commands)
    return Plan(end.players[0].score.total, Action(commands, end))


def best_plan(searchers: Sequence[Searcher], budget: Budget) -> Plan:
    plans: list[Plan] = []

    def work(worker: int) -> None:
        searcher, chance = searchers[worker], Random(int(searchers[worker].seed[0]))
        plans.append(plan_from(searcher, (), budget.share(0.3)))
        seconds = budget.remaining() / 10
        while not budget.expired():
            best = max(plans, key=lambda plan: plan.total)
            budget.report(Progress(value=best.total))
            commands = best.game.commands
            cuts = [0, *(n + 1 for n, command in enumerate(commands[:-1]) if command == COMMIT)]
            cut = chance.choice(cuts)
            plans.append(plan_from(searcher, commands[:cut], budget.share(at_most=seconds)))

    on_workers(len(searchers), work)
    return max(plans, key=lambda plan: plan.total)


def rate_by_plans(searchers: Sequence[Searcher], candidates: Sequence[Candidate]) -> list[Rated]:
    """Best first. Each move is rated by the total of a whole plan that opens with it."""
    state, budget = searchers[0].state, searchers[0].budget
    waiting = sorted(candidates, key=lambda candidate: not candidate.given)
    found: list[Rated] = []

    def work(worker: int) -> None:
        mine = waiting[worker :: len(searchers)]
        for done, candidate in enumerate(mine):
            if budget.expired() and not candidate.given and (done or worker):
                return
            share = budget.share(1 / (len(mine) - done))
            plan = plan_from(
                searchers[worker], candidate.move.commands, share, keep=candidate.given
            )
            move = first_move(state, plan.game.commands)
            found.append(Rated(candidate._replace(move=move, whole=plan.game), plan.total))

    on_workers(len(searchers), work)
    return sorted(found, key=lambda rated: -rated.expected)
