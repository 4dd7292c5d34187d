"""The questions that can be asked of a position, in any game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, Unpack, get_args

from hortus.games.arguments import expect, texts, whole_number, wrong_type
from hortus.games.errors import IllegalError, InputError
from hortus.games.position import GAMES, Position
from hortus.games.words import Vocabulary, reading
from hortus.languages import tr
from hortus.solver.attempts import Finish, judged
from hortus.solver.game import Game, Goal, Options, adapter
from hortus.solver.levels import choice_of, level_numbered
from hortus.solver.limits import Budget, Interrupted, Progress
from hortus.solver.results import (
    Advice,
    Attempt,
    Bounds,
    Hint,
    PlayerBound,
    Playout,
    Review,
    Score,
    SearchAnswer,
    Solution,
    Verification,
)
from hortus.solver.running import Run, Search

A = TypeVar("A", bound=SearchAnswer)
Claims = Sequence[int] | Mapping[str, int] | None

MOVE_SECONDS = 2.0
PUZZLE_SECONDS = 30.0
WHOLE_STEP = 3
"""The highest level of a hint."""

_FINISH_SHARE = 0.4

_GOALS: Vocabulary[Goal] = Vocabulary("goal", {goal: goal for goal in get_args(Goal)})
_GAMES = Vocabulary("game", {game: game for game in GAMES})


def score(position: Position) -> Score:
    """Each player's score as it stands, line by line."""
    return _game_of(position).score(position)


def verify(position: Position, claims: Claims = None) -> Verification:
    """Whether the game is legal and its claims are true.

    `claims` replaces the file's: a total for each seat, or totals by name for some players.
    """
    return _game_of(position).verify(position, _totals(position, claims))


def check_rules(position: Position) -> None:
    """Raise IllegalError if a move or a picture breaks a rule. Claims do not matter here."""
    if at := verify(position).at:
        raise IllegalError(at.reason, at.player, at.move, at.text)


def best(
    position: Position,
    *,
    top: int = 5,
    move: str | Sequence[str] | None = None,
    goal: str = "score",
    portable: bool = False,
    player: str | None = None,
    level: int | None = None,
    **search: Unpack[Search],
) -> Advice:
    """The `top` moves of the player to move, or of `player`, with each `move` rated beside them.

    With a `level` from 1 to 4, only the move that an opponent of that strength makes.
    """
    if level is not None:
        top, effort = level_numbered(whole_number(level, "level"))
        if search.get("time") is None and search.get("effort") is None:
            search["effort"] = effort
        advice = best(position, top=top, goal=goal, portable=portable, player=player, **search)
        return choice_of(advice, search.get("seed", 0))
    game = _game_of(position)
    options = Options(
        top=_count(top, "top"),
        moves=tuple(filter(str.strip, texts(move, "move"))),
        seat=_seat(position, player),
        goal=_goal(goal),
        portable=_flag(portable, "portable"),
    )

    def nothing() -> Advice:
        name = position.player_to_move if options.seat is None else position.names[options.seat]
        return Advice(game=position.game, player=name or "", moves=())

    return _answer(game.best, position, options, search, nothing)


def solve(position: Position, *, top: int = 5, **search: Unpack[Search]) -> Solution:
    """The highest value of the position's puzzle, how to reach it, and a proven bound."""
    game, options = _game_of(position), Options(top=_count(top, "top"))
    return _solved(
        position.game, partial(game.solve, position, options), search, lambda found: found
    )


def attempt(position: Position, text: str, **search: Unpack[Search]) -> Attempt:
    """The value of the user's own answer, and whether it can be beaten, but not by how much.

    Of an answer's first moves alone, it tells whether the optimum is still in reach.
    """
    expect(text, str, "text", "text")
    game = _game_of(position)
    tried, finish = game.attempt(position, text), Finish()

    def solve_both(budget: Budget) -> Solution:
        nonlocal finish
        if tried.best_finish:
            budget.report(Progress(build_answer=partial(_unsolved, position.game)))
            finish = tried.best_finish(budget.share(_FINISH_SHARE))
        return game.solve(position, Options(top=1), budget)

    return _solved(position.game, solve_both, search, lambda best: judged(tried, finish, best))


def hint(position: Position, *, level: int = WHOLE_STEP, **search: Unpack[Search]) -> Hint:
    """The first step of the best answer. Level 1 tells which piece, 2 where, and 3 all of it."""
    game, level = _game_of(position), whole_number(level, "level")
    if not 1 <= level <= WHOLE_STEP:
        raise InputError(tr("must be 1 for the piece, 2 for its place or 3 for the step"), "level")

    def told(solution: Solution) -> Hint:
        step = next(iter(solution.steps), None)
        if level < WHOLE_STEP:
            step = solution.clues[level - 1] if solution.clues else None
        return Hint(game=position.game, hint=step, status=solution.status)

    return _solved(position.game, partial(game.solve, position, Options(top=1)), search, told)


