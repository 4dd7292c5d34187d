"""Each way in which Kennerspiel departs from print, shown under both sets of rules."""

import pytest

from hortus.games.ora.goods import Good
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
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
    table,
)

BOTH = (PRINTED, KENNERSPIEL)
SOLO = "1 france long"


def tables(*arguments, **keys):
    """The same table under printed rules, and under Kennerspiel's."""
    return [table(*arguments, rules=rules, **keys) for rules in BOTH]


def only_kennerspiel_allows(states, commands, reason):
    printed, kennerspiel = states
    refused(printed, commands, reason)
    return play(kennerspiel, commands)


@pytest.mark.parametrize(
    ("config", "counts"),
    [
        ("2 france long", [38, 24]),
        ("2 ireland long", [41, 24]),
        ("3 france short", [24, 33]),
        ("4 ireland short", [33, 41]),
    ],
)
def test_building_sets(config, counts):
    assert [len(state.mode.buildings) for state in tables(config)] == counts


def test_a_phase_comes_before_the_wheel_and_the_income():
    phases = [passed_to(state, 3, "settlement") for state in tables("3 france short")]
    assert [(s.actor.goods[Good.WOOD], s.wheel[JOKER]) for s in phases] == [(2, 3), (1, 2)]
    rounds = [passed_to(state, 3) for state in phases]
    assert [(s.actor.goods[Good.WOOD], s.wheel[JOKER]) for s in rounds] == [(2, 3), (2, 3)]


def test_a_phase_comes_before_the_clergy_return():
    placing = "USE LG1; COMMIT; COMMIT; COMMIT; USE LG2; COMMIT"
    phases = [play(passed_to(state, 2), placing) for state in tables("3 france short")]
    assert [len(state.seats[1].brothers) for state in phases] == [0, 1]
    assert passed_to(phases[1], 3).seats[1].brothers == ()


@pytest.mark.parametrize(
    ("config", "good", "round_", "amounts"),
    [
        ("4 ireland long", Good.STONE, 13, [0, 2]),
        ("3 france long", Good.STONE, 14, [2, 3]),
        ("4 france long", Good.GRAPES, 8, [0, 2]),
        ("3 france long", Good.GRAPES, 8, [0, None]),
        ("3 france long", Good.GRAPES, 9, [2, 2]),
    ],
)
def test_late_indicators(config, good, round_, amounts):
    assert [passed_to(state, round_).amounts.get(good) for state in tables(config)] == amounts


def test_the_short_game_for_four_plays_on_past_phase_d():
    assert all(passed_to(state, 13, "over").is_over for state in tables("4 france short"))


def test_the_solo_game_ends_with_round_31():
    ends = [play(passed_to(state, 31), "COMMIT; COMMIT") for state in tables(SOLO)]
    assert [(state.round, state.phase) for state in ends] == [(32, "action"), (31, "over")]


def test_the_solo_block_comes_before_the_wheel_turns():
    blocks = [passed_to(state, 12, "settlement") for state in tables(SOLO)]
    assert [state.wheel[JOKER] for state in blocks] == [12, 11]


def test_the_players_clergy_return_again_after_the_solo_block():
    placed = []
    for state in tables(SOLO):
        state = build_for_neutral(passed_to(state, 12, "settlement"))
        for space, prior in (((4, 0), True), ((4, 1), False), ((2, 1), False)):
            state.actor.place(next(s for s in state.sites() if s.space == space), prior=prior)
        placed.append(len(play(state, "COMMIT").actor.brothers))
    assert placed == [2, 0]


def test_an_occupied_neutral_card_may_be_covered():
    hired = [play(state, "WORK_CONTRACT G13 Pn") for state in tables(SOLO, held="Pn")]
    blocks = [passed_to(state, 12, "settlement") for state in hired]
    covered = only_kennerspiel_allows(blocks, "BUILD G07 0 0", "occupied")
    assert covered.id_at(covered.neutral.brothers[0]) == "G07"


@pytest.mark.parametrize("config", [SOLO, "2 france short", "2 france long"])
def test_land_is_bought_once_for_each_action(config):
    states, twice = tables(config, held="Ni" * 4), "BUY_PLOT 0 COAST; COMMIT; BUY_PLOT 2 COAST"
    assert only_kennerspiel_allows(states, twice, "only one district or plot").plots_sold == 2


@pytest.mark.parametrize(
    ("round_", "actions_before", "last_rounds"),
    [(28, 0, [28, 29]), (29, 2, [29, 30]), (29, 1, [29, 29])],
)
def test_the_long_two_player_end(round_, actions_before, last_rounds):
    for state, last_round in zip(tables("2 france long"), last_rounds, strict=True):
        state = passed_to(state, round_)
        for _ in range(actions_before):
            state = play(state, "COMMIT")
        state.display = state.display[:3]
        assert passed_to(state, last_round, "over").is_over


@pytest.mark.parametrize(
    ("config", "staying"),
    [
        ("4 france long", [0, 2]),
        ("3 france long", [0, 2]),
        ("4 france short", [0, 1]),
        ("3 france short", [0, 0]),
    ],
)
def test_lay_brothers_stay_in_the_bonus_round(config, staying):
    for state, count in zip(tables(config), staying, strict=True):
        state = passed_to(state, state.last_round - 1)
        prior, *others = (site for site in state.sites() if site.seat == 0)
        state.seats[0].prior, state.seats[0].brothers = (
            prior,
            tuple(others[: state.mode.lay_brothers]),
        )
        player = passed_to(state, state.last_round, "bonus").seats[0]
        assert (player.prior, len(player.brothers)) == (None, count)


