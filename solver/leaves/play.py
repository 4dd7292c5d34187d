"""`play`: every seat follows the advice to the end of the game."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hortus.games.errors import IllegalError
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.replay import supply_of
from hortus.games.leaves.supply import Supply
from hortus.games.leaves.tiles import Tile
from hortus.games.leaves.turn import advanced
from hortus.languages import Phrase, tr
from hortus.solver.game import Options
from hortus.solver.leaves.explanation import is_overdue, step_words
from hortus.solver.leaves.histories.standing import standing_of
from hortus.solver.leaves.score import score
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import PlayedScore, Playout, Step

_STOPPED = Phrase("The game was stopped in round {round}, so these are the scores as it stands.")
_OVERDUE = Phrase(
    "This took longer than the time given, since every move is rated and checked whatever the time."
)


def play(position: LeavesPosition, options: Options, budget: Budget) -> Playout:
    standing = standing_of(position)
    table, notes, each = standing.table, standing.notes, budget.renewed().remaining()
    goal = options.goal if len(table.gardens) > 1 else "score"
    position, draws = _dealt(position, standing.supply, budget.limit.seed)
    steps: list[Step] = []

    while not position.is_over:
        seat, supply = position.to_move, supply_of(position)
        name, so_far = position.names[seat], partial(_playout, position, tuple(steps), notes)
        budget.report(
            Progress(doing=tr("playing for player {name}", name=name), build_answer=so_far)
        )
        decision = Decision(table, seat, supply.market or (), supply.unseen, goal)
        chosen = rank(decision, budget.renewed()).first
        if budget.interrupted:
            return _playout(position, steps, (*notes, _STOPPED(round=decision.round)))
        steps.append(
            Step(
                round=decision.round,
                player=name,
                play=(str(chosen.move),),
                words=step_words(chosen.move, decision.garden, chosen.after),
                at=sum(len(player.moves) for player in position.players),
            )
        )
        table = table.with_garden(seat, chosen.after)
        position = _turn(position, decision, chosen.move, draws.pop(0) if draws else None)
    is_late = steps and is_overdue(budget, each * len(steps))
    return _playout(position, steps, (*notes, _OVERDUE()) if is_late else notes)


def _dealt(
    position: LeavesPosition, supply: Supply, seed: int
) -> tuple[LeavesPosition, list[Tile]]:
    """The game with a full market, and its draws: those of the bag, then others by the seed."""
    shuffled = [tile for tile in supply.unseen if tile not in supply.draws]
    random.Random(seed).shuffle(shuffled)
    tiles = [*(supply.market or ()), *supply.draws, *shuffled]
    if position.is_over:
        return position, []
    if len(supply.market or ()) < MARKET_SIZE:
        position = replace(position, market=tuple(tiles[:MARKET_SIZE]))
    return replace(position, puzzle=None), tiles[MARKET_SIZE:]


def _turn(
    position: LeavesPosition, decision: Decision, move: Move, drawn: Tile | None
) -> LeavesPosition:
    try:
        return advanced(position, move, drawn)
    except IllegalError:
        # A written market or turn overrules the bag.
        return advanced(replace(position, market=decision.market, bag=None), move, drawn)


def _playout(position: LeavesPosition, steps: Sequence[Step], notes: tuple[str, ...]) -> Playout:
    scores = score(position)
    players = tuple(
        PlayedScore(**vars(own), moves=tuple(map(str, player.moves)))
        for own, player in zip(scores.players, position.players, strict=True)
    )
    return Playout(
        game=position.game,
        players=players,
        winners=scores.winners,
        steps=tuple(steps),
        after=position,
        notes=tuple(dict.fromkeys([*scores.notes, *notes])),
    )
