import pytest

import hortus
from hortus.games.errors import InputError
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Goods
from hortus.games.ora.position import GamePosition
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.models.ora.counting.outlook import outlook_of
from hortus.solver.game import Options
from hortus.solver.ora.proof.arithmetic import quick_ceiling
from hortus.solver.ora.proof.cpsat import relaxed_ceiling, root_ceiling
from hortus.solver.ora.proof.lines import passing
from hortus.solver.ora.search.endgame import ceiling, last_move_outlook
from hortus.solver.ora.search.playout import choose
from support.ora_endings import bare_ending, effort, lay, random_ending
from support.ora_games import ALL_CONFIGS, random_log, recorded_games

SOLO, TWO, THREE = ALL_CONFIGS[1], ALL_CONFIGS[4], ALL_CONFIGS[8]


def history(log, rules):
    states = [opening(log, rules)]
    for line in log[2:]:
        states.append(after(states[-1], [line]))
    return states


def bounds(position, amount=300, **keywords):
    return hortus.bound(position, effort=amount, workers=1, **keywords)


def assert_never_beaten(states, samples):
    totals = [player.score.total for player in states[-1].players]
    for state in samples:
        for seat, total in enumerate(totals):
            assert (most := ceiling(state, seat)) is None or most >= total


def test_no_recorded_game_beats_a_quick_ceiling():
    for number, game in enumerate(recorded_games()[::5]):
        states = history(game["log"], KENNERSPIEL)
        assert_never_beaten(states, states[number::150] + states[-2 - number % 4 : -16 : -4])


@pytest.mark.parametrize("config", ALL_CONFIGS[1::2], ids=str)
def test_no_random_game_beats_a_ceiling(config):
    states = history(random_log(config, PRINTED, 0), PRINTED)
    assert_never_beaten(states, states[::60] + states[-12:])
    assert [ceiling(states[-1], 0)] == [states[-1].seats[0].score.total]
    if outlook := outlook_of(states[-14], 0):
        assert relaxed_ceiling(outlook, effort(100)) >= states[-1].seats[0].score.total


def test_no_random_game_beats_the_ceiling_of_a_horizon():
    states = history(random_log(TWO, PRINTED, 0), PRINTED)
    for start in range(0, 240, 17):
        # So few commands hold at most three actions of one player.
        total = states[start + 6].seats[0].score.total
        assert quick_ceiling(outlook_of(states[start], 0, horizon=4)) >= total


@pytest.mark.parametrize("config", [SOLO, TWO, THREE], ids=str)
@pytest.mark.parametrize("engine", ["cp-sat", "search"])
def test_every_ceiling_is_exact_at_the_last_decision(config, engine):
    log = random_log(config, PRINTED, 0)
    last = max(n for n, line in enumerate(log[:-1]) if line == "COMMIT")
    position = GamePosition(log=log[: last + 1])
    assert last_move_outlook(position.state())
    for player in bounds(position, 20_000, engine=engine).players:
        assert player.now <= player.reached == player.bound
        assert "exact" in player.limits[-1]


def test_a_finished_game_is_its_own_ceiling():
    for player in bounds(GamePosition(log=random_log(THREE, PRINTED, 0))).players:
        assert player.now == player.reached == player.bound
        assert player.limits[0] == "Left to play: nothing."


def test_four_solo_actions_from_the_end_the_ceiling_is_within_a_quarter():
    game = next(game for game in recorded_games() if game["id"] == "gen-1p-france-long-01")
    states = history(game["log"], KENNERSPIEL)
    count = next(n for n, s in enumerate(states) if s.round == 30)
    position = GamePosition(log=tuple(game["log"][: count + 2]), rules=KENNERSPIEL)
    (player,) = bounds(position, 600).players
    assert player.limits[0].startswith("Left to play: 4 actions")
    assert player.reached <= player.bound <= 1.25 * player.reached


def test_an_open_game_has_no_ceiling_but_one_for_a_horizon():
    position = GamePosition(log=("CONFIG 2 france short", "START R G"))
    for player in bounds(position).players:
        assert player.bound is None
        assert "no fixed end" in player.limits[0]
        assert "Within 4 further actions" in player.limits[1]
    first, _ = bounds(position, 2000, horizon=1).players
    # One of each basic good builds the Stone Merchant, worth 6, and nothing better.
    assert first.reached <= first.bound == 6
    assert [p.bound for p in bounds(position, horizon=0).players] == [0, 0]
    with pytest.raises(InputError, match="at most 1000"):
        bounds(position, horizon=1001)


def test_a_horizon_may_end_between_with_prior_and_its_use():
    state = after(opening(["CONFIG 2 france short", "START R G"], PRINTED), ["WITH_PRIOR"])
    assert relaxed_ceiling(outlook_of(state, 0, horizon=0), effort()) == 0


def test_a_horizon_does_not_cut_a_fixed_end_short():
    position = GamePosition(log=random_log(THREE, PRINTED, 0)[:-1])
    answer = bounds(position, horizon=0)
    assert answer.players == bounds(position).players
    assert "fixed end" in answer.notes[0]


