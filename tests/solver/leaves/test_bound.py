from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.position import Puzzle
from hortus.games.leaves.replay import replay
from hortus.games.leaves.task import Task
from hortus.solver.leaves.search.portfolio import best_line
from hortus.solver.limits import Budget, Limit
from support.leaves import midgame

QUICK = {"effort": 40, "workers": 1, "engine": "search"}


@pytest.mark.parametrize(("players", "moves"), [(1, 4), (1, 10), (2, 3), (2, 21), (3, 33), (4, 42)])
def test_no_continuation_beats_a_bound(players, moves):
    position = midgame(moves, moves, players)
    bounds = hortus.bound(position, **QUICK).players
    played = hortus.play(position, effort=3, workers=1).players
    for bound, end, now in zip(bounds, played, hortus.score(position).players, strict=True):
        assert bound.now == now.total
        assert max(end.total, bound.reached) <= bound.bound
        assert bound.limits


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_bound_closes_on_the_last_move(players):
    position = midgame(players, 12 * players - 1, players)
    bound = hortus.bound(position, **QUICK).players[-1]
    assert bound.reached == bound.bound == hortus.best(position).moves[0].expected


def test_a_finished_game_is_its_own_bound():
    for bound in hortus.bound(midgame(1, 24)).players:
        assert bound.now == bound.reached == bound.bound


def test_two_lone_moves_are_bounded_by_the_luckiest_draw():
    position = midgame(4, 10, players=1)
    bound = hortus.bound(position, workers=1, time=60).players[0]
    luckiest = max(move.bound for move in hortus.best(position, top=10_000).moves)
    assert bound.reached == bound.bound == luckiest


def test_with_a_puzzle_the_bound_is_about_its_value():
    start = midgame(4, 14)
    position = replace(start, puzzle=Puzzle(tiles=start.bag[-3:], maximize="bees"))
    (bound,) = hortus.bound(position, workers=1, time=60).players
    assert bound.now == hortus.score(position).players[0].parts["bees"]
    assert bound.reached == bound.bound == hortus.solve(position).value


def test_a_line_that_needs_the_whole_market_gives_way_to_one_that_can_be_played():
    game = midgame(2, 47, players=4)
    first, *others = game.players
    position = replace(game, players=(replace(first, moves=first.moves[:-3]), *others), bag=None)
    table, supply = replay(position)
    budget = Budget(Limit(effort=10_000, workers=1))
    line = best_line(Task(table.gardens[0], supply.in_no_garden, 3), budget).line
    position = replace(position, turn=3, market=tuple(move.tile for move in line))
    waiting = hortus.bound(position, effort=40_000, workers=1).players[0]
    assert table.gardens[0].value() <= waiting.reached <= waiting.bound


def test_the_turn_passes_over_a_full_garden():
    position = midgame(2, 23)
    assert hortus.bound(replace(position, turn=0)).players == hortus.bound(position).players


@pytest.mark.parametrize("moves", [17, 20, 21, 22])
def test_no_move_has_a_higher_ceiling_than_its_position(moves):
    position = midgame(moves, moves)
    advice = hortus.best(position, effort=400, workers=1)
    own = hortus.bound(position, effort=400, workers=1).players[position.to_move]
    assert max(move.bound for move in advice.moves) <= min(advice.bound, own.bound)
