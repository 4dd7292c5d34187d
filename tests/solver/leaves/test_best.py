from dataclasses import replace
from statistics import fmean

import pytest

import hortus
from hortus.games.errors import AmbiguousError, IllegalError, InputError
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import winners
from hortus.games.leaves.tiles import face
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.endgame import rank_exactly
from hortus.solver.leaves.search.halving import successive_halving
from hortus.solver.limits import Budget, Limit
from support.leaves import midgame
from support.leaves_pictures import collecting, drawn, racing

QUICK = {"effort": 60, "workers": 1}


def tables_after(table, seat, tiles):
    garden = table.gardens[seat]
    return [
        table.with_garden(seat, after) for tile in tiles for _, after in garden.legal_moves(tile)
    ]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_last_move_is_exact(players):
    position = midgame(players, 12 * players - 1, players)
    table, supply = replay(position)
    seat = players - 1
    totals = sorted(after.total(seat) for after in tables_after(table, seat, supply.market))
    moves = hortus.best(position).moves
    assert [move.expected for move in moves] == totals[::-1][:5]
    for move in moves:
        assert (move.exact, move.margin, move.bound) == (True, None, move.expected)
        assert hortus.score(move.after).players[seat].total == move.expected


def test_cp_sat_confirms_the_last_move():
    position = midgame(1, 11, players=1)
    advice = hortus.best(position, engine="cp-sat", time=60)
    assert advice.notes == (f"CP-SAT proved that no move earns more than {advice.moves[0].gain}.",)


def test_a_lone_players_last_but_one_move_averages_every_draw():
    position = midgame(2, 10, players=1)
    supply, first = replay(position)[1], hortus.best(position).moves[0]
    after = replay(first.after)[0]
    best = {
        tile: max(t.total(0) for t in tables_after(after, 0, [tile]))
        for tile in first.after.market + supply.unseen
    }
    left = max(best[tile] for tile in first.after.market)
    totals = [max(left, best[drawn]) for drawn in supply.unseen]
    assert first.exact
    assert (first.expected, first.bound) == (pytest.approx(fmean(totals), abs=1e-4), max(totals))


def test_the_rivals_last_move_is_their_best_reply_to_every_draw():
    position = midgame(7, 46, players=4)
    supply, first = replay(position)[1], hortus.best(position).moves[0]
    after = replay(first.after)[0]

    def for_rival(table):
        won = winners(table.parts())
        return table.total(3), 3 in won, -table.total(2), 2 not in won

    ends = [
        max(tables_after(after, 3, [*first.after.market, drawn]), key=for_rival)
        for drawn in supply.unseen
    ]
    assert first.exact
    assert first.expected == pytest.approx(fmean(end.total(2) for end in ends), abs=1e-4)
    assert first.win == pytest.approx(fmean(2 in winners(end.parts()) for end in ends), abs=1e-4)


@pytest.mark.parametrize(("players", "seed"), [(1, 0), (2, 1), (2, 2), (3, 3), (4, 4)])
def test_games_played_out_agree_with_the_exact_answer(players, seed):
    position = midgame(seed, 12 * players - 2, players)
    table, supply = replay(position)
    decision = Decision(table, position.to_move, supply.market, supply.unseen)
    estimated = successive_halving(decision, Budget(Limit(effort=400, workers=1)), lambda _: None)
    ranking = rank_exactly(decision, Budget(Limit()))
    guess, exact = estimated.first.expected, ranking.candidate(estimated.codes[0]).expected
    assert guess.total == pytest.approx(exact.total, abs=0.3)
    assert guess.total == pytest.approx(ranking.first.expected.total, abs=0.3)
    assert guess.win == pytest.approx(exact.win, abs=0.1)
    assert guess.counts == pytest.approx(exact.counts, abs=0.5)
    assert guess.bonuses == pytest.approx(exact.bonuses, abs=0.1)


@pytest.mark.parametrize("goal", ["score", "win"])
def test_earlier_moves_are_estimates_ranked_by_the_goal(goal):
    position = midgame(5, 9)
    moves = hortus.best(position, top=4, goal=goal, **QUICK).moves
    ranks = [move.win if goal == "win" else move.expected for move in moves]
    assert len(moves) == 4
    assert ranks == sorted(ranks, reverse=True)
    now = replay(position)[0].gardens[1].value()
    for move, rank in zip(moves, ranks, strict=True):
        assert not move.exact
        assert move.margin > 0
        assert now < move.expected < move.bound
        assert move.behind == pytest.approx(ranks[0] - rank, abs=0.02)
        assert replay(move.after)[0].gardens[1].value() == now + move.gain


