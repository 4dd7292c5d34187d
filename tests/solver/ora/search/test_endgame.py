import random
import subprocess
import sys
from dataclasses import replace

import pytest

from hortus.games.errors import IllegalError
from hortus.games.ora.actions import legal_actions
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.game import Options
from hortus.solver.ora.proof.cpsat import relaxed_ceiling
from hortus.solver.ora.proof.last_moves import rank_last_moves
from hortus.solver.ora.proof.lines import line_of, next_turn
from hortus.solver.ora.search.completion import read_moves
from hortus.solver.ora.search.endgame import ceiling, last_move_outlook, last_moves
from support.ora_endings import bare_ending, commands, effort, lay, random_ending, wander
from support.ora_games import ALL_CONFIGS

both_engines = pytest.mark.parametrize("engine", ["cp-sat", "search"])
CONFIGS = [config for config in ALL_CONFIGS if config.players > 1 or config.length == "long"]


def advice(state, engine="auto", **options):
    asked, budget = Options(**{"top": 1} | options), effort(engine=engine)
    return last_moves(state, asked, budget, read_moves(state, asked, budget))


def brute_force(state, seat):
    state = next_turn(state, seat)
    if state.is_over:
        return state.seats[seat].score.total
    return max(brute_force(action.state, seat) for action in legal_actions(state))


def online_solo(country, goods="", display=""):
    state = bare_ending(1, country, rules=KENNERSPIEL, goods=goods, display=display)
    state.wheel = {}
    return state


@both_engines
def test_the_last_settlement_buys_the_plot_that_it_needs(engine):
    state = bare_ending(3, "france", goods="NiMtBrCo")
    state.phase = "settlement"
    lay(state, state.acting_seat, "F08", (0, 0))
    (move,) = advice(state, engine).moves
    # The Market 5; the Fishing Village 4, and 6 + 3 for water + 8 for the Market. 2 coins are left.
    assert (move.expected, move.bound, move.exact, move.win) == (26, 26, True, 1.0)
    assert move.play[0].endswith("COAST")
    assert move.play[1:] == (f"SETTLE S{state.actor.colour}4 -1 0 CoMtBr", "COMMIT")


@both_engines
def test_a_chain_through_garden_priory_and_hospice_reaches_the_display(engine):
    state = online_solo("france", "BoCeOrRq", display="G34")
    lay(state, 0, "F09", (3, 1))
    lay(state, 0, "G01", (3, 0))
    lay(state, 1, "F40", (3, 1), "prior")
    # Garden 5, Priory 4, and a Wonder from the Sacristy.
    assert advice(state, engine).moves[0].expected == 39


@both_engines
def test_a_new_carpentry_clears_a_forest_only_for_the_next_building(engine):
    state = bare_ending(4, "france", goods="WoWoWoCl", display="F10 G12")
    for space in [(3, 0), (3, 1)]:
        lay(state, state.acting_seat, ("F03", "F04")[space[1]], space)
    # With no free space, the Carpentry cannot stand on the forest that it would clear.
    answer = advice(state, engine)
    assert (answer.moves[0].expected, answer.notes) == (13, ())
    state.actor.land = state.actor.land.without((0, 0))
    (move,) = advice(state, engine).moves
    assert (move.play[0], move.expected, move.exact) == ("BUILD F10 0 0", 13 + 7 + 6, True)


@both_engines
def test_the_locutory_builds_twice_by_way_of_the_grand_manor(engine):
    state = online_solo("ireland", "NiNiNiNiPnPnPnPnWhClCl", display="I27 I04")
    state.bought = True
    lay(state, 0, "I23", (3, 1))
    state.seats[0].land = state.seats[0].land.without((0, 0))
    # Locutory 7, Grand Manor 18, Malthouse 5: all 24 coins and the whiskey are spent.
    (move,) = advice(state, engine).moves
    assert move.expected == 30
    assert sum(line.startswith("USE I23") for line in move.play) == 2


@both_engines
def test_the_last_action_prepares_the_neutral_prior(engine):
    state = bare_ending(1, "france", goods="BoOrRq", display="G34")
    state.wheel = {}
    lay(state, 0, "F11", (3, 0))
    (move,) = advice(state, engine).moves
    # The Harbor Promenade, worth 1, gives the Wonder's ceramic and the prior's coin. Its wine and
    # wood build a Shanty Town at 3,1 for -3 + 7 + 2 + 2.
    assert move.play[0] == "USE F11"
    assert (move.expected, move.exact) == (39, True)
    assert "Wonder" in move.words


@pytest.mark.parametrize(("engine", "bound"), [("auto", 17), ("search", None)])
def test_an_old_card_in_a_typed_solo_display_gives_no_false_proof(engine, bound):
    state = bare_ending(1, "france", goods="Pn", display="G01")
    state.bought, state.wheel = True, {}
    lay(state, 0, "F11", (3, 0))
    action = "WITH_PRIOR; USE F11; COMMIT; BUILD G01 3 1; WORK_CONTRACT G01 Pn; USE G01; USE F11"
    end = after(state, commands(f"{action}; SETTLE SR1 3 1 WoPn; COMMIT"))
    assert end.seats[0].score.total == 17
    assert rank_last_moves(last_move_outlook(state), 1, effort(engine=engine)).bound == bound


