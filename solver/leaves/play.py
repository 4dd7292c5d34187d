"""`play`: every seat follows the advice to the end of the game."""

import random

from hortus.games.leaves.position import MARKET_SIZE, LeavesPosition
from hortus.games.leaves.replay import continued
from hortus.games.leaves.tiles import Tile, face
from hortus.solver.game import Options
from hortus.solver.leaves.histories.standing import standing_of
from hortus.solver.leaves.score import score
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.ranking import rank
from hortus.solver.limits import Budget, Progress
from hortus.solver.results import PlayedScore, Playout


def play(position: LeavesPosition, options: Options, budget: Budget) -> Playout:
    standing = standing_of(position)
    table, supply, seat = standing.table, standing.supply, position.to_move
    shuffled = [tile for tile in supply.unseen if tile not in supply.draws]
    random.Random(budget.limit.seed).shuffle(shuffled)
    market, draws = list(supply.market or ()), [*supply.draws, *shuffled]
    goal = options.goal if len(table.gardens) > 1 else "score"

    while not table.finished:
        if table.gardens[seat].moves_left:
            while len(market) < MARKET_SIZE and draws:
                market.append(draws.pop(0))
            budget.report(Progress(doing=f"playing for player {position.names[seat]}"))
            decision = Decision(
                table, seat, tuple(market), _in_box_order(draws, supply.unseen), goal
            )
            chosen = rank(decision, 1, (), budget.renewed())[0]
            market.remove(face(chosen.move.tile) or chosen.move.tile)
            table = table.with_garden(seat, chosen.after)
            position = continued(position, seat, [chosen.move])
        seat = (seat + 1) % len(table.gardens)

    final = score(position)
    players = tuple(
        PlayedScore(**vars(own), moves=tuple(map(str, player.moves)))
        for own, player in zip(final.players, position.players, strict=True)
    )
    return Playout(
        game=position.game,
        players=players,
        winners=final.winners,
        after=position,
        notes=standing.notes,
    )


def _in_box_order(draws: list[Tile], unseen: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """So that advice cannot see the order of the bag."""
    return tuple(tile for tile in unseen if tile in draws)
