"""`best`: the best moves at any decision."""

from collections.abc import Sequence
from dataclasses import replace

from hortus.games.ora.engine import after
from hortus.games.ora.narration import describe
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.state import FollowUp, State
from hortus.solver.game import Options
from hortus.solver.limits import Budget
from hortus.solver.ora.search.endgame import ceiling
from hortus.solver.ora.search.moves import read_move
from hortus.solver.ora.search.ranking import exact_moves, rate
from hortus.solver.ora.search.searcher import Rated
from hortus.solver.results import Advice, RatedMove

NOT_PORTABLE = 'Only solo plans can be kept portable. Here, set rules = "kennerspiel".'


def best(position: OraPosition, options: Options, budget: Budget) -> Advice:
    state = position.state()
    assert isinstance(position, GamePosition)
    advice = exact_moves(state, options, budget) or _searched(state, options, budget)
    moves = tuple(replace(move, after=position.extended(move.play)) for move in advice.moves)
    return replace(advice, moves=moves)


def _searched(state: State, options: Options, budget: Budget) -> Advice:
    given = [] if state.is_over else [read_move(state, text) for text in options.moves]
    ratings = rate(state, given, options, budget)
    listed = [x for rank, x in enumerate(ratings) if rank < options.top or x.candidate.given]
    assert state.to_move
    return Advice(
        game="ora",
        player=state.to_move.name,
        moves=tuple(_rated_move(state, rating, ratings[0], options) for rating in listed),
        notes=tuple(_assumptions(state, options, listed)),
    )


def _rated_move(state: State, rating: Rated, first: Rated, options: Options) -> RatedMove:
    seat, move = state.seat_to_move or 0, rating.candidate.move
    bound = ceiling(move.state, seat)
    expected = round(rating.expected if bound is None else min(rating.expected, bound), 1)
    by_chance = options.goal == "win" and rating.win is not None
    behind = (first.win or 0) - (rating.win or 0) if by_chance else first.expected - rating.expected
    is_planned = state.mode.is_solo and rating.candidate.whole.state.is_over
    if is_planned and bound is not None and rating.expected > bound:
        raise AssertionError(f"false bound: {rating.expected} was reached above {bound}")
    exact = move.state.is_over or (is_planned and expected == bound)
    return RatedMove(
        play=move.lines,
        gain=move.state.seats[seat].score.total - state.seats[seat].score.total,
        expected=expected,
        bound=bound,
        exact=exact,
        margin=None if rating.margin is None else round(rating.margin, 2),
        win=None if rating.win is None else round(rating.win, 3),
        behind=max(0.0, round(behind, 3 if by_chance else 1)),
        words=_words(state, rating),
        yours=rating.candidate.given,
    )


def _words(state: State, rating: Rated) -> str:
    move, whole = rating.candidate.move, rating.candidate.whole
    words = describe(state, move.commands)
    if FollowUp.ANSWER not in move.state.progress.offers:
        return words
    answered = len(move.commands) + 1
    then = describe(after(state, whole.commands[:answered]), whole.commands[answered:])
    return f"{words} After the answer: {then[0].lower()}{then[1:]}"


def _assumptions(state: State, options: Options, listed: Sequence[Rated]) -> list[str]:
    if state.mode.is_solo:
        guessed = sum(not rating.candidate.whole.state.is_over for rating in listed)
        but = f", but the time ran out and the last {guessed} are guessed" if guessed else ""
        return [
            f"Each expected total is that of a whole plan which opens with the move{but}. "
            "A longer search often finds a better plan."
        ]
    notes = [
        "The estimates come from games played out, in which everyone takes the move that looks "
        "best for their own total, and answers a work contract with a lay brother if possible."
    ]
    if state.last_round is None:
        notes.append(
            "This game has no fixed end. Both players are taken to work towards ending it."
        )
    if options.portable:
        notes.append(NOT_PORTABLE)
    return notes
