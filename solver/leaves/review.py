"""`review`: each move of a game against the best one, by what could be known at the time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from hortus.games.errors import InputError
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition, Puzzle
from hortus.games.leaves.replay import continued
from hortus.games.leaves.tiles import face
from hortus.languages import Phrase, tr
from hortus.solver.game import Options
from hortus.solver.leaves.explanation import is_overdue, summary, why
from hortus.solver.leaves.histories.standing import standing_of
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.leaves.wording import earnings
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import PlayerLoss, Review, Turn

_PUZZLE_TILES = 3
_FIRST_LOOK, _SHORTEST_SECOND_LOOK, _LONGEST_SECOND_LOOK = 1 / 3, 2 / 3, 3
"""As multiples of the limit for a move."""
_LEAST_LOSS = 0.1
_NO_MARKET = Phrase(
    "With no `bag` or `earlier_markets` to tell what the market held, a move is judged only by"
    " where its tile was laid, not by the choice of tile."
)
_SOME_MARKETS = Phrase(
    "The market is unknown at {count} of these turns. There a move is judged only by where its"
    " tile was laid, not by the choice of tile."
)
_NONE_BETTER = Phrase("No better move was found.")
_STOPPED = Phrase(
    "The review was stopped at round {round} of player {name}, after {done} of {count} turns."
    " The rest were not reviewed."
)
_STOPPED_LATE = Phrase("The review was stopped while it took a second look at the costliest turns.")
_OVERDUE = Phrase(
    "This took longer than the time given, since every turn is replayed and rated"
    " whatever the time."
)


@dataclass(frozen=True)
class _Moment:
    """A turn to judge, with the move that was played as the one given."""

    before: LeavesPosition
    number: int
    """Among the player's written moves."""
    decision: Decision
    knows_market: bool


def review(position: LeavesPosition, options: Options, budget: Budget) -> Review:
    notes = standing_of(position, strict=False).notes
    wanted = _turns_wanted(position, options.seat)
    each, whole = budget.renewed().remaining(), budget.renewed(times=len(wanted))
    moments: dict[int, _Moment] = {}
    turns: dict[int, Turn] = {}

    def answer(turns: Mapping[int, Turn], *last_notes: str) -> Review:
        unknown = sum(not moments[at].knows_market for at in turns)
        return Review(
            game=position.game,
            players=tuple(
                _loss(name, [turn for turn in turns.values() if turn.player == name])
                for seat, name in enumerate(position.names)
                if options.seat in (None, seat)
            ),
            turns=tuple(sorted(turns.values(), key=lambda turn: -turn.lost)),
            notes=(*notes, *_market_notes(unknown, len(turns)), *last_notes),
        )

    def judge(at: int, share: Budget, doing: str) -> None:
        budget.report(Progress(doing=doing, build_answer=partial(answer, dict(turns))))
        moments[at] = moments.get(at) or _moment(position, at)
        turn = _judged(moments[at], share)
        if not budget.interrupted:
            turns[at] = turn

    for done, at in enumerate(wanted):
        doing = tr("reviewing move {number} of {count}", number=done + 1, count=len(wanted))
        judge(at, whole.share(at_most=_FIRST_LOOK * each), doing)
        if at not in turns:
            decision, count = moments[at].decision, len(wanted)
            name = position.names[decision.seat]
            stop = _STOPPED(round=decision.round, name=name, done=done, count=count)
            return answer(turns, stop)

    costly = _costliest(turns)[: int(whole.remaining() / (_SHORTEST_SECOND_LOOK * each))]
    for done, at in enumerate(costly):
        share = whole.share(1 / (len(costly) - done), at_most=_LONGEST_SECOND_LOOK * each)
        judge(at, share, tr("taking a second look at the costliest turns"))
        if budget.interrupted:
            return answer(turns, _STOPPED_LATE())
    return answer(turns, *([_OVERDUE()] if is_overdue(budget, each * len(wanted)) else []))


def _turns_wanted(position: LeavesPosition, seat: int | None) -> list[int]:
    """Each by the number of moves before it."""
    movers = [mover for mover, _, _ in position.history()]
    if not movers:
        raise InputError(tr("there are no moves to review; a picture has no history"))
    if seat is not None and seat not in movers:
        raise InputError(tr("player {name} has no moves to review", name=position.names[seat]))
    return [at for at, mover in enumerate(movers) if seat in (None, mover)]


def _costliest(turns: Mapping[int, Turn]) -> list[int]:
    """The half of the turns that may have lost most, less those that are settled."""
    stakes = {
        at: turn.lost + turn.margin for at, turn in turns.items() if turn.lost and turn.margin
    }
    return sorted(stakes, key=stakes.__getitem__, reverse=True)[: (len(turns) + 1) // 2]


def _moment(position: LeavesPosition, at: int) -> _Moment:
    seat, index, move = list(position.history())[at]
    laid = position.players[seat].moves[index : index + _PUZZLE_TILES]
    again = Puzzle(tiles=tuple(face(m.tile) or m.tile for m in laid), order="fixed")
    before = replace(position.at(at), turn=seat, puzzle=again)
    standing = standing_of(before, seats=[seat])
    taken, recorded = face(move.tile) or move.tile, standing.supply.market or ()
    # After a forgotten draw, the record may lack the very tile that was taken.
    market = tuple(dict.fromkeys([*recorded, taken]))
    if len(market) > MARKET_SIZE:
        market = (taken,)
    unseen = tuple(tile for tile in standing.supply.in_no_garden if tile not in market)
    played = standing.table.gardens[seat].in_full(move)
    decision = Decision(standing.table, seat, market, unseen, given=[[played]])
    return _Moment(before, index + 1, decision, knows_market=len(market) > 1)


def _judged(moment: _Moment, budget: Budget) -> Turn:
    before, decision, seat = moment.before, moment.decision, moment.decision.seat
    ranking = rank(decision, budget)
    (played,) = map(ranking.candidate, ranking.given)
    lost = round(ranking.first.expected.total - played.expected.total, 2)
    best = ranking.first if lost else played
    gap_margins = played.gap_margins
    return Turn(
        player=before.names[seat],
        move=moment.number,
        round=decision.round,
        play=(str(played.move),),
        best=(str(best.move),),
        lost=lost,
        exact=gap_margins is None,
        margin=round(gap_margins.total, 3) if gap_margins else None,
        clear=lost >= _LEAST_LOSS and not played.is_close_to(best, decision.goal),
        words=earnings(decision.garden, played.after),
        best_words=earnings(decision.garden, best.after),
        why=why(best, played, tr("the move played"), gap_margins) if lost else _NONE_BETTER(),
        puzzle=replace(before, market=decision.market, bag=None),
        after_play=continued(before, seat, [played.move]),
        after_best=continued(before, seat, [best.move]),
    )


def _loss(name: str, turns: Sequence[Turn]) -> PlayerLoss:
    lost = round(sum((turn.lost for turn in turns), 0.0), 2)
    return PlayerLoss(name=name, lost=lost, reviewed=len(turns), summary=summary(turns))


def _market_notes(unknown: int, turns: int) -> Iterator[str]:
    if unknown:
        yield _NO_MARKET() if unknown == turns else _SOME_MARKETS(count=unknown)
