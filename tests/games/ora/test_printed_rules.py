"""The printed rules, one at a time."""

import csv

import pytest

from hortus.games.ora.goods import Good
from hortus.games.ora.modes import Config, mode_of
from hortus.games.ora.neutral import owed_to_neutral
from hortus.games.ora.rules import PRINTED
from hortus.games.ora.wheel import JOKER
from support.ora_tables import (
    build_for_neutral,
    extend,
    goods,
    holding,
    lay,
    passed_to,
    play,
    refused,
    shown,
    table,
)
from support.shared import SHARED

SOLO = "1 france long"


def movers(state, count):
    """The colours that commit next, if everybody passes."""
    colours = ""
    while len(colours) < count and not state.is_over:
        colours += state.to_move.colour
        state = play(state, "COMMIT")
    return colours


@pytest.mark.parametrize(
    ("config", "order"),
    [
        ("4 france long", "RGBWRGBWRG"),
        ("3 france short", "RGBRGBRG"),
        ("2 france short", "RRGGRR"),
        ("2 france long", "RRGGGR"),
    ],
)
def test_order_of_actions(config, order):
    assert movers(table(config), len(order)) == order


def test_building_sets_match_the_table():
    path = SHARED / "ora/building-sets.csv"
    if not path.exists():
        pytest.skip("the table is not beside the checkout")
    for row in csv.DictReader(path.read_text().splitlines()):
        mode = mode_of(Config(int(row["players"]), row["country"], row["length"]), PRINTED)
        if row["stage"] != "neutral":
            assert [card.id for card in mode.dealt(row["stage"])] == row["ids"].split()


def test_clergy_return_only_when_all_are_placed():
    state = play(table(SOLO), "USE LR1; COMMIT; USE LR2 Gn; COMMIT")
    assert (state.round, len(state.actor.brothers)) == (2, 2)
    state = play(state, "USE LR3; COMMIT")
    refused(state, "USE LR1", "no clergyman at hand")
    state = play(state, "COMMIT")
    assert (state.actor.prior, state.actor.brothers) == (None, ())


def test_in_a_two_player_game_both_players_clergy_return_every_turn():
    state = play(table("2 france short"), "USE LR1; COMMIT; USE LR2; COMMIT")
    state = play(state, "WORK_CONTRACT LR3 Pn; COMMIT; COMMIT")
    assert state.seats[0].brothers == ()


def test_contract_costs_one_coin_and_then_two():
    state = table(held="ClClSwSwPnPnPn")
    hired = play(state, "WORK_CONTRACT LG1 Pn")
    assert (hired.seats[0].goods[Good.COIN], hired.seats[1].goods[Good.COIN]) == (2, 2)
    refused(state, "WORK_CONTRACT LG1 PnPn", "costs 1 coin")

    state.display += (PRINTED.cards["F21"],)
    state = play(state, "BUILD F21 3 0; COMMIT")
    refused(state, "WORK_CONTRACT LR1 Pn", "costs 2 coins or a present of 1 wine, 1 coin paid")
    assert play(holding(state, "Ni", 1), "WORK_CONTRACT LR1 PnPn").seats[0].goods[Good.COIN] == 5


def test_using_the_winery_in_the_display_keeps_the_price():
    state = table(held="Gp", cards="F40@3,1")
    state.display += (PRINTED.cards["F21"],)
    assert play(state, "USE F40; USE F21 Gp").contract_price == 1


@pytest.mark.parametrize(("country", "present"), [("france", "Wn"), ("ireland", "Wh")])
def test_a_present_gives_the_owner_nothing(country, present):
    state = table(f"4 {country} long", held=present)
    state.contract_price = 2
    hired = play(state, f"WORK_CONTRACT LG1 {present}")
    assert not hired.seats[0].goods
    assert hired.seats[1].goods == state.seats[1].goods