def test_advice_does_not_see_the_order_of_the_bag():
    position = midgame(6, 8)
    seen, hidden = position.bag[:11], position.bag[11:]
    shuffled = replace(position, bag=seen + hidden[::-1])
    assert hortus.best(position, **QUICK).moves == hortus.best(shuffled, **QUICK).moves


def test_the_users_own_move_is_rated_beside_the_best():
    position = midgame(6, 8)
    table, supply = replay(position)
    poorest, _ = min(table.gardens[0].legal_moves(supply.market[0]), key=lambda way: way[1].value())
    best, own = hortus.best(position, top=1, move=str(poorest), **QUICK).moves
    assert (own.play, own.yours, best.yours) == ((str(poorest),), True, False)
    assert own.behind > 1
    with pytest.raises(IllegalError, match="not in the market"):
        hortus.best(position, move=f"{supply.unseen[0]} 9,9", **QUICK)


def test_advice_needs_a_market_and_a_move_to_make():
    with pytest.raises(InputError, match="market"):
        hortus.best(replace(midgame(1, 4), bag=None))
    with pytest.raises(InputError, match="no move is left"):
        hortus.best(midgame(1, 24))


@pytest.mark.parametrize("players", [1, 2, 4])
def test_play_finishes_a_legal_game_that_follows_the_bag(players):
    position = midgame(8, 8 * players + 1, players)
    playout = hortus.play(position, effort=5, workers=1)
    assert playout.after.bag == position.bag
    assert replay(playout.after)[0].finished
    for played, given in zip(playout.players, position.players, strict=True):
        assert tuple(map(read_move, played.moves[: len(given.moves)])) == given.moves


def test_play_with_no_bag_draws_by_the_seed():
    position = replace(midgame(8, 9, players=1), bag=None)
    one, same, other = (hortus.play(position, effort=5, workers=1, seed=s) for s in (1, 1, 2))
    assert one.players == same.players != other.players


def test_review_puts_the_worst_turn_first_and_ends_exactly():
    position = midgame(9, 12, players=1)
    review = hortus.review(position, effort=10, workers=1)
    losses = [turn.lost for turn in review.turns]
    assert losses == sorted(losses, reverse=True)
    assert review.players[0].lost == pytest.approx(sum(losses))
    last = next(turn for turn in review.turns if turn.move == 12)
    best = hortus.best(position.at(11)).moves[0].expected
    assert (last.exact, last.lost) == (True, best - hortus.score(position).players[0].total)
    assert not review.notes


def test_review_with_no_bag_judges_only_where_the_tile_went():
    review = hortus.review(replace(midgame(9, 6), bag=None), effort=10, workers=1)
    assert "only by where" in review.notes[0]
    for turn in review.turns:
        assert face(read_move(turn.best[0]).tile) == face(read_move(turn.play[0]).tile)


def test_review_goes_back_to_before_the_written_holder_took_burly():
    ana = drawn("W O  W P   P P\nG G  V Y*  O W", "Ana", moves=(read_move("PY/PW 2,0"),))
    position = replace(racing(burly=0), players=(ana, drawn("W O\nY P*", "Bo")))
    (turn,) = hortus.review(position, effort=1, workers=1).turns
    assert (turn.player, turn.puzzle.burly) == ("Ana", None)


def test_a_written_market_or_turn_overrules_the_bag():
    start = midgame(8, 20)
    elsewhere = replace(start, market=replay(start)[1].unseen[:3])
    assert hortus.verify(hortus.best(elsewhere, **QUICK).moves[0].after).verdict == "confirmed"
    for position in elsewhere, replace(midgame(8, 12), turn=1):
        assert replay(hortus.play(position, effort=2, workers=1).after)[0].finished


def test_deals_that_happen_to_agree_still_leave_a_margin():
    moves = hortus.best(midgame(3, 20), top=30, effort=1, workers=1).moves
    assert all(move.margin > 0 for move in moves)


def test_advice_needs_the_marks_of_a_rival_too():
    position = collecting({"pieces": {"mushroom": 1}}, {}, market=(read_tile("WG/PP"),))
    with pytest.raises(AmbiguousError, match="player Bo"):
        hortus.best(position, **QUICK)
