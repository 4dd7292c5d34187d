"""The questions that can be asked of a position, in any game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, Unpack, get_args

from hortus.games.arguments import expect, texts, whole_number, wrong_type
from hortus.games.errors import IllegalError, InputError
from hortus.games.position import GAMES, Position
from hortus.games.words import Vocabulary, reading
from hortus.solver.game import Game, Goal, Options, adapter
from hortus.solver.limits import Budget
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
    **search: Unpack[Search],
) -> Advice:
    """The `top` moves of the player to move, or of `player`, with each `move` rated beside them."""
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
    return _solved(position, Options(top=_count(top, "top")), search, lambda solution: solution)


def attempt(position: Position, text: str, **search: Unpack[Search]) -> Attempt:
    """The value of the user's own answer, and whether it can be beaten, but not by how much."""
    expect(text, str, "text", "text")
    value, after = _game_of(position).attempt(position, text)

    def judged(solution: Solution) -> Attempt:
        if solution.bound is not None and value > solution.bound:
            raise AssertionError(f"false bound: {value} was reached above {solution.bound}")
        beaten = solution.value is not None and solution.value > value
        optimal = False if beaten else (value == solution.bound or None)
        return Attempt(game=position.game, value=value, optimal=optimal, after=after)

    return _solved(position, Options(), search, judged)


def hint(position: Position, **search: Unpack[Search]) -> Hint:
    """The first step of the best answer to the puzzle."""

    def first_step(solution: Solution) -> Hint:
        step = next(iter(solution.steps), None)
        return Hint(game=position.game, hint=step, status=solution.status)

    return _solved(position, Options(), search, first_step)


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
    game = _game_of(position)
    options = Options(goal=_goal(goal), portable=_flag(portable, "portable"))
    nothing = partial(Playout, game=position.game, players=(), winners=None, after=position)
    return _answer(game.play, position, options, search, nothing)


def generate(game: str, size: int = 2, **search: Unpack[Search]) -> tuple[Position, Solution]:
    """A new puzzle with `size` tiles or cards to place, decided by the seed, and its answer."""
    expect(game, str, "game", "a game's name")
    generator, pieces = adapter(_GAMES.read(game)).generate, _count(size, "size")
    run = Run(search, PUZZLE_SECONDS)
    position, solution = run.wait_for(lambda: generator(pieces, run.budget))
    return position, run.stamped(solution)


def _count(number: int, name: str, least: int = 1) -> int:
    number = whole_number(number, name)
    if not least <= number <= 1_000_000:
        raise InputError(f"must be {least} or more" if number < least else "is too large", name)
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
                raise InputError(f"player {position.names[seat]} is given two claims")
        totals[seat] = whole_number(total, "claims")
    return totals if claims else None


def _solved(
    position: Position,
    options: Options,
    search: Search,
    present: Callable[[Solution], A],
) -> A:
    game, run = _game_of(position), Run(search, PUZZLE_SECONDS, present)
    unknown = Solution(game=position.game, status="unknown", value=None, bound=None, proved_by=None)
    answer: A = run.answer(lambda: game.solve(position, options, run.budget), lambda: unknown)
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
