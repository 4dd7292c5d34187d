"""`play`: a game played to its end."""

from collections.abc import Callable, Iterator
from functools import partial

from hortus.games.ora.engine import after
from hortus.games.ora.modes import mode_of
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.rules import KENNERSPIEL
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.languages import tr
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.best import NOT_PORTABLE
from hortus.solver.ora.score import score
from hortus.solver.ora.search.lineages import Plan
from hortus.solver.ora.search.moves import decisions_of, neutral_builds, told
from hortus.solver.ora.search.playout import choose, play_out
from hortus.solver.ora.search.searcher import searchers_for
from hortus.solver.ora.search.solo_plan import best_plan
from hortus.solver.results import PlayedScore, Playout, Step

PLAN_SECONDS = 60.0
_MOST_ROUNDS = 100
"""Two players are given up on if they have not ended their game after so many more."""

_Answer = Callable[[Commands], Playout]


def play(position: OraPosition, options: Options, budget: Budget) -> Playout:
    state = position.state()
    assert isinstance(position, GamePosition)
    answer = partial(_playout, position, options)
    if state.mode.is_solo and not state.is_over:
        return answer(_planned(state, options, budget.renewed(PLAN_SECONDS), answer))
    return answer(_move_by_move(state, options, budget, answer))


def _planned(state: State, options: Options, budget: Budget, answer: _Answer) -> Commands:
    def offer(total: float, plan: Callable[[], Plan]) -> None:
        budget.report(Progress(value=total, build_answer=lambda: answer(plan().game.commands)))

    return best_plan(searchers_for(state, options, budget), budget, offer).game.commands


def _move_by_move(state: State, options: Options, budget: Budget, answer: _Answer) -> Commands:
    """Once it is interrupted, the rest is one quick game."""
    commands: Commands = ()
    last_round = state.round + _MOST_ROUNDS
    while not state.is_over and state.round < last_round:
        doing = tr("round {round}", round=state.round)
        budget.report(Progress(doing=doing, build_answer=partial(answer, commands)))
        if budget.interrupted:
            move = play_out(state, options, budget).commands
        else:
            move = choose(state, options, budget.renewed())
        commands, state = commands + move, after(state, move)
    return commands


def _playout(position: GamePosition, options: Options, commands: Commands) -> Playout:
    end, state = position.extended(commands), position.state()
    scored, steps = score(end), tuple(_steps(state, commands, len(position.log)))
    notes = [] if scored.finished else [tr("The players did not bring the game to an end.")]
    if options.portable:
        notes += _where_to_stop(end, steps) if state.mode.is_solo else [NOT_PORTABLE()]
    return Playout(
        game=position.game,
        players=tuple(PlayedScore(**vars(player)) for player in scored.players),
        winners=scored.winners,
        steps=steps,
        log=end.log,
        after=end,
        notes=tuple(notes),
    )


def _steps(state: State, commands: Commands, at: int) -> Iterator[Step]:
    """A step's goods are those before its COMMIT, which may bring the next round's income."""
    for decision in decisions_of(commands):
        seat, done = state.acting_seat, after(state, decision[:-1])
        yield Step(
            round=state.round,
            player=state.seats[seat].name,
            play=tuple(map(str, decision)),
            words=told(state, decision, answered=True),
            phase="bonus" if state.phase == "bonus" else state.phase_letter,
            goods=str(done.seats[seat].goods),
            neutral=bool(neutral_builds(state, decision)) if state.mode.is_solo else None,
            at=at,
        )
        state, at = after(done, decision[-1:]), at + len(decision)


def _where_to_stop(end: GamePosition, steps: tuple[Step, ...]) -> Iterator[str]:
    """Kennerspiel ends a solo game before the printed rules do."""
    state = end.state()
    last_round = mode_of(state.mode.config, KENNERSPIEL).last_round or 0
    cut = next((step.at for step in steps if step.round > last_round), None)
    if cut is not None and steps[0].round <= last_round:
        yield tr(
            "Kennerspiel ends this game after round {round}, with {online} points: stop there, "
            "after command {command}. The printed rules go on, to {total} points.",
            round=last_round,
            online=end.at(cut).state().players[0].score.total,
            command=cut,
            total=state.players[0].score.total,
        )
