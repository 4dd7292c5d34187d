import re
import threading
from dataclasses import replace
from statistics import fmean

import pytest

import hortus
from hortus.games.errors import AmbiguousError, IllegalError, InputError
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import winners
from hortus.games.leaves.tiles import face
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.leaves.search.endgame import rank_exactly
from hortus.solver.leaves.search.halving import successive_halving
from hortus.solver.limits import Budget, Limit
from support.leaves import midgame
from support.leaves_pictures import as_pictures, collecting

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


def test_the_rollouts_signature():
    """A change of play changes this. The kernel's floats are plain IEEE, so no CPU does."""
    advice = hortus.best(midgame(4, 16, players=3), effort=200, workers=1, top=3)
    assert advice.samples == 249
    assert [move.play[0] for move in advice.moves] == [
        "V*Y/PY 1,1 collector@1,1 collector@2,2",
        "P*G/YY 1,1 collector@1,1 collector@2,2",
        "P*Y/GY -1,-2",
    ]
    assert [move.expected for move in advice.moves] == pytest.approx(
        [39.94, 39.34, 39.27], abs=0.011
    )


@pytest.mark.parametrize(("players", "moves"), [(1, 4), (1, 10), (2, 9), (2, 22), (3, 35)])
def test_the_parts_add_up_and_keep_what_is_earned(players, moves):
    position = midgame(moves, moves, players)
    for move in hortus.best(position, top=12, effort=1, workers=1).moves:
        earned = replay(move.after)[0].gardens[position.to_move].counts
        assert sum(move.parts.values()) == pytest.approx(move.expected, abs=1e-9)
        assert all(move.parts[name] >= count for name, count in earned.items())


def test_the_parts_of_a_last_move_are_its_score():
    for move in hortus.best(midgame(3, 35, players=3), top=30).moves:
        assert move.parts == hortus.score(move.after).players[2].parts


def test_two_games_make_no_sure_win():
    position = midgame(2, 12)
    advice = hortus.best(position, top=20, effort=1, workers=1)
    assert advice.samples < 2 * 25
    plays = [move.play[0] for move in advice.moves]
    surer = hortus.best(position, top=1, move=plays, effort=600, workers=1)
    wins = {move.play: move.win for move in surer.moves}
    for move in advice.moves:
        assert move.win_margin > 0.1
        assert abs(move.win - wins[move.play]) < 2.5 * move.win_margin


def test_a_game_that_is_all_but_won_is_not_called_certain():
    position = hortus.play(midgame(2, 0), effort=1, workers=1).after
    strong, weak = position.players[0], midgame(2, 0).players[1]
    for seat, (low, high) in enumerate([(0.95, 0.99), (0.01, 0.05)]):
        players = (
            replace(strong, moves=strong.moves[:11]),
            replace(weak, moves=scattered(position)),
        )
        lopsided = replace(position, players=players, bag=None, earlier_markets=())
        market = replay(replace(lopsided, market=None))[1].unseen[:3]
        advice = hortus.best(replace(lopsided, market=market), player=str(seat + 1), **QUICK)
        assert low <= advice.moves[0].win <= high


def scattered(position):
    """Ten of the second player's tiles in one row, where they earn little."""
    garden = Garden.begin(position.players[1].start, position.cards)
    moves = []
    for x, played in enumerate(position.players[1].moves[:10], 1):
        move, garden = next(garden.ways(played.tile, (x, 0)))
        moves.append(move)
    return tuple(moves)


def test_more_games_leave_the_models_own_error():
    few, many = (hortus.best(midgame(5, 7, 1), top=1, effort=e, workers=1) for e in (20, 800))
    assert many.samples > 30 * few.samples
    assert few.moves[0].margin > many.moves[0].margin > 0.5


def test_a_move_that_another_seed_puts_first_is_too_close_to_call():
    position = midgame(5, 2)
    firsts = {hortus.best(position, seed=seed, **QUICK).moves[0].play[0] for seed in range(4)}
    first, *others = hortus.best(position, top=1, move=sorted(firsts), **QUICK).moves
    assert not first.close
    assert len(others) > 1
    assert all(move.close for move in others)


def test_the_list_shows_different_ideas():
    moves = [read_move(move.play[0]) for move in hortus.best(midgame(6, 12), top=8, **QUICK).moves]
    assert len({(face(move.tile), move.at) for move in moves}) == 8


