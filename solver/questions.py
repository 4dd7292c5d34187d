"""The questions that can be asked of a position, in any game."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import TypedDict, TypeVar, Unpack, get_args

from hortus.games.errors import IllegalError, InputError
from hortus.games.position import GAMES, Position
from hortus.games.words import Vocabulary
from hortus.solver.game import Goal, Options, adapter
from hortus.solver.limits import Budget, Engine, Limit, Progress, all_cores
from hortus.solver.results import (
    Advice,
    Attempt,
    Bounds,
    Hint,
    Playout,
    Review,
    Score,
    SearchAnswer,
    Solution,
    Verification,
)

T = TypeVar("T")
A = TypeVar("A", bound=SearchAnswer)

MOVE_SECONDS = 2.0
PUZZLE_SECONDS = 30.0
_POLL_SECONDS = 0.05

_GOALS: Vocabulary[Goal] = Vocabulary("goal", {goal: goal for goal in get_args(Goal)})
_ENGINES: Vocabulary[Engine] = Vocabulary("engine", {name: name for name in get_args(Engine)})
_GAMES = Vocabulary("game", {game: game for game in GAMES})


class Search(TypedDict, total=False):
    """The keywords of every question that searches."""

    time: float | None
    """Seconds of search. The default is 2, and 30 for a puzzle."""
    effort: int | None
    """Work in place of time, about 1000 to the second. With one worker a run repeats exactly."""
    seed: int
    workers: int | None
    """The default is one for each core."""
    engine: str
    """`auto`, `cp-sat` or `search`."""
    on_progress: Callable[[Progress], None] | None
    """Called from the search's threads, with the value and bound so far."""


def score(position: Position) -> Score:
    """Each player's score as it stands, line by line."""
    return adapter(position.game).score(position)


def verify(position: Position, claims: Sequence[int] | None = None) -> Verification:
    """Whether the game is legal and its claims are true. `claims` replaces the file's totals."""
    return adapter(position.game).verify(position, claims)


def check_rules(position: Position) -> None:
    """Raise IllegalError if a move or a picture breaks a rule. Claims do not matter here."""
    if at := verify(position).at:
        raise IllegalError(at.reason, at.player, at.move, at.text)


def best(
    position: Position,
    *,
    top: int = 5,
    move: str | None = None,
    goal: str = "score",
    portable: bool = False,
    **search: Unpack[Search],
) -> Advice:
    """The `top` moves for the player to move, best first, with `move` rated beside them."""
    options = Options(top=_count(top, "top"), move=move, goal=_GOALS.read(goal), portable=portable)
    return _answer(adapter(position.game).best, position, options, search, MOVE_SECONDS)


def solve(position: Position, *, top: int = 5, **search: Unpack[Search]) -> Solution:
    """The highest value of the position's puzzle, how to reach it, and a proven bound."""
    options = Options(top=_count(top, "top"))
    return _answer(adapter(position.game).solve, position, options, search, PUZZLE_SECONDS)


def attempt(position: Position, text: str, **search: Unpack[Search]) -> Attempt:
    """The value of the user's own answer, and whether it can be beaten, but not by how much."""
    value, after = adapter(position.game).attempt(position, text)
    solution = solve(position, **search)
    if solution.bound is not None and value > solution.bound:
        raise AssertionError(f"false bound: {value} was reached above {solution.bound}")
    beaten = solution.value is not None and solution.value > value
    return Attempt(
        game=position.game,
        value=value,
        optimal=False if beaten else (value == solution.bound or None),
        after=after,
        seconds=solution.seconds,
        interrupted=solution.interrupted,
    )


def hint(position: Position, **search: Unpack[Search]) -> Hint:
    """The first step of the best answer to the puzzle."""
    solution = solve(position, **search)
    return Hint(
        game=position.game,
        hint=next(iter(solution.steps), None),
        status=solution.status,
        seconds=solution.seconds,
        interrupted=solution.interrupted,
    )