def last_phase(country, goods, display):
    return after(bare_ending(1, country, goods=goods, display=display), ["COMMIT"])


def test_an_old_card_that_the_neutral_player_has_just_got_gives_no_false_proof():
    state = after(last_phase("ireland", "PnGn", "I10 I05"), ["BUILD I10 3 1"])
    brewing = "BUILD I05 3 0; WORK_CONTRACT I10 Pn; USE I10; USE I05 MaGnBe"
    end = after(state, commands(f"{brewing}; SETTLE SR3 3 1 NiPnPn; COMMIT"))
    # The Market Town: 2, and 2 + 2 + 2. With the Brewery laid elsewhere, 1 was called the best.
    assert end.seats[0].score.total == 8
    assert rank_last_moves(last_move_outlook(state), 1, effort(engine="search")).bound is None


@both_engines
def test_a_card_just_placed_stays_uncovered_on_a_crowded_neutral_heartland(engine):
    state = last_phase("france", "NiPn", "F35 F36 F37")
    cloister = {"G01": (3, 1), "G02": (3, 0), "G16": (2, 0), "F17": (1, 0), "G18": (1, 1)}
    for card, space in cloister.items():
        lay(state, 1, card, space)
    lay(state, 1, "L01", (4, 0), "brother")
    lay(state, 1, "L02", (2, 1), "brother")
    # The one empty space must go to the Pilgrimage Site, or it covers the Forger's Workshop. That
    # gives a reliquary, where the Dormitory's ceramic and the 5-coin tile make 5.
    (move,) = advice(after(state, ["BUILD F35 0 0"]), engine).moves
    assert (move.expected, move.exact) == (8, True)


@both_engines
def test_a_purchase_may_forgo_the_castle_for_the_settlement_of_the_phase(engine):
    state = last_phase("france", "PnNiPnPnMtBrCo", "G28")
    lay(state, 0, "F03", (3, 0))
    lay(state, 0, "F04", (3, 1))
    state = after(state, commands("BUILD G28 1 0; WORK_CONTRACT G28 Pn; USE G28"))
    # No space is free. The buildings are worth 13; a Fishing Village on a new plot 4, and 6 + 3.
    (move,) = advice(state, engine).moves
    assert (move.expected, move.exact) == (26, True)


@both_engines
def test_the_cottages_malt_counts_among_different_goods(engine):
    state = online_solo("ireland", "WoPtShCl")
    lay(state, 0, "I32", (3, 0))
    lay(state, 0, "I10", (3, 1))
    # Filial Church 6, Cottage 5, and a reliquary for five goods.
    assert advice(state, engine).moves[0].bound == 19


@both_engines
def test_no_wonder_is_taken_when_all_are_gone(engine):
    state = online_solo("france", "BoCeOrRq")
    state.actor.goods += Goods.of({Good.WONDER: 8})
    lay(state, 0, "G34", (3, 1))
    assert advice(state, engine).moves[0].expected == 8 * 30 + 17 + 10


def test_a_total_that_needs_land_is_not_exact_while_others_can_buy_first():
    state = bare_ending(3, "france", goods="PnPnPnMtBrCo")
    state.done, state.wheel = 1, {}
    state.actor.goods, state.seats[state.start_seat - 1].goods = Goods.read("PnPnPnMtBrCo"), Goods()
    answer = advice(state, moves=("COMMIT", "BUY_PLOT 1 COAST; COMMIT"))
    rated = {move.play[0]: (move.expected, move.exact) for move in answer.moves if move.yours}
    assert rated == {"COMMIT": (13, False), "BUY_PLOT 1 COAST": (13, True)}
    assert "other players buy no land" in answer.notes[0]


def test_bonus_production_by_others_lifts_the_bound_above_the_total():
    state = bare_ending(3, "france", "short")
    state.done, state.wheel = 0, {}
    (move,) = advice(state).moves
    assert move.bound > move.expected
    assert not move.exact


def test_a_work_contract_stops_at_the_answer():
    state = bare_ending(2, "france", "short", goods="PnBoCeOrRq")
    lay(state, 1 - state.acting_seat, "G34", (3, 1))
    (move,) = advice(state).moves
    assert (move.play, move.expected, move.exact) == (("WORK_CONTRACT G34 Pn",), 30, True)
    assert advice(after(state, move.play)) is None
    assert advice(state, goal="win") is None