@pytest.mark.parametrize("moves", [20, 23])
def test_a_long_list_holds_every_legal_move(moves):
    position = midgame(3, moves)
    advice = hortus.best(position, top=1000, effort=1, workers=1)
    assert sorted(move.play[0] for move in advice.moves) == sorted(position.legal_moves())


@pytest.mark.parametrize("moves", [8, 22, 23])
def test_several_moves_of_the_users_are_all_rated(moves):
    position = midgame(6, moves)
    own = list(position.legal_moves())[::100]
    advice = hortus.best(position, top=1, move=own, **QUICK)
    assert {move.play[0] for move in advice.moves if move.yours} == set(own)


def test_an_unfinished_move_is_completed_in_the_best_way():
    position = midgame(6, 23)
    table, supply = replay(position)
    for tile in supply.market:
        (own,) = (move for move in hortus.best(position, move=str(tile)).moves if move.yours)
        assert own.expected == max(after.total(1) for after in tables_after(table, 1, [tile]))


def test_an_unfinished_move_gets_its_best_way_by_rollouts_too():
    position = midgame(6, 12)
    first = hortus.best(position, **QUICK).moves[0]
    advice = hortus.best(position, move=first.play[0].split()[0], **QUICK)
    assert [move.yours for move in advice.moves] == [True, False, False, False, False]


def test_a_rival_is_advised_as_if_it_were_their_turn():
    position = midgame(6, 12, players=3)
    advice = hortus.best(position, player="3", **QUICK)
    in_turn = hortus.best(replace(position, turn=2), **QUICK)
    assert (advice.player, advice.moves) == ("3", in_turn.moves)
    assert advice.notes[0].startswith("It is the turn of player 1.")


def test_a_note_names_the_tile_that_the_next_player_wants_and_its_cost():
    position = midgame(0, 22, burly=False)
    table, supply = replay(position)
    gains = {
        tile: max(after.total(1) for after in tables_after(table, 1, [tile]))
        for tile in supply.market + supply.unseen
    }
    wanted, second, _ = sorted(supply.market, key=gains.get, reverse=True)
    cost = fmean(
        max(gains[wanted], gains[drawn]) - max(gains[second], gains[drawn])
        for drawn in supply.unseen
    )
    advice = hortus.best(position, top=1, move=str(wanted))
    found = re.search(r"takes? (\S+), the tile that player 2 .* ([\d.]+) point", advice.notes[0])
    assert (found[1], float(found[2])) == (str(wanted), pytest.approx(cost, abs=0.3))


def test_a_forgotten_draw_is_noted():
    position = midgame(6, 8)
    short = replace(position, bag=None, market=replay(position)[1].market[:2])
    assert "a draw is missing" in hortus.best(short, **QUICK).notes[0]


def test_a_time_that_cannot_hold_is_explained():
    advice = hortus.best(midgame(1, 16, players=4), top=1000, time=0.001, workers=1)
    assert "longer than the time given" in advice.notes[-1]


def test_a_cancelled_long_list_stops_growing_and_keeps_the_users_move():
    position, stop = midgame(1, 16, players=4), threading.Event()
    own = list(position.legal_moves())[-1]

    def hear(progress):
        if progress.answer:
            stop.set()

    advice = hortus.best(position, top=1000, move=own, time=60, cancel=stop, on_progress=hear)
    assert advice.interrupted
    assert advice.samples < 50
    assert [move.play for move in advice.moves if move.yours] == [(own,)]
    assert "cut short" in advice.notes[-1]


def test_listening_changes_nothing():
    position, heard = midgame(6, 12), []
    watched = hortus.best(position, on_progress=lambda p: heard.append(p.answer), **QUICK)
    assert watched.moves == hortus.best(position, **QUICK).moves
    assert len({answer.samples for answer in heard if answer}) > 1


def test_a_win_that_the_last_player_could_spoil_is_not_called_certain():
    position = midgame(47, 34, players=3)
    (own,) = (move for move in hortus.best(position, move="Y*G/VV 2,-1").moves if move.yours)
    table, supply = replay(own.after)
    ends = tables_after(table, 2, supply.in_no_garden)
    assert not all(1 in winners(end.parts()) for end in ends)
    assert (own.exact, own.win) == (True, 0.99)


def test_a_picture_in_doubt_proves_no_win():
    game = midgame(15, 23)
    pictures = replace(as_pictures(game), bag=None, market=replay(game)[1].market)
    assert hortus.best(game).moves[0].win in (0, 1)
    assert 0 < hortus.best(pictures).moves[0].win < 1
