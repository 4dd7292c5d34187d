import random

import pytest

from hortus.games.ora.engine import after
from hortus.games.ora.goods import Goods
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.ora.proof.floors import lowest_total, total_by_passing
from hortus.solver.ora.proof.lines import passing
from support.ora_endings import bare_ending, commands, lay, random_ending, wander
from support.ora_games import ALL_CONFIGS

AT_A_TABLE = [config for config in ALL_CONFIGS if config.players > 1]


@pytest.mark.parametrize("config", AT_A_TABLE, ids=str)
def test_no_random_ending_falls_below_a_floor(config):
    for rules in (PRINTED, KENNERSPIEL):
        start = random_ending(config, rules, "floor", rounds=1, kinds=12)
        steps = list(wander(start, random.Random(str(config))))
        for seat, player in enumerate(after(*steps[-1]).players):
            assert max(lowest_total(outlook_of(s, seat)) for s, _ in steps) <= player.score.total


@pytest.mark.parametrize("config", AT_A_TABLE[::2], ids=str)
def test_a_player_who_passes_keeps_their_total_whatever_the_others_do(config):
    state, chance = random_ending(config, PRINTED, "pass", rounds=2, kinds=12), random.Random(0)
    kept = total_by_passing(outlook_of(state, 0))
    while not state.is_over:
        is_own = state.acting_seat == 0
        state = after(state, passing(state) if is_own else next(wander(state, chance))[1])
    assert state.seats[0].score.total >= kept


def test_a_last_settlement_can_throw_away_coins_but_not_books():
    state = after(bare_ending(3, "france", goods="NiNiNiBoPt"), ["COMMIT"] * 3)
    seat = state.acting_seat
    lay(state, seat, "G19", (3, 0))
    wasteful = commands(f"SETTLE S{state.actor.colour}1 3 1 NiNiNiPt; COMMIT")
    end = after(state, wasteful).seats[seat].score.total
    # Three 5-coin tiles (6) buy a Shanty Town (-3) beside the Slaughterhouse (-3 + 2 + 2).
    assert end == state.actor.score.total - 8
    # The floor: the land 8, the book 2, and -3 for the town, its neighbour and a settlement nearby.
    assert lowest_total(outlook_of(state, seat)) == 8 + 2 - 9


def test_a_player_with_no_turn_left_can_still_sell_wine_while_answering_a_contract():
    state = bare_ending(2, "france", goods="Pn")
    owner = 1 - state.acting_seat
    state.seats[owner].goods = Goods.read("WnWn")
    hired = f"WORK_CONTRACT L{state.seats[owner].colour}1 Pn"
    end = after(state, [hired, "CONVERT WnWn", "WITH_LAYBROTHER", "COMMIT"])
    assert end.is_over
    assert lowest_total(outlook_of(state, owner)) == end.seats[owner].score.total == 0
    assert total_by_passing(outlook_of(state, owner)) == 2
