import threading
from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.notation import read_move
from hortus.games.leaves.replay import replay
from hortus.games.leaves.tiles import face
from hortus.solver.leaves.histories.standing import standing_of
from support.leaves import midgame
from support.leaves_pictures import as_pictures

UNMARKED = 11
"""A seed whose cards need no `marks` on a picture."""
QUICK = {"effort": 2, "workers": 1}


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


def supplies():
    game = midgame(UNMARKED, 17)
    market = replay(game)[1].market
    return {
        "a bag": game,
        "a bag that stops early": replace(game, bag=game.bag[:22]),
        "a market": replace(game, bag=None, market=market),
        "a short market": replace(game, bag=None, market=market[:2]),
        "a market against the bag": replace(game, market=replay(game)[1].unseen[:3]),
        "pictures": replace(as_pictures(game), bag=None, market=market),
        "nothing": replace(game, bag=None),
    }


@pytest.mark.parametrize("supply", supplies())
def test_every_turn_of_a_saved_game_can_be_studied(supply):
    playout = hortus.play(supplies()[supply], **QUICK)
    saved = hortus.dumps(playout.after)
    assert [step.round for step in playout.steps] == [9, 10, 10, 11, 11, 12, 12]
    for step in playout.steps:
        before, move = hortus.loads(saved, at=step.at), read_move(step.play[0])
        market = standing_of(before).supply.market
        assert (before.player_to_move, len(market)) == (step.player, 3)
        assert face(move.tile) in market
        assert f"{move.tile} at {move.at[0]},{move.at[1]}" in step.words


def test_a_cancelled_game_is_given_as_far_as_it_went():
    stop = threading.Event()

    def hear(progress):
        if progress.answer and len(progress.answer.steps) == 3:
            stop.set()

    playout = hortus.play(midgame(8, 0), cancel=stop, on_progress=hear, **QUICK)
    assert (playout.interrupted, playout.winners, len(playout.steps)) == (True, None, 3)
    assert [len(player.moves) for player in playout.after.players] == [2, 1]
    assert "stopped in round 2" in playout.notes[-1]


def test_a_finished_game_has_no_steps():
    position = midgame(8, 24)
    playout = hortus.play(position, **QUICK)
    assert (playout.steps, playout.after) == ((), position)
