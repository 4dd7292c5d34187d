"""`bound`: what each player can still reach: a proven ceiling, and a real total."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hortus.games.errors import InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.scoring import score_land, winners
from hortus.games.ora.state import State
from hortus.languages import Phrase, tr, trn
from hortus.models.ora.counting.outlook import Outlook, has_fixed_end, outlook_of
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress, on_workers
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.layout.incumbent import Incumbent
from hortus.solver.ora.layout.posed import pose
from hortus.solver.ora.proof.arithmetic import ceiling_parts, quick_ceiling
from hortus.solver.ora.proof.ceilings import first_ceiling, least, searched_ceiling, unhurried
from hortus.solver.ora.proof.floors import lowest_total, total_by_passing
from hortus.solver.ora.proof.reached_totals import total_along, with_last_move
from hortus.solver.ora.proof.wording import arithmetic, limits, open_end
from hortus.solver.outcomes import Finish, outcomes
from hortus.solver.results import Bounds, PlayerBound

LONGEST_HORIZON = 1000
_OFFERED_HORIZON = 4
_PLAYING_SHARE = 0.3
_LAST_MOVE_SHARE = 0.7
_UNCONDITIONAL_SHARE = 0.7
_RELAXED = Phrase("The wheel, the clergy, the buildings' trades and the land allow no more.")
_BY_LAST_MOVE = Phrase("No last move scores more.")
_EXACT = Phrase("A legal continuation reaches the ceiling, so it is exact.")


def bound(position: OraPosition, options: Options, budget: Budget) -> Bounds:
    if position.puzzle or not isinstance(position, GamePosition):
        return _puzzle_bound(position, budget)
    state, notes = position.state(), []
    horizon = None if has_fixed_end(state) else options.horizon
    if horizon is None and options.horizon is not None:
        notes.append(
            tr("This game has a fixed end, so the ceilings run to it, whatever the horizon.")
        )
    elif horizon is not None:
        if horizon > LONGEST_HORIZON:
            raise InputError(tr("must be at most {most} actions", most=LONGEST_HORIZON), "horizon")
        notes.append(
            trn(
                "The figures are for {count} further action of each player.",
                "The figures are for {count} further actions of each player.",
                horizon,
            )
        )
    outlooks = [_outlook(state, seat, horizon) for seat in range(state.mode.players)]
    is_open_ended = horizon is None and not has_fixed_end(state)

    quiet = [outlook.if_others_pass() for outlook in outlooks]
    floors = (
        [(lowest_total(o), total_by_passing(o)) for o in outlooks] if has_fixed_end(state) else []
    )

    def bounds(players: Sequence[PlayerBound], reached: Sequence[int | None]) -> Bounds:
        if is_open_ended:
            players = list(map(_as_an_offer, players, outlooks, reached))
        elif floors:
            players = _with_outcomes(players, floors)
        return Bounds(game=position.game, players=tuple(players), notes=tuple(notes))

    latest, lock = list(map(_by_arithmetic, outlooks, quiet)), threading.Lock()
    reached: Sequence[int | None] = [None] * len(outlooks)

    def offer(seat: int, player: PlayerBound) -> None:
        with lock:
            latest[seat] = player
            so_far = replace(bounds(latest, reached), notes=(*position.warnings, *notes))
            budget.report(Progress(build_answer=lambda: so_far))

    def begin(outlook: Outlook, _: Budget) -> None:
        ceiling = first_ceiling(outlook, unhurried(budget))
        offer(outlook.seat, _lowered(latest[outlook.seat], ceiling, _RELAXED))

    def tighten(outlook: Outlook, share: Budget) -> None:
        _tighten(outlook, latest[outlook.seat], share, partial(offer, outlook.seat))

    def if_others_pass(outlook: Outlook, share: Budget) -> None:
        player, found = latest[outlook.seat], first_ceiling(outlook, unhurried(budget))
        most = least(player.bound_if_others_pass, found, searched_ceiling(outlook, share))
        offer(outlook.seat, replace(player, bound_if_others_pass=most))

    offer(0, latest[0])
    _side_by_side(begin, outlooks, budget)
    reached = _played_out(outlooks, horizon, budget.share(_PLAYING_SHARE))
    if is_open_ended:
        _side_by_side(tighten, outlooks, budget)
        return bounds(latest, reached)
    for seat, total in enumerate(reached):
        offer(seat, replace(latest[seat], reached=total))
    helped = [alone for alone in quiet if alone.stretches != outlooks[alone.seat].stretches]
    _side_by_side(tighten, outlooks, budget.share(_UNCONDITIONAL_SHARE if helped else 1))
    _side_by_side(if_others_pass, helped, budget)
    return bounds(latest, reached)


def _with_outcomes(
    players: Sequence[PlayerBound], floors: Sequence[tuple[int, int]]
) -> list[PlayerBound]:
    finishes = []
    for player, (lowest, kept) in zip(players, floors, strict=True):
        assert player.bound is not None, "a game with a fixed end has a ceiling"
        finishes.append(Finish((lowest,), (kept,), (player.bound,)))
    return [replace(p, outcome=o) for p, o in zip(players, outcomes(finishes), strict=True)]


def _puzzle_bound(position: OraPosition, budget: Budget) -> Bounds:
    """The ceiling of the puzzle. With none, the pictures are a finished game."""
    if position.puzzle is None:
        return Bounds(game="ora", players=_final_scores(position))
    with budget.paused():
        holding, task = pose(position)

    def bounds(incumbent: Incumbent) -> Bounds:
        limit = (
            tr("A layout reaches the bound.")
            if incumbent.proved
            else tr("The bound is that of a looser puzzle. More time may lower it.")
        )
        player = PlayerBound(
            name=holding.name,
            now=score_land(task.land, task.goods).total,
            bound=incumbent.bound,
            reached=incumbent.value,
            limits=(limit,),
        )
        return Bounds(game="ora", players=(player,), notes=position.warnings)

    def offer(incumbent: Incumbent) -> None:
        budget.report(
            Progress(
                value=incumbent.value, bound=incumbent.bound, build_answer=lambda: bounds(incumbent)
            )
        )

    return bounds(best_layout(task, budget, offer))


def _final_scores(position: OraPosition) -> tuple[PlayerBound, ...]:
    totals = {h.name: score_land(h.land, h.goods).total for h in position.holdings()}
    over = tr("The game is over. `solve` finds the best layout of the same cards.")
    return tuple(
        PlayerBound(
            name=name,
            now=total,
            bound=total,
            reached=total,
            limits=(over,),
            outcome="clinched" if name in winners(totals) else "eliminated",
            bound_if_others_pass=total,
        )
        for name, total in totals.items()
    )


def _outlook(state: State, seat: int, horizon: int | None) -> Outlook:
    outlook = outlook_of(state, seat, _OFFERED_HORIZON if horizon is None else horizon)
    assert outlook, "with a horizon there is always an outlook"
    return outlook


def _ends_soon(outlook: Outlook) -> bool:
    return outlook.is_last_move and has_fixed_end(outlook.state)


def _played_out(outlooks: list[Outlook], horizon: int | None, budget: Budget) -> list[int | None]:
    """Each player's best total in the games played out. A last move is solved later instead."""
    waiting = [outlook for outlook in outlooks if not _ends_soon(outlook)]
    if not waiting or budget.interrupted:
        return [None] * len(outlooks)
    with budget.importing():
        from hortus.solver.ora.search.playout import play_out
    state, games = outlooks[0].state, list[Action]()
    for done, outlook in enumerate(waiting):
        if games and budget.interrupted:
            break
        share = budget.share(1 / (len(waiting) - done))
        games.append(play_out(state, Options(), share, outlook.seat))
    if horizon is None:
        return [max(game.state.seats[o.seat].score.total for game in games) for o in outlooks]
    games += games[-1:] * (len(outlooks) - len(games))
    return [total_along(state, games[o.seat].commands, o.seat, horizon) for o in outlooks]