def test_a_district_may_touch_only_a_coast():
    states = [extend(extend(state, "COAST", 1), "COAST", 3) for state in tables(held="Ni")]
    only_kennerspiel_allows(states, "BUY_DISTRICT 4 HILLS", "not directly above or below")


def test_land_may_be_bought_after_settling():
    phases = [passed_to(state, 7, "settlement") for state in tables()]
    states = [holding(state, "NiGnWo", state.acting_seat) for state in phases]
    only_kennerspiel_allows(states, "SETTLE S01 3 0 GnWo; BUY_PLOT 0 COAST", "before settling")


def test_land_may_be_bought_before_the_neutral_building():
    states = [passed_to(state, 12, "settlement") for state in tables(SOLO, held="NiNi")]
    only_kennerspiel_allows(states, "BUY_PLOT 0 COAST", "must first go on the neutral")


def test_the_bulwarks_tiles_do_not_leave_the_piles():
    states = tables("4 ireland long", held="Bo", cards="I37@3,0")
    taking = "USE I37 Bo; BUY_PLOT 0 COAST"
    assert [play(state, taking).plots_sold for state in states] == [1, 0]
    for state in states:
        state.plots_sold = 9
    only_kennerspiel_allows(states, taking, "all nine plots are sold")


def test_the_coal_harbor_takes_peat():
    states = tables("4 ireland long", held="PtCo", cards="I31@3,0")
    traded = only_kennerspiel_allows(states, "USE I31 Pt", "takes no peat")
    assert traded.actor.goods == goods("CoPnPnPnWh")
    refused(states[1], "USE I31 Co", "takes no peat coal")


def test_the_distillery_costs_nothing():
    states = [passed_to(state, 13) for state in tables("4 ireland long", held="")]
    only_kennerspiel_allows(states, "BUILD I21 3 0", "needs 2 clay, 0 held, and 2 straw, 0 held")


def test_the_round_tower_has_dwelling_value_2():
    states = tables("4 ireland long", cards="I35@0,0 S03@0,1")
    assert [state.actor.score.settlements for state in states] == [11, 4]


def test_using_ones_own_occupied_building_passes_with_a_warning():
    state = only_kennerspiel_allows(tables(SOLO), "USE LR1; COMMIT; USE LR1", "is occupied")
    assert (len(state.actor.brothers), state.warning) == (2, "the Clay Mound is occupied")


def test_going_on_after_buying_land_passes_with_a_warning():
    commands = "BUILD G07 3 0; BUY_PLOT 0 COAST; USE G07"
    state = only_kennerspiel_allows(tables(held="ClNi"), commands, "has ended the action")
    assert state.warning
    chosen = commands.replace("USE", "WITH_PRIOR; USE")
    assert play(table(rules=KENNERSPIEL, held="ClNi"), chosen) == state


@pytest.mark.parametrize("rules", BOTH, ids=lambda rules: rules.name)
@pytest.mark.parametrize(
    ("building", "held", "commands", "reason"),
    [
        ("G06", "Cl", "BUILD G07 3 0; USE LR1", "prior bonus is for G07"),
        ("G06", "", "USE LR1; WITH_PRIOR", "already taken"),
        ("G06", "Ni", "WORK_CONTRACT LG1 Ni", "costs 1 coin"),
        ("G06", "", "USE LR2 GnSh", "produces either"),
        ("G34", "Bo", "USE G34 Bo", "1 ceramic, 0 paid"),
        ("G26", "Wo", "USE G26 Wo", "2 wood, 1 paid"),
        ("F24", "Br", "USE F24 Br", "1 wine, 0 paid"),
        ("F04", "", "USE F04 Gn", "1 grain, 0 held"),
        ("G18", "ClSw", "USE G18 ClSw", "1 energy, ½ paid"),
        ("G41", "Ni", "USE G41 Ni Wn", "not wine"),
        ("I38", "Be", "USE I38 Be Sn", "not stone"),
        ("G06", "", "CONVERT Gn", "1 grain, 0 held"),
    ],
)
def test_other_moves_that_the_site_accepts_are_refused(rules, building, held, commands, reason):
    refused(table(rules=rules, held=held, cards=f"{building}@3,1"), commands, reason)


def test_the_shipyard_trades_once():
    for state in tables(held="WoWoWoWo", cards="G26@3,0"):
        assert play(state, "USE G26 WoWoWoWo").actor.goods == goods("NiOr")


def test_an_empty_use_of_the_sacristy_keeps_the_wonders():
    assert [play(state, "USE G34").wonders_left for state in tables(cards="G34@3,1")] == [8, 8]


@pytest.mark.parametrize(("id_", "parameters"), [("F33", "WoWoWoMt"), ("I33", "WoWoWo Be")])
def test_a_joker_that_has_left_stays_away(id_, parameters):
    for state in tables(SOLO, held="WoWoWo"):
        state = play(lay(passed_to(state, 14), f"{id_}@3,0"), f"USE {id_} {parameters}")
        assert (JOKER in state.wheel, state.actor.goods) == (False, goods(""))
