"""Exact advice on a player's last action and last settlement, and a quick ceiling at any time."""

from collections.abc import Sequence
from dataclasses import replace

from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import COMMIT, WITH_PRIOR, Verb
from hortus.games.ora.scoring import winners
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.languages import tr
from hortus.models.ora.counting.outlook import Outlook, outlook_of, outlook_to_the_end
from hortus.models.ora.future.draft import Theme, theme_of
from hortus.solver.game import Goal, Options
from hortus.solver.limits import Budget
from hortus.solver.ora.proof.arithmetic import quick_ceiling
from hortus.solver.ora.proof.last_moves import rank_last_moves
from hortus.solver.ora.proof.lines import Line, Ranking, next_turn
from hortus.solver.ora.search.clock import Offer, unheard
from hortus.solver.ora.search.moves import continued, first_move, told
from hortus.solver.ora.search.prospects import planned_prospect
from hortus.solver.ora.search.reasons import compared
from hortus.solver.results import Advice, RatedMove

_OWN_MOVE_SHARE = 0.35
_MOST_WHEN_STOPPED = 12
"""Each move of a list takes a few milliseconds to bound and to put in words."""
_MOST_TILES_IN_A_TURN = 2
"""Of one pile: a purchase, and the Bulwark's."""


def ceiling(state: State, seat: int) -> int | None:
    """A total that no continuation lets the player beat. None while the game has no fixed end."""
    outlook = outlook_of(state, seat)
    return None if outlook is None else quick_ceiling(outlook)


def last_move_outlook(state: State) -> Outlook | None:
    """The outlook of the player to move, if at most their last action and settlement are left."""
    if state.is_over or state.seat_to_move != state.acting_seat:
        return None
    outlook = outlook_of(state, state.acting_seat)
    return outlook if outlook and outlook.is_last_move else None


def is_solvable(state: State, goal: Goal) -> bool:
    return bool(last_move_outlook(state)) and (goal == "score" or _only_own_points_count(state))


def last_moves(
    state: State,
    options: Options,
    budget: Budget,
    given: Sequence[Commands] = (),
    known: Sequence[Line] = (),
    offer: Offer[Advice] = unheard,
) -> Advice | None:
    """The moves that end with the highest total. None if more is left than a last move.

    However short the time, the first is no worse than the best of the `known` lines.
    """
    outlook = last_move_outlook(state)
    if outlook is None or not is_solvable(state, options.goal):
        return None
    if known:
        quick = _by_theme(state, known, options.top)
        offer(quick[0].total, lambda: _advice(outlook, options, quick, (), None))
    owns = [completed(outlook, own, budget.share(_OWN_MOVE_SHARE / len(given))) for own in given]
    ranking = best_lines(outlook, options.top, budget, known)
    lines = _one_for_each_move(outlook, ranking, budget)
    return _advice(outlook, options, lines, owns, ranking.bound)


def best_lines(outlook: Outlook, count: int, budget: Budget, known: Sequence[Line]) -> Ranking:
    """The proofs' lines, or the known ones where these are better."""
    is_too_late = known and budget.interrupted
    lines, bound = Ranking([], None) if is_too_late else rank_last_moves(outlook, count, budget)
    count = min(count, _MOST_WHEN_STOPPED) if budget.interrupted else count
    lines = _by_theme(outlook.state, (*lines, *known), count)
    if bound is not None and lines[0].total > bound:
        raise AssertionError(f"false bound: {lines[0].total} was reached above {bound}")
    return Ranking(lines, bound)


def _by_theme(state: State, lines: Sequence[Line], count: int) -> list[Line]:
    best: dict[Theme, Line] = {}
    for line in sorted(lines, key=lambda line: -line.total):
        best.setdefault(theme_of(state, line.decisions[0]), line)
    return list(best.values())[:count]


def _advice(
    outlook: Outlook,
    options: Options,
    lines: Sequence[Line],
    owns: Sequence[Line],
    bound: int | None,
) -> Advice:
    found: dict[tuple[str, ...], tuple[RatedMove, Line]] = {}
    for number, line in enumerate((*owns, *lines)):
        move = replace(rated(outlook, line), yours=number < len(owns))
        found.setdefault(move.play, (move, line))
    ranked = sorted(found.values(), key=lambda entry: -entry[0].expected)
    prospects = [planned_prospect(outlook.state, outlook.seat, x.decisions) for _, x in ranked]
    most = ranked[0][0].expected
    reasons = compared([(p, x.total) for p, (_, x) in zip(prospects, ranked, strict=True)])
    moves = [
        replace(
            move,
            behind=most - move.expected,
            parts=prospect.parts_of(move.expected),
            why=reason,
            close=rank > 0 and move.expected == most,
        )
        for rank, ((move, _), prospect, reason) in enumerate(
            zip(ranked, prospects, reasons, strict=True)
        )
    ]
    notes = _assumptions(outlook, moves)
    if most != bound:
        notes.append(tr("The search stopped before it had proved that no other move is better."))
    if options.portable:
        notes.append(_why_not_portable(outlook.state))
    return Advice(game="ora", player=outlook.player.name, moves=tuple(moves), notes=tuple(notes))