@pytest.mark.parametrize("engine", ["auto", "search"])
def test_a_chain_that_needs_the_owners_prior_is_bounded_but_not_exact(engine):
    state = bare_ending(2, "ireland", goods="NiPnWoClClCl", display="G01 I04")
    state.bought = True
    lay(state, 1 - state.acting_seat, "I23", (3, 1))
    # With a prior on the Locutory, the new Priory leads back to it: 4, and 5 for the Malthouse.
    (move,) = advice(state, engine).moves
    assert (move.play, move.expected, move.exact) == (("WORK_CONTRACT I23 Pn",), 9, False)
    assert move.bound == 9
    assert advice(state, engine, moves=move.play[:1]).moves == (replace(move, yours=True),)


@both_engines
def test_a_contract_is_listed_once_with_the_best_that_can_follow_it(engine):
    state = bare_ending(2, "france", "short", goods="PnMtMtCoCoCo")
    state.bought, state.wheel = True, {}
    lay(state, 1 - state.acting_seat, "G28", (3, 1))
    (move,) = advice(state, engine, top=4).moves
    # The Hamlet at 3,1: 3, and 4 + 2 + 2. The three next best themes hire the Castle as well.
    assert (move.play, move.expected, move.bound) == (("WORK_CONTRACT G28 Pn",), 11, 11)


@both_engines
def test_a_contract_is_rated_by_a_theme_that_a_better_move_has_too(engine):
    state = bare_ending(2, "france", goods="PnWnBoCeOrRq")
    state.bought, state.wheel, seat = True, {}, state.acting_seat
    lay(state, seat, "G01", (3, 1))
    lay(state, seat, "G34", (3, 0), "prior")
    lay(state, seat, "F36", (0, 0), "brother")
    lay(state, 1 - seat, "F27", (3, 1))
    # The Priory reaches the Sacristy for nothing, and the Palace does so for a wine.
    moves = advice(state, engine, top=3).moves
    (hired,) = (move for move in moves if move.play == ("WORK_CONTRACT F27 Pn",))
    assert (moves[0].expected, hired.expected, hired.bound) == (47, 46, 46)


@pytest.mark.parametrize(("players", "why"), [(1, "after round 31"), (3, "set rules")])
def test_a_note_says_that_a_last_move_is_not_kept_portable(players, why):
    state = bare_ending(players, "france")
    assert why in advice(state, portable=True).notes[-1]
    assert advice(state).notes == ()


def test_the_users_move_is_completed_and_ranked():
    state = online_solo("france", "ClClClSwNi", display="F35 F37")
    moves = advice(state, top=2, moves=("build F35 3 0",)).moves
    assert (moves[0].yours, moves[0].expected, moves[0].play[1]) == (True, 12, "USE F35 Ni")
    moves = advice(state, top=2, moves=("COMMIT",)).moves
    assert [move.yours for move in moves] == [False, False, True]
    assert (moves[-1].expected, moves[-1].behind) == (2, 10)
    with pytest.raises(IllegalError, match="not in the display"):
        advice(state, moves=("BUILD G34 3 1",))


def test_it_does_not_apply_with_two_actions_left_or_after_the_end():
    state = online_solo("france")
    assert advice(after(state, ["COMMIT"])) is None
    state.done = 0
    assert advice(state) is None


@pytest.mark.parametrize("engine", ["auto", "cp-sat", "search"])
def test_with_no_time_there_is_still_a_legal_move(engine):
    state, budget = random_ending(CONFIGS[0], PRINTED, 0), effort(1, engine)
    budget.interrupt()
    answer = last_moves(state, Options(), budget)
    after(state, answer.moves[0].play)
    assert "before it had proved" in answer.notes[-1]


@pytest.mark.parametrize("config", CONFIGS, ids=str)
def test_the_engines_agree_and_no_ceiling_is_lower(config):
    chance, compared = random.Random(str(config)), 0
    for seed in range(3):
        state = random_ending(config, (PRINTED, KENNERSPIEL)[seed > 0], seed, kinds=2)
        state.bought = seed < 2
        if seed == 1:
            state = after(*next(wander(state, chance)))
        if (outlook := last_move_outlook(state)) is None:
            continue
        modelled = rank_last_moves(outlook, 1, effort(engine="cp-sat"))
        searched = rank_last_moves(outlook, 1, effort(100, "search"))
        assert modelled.is_proved
        assert line_of(state, outlook.seat, modelled.lines[0].decisions).total == modelled.bound
        assert searched.lines[0].total <= modelled.bound <= ceiling(state, outlook.seat)
        if searched.is_proved:
            assert searched.bound == modelled.bound
            compared += 1
    assert compared


@pytest.mark.parametrize("config", CONFIGS[:2] + CONFIGS[6:8], ids=str)
def test_the_model_agrees_with_every_legal_action(config):
    state = random_ending(config, KENNERSPIEL, 7, kinds=1)
    state.plots_sold = state.districts_sold = 9
    outlook = outlook_of(state, state.acting_seat).undisturbed()
    assert relaxed_ceiling(outlook, effort()) == brute_force(state, state.acting_seat)


def test_the_quick_ceiling_loads_no_search_library():
    loaded = "{'ortools', 'numba'} & set(sys.modules)"
    code = f"import sys, hortus.solver.ora.search.endgame; print({loaded})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
