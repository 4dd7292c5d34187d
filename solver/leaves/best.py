"""`best`: the moves of a turn, ranked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move, read_move
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import continued
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import face
from hortus.games.words import reading
from hortus.solver.game import Options
from hortus.solver.leaves.histories.standing import Standing, standing_of
from hortus.solver.leaves.proof.bonuses import bonus_ceiling
from hortus.solver.leaves.proof.ceilings import counting_ceiling
from hortus.solver.leaves.search.decision import Candidate, Decision
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.leaves.wording import earnings
from hortus.solver.limits import Budget
from hortus.solver.results import Advice, RatedMove

_OWN_CEILINGS = 20
"""Each takes milliseconds, so the rest of a long list share the ceiling of the whole turn."""
_ESTIMATED = "Estimates come from games played out by the value network, in every seat."
_REPLY = "The last player is taken to make their best reply to whichever tile is drawn."


def best(position: LeavesPosition, options: Options, budget: Budget) -> Advice:
    standing = standing_of(position)
    decision = decision_of(position, standing, options)
    given = [_own_move(decision, text) for text in options.moves]
    ranked = rank(decision, options.top, given, budget)
    listed = [c for place, c in enumerate(ranked) if place < options.top or c.move in given]
    if budget.limit.engine == "cp-sat" and not decision.later_moves:
        notes = _confirm_by_cp_sat(decision, ranked, budget)
    elif ranked[0].margin is not None:
        notes = [_ESTIMATED]
    else:
        notes = [_REPLY] if decision.later_moves and decision.has_rivals else []
    return Advice(
        game=position.game,
        player=position.names[decision.seat],
        moves=tuple(
            replace(_rated(position, decision, c, ranked[0], bound), yours=c.move in given)
            for c, bound in zip(listed, _bounds(standing, decision, listed), strict=True)
        ),
        notes=(*standing.notes, *notes),
    )


def decision_of(position: LeavesPosition, standing: Standing, options: Options) -> Decision:
    seat, supply = position.to_move, standing.supply
    if not standing.table.gardens[seat].moves_left:
        raise InputError(f"the garden of player {position.names[seat]} is full: no move is left")
    if not supply.market:
        raise InputError("advice needs the tiles on offer: add `market`, or the game's `bag`")
    goal = options.goal if len(position.players) > 1 else "score"
    return Decision(standing.table, seat, supply.market, supply.unseen, goal)


def _own_move(decision: Decision, text: str) -> Move:
    with reading("your move"):
        move = read_move(text)
        try:
            if face(move.tile) not in decision.market:
                raise IllegalError(f"{move.tile} is not in the market")
            return decision.garden.in_full(move)
        except IllegalError as error:
            raise IllegalError(f"your move ({move}): {error.reason}") from None


def _rated(
    position: LeavesPosition,
    decision: Decision,
    candidate: Candidate,
    first: Candidate,
    bound: int,
) -> RatedMove:
    market = tuple(tile for tile in decision.market if tile != face(candidate.move.tile))
    is_exact = candidate.margin is None
    return RatedMove(
        play=(str(candidate.move),),
        gain=candidate.after.value() - decision.garden.value(),
        expected=round(min(candidate.expected, bound), 4 if is_exact else 2),
        bound=bound,
        exact=is_exact,
        margin=None if candidate.margin is None else round(candidate.margin, 3),
        win=None if candidate.win is None else round(candidate.win, 4),
        behind=round(first.rank(decision.goal)[0] - candidate.rank(decision.goal)[0], 4),
        words=earnings(decision.garden, candidate.after),
        after=continued(position, decision.seat, [candidate.move], market),
    )


def _bounds(standing: Standing, decision: Decision, listed: Sequence[Candidate]) -> Iterator[int]:
    seat, shared = decision.seat, None
    for place, candidate in enumerate(listed):
        if candidate.most is not None:
            most = candidate.most
        elif place < _OWN_CEILINGS or not candidate.after.moves_left:
            most = _ceiling(standing, seat, candidate.after)
        else:
            most = shared = shared or _ceiling(standing, seat, decision.garden)
        yield most + standing.spreads[seat]["total"].above


def _ceiling(standing: Standing, seat: int, garden: Garden) -> int:
    if not garden.moves_left:
        largest_zone = garden.layout.largest_zone
        return garden.value() + bonus_ceiling(standing, seat, garden.counts, largest_zone)
    laid = set(map(face, garden.layout.tiles.values()))
    tiles = tuple(tile for tile in standing.supply.in_no_garden if tile not in laid)
    own = counting_ceiling(Task(garden, tiles, garden.moves_left))
    return own.value + bonus_ceiling(standing, seat, own.counts, own.largest_zone)


def _confirm_by_cp_sat(
    decision: Decision, ranked: Sequence[Candidate], budget: Budget
) -> list[str]:
    """The last moves were all scored by the plain rules. CP-SAT must find the same best gain."""
    result = best_line(Task(decision.garden, decision.market, 1), budget)
    most = max(candidate.after.value() for candidate in ranked)
    if not result.value <= most <= result.ceiling.value:
        raise AssertionError(f"CP-SAT has {result.value} to {result.ceiling.value}, not {most}")
    gain = most - decision.garden.value()
    return [f"CP-SAT proved that no move earns more than {gain}."] if result.is_proved else []