def completed(outlook: Outlook, commands: Commands, budget: Budget) -> Line:
    """The best line that begins with these legal commands, as far as they make one move."""
    commands, state = first_move(outlook.state, commands)
    seat, ends = outlook.seat, commands[-1] == COMMIT
    state = next_turn(state, seat)
    if state.is_over:
        total = state.seats[seat].score.total
        return Line((commands,), total, total)
    ranking = rank_last_moves(outlook_to_the_end(state, seat), 1, budget)
    first, *later = ranking.lines[0].decisions
    decisions = (commands, first, *later) if ends else (commands + first, *later)
    return Line(decisions, ranking.lines[0].total, ranking.bound)


def rated(outlook: Outlook, line: Line) -> RatedMove:
    state, seat, whole = outlook.state, outlook.seat, line.decisions[0]
    play, reached = first_move(state, whole)
    rest = outlook_to_the_end(reached, seat)
    bound = quick_ceiling(rest)
    if rest.openings and line.bound is not None:
        # The line's bound takes the others to pass. Their work contracts could still fill a tile.
        wages = rest.most_income.money
        bound = min(bound, line.bound + Good.FIVE_COINS.points * -(-wages // Good.FIVE_COINS.money))
    needs_owners_prior = whole[len(play) :][:1] == (WITH_PRIOR,)
    return RatedMove(
        play=tuple(map(str, play)),
        gain=reached.seats[seat].score.total - outlook.player.score.total,
        expected=line.total,
        bound=bound,
        exact=line.total == bound and not needs_owners_prior and _land_is_safe(rest, line),
        win=_win(reached, seat),
        words=_words(state, seat, line),
    )


def _one_for_each_move(outlook: Outlook, ranking: Ranking, budget: Budget) -> list[Line]:
    """A move that stops at a work contract's answer leaves the theme open, so all themes count."""
    lines: dict[Commands, Line] = {}
    for line in ranking.lines:
        play, reached = first_move(outlook.state, line.decisions[0])
        if play in lines:
            continue
        lines[play] = line
        if FollowUp.ANSWER not in reached.progress.offers:
            continue
        if line.total == ranking.bound or budget.expired():
            lines[play] = line._replace(bound=ranking.bound)
        else:
            best = completed(outlook, play, budget)
            lines[play] = best if best.total >= line.total else line._replace(bound=best.bound)
    return list(lines.values())


def _why_not_portable(state: State) -> str:
    if state.mode.is_solo and state.mode.phase_e:
        return tr("Kennerspiel ends after round 31, so this move is not kept portable.")
    return tr('A last move is not kept portable. For that, set rules = "kennerspiel".')


def _only_own_points_count(state: State) -> bool:
    """Elsewhere a move can also pay a rival, or take away what a rival needs."""
    return state.mode.is_solo or (
        state.phase == "settlement" and state.done + 1 == len(state.order)
    )


def _land_is_safe(rest: Outlook, line: Line) -> bool:
    """Whether the total holds when the others take all the land they can before the last phase."""
    if rest.state.mode.is_solo or not rest.phases:
        return True
    worst, taken = rest.state.copy(), _MOST_TILES_IN_A_TURN * (rest.state.mode.players - 1)
    worst.districts_sold += taken
    worst.plots_sold += taken
    return quick_ceiling(replace(rest, state=worst).undisturbed()) == line.total


def _win(state: State, seat: int) -> float | None:
    if state.mode.is_solo or not state.is_over:
        return None
    totals = {player.name: player.score.total for player in state.players}
    return float(state.seats[seat].name in winners(totals))


def _words(state: State, seat: int, line: Line) -> str:
    first, *later = line.decisions
    words = told(state, first)
    for commands in later:
        phase = next_turn(after(state, first), seat)
        building = sum(command.verb is Verb.BUILD for command in commands)
        then = continued(after(phase, commands[:building]), commands[building:])
        words += " " + tr("In the last phase: {action}", action=then)
    return words


def _assumptions(outlook: Outlook, moves: list[RatedMove]) -> list[str]:
    state = outlook.state
    if state.mode.is_solo or all(move.exact for move in moves):
        return []
    return [
        tr(
            "The totals assume that the other players buy no land, produce nothing and make no "
            "work contract from now on, and answer one as suits the player. A move is marked exact "
            "only if nothing they do can change its total."
        )
    ]
