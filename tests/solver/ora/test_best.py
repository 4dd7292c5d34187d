"""`best` and `play`, as a user meets them."""

from dataclasses import replace
from functools import cache

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.land import Side, Tile
from hortus.games.ora.modes import Config
from hortus.games.ora.position import GamePosition
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import FollowUp
from hortus.solver.game import Options
from hortus.solver.limits import Budget, Limit
from hortus.solver.ora import best as advising
from hortus.solver.ora.search import candidates
from hortus.solver.ora.search.playout import choose, play_out
from support.ora_endings import bare_ending, lay
from support.ora_games import ALL_MODES, random_log

QUICK = {"effort": 30, "workers": 1}


def set_up(players, country="france", length="long", *commands):
    colours = " ".join("RGBW"[: max(2, players)])
    return GamePosition(log=(f"CONFIG {players} {country} {length}", f"START {colours}", *commands))


def kinds_of_decision(config, rules):
    """The first point of a random game at which each kind of decision comes up."""
    log, found = random_log(config, rules, 0), {}
    state = opening(log, rules)
    for count, command in enumerate(log[2:-12], 3):
        state = after(state, [command])
        progress = state.progress
        kind = state.phase, progress.offers, progress.acted, progress.with_prior, progress.lapsed
        found.setdefault(kind, GamePosition(log=log[:count], rules=rules))
    return list(found.values())


@pytest.mark.parametrize(("config", "rules"), ALL_MODES[::5], ids=str)
def test_every_kind_of_decision_gets_moves_that_can_be_appended(config, rules):
    for position in kinds_of_decision(config, rules):
        state, advice = position.state(), hortus.best(position, top=3, effort=1, workers=1)
        assert advice.player == state.to_move.name
        assert len({move.play for move in advice.moves}) == len(advice.moves) > 0
        for move in advice.moves:
            reached = position.extended(move.play).state()
            assert move.play[-1] == "COMMIT" or reached.seat_to_move != state.seat_to_move
            assert "COMMIT" not in move.play[:-1]
            assert sum(move.parts.values()) == pytest.approx(move.expected)
            assert move.why.endswith(".")
            assert move.words
            assert move.after.warnings == position.warnings


def test_moves_come_best_first_with_their_errors_and_chances():
    moves = hortus.best(set_up(3, "ireland", "short"), effort=150, workers=1).moves
    assert len(moves) == 5
    assert [move.expected for move in moves] == sorted((m.expected for m in moves), reverse=True)
    assert all(150 < move.expected < 280 and not move.exact for move in moves)
    assert 0 < moves[0].margin < 10
    assert 0.1 < moves[0].win < 0.7


def test_the_goal_of_winning_ranks_by_the_chance():
    moves = hortus.best(set_up(4, "france", "short"), goal="win", effort=100, workers=1).moves
    assert [move.win for move in moves] == sorted((move.win for move in moves), reverse=True)


def test_the_owner_is_advised_on_a_work_contract():
    position = set_up(3, "france", "long", "WORK_CONTRACT LG1 Pn")
    advice = hortus.best(position, **QUICK)
    assert advice.player == "G"
    assert {move.play for move in advice.moves} == {("WITH_PRIOR",), ("WITH_LAYBROTHER",)}


def test_a_work_contract_stops_where_the_owner_must_answer():
    advice = hortus.best(set_up(4), move="WORK_CONTRACT LG1 Pn", **QUICK)
    (own,) = (move for move in advice.moves if move.yours)
    assert own.play == ("WORK_CONTRACT LG1 Pn",)
    assert FollowUp.ANSWER in own.after.state().progress.offers
    assert "use the Clay Mound" in own.words


@pytest.mark.parametrize("players", [1, 4])
def test_an_unfinished_move_of_the_user_is_completed_and_rated(players):
    advice = hortus.best(set_up(players), move="USE LR1 Jo", top=1, **QUICK)
    (own,) = (move for move in advice.moves if move.yours)
    assert own.play[0] == "USE LR1 Jo"
    assert own.play[-1] == "COMMIT"
    assert own.behind == pytest.approx(advice.moves[0].expected - own.expected, abs=0.11)


def test_a_wonder_that_can_still_be_built_for_in_the_bonus_round_counts_for_a_pass():
    state = set_up(4, "france", "short").state()
    state.round, state.done = 12, 1
    state.display = (PRINTED.cards["G34"],)
    state.actor.goods = Goods.read("SnSnSnSwSwBoCeOrRq")
    moves = hortus.best(GamePosition(typed=state), move="COMMIT", top=1, **QUICK).moves
    assert moves[-1].yours
    assert moves[-1].parts["goods"] == 30
    assert "Sacristy" in moves[-1].prepares[0]


def test_bad_moves_and_finished_games_are_refused():
    with pytest.raises(IllegalError, match="Windmill"):
        hortus.best(set_up(2), move="BUILD F04 3 0", **QUICK)
    with pytest.raises(InputError, match="first COMMIT"):
        hortus.best(set_up(2), move="COMMIT; COMMIT", **QUICK)
    finished = GamePosition(log=random_log(Config(3, "france", "short"), PRINTED, 0))
    with pytest.raises(InputError, match="over"):
        hortus.best(finished, **QUICK)
    assert hortus.play(finished, **QUICK).log == finished.log