def test_the_owner_chooses_the_clergyman_and_the_payer_uses_the_building():
    state = play(table(held="Pn"), "WORK_CONTRACT LG1 Pn")
    assert state.to_move.colour == "G"
    refused(state, "USE LG1", "G must first answer")
    state = play(state, "WITH_PRIOR; USE LG1")
    assert (state.seats[0].goods, state.seats[1].prior) == (goods("ClCl"), (1, (4, 0)))


def test_an_owner_with_one_kind_of_clergy_does_not_answer():
    state = play(holding(table(), "Pn", 1), "WITH_PRIOR; USE LR1; COMMIT; WORK_CONTRACT LR3 Pn")
    assert state.to_move.colour == "G"
    refused(state, "WITH_LAYBROTHER", "only answers a work contract")


def test_contracts_need_a_free_foreign_building():
    state = play(table(), "USE LR1; COMMIT")
    refused(state, "WORK_CONTRACT LR1 Pn", "occupied")
    refused(state, "WORK_CONTRACT LG1 Pn", "the player's own")
    refused(state, "WORK_CONTRACT LW3 ShSh", "2 livestock paid")
    refused(state, "USE LR3", "takes a work contract")


def test_the_joker_moves_in_place_of_the_goods_indicator():
    state = play(passed_to(table(SOLO), 3), "USE LR1 Jo")
    assert state.actor.goods == goods("Cl" * 4)
    assert (state.wheel[JOKER], state.wheel[Good.CLAY]) == (0, 3)


def test_the_joker_produces_goods_that_are_not_yet_on_the_wheel():
    state = play(table(held="", cards="G22@3,0"), "USE G22")
    assert (state.actor.goods, state.wheel[JOKER]) == (goods("SnSn"), 0)


@pytest.mark.parametrize(
    ("config", "grapes", "stone"), [("3 france long", 8, 13), ("4 france short", 4, 6)]
)
def test_late_indicators_enter_at_zero(config, grapes, stone):
    for good, round_ in ((Good.GRAPES, grapes), (Good.STONE, stone)):
        assert good not in passed_to(table(config), round_ - 1).wheel
        assert passed_to(table(config), round_).amounts[good] == 0


def test_indicators_stop_at_ten_but_leave_the_solo_game():
    assert passed_to(table(), 14).amounts[Good.WOOD] == 10
    assert passed_to(table(SOLO), 12).amounts[Good.WOOD] == 10
    gone = passed_to(table(SOLO), 13)
    assert not gone.wheel
    assert not play(gone, "USE LR1").actor.goods


def test_felling_needs_no_clergy():
    state = play(table(SOLO), "USE LR1; COMMIT; USE LR2; COMMIT; USE LR3; COMMIT")
    assert play(state, "FELL_TREES 1 0").actor.goods[Good.WOOD] == 3
    refused(state, "CUT_PEAT 1 0", "no moor at 1,0")


def test_a_cloister_building_goes_beside_another():
    state = table(held="WoCl")
    refused(state, "BUILD G01 3 0", "not beside another")
    assert "G01" not in shown(play(state, "BUILD G01 3 1"))


def test_only_quarries_and_the_castle_go_on_a_mountain():
    state = extend(table(held="NiCl"), "MOUNTAIN", 0)
    state.display += (PRINTED.cards["G22"],)
    refused(state, "BUILD G07 6 0", "6,0 is mountain")
    refused(state, "BUILD G22 5 0", "goes on mountain")
    refused(state, "BUILD G22 6 1", "named by its upper row")
    assert play(state, "BUILD G22 6 0").actor.goods == goods("Cl")


def test_only_the_prior_uses_a_new_building_at_once():
    assert play(table(held="Cl"), "BUILD G07 3 0; WITH_PRIOR; USE G07").actor.prior.space == (3, 0)
    state = play(table(SOLO), "WITH_PRIOR; USE LR1; COMMIT")
    refused(state, "BUILD G07 3 0; USE G07", "only the prior")


def test_with_prior_must_be_followed_by_a_use():
    refused(table(), "WITH_PRIOR; FELL_TREES 1 0", "must be a USE")
    refused(table(), "WITH_PRIOR; COMMIT", "must be a USE")


