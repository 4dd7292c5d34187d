"""`best`: the moves of a turn, ranked."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.replay import continued
from hortus.games.leaves.sentences import moves_meant
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import Tile, face
from hortus.games.leaves.turn import missing_draw_notes
from hortus.games.words import reading
from hortus.languages import Phrase, tr
from hortus.solver.alongside import alongside
from hortus.solver.chances import with_chances
from hortus.solver.game import Goal, Options
from hortus.solver.leaves.codec.encoding import points_of
from hortus.solver.leaves.explanation import denial_note, is_overdue, why
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.solver.leaves.proof.bonuses import bonus_ceiling
from hortus.solver.leaves.proof.ceilings import Ceiling, ceiling_of_full, counting_ceiling
from hortus.solver.leaves.search import endgame
from hortus.solver.leaves.search.decision import Candidate, Decision, Ranking
from hortus.solver.leaves.search.denial import Denial, denial
from hortus.solver.leaves.search.evidence import hedged
from hortus.solver.leaves.search.field import Field
from hortus.solver.leaves.search.portfolio import best_line, ceiling_alone
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.leaves.wording import earnings
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import Advice, RatedMove

_OWN_CEILINGS, _OWN_CEILINGS_IN_HASTE = 20, 5
"""Each takes milliseconds, so the rest of a long list share the ceiling of the whole turn."""
_LISTED_IN_HASTE = 20
_RIVALS_SHARE, _RIVALS_SECONDS = 0.06, 0.5
"""For finding the tile that the next player wants."""
_SECONDS_TO_LIST_A_MOVE = 0.002
_MOVES_OF_A_TURN = 400
"""Roughly, in a large garden."""

_ESTIMATED = Phrase("Estimates come from games played out by the value network, in every seat.")
_REPLY = Phrase("The last player is taken to make their best reply to whichever tile is drawn.")
_OUT_OF_TURN = Phrase(
    "It is the turn of player {mover}. This is what player {name} would do now, with the same"
    " tiles on offer."
)
_CUT_SHORT = Phrase("The list is cut short, since the search did not finish.")
_OVERDUE = Phrase(
    "This took longer than the time given, since every listed move is rated and checked"
    " whatever the time. A smaller `--top` is faster."
)


def best(position: LeavesPosition, options: Options, budget: Budget) -> Advice:
    seconds = budget.seconds + budget.remaining()
    standing = standing_of(position)
    decision = _decision(position, standing, options)
    adviser = _Adviser(position, standing, decision)

    def offer(ranking: Ranking) -> None:
        so_far = partial(adviser.advice, ranking, in_haste=lambda: True)
        value = round(ranking.value, 1)
        budget.report(Progress(value=value, doing=tr("playing ahead"), build_answer=so_far))

    listing_seconds = min(options.top, _MOVES_OF_A_TURN) * _SECONDS_TO_LIST_A_MOVE
    kept_back = 0 if budget.counts_work else listing_seconds
    search = budget.share(at_most=budget.remaining() - kept_back)
    for_rival = min(_RIVALS_SHARE * search.remaining(), _RIVALS_SECONDS) * decision.has_rivals

    def think() -> tuple[Ranking, Denial | None]:
        ranking = rank(decision, search.share(at_most=search.remaining() - for_rival), offer)
        return ranking, denial(decision, search)

    def prove() -> Ceiling:
        """With the share of the limit that `bound` gives each player."""
        openers = decision.market if len(decision.market) == MARKET_SIZE else None
        share = budget.renewed(times=1 / len(position.players))
        return ceiling_alone(_task(standing, decision.garden), share, openers)

    thought, proved = alongside(think, prove, budget)
    ranking, denied = thought
    advice = replace(adviser, proved=proved).advice(ranking, lambda: budget.interrupted, denied)
    if budget.limit.engine == "cp-sat" and not decision.later_moves and not budget.interrupted:
        return replace(advice, notes=(*advice.notes, *_confirm_by_cp_sat(decision, budget)))
    if is_overdue(budget, seconds):
        return replace(advice, notes=(*advice.notes, _OVERDUE()))
    return advice


def _decision(position: LeavesPosition, standing: Standing, options: Options) -> Decision:
    seat = position.to_move if options.seat is None else options.seat
    garden, supply = standing.table.gardens[seat], standing.supply
    if not garden.moves_left:
        raise InputError(
            tr("the garden of player {name} is full: no move is left", name=position.names[seat])
        )
    if not supply.market:
        raise InputError(tr("advice needs the tiles on offer: add `market`, or the game's `bag`"))
    goal = options.goal if len(position.players) > 1 else "score"
    given = [_ways_meant(text, garden, supply.market) for text in options.moves]
    return Decision(standing.table, seat, supply.market, supply.unseen, goal, options.top, given)


def _ways_meant(text: str, garden: Garden, market: tuple[Tile, ...]) -> list[Move]:
    with reading(tr("your move")):
        try:
            return moves_meant(text, garden, market)
        except IllegalError as error:
            reason = tr("your move ({move}): {reason}", move=text.strip(), reason=error.reason)
            raise IllegalError(reason) from None


@dataclass
class _Adviser:
    """Makes the answer from a ranking, whether final or not."""

    position: LeavesPosition
    standing: Standing
    decision: Decision
    proved: Ceiling | None = None
    """On the garden before the move. Until there is one, it is counted."""

    def advice(
        self, ranking: Ranking, in_haste: Callable[[], bool], denied: Denial | None = None
    ) -> Advice:
        moves, deniers, own = [], [], list(ranking.given)[:_LISTED_IN_HASTE]
        for place, code in enumerate(ranking.codes):
            is_wanted = place < _LISTED_IN_HASTE or code in own
            if is_wanted or not in_haste():
                candidate = ranking.candidate(code)
                has_ceiling = place < (_OWN_CEILINGS_IN_HASTE if in_haste() else _OWN_CEILINGS)
                rated = self._rated(candidate, ranking, self._bound(candidate, has_ceiling))
                moves.append(replace(rated, yours=code in ranking.given))
                if denied and face(candidate.move.tile) == denied.tile:
                    deniers.append(len(moves))
        is_whole = ranking.is_whole and len(moves) == len(ranking.codes)
        return Advice(
            game=self.position.game,
            player=self.position.names[self.decision.seat],
            moves=tuple(moves),
            samples=ranking.samples,
            bound=self._ceiling_of_the_turn + self._doubtful_points,
            notes=(*self._notes(denied, moves, deniers), *([] if is_whole else [_CUT_SHORT()])),
        )

    def _rated(self, candidate: Candidate, ranking: Ranking, bound: int) -> RatedMove:
        decision, first, margins = self.decision, ranking.first, candidate.margins
        figures, goal, digits = candidate.expected, decision.goal, 2 if margins else 4
        expected = round(min(figures.total, bound), digits)
        # Where a picture leaves points in doubt, not even the last move proves who wins.
        win = hedged(figures.win) if self._is_in_doubt and not margins else figures.win
        market = tuple(tile for tile in decision.market if tile != face(candidate.move.tile))
        return RatedMove(
            play=(str(candidate.move),),
            gain=candidate.after.value() - decision.garden.value(),
            expected=expected,
            bound=bound,
            exact=margins is None,
            margin=round(margins.total, 3) if margins else None,
            parts=_adding_up(figures.parts, expected, digits),
            win=round(win, 4) if decision.has_rivals else None,
            win_margin=round(margins.win, 4) if margins and decision.has_rivals else None,
            behind=round(first.expected.merit(goal)[0] - figures.merit(goal)[0], 4),
            words=earnings(decision.garden, candidate.after),
            why=_why(candidate, ranking, goal),
            close=candidate is not first and candidate.is_close_to(first, goal),
            after=continued(self.position, decision.seat, [candidate.move], market),
        )

    def _notes(
        self, denied: Denial | None, moves: list[RatedMove], deniers: list[int]
    ) -> Iterator[str]:
        position, decision, names = self.position, self.decision, self.position.names
        yield from self.standing.notes
        yield from missing_draw_notes(position)
        if decision.seat != position.to_move:
            yield _OUT_OF_TURN(mover=names[position.to_move], name=names[decision.seat])
        if denied and deniers:
            yield denial_note(denied, names[denied.rival], moves, deniers)
        if not endgame.is_small(decision):
            yield _ESTIMATED()
        elif decision.later_moves and decision.has_rivals:
            yield _REPLY()

    @cached_property
    def _is_in_doubt(self) -> bool:
        return self.standing.fewest != self.standing.most or len(self.standing.burly_holders) > 1

    def _bound(self, candidate: Candidate, has_ceiling: bool) -> int:
        if candidate.most is not None:
            most = candidate.most
        elif has_ceiling or not candidate.after.moves_left:
            most = self._ceiling(candidate.after)
        else:
            most = self._ceiling_of_the_turn
        return min(most, self._ceiling_of_the_turn) + self._doubtful_points

    @property
    def _doubtful_points(self) -> int:
        return self.standing.spreads[self.decision.seat]["total"].above

    @cached_property
    def _ceiling_of_the_turn(self) -> int:
        proved = self.proved
        return self._with_bonuses(proved) if proved else self._ceiling(self.decision.garden)

    def _ceiling(self, garden: Garden) -> int:
        if not garden.moves_left:
            return self._with_bonuses(ceiling_of_full(garden))
        return self._with_bonuses(counting_ceiling(_task(self.standing, garden)))

    def _with_bonuses(self, own: Ceiling) -> int:
        seat = self.decision.seat
        return own.value + bonus_ceiling(self.standing, seat, own.counts, own.largest_zone)


def _task(standing: Standing, garden: Garden) -> Task:
    """To fill the garden with any of the tiles that are still to be had."""
    laid = set(map(face, garden.layout.tiles.values()))
    tiles = tuple(tile for tile in standing.supply.in_no_garden if tile not in laid)
    return Task(garden, tiles, garden.moves_left)


def _why(candidate: Candidate, ranking: Ranking, goal: Goal) -> str:
    if candidate is not ranking.first:
        other, name, margins = ranking.first, tr("the first move"), candidate.gap_margins
    elif ranking.runner_up is None:
        return ""
    else:
        other = ranking.candidate(ranking.runner_up)
        name = tr("the second move") if ranking.runner_up in ranking.codes else str(other.move)
        margins = other.gap_margins
    reason, own, theirs = why(candidate, other, name, margins), candidate.expected, other.expected
    if goal != "win":
        return reason
    return with_chances(reason, round(own.total - theirs.total, 2), own.win - theirs.win)


def _adding_up(parts: Mapping[str, float], total: float, digits: int) -> dict[str, float]:
    """Rounded. What that leaves over goes to the part that is furthest from a whole number."""
    rounded = {name: round(points, digits) for name, points in parts.items()}
    loosest = max(parts, key=lambda name: abs(parts[name] - round(parts[name])))
    return {**rounded, loosest: round(rounded[loosest] + total - sum(rounded.values()), digits)}


def _confirm_by_cp_sat(decision: Decision, budget: Budget) -> list[str]:
    """The last moves were all scored by the kernel. CP-SAT must find the same best gain."""
    result = best_line(Task(decision.garden, decision.market, 1), budget)
    most = int(points_of(Field(decision).gardens).max())
    if not result.value <= most <= result.ceiling.value:
        raise AssertionError(f"CP-SAT has {result.value} to {result.ceiling.value}, not {most}")
    gain = most - decision.garden.value()
    return [tr("CP-SAT proved that no move earns more than {gain}.", gain=gain)] * result.is_proved