def test_a_move_that_ends_a_solo_game_has_its_own_total_when_the_time_is_up():
    state = bare_ending(1, "france", rules=KENNERSPIEL, goods="BoCeOrRq")
    lay(state, 0, "G34", (3, 1))
    position, budget = GamePosition(typed=state, rules=KENNERSPIEL), Budget(Limit(workers=1))
    budget.interrupt()
    moves = advising.best(position, Options(moves=("COMMIT",), portable=True), budget).moves
    # The Wonder was called exact at the 27 of passing, the only move that had been planned.
    assert (moves[0].expected, moves[0].exact) == (40, True)
    assert all(move.expected == move.after.state().players[0].score.total for move in moves)


def test_a_move_that_the_time_does_not_reach_is_called_a_guess():
    advice = hortus.best(set_up(1), effort=1, workers=1)
    assert advice.samples == 1
    assert not any(move.exact for move in advice.moves)
    assert advice.moves[1].margin > advice.moves[0].margin
    assert "before 4 of the moves were searched" in advice.notes[1]


def test_a_plan_that_beats_the_ceiling_is_not_passed_off_as_exact(monkeypatch):
    monkeypatch.setattr(candidates, "ceiling", lambda *_: 100)
    with pytest.raises(AssertionError, match="false bound"):
        hortus.best(set_up(1), effort=1, workers=1)


def test_the_most_goods_that_are_allowed_may_grow_in_the_search():
    state = set_up(2).state()
    state.actor.goods = Goods.of({Good.CLAY: 9999})
    assert hortus.best(GamePosition(typed=state), move="USE LR1", effort=1, workers=1).moves
    state.actor.goods = Goods.of({Good.CLAY: 10_000})
    with pytest.raises(InputError, match="at most 9999"):
        hortus.best(GamePosition(typed=state), effort=1, workers=1)


def with_a_long_land(players, plots):
    """Seven districts, and a line of plots that goes on from the last: 8 rows and 2 for each."""
    state = set_up(players, "ireland").state()
    tiles = [Tile(Side.PLAINS, 2 + n) for n in range(7)]
    tiles += [Tile(Side.MOUNTAIN, 8 + 2 * n) for n in range(plots)]
    state.actor.land, state.actor.goods = state.actor.land.with_tiles(tiles), Goods.read("Ni" * 8)
    state.districts_sold, state.plots_sold = 7, plots
    return GamePosition(typed=state)


@pytest.mark.parametrize("players", [1, 2])
def test_a_land_may_fill_the_grid_but_not_leave_it(players):
    assert hortus.best(with_a_long_land(players, 9), effort=1, workers=1).moves
    with pytest.raises(InputError, match="26 rows"):
        hortus.best(with_a_long_land(players, 8), move="BUY_PLOT 24 MOUNTAIN", effort=1, workers=1)


@pytest.mark.parametrize("players", [1, 2])
def test_an_effort_repeats_exactly(players):
    first, second = (hortus.best(set_up(players), seed=3, **QUICK).moves for _ in range(2))
    assert first == second


@cache
def solo_plan(country, portable=False):
    start = set_up(1, country, "long", "USE LR1", "COMMIT", "FELL_TREES 1 1")
    return start, hortus.play(start, portable=portable, effort=400, workers=1)


@pytest.mark.parametrize("country", ["france", "ireland"])
def test_a_solo_plan_keeps_the_log_and_scores_well(country):
    start, plan = solo_plan(country)
    assert plan.log[: len(start.log)] == start.log
    total = plan.players[0].total
    assert total >= {"france": 650, "ireland": 770}[country]
    replayed = GamePosition(log=plan.log)
    assert replayed.is_finished
    assert hortus.verify(replayed, [total]).verdict == "confirmed"


@pytest.mark.parametrize("country", ["france", "ireland"])
def test_a_portable_plan_ends_round_31_with_the_same_holding_online(country):
    _, plan = solo_plan(country, portable=True)
    assert plan.players[0].total >= {"france": 630, "ireland": 700}[country]
    log = plan.log
    printed, count = opening(log, PRINTED), 2
    while printed.round < 32:
        printed, count = after(printed, log[count : count + 1]), count + 1
    online = replace(GamePosition(log=log[:count]), rules=KENNERSPIEL)
    assert online.is_finished
    assert not online.warnings
    assert online.state().players[0].score == printed.players[0].score


def test_copies_of_the_solver_finish_a_game_with_good_totals():
    played = hortus.play(set_up(3, "ireland", "short"), portable=True, effort=1, workers=1)
    assert "Only solo plans can be kept portable" in played.notes[0]
    assert played.winners
    assert min(player.total for player in played.players) > 150


def test_a_two_player_game_is_ended_against_a_player_who_only_passes():
    state = set_up(2, "france", "short").state()
    state.round, state.display = 45, tuple(PRINTED.cards[card] for card in ("F05", "G07", "G19"))
    while not state.is_over and state.round < 60:
        if state.acting_seat == state.seat_to_move == 1:
            state = after(state, ["COMMIT"])
        else:
            state = after(state, choose(state, Options(), Budget(Limit(effort=1, workers=1))))
    assert state.is_over


def test_two_players_bring_their_game_to_an_end():
    game = play_out(set_up(2).state(), Options(), Budget(Limit(effort=1, workers=1)))
    assert game.state.is_over
