"""`best`: the best moves at any decision."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hortus.games.errors import InputError
from hortus.games.ora.engine import after
from hortus.games.ora.notation import WITH_LAYBROTHER
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.languages import Phrase, tr, trn
from hortus.models.ora.counting.outlook import has_fixed_end, outlook_of
from hortus.solver.chances import with_chances
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress
from hortus.solver.ora.proof.arithmetic import quick_ceiling
from hortus.solver.ora.proof.ceilings import least, with_ceiling
from hortus.solver.ora.proof.lines import passing
from hortus.solver.ora.search.candidates import FEW, MOST, Rated, Ratings, varied
from hortus.solver.ora.search.clock import overran
from hortus.solver.ora.search.completion import read_moves
from hortus.solver.ora.search.estimates import LEAST_CHANCE
from hortus.solver.ora.search.moves import told
from hortus.solver.ora.search.ranking import exact_moves, rate
from hortus.solver.ora.search.reasons import compared
from hortus.solver.results import Advice, RatedMove

NOT_PORTABLE = Phrase('Only solo plans can be kept portable. Here, set rules = "kennerspiel".')


def best(position: OraPosition, options: Options, budget: Budget) -> Advice:
    passes = _passes_before(position.state(), options.seat)
    assert isinstance(position, GamePosition)
    asked = position.extended(passes) if passes else position
    state = asked.state()

    def presented(advice: Advice) -> Advice:
        moves = tuple(replace(move, after=asked.extended(move.play)) for move in advice.moves)
        notes = [_out_of_turn(advice.player)] if passes else []
        return replace(advice, moves=moves, notes=(*notes, *advice.notes))

    outlook = None if state.seat_to_move is None else outlook_of(state, state.seat_to_move)
    counted = quick_ceiling(outlook) if outlook else None

    def advice_from(found: Advice | Ratings, most: int | None = counted) -> Advice:
        return (
            _capped(found, most)
            if isinstance(found, Advice)
            else _advice(state, options, found, most)
        )

    def offer(value: float, build: Callable[[], Advice | Ratings]) -> None:
        budget.report(Progress(value=value, build_answer=lambda: presented(advice_from(build()))))

    def search() -> Advice | Ratings:
        asking = state, read_moves(state, options, budget), options, budget, offer
        return exact_moves(*asking) or rate(*asking)

    found, modelled = with_ceiling(search, outlook, budget)
    advice = advice_from(found, least(counted, modelled))
    if overran(budget):
        late = tr("Even the quickest answer takes longer here than the time given.")
        advice = replace(advice, notes=(*advice.notes, late))
    return presented(advice)


def _passes_before(state: State, seat: int | None) -> Commands:
    """What brings the turn to that player, if the others do nothing more."""
    passes: Commands = ()
    if seat is None or state.is_over:
        return passes
    while state.seat_to_move != seat:
        if state.is_over:
            reason = tr("{name} has no move left in this game", name=state.seats[seat].name)
            raise InputError(reason, "player")
        step = (WITH_LAYBROTHER,) if FollowUp.ANSWER in state.progress.offers else passing(state)
        passes, state = passes + step, after(state, step)
    return passes


def _out_of_turn(name: str) -> str:
    return tr("It is not the turn of {name}. Those who move before are taken to pass.", name=name)


def _capped(exact: Advice, most: int | None) -> Advice:
    if most is not None and exact.moves[0].expected > most:
        raise AssertionError(f"false bound: {exact.moves[0].expected} was reached above {most}")
    moves = tuple(replace(move, bound=least(move.bound, most)) for move in exact.moves)
    return replace(exact, moves=moves, bound=most)


def _advice(state: State, options: Options, ratings: Ratings, most: int | None) -> Advice:
    ideas = varied(ratings.moves, options.top, lambda x: x.total.mean, lambda x: x.candidate.idea)
    listed = [x for x in ratings.moves if x.candidate.given or any(x is y for y in ideas)]
    # A move that is listed alone is still compared with the next best.
    explained = listed if len(listed) > 1 else ratings.moves[:2]
    reasons = _reasons(explained, options, most)
    moves = [
        replace(
            _rated_move(state, rated, listed[0], options, most),
            why=reasons[rank],
            prepares=rated.prospect.prepares() if rank < FEW or rated.candidate.given else (),
        )
        for rank, rated in enumerate(listed)
    ]
    return Advice(
        game="ora",
        player=state.seats[listed[0].candidate.seat].name,
        moves=tuple(moves),
        samples=ratings.samples,
        bound=most,
        notes=tuple(_assumptions(state, options, listed, ratings)),
    )


def _reasons(moves: Sequence[Rated], options: Options, most: int | None) -> list[str]:
    reasons = compared([(rated.prospect, _expected(rated, most)) for rated in moves])
    if options.goal != "win" or len(moves) == 1 or not moves[0].win:
        return reasons
    others = [moves[1], *[moves[0]] * (len(moves) - 1)]
    return [
        with_chances(
            reason, _expected(own, most) - _expected(other, most), _chance(own) - _chance(other)
        )
        for reason, own, other in zip(reasons, moves, others, strict=True)
    ]


def _expected(rated: Rated, most: int | None) -> float:
    total, bound = rated.total.mean, least(rated.candidate.ceiling, most)
    if bound is not None and total > bound and rated.prospect.is_plan:
        raise AssertionError(f"false bound: {total} was reached above {bound}")
    return round(total if bound is None else min(total, bound), 1)


def _rated_move(
    state: State, rated: Rated, first: Rated, options: Options, most: int | None
) -> RatedMove:
    candidate, expected = rated.candidate, _expected(rated, most)
    bound = least(candidate.ceiling, most)
    reached, seat = candidate.move.state, candidate.seat
    exact = reached.is_over or (rated.prospect.is_plan and expected == bound)
    own, top = rated.total, first.total
    behind = round(top.mean - own.mean, 1)
    if options.goal == "win" and rated.win and first.win:
        own, top = rated.win, first.win
        behind = round(_chance(first) - _chance(rated), 3)
    estimated_win = None if reached.is_over else rated.win
    return RatedMove(
        play=candidate.move.lines,
        gain=reached.seats[seat].score.total - state.seats[seat].score.total,
        expected=expected,
        bound=bound,
        exact=exact,
        margin=None if exact else round(rated.total.margin, 2),
        parts=rated.prospect.parts_of(expected),
        win=_chance(rated) if rated.win else None,
        win_margin=round(max(estimated_win.margin, LEAST_CHANCE), 3) if estimated_win else None,
        behind=max(0.0, behind),
        words=_words(state, rated),
        close=rated is not first and not (behind and own.stands_out_from(top)),
        yours=candidate.given,
    )


def _chance(rated: Rated) -> float:
    assert rated.win, "a solo game has no winner"
    if rated.candidate.move.state.is_over:
        return rated.win.mean
    return round(min(1 - LEAST_CHANCE, max(LEAST_CHANCE, rated.win.mean)), 3)


def _words(state: State, rated: Rated) -> str:
    move, whole = rated.candidate.move, rated.candidate.whole
    awaits_answer = FollowUp.ANSWER in move.state.progress.offers
    words = told(state, whole.commands if awaits_answer else move.commands)
    if has_fixed_end(move.state) and not has_fixed_end(state):
        return f"{words} {tr('This move triggers the end of the game.')}"
    return words


def _assumptions(
    state: State, options: Options, listed: Sequence[Rated], ratings: Ratings
) -> Iterator[str]:
    if state.mode.is_solo:
        yield tr(
            "Each expected total is that of a whole plan which opens with the move. "
            "A longer search often finds a better plan."
        )
    else:
        yield tr(
            "The estimates come from games played out, in which everyone takes the move that looks "
            "best for their own total, and answers a work contract with a lay brother if possible."
        )
    if guessed := sum(rated.is_guess for rated in listed):
        yield trn(
            "The time ran out before {count} of the moves was searched. Its total is guessed.",
            "The time ran out before {count} of the moves were searched. Their totals are guessed.",
            guessed,
        )
    if ratings.is_cut_short or (options.top > MOST <= len(listed)):
        yield tr(
            "There may be more moves. The list ends when half the time is spent, or at {most}.",
            most=MOST,
        )
    if not has_fixed_end(state):
        yield from _about_the_end(state, options)
    if options.portable and not state.mode.is_solo:
        yield NOT_PORTABLE()


def _about_the_end(state: State, options: Options) -> Iterator[str]:
    yield trn(
        "This game has no fixed end: from round {round} on, a display of at most {count} building "
        "triggers it.",
        "This game has no fixed end: from round {round} on, a display of at most {count} buildings "
        "triggers it.",
        state.mode.end_display or 0,
        round=state.mode.end_from_round,
    )
    if options.goal == "win":
        yield tr(
            "Near the end, a player who trails is advised to play on while that offers a chance."
        )
    else:
        yield tr("Both players are taken to work towards ending it, so a delay is rated lower.")