def bound(position: Position, *, horizon: int | None = None, **search: Unpack[Search]) -> Bounds:
    """What no continuation beats. A game with no fixed end takes a `horizon` of actions."""
    options = Options(horizon=None if horizon is None else _count(horizon, "horizon", least=0))
    return _answer(adapter(position.game).bound, position, options, search, MOVE_SECONDS)


def review(position: Position, **search: Unpack[Search]) -> Review:
    """The points lost at each turn, worst first. The limit is for each move."""
    return _answer(adapter(position.game).review, position, Options(), search, MOVE_SECONDS)


def missed_turn(review: Review, rank: int = 1) -> Position:
    """A turn of a review, with what was laid next as its puzzle. Rank 1 is the costliest."""
    if not 1 <= rank <= len(review.turns) or not (turn := review.turns[rank - 1]).puzzle:
        raise InputError(f"the review has no turn {rank} that can be saved", "turn")
    return replace(
        turn.puzzle,
        title=f"Player {turn.player}, move {turn.move}: try again",
        teaches="Rate a move with `best --move`, or lay what came next with `solve --try`.",
    )


def play(
    position: Position, *, goal: str = "score", portable: bool = False, **search: Unpack[Search]
) -> Playout:
    """The game played to its end. The limit is for each move, or for a whole solo plan."""
    options = Options(goal=_GOALS.read(goal), portable=portable)
    return _answer(adapter(position.game).play, position, options, search, MOVE_SECONDS)


def generate(game: str, size: int = 2, **search: Unpack[Search]) -> tuple[Position, Solution]:
    """A new puzzle with `size` tiles or cards to place, decided by the seed, and its answer."""
    generator, pieces = adapter(_GAMES.read(game)).generate, _count(size, "size")
    run = _Search(search, PUZZLE_SECONDS)
    position, solution = run.wait_for(lambda: generator(pieces, run.budget))
    return position, run.stamped(solution)


def _count(number: int, name: str, least: int = 1) -> int:
    if not least <= number <= 1_000_000:
        raise InputError(f"must be {least} or more" if number < least else "is too large", name)
    return number


def _answer(
    question: Callable[[Position, Options, Budget], A],
    position: Position,
    options: Options,
    search: Search,
    default_seconds: float,
) -> A:
    run = _Search(search, default_seconds)
    return run.stamped(run.wait_for(lambda: question(position, options, run.budget)))


class _Search:
    """A search in a thread of its own, since compiled code does not hear Ctrl-C."""

    def __init__(self, search: Search, default_seconds: float) -> None:
        for keyword in search.keys() - Search.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        workers = search.get("workers")
        limit = Limit(
            time=search.get("time"),
            effort=search.get("effort"),
            seed=search.get("seed", 0),
            workers=all_cores() if workers is None else workers,
            engine=_ENGINES.read(search.get("engine", "auto")),
        )
        self._on_progress = search.get("on_progress")
        self._compiling = False
        self.budget = Budget(limit, default_seconds, self._hear)

    def wait_for(self, job: Callable[[], T]) -> T:
        """Ctrl-C asks for the best answer so far. A second, or one while compiling, is raised."""
        outcome: Future[T] = Future()
        threading.Thread(target=_settle, args=(outcome, job), daemon=True).start()
        while not outcome.done():
            try:
                wait([outcome], _POLL_SECONDS)
            except KeyboardInterrupt:
                if self.budget.interrupted:
                    raise
                self.budget.interrupt()
            if not self.budget.is_paused:
                self._compiling = False
            elif self._compiling and self.budget.interrupted:
                raise KeyboardInterrupt
        return outcome.result()

    def stamped(self, answer: A) -> A:
        seconds = round(self.budget.seconds, 3)
        return replace(answer, seconds=seconds, interrupted=self.budget.interrupted)

    def _hear(self, progress: Progress) -> None:
        self._compiling |= progress.compiling
        if self._on_progress:
            self._on_progress(progress)


def _settle(outcome: Future[T], job: Callable[[], T]) -> None:
    try:
        outcome.set_result(job())
    except BaseException as error:
        outcome.set_exception(error)