def bound(position: Position, *, horizon: int | None = None, **search: Unpack[Search]) -> Bounds:
    """What no continuation beats. A game with no fixed end takes a `horizon` of actions."""
    options = Options(horizon=None if horizon is None else _count(horizon, "horizon", least=0))

    def nothing() -> Bounds:
        players = (PlayerBound(name=n, now=None, bound=None, reached=None) for n in position.names)
        return Bounds(game=position.game, players=tuple(players))

    return _answer(_game_of(position).bound, position, options, search, nothing)


def review(position: Position, *, player: str | None = None, **search: Unpack[Search]) -> Review:
    """The points lost at each turn, or at those of one `player`, worst first.

    The limit is for each move.
    """
    game, options = _game_of(position), Options(seat=_seat(position, player))
    nothing = partial(Review, game=position.game, players=(), turns=())
    return _answer(game.review, position, options, search, nothing)


def missed_turn(review: Review, rank: int = 1) -> Position:
    """A turn of a review, with what was laid next as its puzzle. Rank 1 is the costliest."""
    expect(review, Review, "review", "what hortus.review returns")
    rank = whole_number(rank, "rank")
    if not 1 <= rank <= len(review.turns) or not (turn := review.turns[rank - 1]).puzzle:
        raise InputError(tr("the review has no turn {rank} that can be saved", rank=rank), "turn")
    return replace(
        turn.puzzle,
        title=f"Player {turn.player}, move {turn.move}: try again",
        teaches="Rate a move with `best --move`, or lay what came next with `solve --try`.",
    )


def play(
    position: Position, *, goal: str = "score", portable: bool = False, **search: Unpack[Search]
) -> Playout:
    """The game played to its end. The limit is for each move, or for a whole solo plan."""
    game = _game_of(position)
    options = Options(goal=_goal(goal), portable=_flag(portable, "portable"))
    nothing = partial(Playout, game=position.game, players=(), winners=None, after=position)
    return _answer(game.play, position, options, search, nothing)


def generate(
    game: str, size: int = 2, *, cards: str | Sequence[str] | None = None, **search: Unpack[Search]
) -> tuple[Position, Solution]:
    """A new puzzle with `size` tiles or cards to place, decided by the seed, and its answer.

    `cards` names cards to have in play. After a cancel the answer may be unproved.
    """
    expect(game, str, "game", "a game's name")
    game, pieces = _GAMES.read(game), _count(size, "size")
    named = [*filter(str.strip, texts(cards, "cards"))]
    puzzles: list[Position] = []

    def job(budget: Budget) -> Solution:
        budget.report(Progress(build_answer=partial(_unsolved, game)))
        return adapter(game).generate(pieces, named, budget, puzzles.append)

    solution = _solved(game, job, search, lambda found: found)
    if not puzzles:
        raise Interrupted
    return puzzles[-1], solution


def _count(number: int, name: str, least: int = 1) -> int:
    number = whole_number(number, name)
    if not least <= number <= 1_000_000:
        raise InputError(
            tr("must be {least} or more", least=least) if number < least else tr("is too large"),
            name,
        )
    return number


def _game_of(position: Position) -> Game[Any]:
    expect(position, Position, "position", "what hortus.load or hortus.loads returns")
    return adapter(position.game)


def _goal(goal: str) -> Goal:
    expect(goal, str, "goal", "text")
    return _GOALS.read(goal)


def _flag(value: bool, name: str) -> bool:
    if isinstance(value, str | bytes):
        raise wrong_type(value, name, "True or False")
    return bool(value)


def _seat(position: Position, player: str | None) -> int | None:
    if player is None:
        return None
    expect(player, str, "player", "a player's name")
    with reading("player"):
        return position.seat_of(player)


def _totals(position: Position, claims: Claims) -> list[int | None] | None:
    """By seat. A player whom a mapping leaves out claims nothing."""
    if not isinstance(claims, Mapping):
        if isinstance(claims, str | bytes) or not isinstance(claims, Iterable | None):
            raise wrong_type(claims, "claims", "a list of totals, or a mapping from names")
        return None if claims is None else [whole_number(total, "claims") for total in claims]
    totals: list[int | None] = [None] * len(position.names)
    for name, total in claims.items():
        expect(name, str, "claims", "a player's name as the key")
        with reading("claim"):
            if totals[seat := position.seat_of(name)] is not None:
                raise InputError(tr("player {name} is given two claims", name=position.names[seat]))
        totals[seat] = whole_number(total, "claims")
    return totals if claims else None


def _unsolved(game: str) -> Solution:
    return Solution(game=game, status="unknown", value=None, bound=None, proved_by=None)


def _solved(
    game: str,
    job: Callable[[Budget], Solution],
    search: Search,
    present: Callable[[Solution], A],
) -> A:
    run = Run(search, PUZZLE_SECONDS, present)
    answer: A = run.answer(lambda: job(run.budget), partial(_unsolved, game))
    return answer


def _answer(
    question: Callable[[Position, Options, Budget], A],
    position: Position,
    options: Options,
    search: Search,
    nothing: Callable[[], A],
) -> A:
    run = Run(search, MOVE_SECONDS)
    answer: A = run.answer(lambda: question(position, options, run.budget), nothing)
    return answer