def test_a_lapsed_free_district_can_still_be_bought_in_the_last_phase():
    state = bare_ending(3, "ireland", goods="BoNiNiMtMtMtMtMtMtCo")
    for space, card in (((3, 0), "I37"), ((3, 1), "I05")):
        lay(state, state.acting_seat, card, space)
    state = after(state, ["USE I37 Bo", "BUY_PLOT -1 COAST", "BUY_PLOT -3 COAST"])
    hilltop = f"SETTLE S{state.actor.colour}8 3 2 MtMtMtMtMtMtCo"
    end = after(state, ["COMMIT"] * 3 + ["BUY_DISTRICT 2 HILLS", hilltop, "COMMIT"])
    assert ceiling(state, state.acting_seat) == end.seats[state.acting_seat].score.total


def test_the_round_tower_has_the_value_of_the_rules_in_force():
    ceilings = []
    for rules in (KENNERSPIEL, PRINTED):
        state = bare_ending(3, "ireland", rules=rules, goods="MtWo")
        lay(state, state.acting_seat, "I35", (3, 0))
        state.progress = state.progress._replace(acted=True)
        ceilings.append(ceiling(state, state.acting_seat))
    # The Round Tower 6; the Artist's Colony -1 + 5 + 2 + 2, and the tower's 2 or 9.
    assert ceilings == [16, 23]


def before_the_last_settlement(*goods):
    """Three bare lands, of which the last player's has phase E still to come."""
    state = after(bare_ending(3, "france"), ["COMMIT"] * 3)
    for turn, held in enumerate(goods, state.acting_seat + 1):
        state.seats[turn % 3].goods = Goods.read(held)
    return state


def outcomes_of(state, monkeypatch):
    monkeypatch.setattr(GamePosition, "state", lambda _: state)
    players = bounds(GamePosition(log=("CONFIG 3 france long", "START R G B"))).players
    return [players[(state.acting_seat + turn) % 3].outcome for turn in (1, 2, 3)]


@pytest.mark.parametrize(
    ("goods", "expected"),
    [
        (("Rq", "Rq", "Bo"), ["clinched", "clinched", "eliminated"]),
        # The leader may yet hand in all the coins for a settlement, and lose.
        (("Bo", "", "NiNiNiNiPt"), ["open", "eliminated", "clinched"]),
        (("Bo", "", "RqRqRq"), ["eliminated", "eliminated", "clinched"]),
        (("Bo", "", "ShShPtPt"), ["open", "eliminated", "open"]),
    ],
)
def test_the_outcomes_are_those_of_every_last_settlement(goods, expected, monkeypatch):
    state = before_the_last_settlement(*goods)
    assert outcomes_of(state, monkeypatch) == expected


def test_no_recorded_game_contradicts_an_outcome():
    proved = 0
    games = (GamePosition(log=tuple(g["log"]), rules=KENNERSPIEL) for g in recorded_games()[::9])
    for game in (game for game in games if len(game.names) > 1 and game.is_finished):
        won = hortus.score(game).winners
        for left in (0, 2, 9):
            for player in bounds(game.at(len(game.log) - left), 5, engine="search").players:
                assert player.outcome != ("eliminated" if player.name in won else "clinched")
                assert left or player.outcome != "open"
                proved += left and player.outcome != "open"
    assert proved


def test_a_horizon_proves_nothing_about_the_winner():
    position = GamePosition(log=("CONFIG 2 france short", "START R G"))
    assert [p.outcome for p in bounds(position, 1, horizon=0).players] == ["open", "open"]


def test_every_player_gets_the_modelled_ceiling_and_no_move_a_higher_one():
    position = hortus.load("ora-midgame")
    players = hortus.bound(position, workers=1).players
    for seat, player in enumerate(players):
        assert player.bound_if_others_pass <= player.bound < ceiling(position.state(), seat) / 1.5
    advice = hortus.best(position, effort=200, workers=1)
    own = players[position.names.index(advice.player)]
    assert max(move.bound for move in advice.moves) <= advice.bound == own.bound


@pytest.mark.parametrize("config", [TWO, THREE, ALL_CONFIGS[-1]], ids=str)
def test_no_game_in_which_the_others_pass_beats_the_conditional_ceiling(config):
    state = random_ending(config, PRINTED, "alone", rounds=1)
    outlook = outlook_of(state, 0)
    most = root_ceiling(outlook.if_others_pass(), effort())
    while not state.is_over:
        is_own = state.seat_to_move == state.acting_seat == 0
        state = after(state, choose(state, Options(), effort(5)) if is_own else passing(state)[:1])
    assert state.seats[0].score.total <= most < quick_ceiling(outlook)


def test_a_use_that_a_rival_owes_after_with_prior_counts_though_the_others_pass():
    state = after(opening(["CONFIG 3 france short", "START R G B"], PRINTED), ["WITH_PRIOR"])
    assert outlook_of(state, 1).if_others_pass().stretches[0].rivals == 1
    assert not outlook_of(after(state, ["USE LR1"]), 1).if_others_pass().stretches[0].rivals
