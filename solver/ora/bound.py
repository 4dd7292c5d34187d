"""`bound`: what each player can still reach: a proven ceiling, and a real total."""

from dataclasses import replace

from hortus.games.errors import InputError
from hortus.games.ora.position import GamePosition, Holding, OraPosition
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import State
from hortus.games.words import counted
from hortus.models.ora.counting.outlook import Outlook, has_fixed_end, outlook_of
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Progress, on_workers
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.layout.posed import pose
from hortus.solver.ora.proof.arithmetic import ceiling_parts
from hortus.solver.ora.proof.reached_totals import total_along, with_last_move
from hortus.solver.ora.proof.wording import arithmetic, limits, open_end
from hortus.solver.results import Bounds, PlayerBound

LONGEST_HORIZON = 1000
_OFFERED_HORIZON = 4
_PLAYING_SHARE = 0.3
_LAST_MOVE_SHARE = 0.7


def bound(position: OraPosition, options: Options, budget: Budget) -> Bounds:
    if position.puzzle or not isinstance(position, GamePosition):
        return _puzzle_bound(position, budget)
    state, notes = position.state(), []
    horizon = None if has_fixed_end(state) else options.horizon
    if horizon is None and options.horizon is not None:
        notes.append("This game has a fixed end, so the ceilings run to it, whatever the horizon.")
    elif horizon is not None:
        if horizon > LONGEST_HORIZON:
            raise InputError(f"must be at most {LONGEST_HORIZON} actions", "horizon")
        notes.append(f"The figures are for {counted(horizon, 'further action')} of each player.")
    outlooks = [_outlook(state, seat, horizon) for seat in range(state.mode.players)]
    reached = _played_out(outlooks, horizon, budget.share(_PLAYING_SHARE))
    if horizon is None and not has_fixed_end(state):
        offers = _side_by_side(outlooks, [None] * len(outlooks), budget)
        players = list(map(_as_an_offer, offers, outlooks, reached))
    else:
        players = _side_by_side(outlooks, reached, budget)
    return Bounds(game=position.game, players=tuple(players), notes=tuple(notes))


def _puzzle_bound(position: OraPosition, budget: Budget) -> Bounds:
    """The ceiling of the puzzle. With none, the pictures are a finished game."""
    if position.puzzle is None:
        return Bounds(game="ora", players=tuple(map(_final_score, position.holdings())))
    with budget.paused():
        holding, task = pose(position)
    outcome = best_layout(task, budget)
    limit = (
        "A layout reaches the bound."
        if outcome.proved
        else "The bound is that of a looser puzzle. More time may lower it."
    )
    player = PlayerBound(
        name=holding.name,
        now=score_land(task.land, task.goods).total,
        bound=outcome.bound,
        reached=outcome.value,
        limits=(limit,),
    )
    return Bounds(game="ora", players=(player,))


def _final_score(holding: Holding) -> PlayerBound:
    total = score_land(holding.land, holding.goods).total
    over = "The game is over. `solve` finds the best layout of the same cards."
    return PlayerBound(name=holding.name, now=total, bound=total, reached=total, limits=(over,))


def _outlook(state: State, seat: int, horizon: int | None) -> Outlook:
    outlook = outlook_of(state, seat, _OFFERED_HORIZON if horizon is None else horizon)
    assert outlook, "with a horizon there is always an outlook"
    return outlook


def _ends_soon(outlook: Outlook) -> bool:
    return outlook.is_last_move and has_fixed_end(outlook.state)


def _played_out(outlooks: list[Outlook], horizon: int | None, budget: Budget) -> list[int | None]:
    """Each player's best total in the games played out. A last move is solved later instead."""
    waiting = [outlook for outlook in outlooks if not _ends_soon(outlook)]
    if not waiting:
        return [None] * len(outlooks)
    with budget.importing():
        from hortus.solver.ora.search.playout import play_out
    state, games = outlooks[0].state, []
    for done, outlook in enumerate(waiting):
        share = budget.share(1 / (len(waiting) - done))
        games.append(play_out(state, Options(), share, outlook.seat))
    if horizon is None:
        return [max(game.state.seats[o.seat].score.total for game in games) for o in outlooks]
    return [total_along(state, games[o.seat].commands, o.seat, horizon) for o in outlooks]


def _side_by_side(
    outlooks: list[Outlook], reached: list[int | None], budget: Budget
) -> list[PlayerBound]:
    workers = min(budget.limit.workers, len(outlooks))
    found: dict[int, PlayerBound] = {}

    def work(worker: int) -> None:
        # The shortest outlooks come first, and leave their time to the others.
        mine = sorted(outlooks, key=lambda outlook: outlook.openings)[worker::workers]
        for done, outlook in enumerate(mine):
            budget.report(Progress(doing=f"the ceiling of {outlook.player.name}"))
            share = budget.share(1 / (len(mine) - done))
            found[outlook.seat] = _player_bound(outlook, reached[outlook.seat], share)

    on_workers(workers, work)
    return [found[outlook.seat] for outlook in outlooks]


def _player_bound(outlook: Outlook, reached: int | None, budget: Budget) -> PlayerBound:
    parts = ceiling_parts(outlook)
    ceiling, reason = sum(parts), arithmetic(parts)
    if _ends_soon(outlook):
        is_alone = outlook.stretches[0].is_now and not outlook.most_income
        share = budget.share(1 if is_alone else _LAST_MOVE_SHARE)
        ranking = with_last_move(outlook.state, outlook.seat, share)
        reached = max(ranking.lines[0].total, reached or ranking.lines[0].total)
        if is_alone and ranking.bound is not None and ranking.bound < ceiling:
            ceiling, reason = ranking.bound, "No last move scores more."
    if ceiling != reached and budget.limit.engine != "search" and not budget.expired():
        with budget.importing():
            from hortus.solver.ora.proof.cpsat import relaxed_ceiling
        if (relaxed := relaxed_ceiling(outlook, budget)) is not None and relaxed < ceiling:
            ceiling = relaxed
            reason = "The wheel, the clergy, the buildings' trades and the land allow no more."
    if ceiling == reached:
        reason = "A legal continuation reaches the ceiling, so it is exact."
    return PlayerBound(
        name=outlook.player.name,
        now=outlook.player.score.total,
        bound=ceiling,
        reached=reached,
        limits=(*limits(outlook), reason),
    )


def _as_an_offer(player: PlayerBound, outlook: Outlook, reached: int | None) -> PlayerBound:
    offer = (
        f"Within {_OFFERED_HORIZON} further actions of this player, no total is above "
        f"{player.bound}. Give a horizon for another number."
    )
    return replace(player, bound=None, reached=reached, limits=(open_end(outlook), offer))