def test_free_trades():
    state = table(held="GnWnPnPnPnPn")
    assert play(state, "CONVERT GnWnPnPnPnPnPn").actor.goods == goods("SwNi")
    refused(state, "CONVERT PnPn", "in fives")
    refused(state, "CONVERT Sw", "no free trade for straw")


def test_missing_coins_come_from_a_five_coin_tile_before_a_drink():
    assert play(table(held="NiWn"), "BUY_DISTRICT 2 HILLS").actor.goods == goods("PnPnPnWn")
    assert play(table(held="PnWh"), "BUY_DISTRICT 2 HILLS").actor.goods == goods("Pn")


def test_land_prices_rise_and_in_solo_fall():
    state = play(holding(table(held="Ni"), "Ni", 1), "BUY_DISTRICT 2 HILLS; COMMIT")
    assert play(state, "BUY_DISTRICT -1 PLAINS").actor.goods == goods("PnPn")
    refused(table(SOLO, held="Ni"), "BUY_PLOT 0 COAST", "needs 7 coins, 5 held")
    state.plots_sold = 9
    refused(state, "BUY_PLOT 0 COAST", "all nine plots are sold")


def test_a_phase_allows_one_settlement_and_then_deals_its_cards():
    state = holding(passed_to(table("3 france long"), 6, "settlement"), "MtMtCoWoSw", seat=2)
    refused(state, "FELL_TREES 1 0", "no action is taken in settlement phase A")
    refused(state, "SETTLE SB5 3 0 MtCo", "only after phase A")
    refused(state, "SETTLE SR2 3 0 MtCo", "another player's card")
    refused(state, "SETTLE SB2 3 0 MtWoSw", "needs 3 energy, 1½ paid")
    refused(state, "SETTLE SB2 3 0 MtCo; SETTLE SB1 3 1 MtWo", "only one settlement")
    state = play(state, "SETTLE SB2 3 0 MtCo; COMMIT; COMMIT; COMMIT")
    assert [card.id for card in state.hand(state.actor)] == ["S01", "S03", "S04", "S05"]
    assert "G19" in shown(state)


def test_settlements_count_water_and_negative_values():
    state = lay(extend(table(held="MtBrCoPnWo"), "COAST", 0), "G28@3,1 G07@-1,1 G19@2,0")
    # 6 own + 3 water - 2 kiln; and -3 own - 3 slaughterhouse + 3 clay mound + 7 castle.
    assert play(state, "USE G28; SETTLE SR4 -1 0 MtBrCo").actor.score.settlements == 7
    assert play(state, "USE G28; SETTLE SR1 3 0 PnWo").actor.score.settlements == 4
    state.actor.land = state.actor.land.without((0, 1))
    assert play(state, "USE G28; SETTLE SR1 0 1 PnWo").actor.score.settlements == -5


def test_bonus_round():
    state = play(passed_to(table(), 24), "COMMIT; WITH_PRIOR; USE LR1; COMMIT")
    state = passed_to(play(state, "USE LG3; COMMIT"), 25, "bonus")
    assert (state.actor.prior, len(state.seats[1].brothers)) == (None, 1)
    for action in ("FELL_TREES 1 0", "CUT_PEAT 0 0", "WORK_CONTRACT LB1 Pn"):
        refused(state, action, "to build or to place the prior")
    used = play(state, "USE LG3")
    assert (used.actor.goods - state.actor.goods, used.actor.prior) == (goods("PnPn"), (1, (4, 1)))
    assert movers(state, 20) == "RGBW" * 2
    assert play(state, "COMMIT;" * 4).phase_letter == "E"
    refused(state, "COMMIT;" * 9, "the game is over")


def test_short_game():
    state = table("3 france short")
    assert state.actor.goods == goods("WoPtGnShClPn" + "ShGn")
    assert {(0, 0), (1, 0)} <= set(state.actor.land.empty_spaces())
    state = play(state, "USE LR1; COMMIT; USE LG1")
    assert [player.goods[Good.CLAY] for player in state.players] == [5, 3, 3]
    state = play(state, "COMMIT; COMMIT; USE LR3; COMMIT")
    assert state.seats[0].brothers == ()


