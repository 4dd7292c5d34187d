"""With `goal="win"`, advice gives up points where that wins the game."""

import hortus
from hortus.games.ora.goods import Goods
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import PRINTED
from support.ora_endings import bare_ending, lay

SACRISTY, WORKSHOP, FORGERS_WORKSHOP, SHIPPING_COMPANY = "G34", "G18", "F35", "F33"
ENDS = "This move triggers the end of the game."


def advice_for(state, goal, **keywords):
    return hortus.best(GamePosition(typed=state), goal=goal, effort=200, workers=1, **keywords)


def test_it_takes_fewer_points_to_keep_a_wonder_from_the_rival():
    state = bare_ending(2, "france", "short", goods="SnSnSnSnSwSwClClClPtPtRqRq", display=SACRISTY)
    state.last_round, state.done = None, 1
    lay(state, state.acting_seat, WORKSHOP, (3, 1))
    state.seats[1 - state.acting_seat].goods = Goods.read("SnSnSnSwSwBoCeOrRq")
    for_points, for_a_win = (advice_for(state, goal).moves[0] for goal in ("score", "win"))
    assert for_points.play[0].startswith(f"USE {WORKSHOP}")
    assert for_a_win.play[0].startswith(f"BUILD {SACRISTY}")
    assert for_a_win.expected < for_points.expected
    assert for_a_win.win > 0.8


def one_building_from_the_end(own, rivals):
    state = bare_ending(2, "france", "short")
    state.round, state.last_round, state.done = 31, None, 1
    state.display = (PRINTED.cards[FORGERS_WORKSHOP], PRINTED.cards[SHIPPING_COMPANY])
    state.actor.goods = Goods.read("ClClSwNi" + own)
    state.seats[1 - state.acting_seat].goods = Goods.read(rivals)
    return state


def test_a_leader_ends_the_game_before_the_rival_catches_up():
    state = one_building_from_the_end("RqRqRq", "ClPt" * 12)
    lay(state, 1 - state.acting_seat, WORKSHOP, (3, 1))
    first = advice_for(state, "win").moves[0]
    assert first.words.endswith(ENDS)
    assert first.win > 0.8


def test_a_trailing_player_plays_on_and_is_told_what_ends_the_game():
    state = one_building_from_the_end("", "RqRqRq")
    advice = advice_for(state, "win", move=f"build {FORGERS_WORKSHOP}")
    (ending,) = (move for move in advice.moves if move.yours)
    assert ending.words.endswith(ENDS)
    assert not advice.moves[0].words.endswith(ENDS)
    assert any("at most 1 building" in note for note in advice.notes)