def _by_arithmetic(outlook: Outlook, quiet: Outlook) -> PlayerBound:
    parts = ceiling_parts(outlook)
    return PlayerBound(
        name=outlook.player.name,
        now=outlook.player.score.total,
        bound=sum(parts),
        reached=None,
        limits=(*limits(outlook), arithmetic(parts)),
        bound_if_others_pass=min(sum(parts), quick_ceiling(quiet)),
    )


def _side_by_side(
    job: Callable[[Outlook, Budget], None], outlooks: Sequence[Outlook], budget: Budget
) -> None:
    # An effort is counted for all workers together, so with several the shares would not repeat.
    workers = 1 if budget.counts_work else max(1, min(budget.limit.workers, len(outlooks)))

    def work(worker: int) -> None:
        # The shortest outlooks come first, and leave their time to the others.
        mine = sorted(outlooks, key=lambda outlook: outlook.openings)[worker::workers]
        for done, outlook in enumerate(mine):
            if not budget.interrupted:
                budget.report(Progress(doing=tr("the ceiling of {name}", name=outlook.player.name)))
                job(outlook, budget.share(1 / (len(mine) - done)))

    on_workers(workers, work)


def _tighten(
    outlook: Outlook, player: PlayerBound, budget: Budget, offer: Callable[[PlayerBound], None]
) -> None:
    """Offer each better figure for the player. The last offer is the answer."""

    def lower(ceiling: int | None, reason: Phrase = _RELAXED) -> None:
        nonlocal player
        offer(player := _lowered(player, ceiling, reason))

    if _ends_soon(outlook):
        is_alone = outlook.stretches[0].is_now and not outlook.most_income
        share = budget.share(1 if is_alone else _LAST_MOVE_SHARE)
        ranking = with_last_move(outlook.state, outlook.seat, share)
        best = ranking.lines[0].total
        player = replace(player, reached=max(best, player.reached or best))
        lower(ranking.bound if is_alone else None, _BY_LAST_MOVE)
    is_exact = player.bound == player.reached
    lower(None if is_exact else searched_ceiling(outlook, budget, lower))


def _lowered(player: PlayerBound, ceiling: int | None, reason: Phrase) -> PlayerBound:
    most, why = least(player.bound, ceiling), player.limits[-1]
    if most == player.reached:
        why = _EXACT()
    elif most != player.bound:
        why = reason()
    return replace(
        player,
        bound=most,
        bound_if_others_pass=least(player.bound_if_others_pass, most),
        limits=(*player.limits[:-1], why),
    )


def _as_an_offer(player: PlayerBound, outlook: Outlook, reached: int | None) -> PlayerBound:
    offer = tr(
        "Within {actions} further actions of this player, no total is above {bound}. "
        "Give a horizon for another number.",
        actions=_OFFERED_HORIZON,
        bound=player.bound,
    )
    why = (open_end(outlook), offer)
    return replace(player, bound=None, bound_if_others_pass=None, reached=reached, limits=why)