def with_display_of(state, count):
    state.display = state.display[:count]
    return state


def test_two_player_game_ends_one_action_after_the_turn_that_leaves_one_building():
    early = with_display_of(passed_to(table("2 france short"), 27), 0)
    assert passed_to(early, 28).last_round is None
    state = with_display_of(holding(passed_to(table("2 france short"), 29), "WoWo"), 2)
    assert movers(state, 8) == "RRGGRRGG"
    assert movers(play(state, "BUILD G02 3 1"), 8) == "RRG"


def test_long_two_player_game_ends_with_the_round_that_leaves_three_buildings():
    state = with_display_of(holding(passed_to(table("2 france long"), 29), "WoCl"), 4)
    assert movers(state, 6) == "RRGGGR"
    assert movers(play(state, "BUILD G01 3 1"), 6) == "RRG"


def test_solo_contracts_pay_the_supply_and_pick_the_clergyman():
    state = table(SOLO, held="Pn")
    assert len(play(state, "WORK_CONTRACT G13 Pn").neutral.brothers) == 1
    hired = play(state, "WORK_CONTRACT G13 Pn WITH_PRIOR")
    assert (hired.neutral.prior.space, hired.neutral.goods) == ((0, 0), goods(""))


def test_neutral_building():
    state = passed_to(table(SOLO), 12, "settlement")
    refused(state, "COMMIT", "must first go on the neutral heartland")
    refused(state, "BUILD G01 1 0", "not beside another")
    refused(state, "BUILD G07 4 1", "both are cloister buildings, or neither")
    refused(state, "BUILD G07 5 0", "no land at 5,0")
    state = play(state, "BUILD F11 4 0; BUILD G07 4 0")
    assert (state.neutral.land.cards[4, 0].id, state.actor.goods) == ("G07", goods(""))


def test_cards_with_no_neutral_space_leave_the_game():
    state = build_for_neutral(play(passed_to(table(SOLO), 12, "settlement"), "BUILD G07 3 1"))
    assert (shown(state), owed_to_neutral(state)) == ({"G01", "G02", "F09"}, [])
    assert shown(play(state, "COMMIT")) == {"F15", "G16", "F17", "G18", "G19"}


def test_the_neutral_prior_works_a_new_building_at_no_action():
    state = holding(passed_to(table(SOLO), 12, "settlement"), "PnPnPnPn")
    state = play(with_display_of(state, 1), "BUILD G01 3 1")
    refused(state, "WORK_CONTRACT G13 Pn", "just placed")
    state = play(state, "WORK_CONTRACT G01 Pn")
    assert state.neutral.prior.space == (3, 1)
    refused(state, "WORK_CONTRACT G01 Pn", "only once")
    assert play(state, "COMMIT").order == (0, 0)


def test_neutral_clergy_return_after_the_phase_that_places_the_last():
    state = holding(passed_to(table(SOLO), 11), "PnPnPn")
    state = play(state, "WORK_CONTRACT LG1 Pn; COMMIT; WORK_CONTRACT LG2 Pn; COMMIT")
    state = play(with_display_of(state, 1), "BUILD G01 3 1; WORK_CONTRACT G01 Pn; COMMIT")
    assert (state.neutral.prior, state.neutral.brothers) == (None, ())


def test_solo_round_32_has_two_actions_and_then_the_last_phase():
    state = holding(passed_to(table(SOLO), 32), "PnPnPnWoMtCo")
    state = play(state, "FELL_TREES 1 0; COMMIT; COMMIT")
    assert (state.round, state.phase_letter) == (32, "E")
    refused(state, "COMMIT", "must first go on the neutral heartland")
    state.display = (PRINTED.cards["G28"],)
    state = play(state, "BUILD G28 0 0; WORK_CONTRACT G28 PnPn; USE G28; SETTLE SR1 1 0 PnWo")
    state = play(state, "SETTLE SR2 3 0 MtCo")
    assert not state.is_over
    assert play(state, "COMMIT").is_over
