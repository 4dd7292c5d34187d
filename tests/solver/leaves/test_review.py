import threading
from dataclasses import replace

import pytest

import hortus
from hortus.games.errors import InputError
from hortus.games.leaves.notation import read_move
from hortus.games.leaves.replay import replay
from hortus.games.leaves.tiles import face
from support.leaves import midgame
from support.leaves_pictures import as_pictures, drawn, racing

QUICK = {"effort": 10, "workers": 1}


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


def test_markets_recorded_since_a_picture_judge_the_choice_of_tile():
    game = midgame(11, 22)
    position = replace(as_pictures(game), bag=None, market=replay(game)[1].market)
    position = position.after(hortus.best(position).moves[0].play[0], str(game.bag[-1]))
    every_move = hortus.best(position, top=1000).moves
    best, worst = every_move[0], every_move[-1]
    review = hortus.review(position.after(worst.play[0]), player="2")
    (turn,) = review.turns
    assert (turn.round, turn.move, turn.best, turn.lost) == (12, 1, best.play, worst.behind)
    assert (turn.words, turn.best_words, turn.clear) == (worst.words, best.words, True)
    assert not any("only by where" in note for note in review.notes)
    assert [(player.name, player.reviewed) for player in review.players] == [("2", 1)]
    assert review.players[0].summary.endswith(f"{turn.lost:g} points, in round 12.")


def test_only_a_loss_that_stands_out_is_clear():
    careless, advised = midgame(9, 12, 1), hortus.play(midgame(9, 0, 1), effort=60, workers=1).after
    bad, good = (hortus.review(game, effort=60, workers=1, seed=1) for game in (careless, advised))
    assert sum(turn.clear for turn in bad.turns) >= 6
    assert any(turn.lost for turn in good.turns)
    assert good.players[0].summary == "No clear loss in 12 turns."


def test_the_costliest_turns_get_a_second_look():
    heard = []
    review = hortus.review(midgame(9, 8, 1), on_progress=lambda p: heard.append(p.answer), **QUICK)
    first_look = next(answer for answer in heard if answer and len(answer.turns) == 8)
    changed = [turn not in review.turns for turn in first_look.turns]
    assert changed[0]
    assert not changed[-1]


def test_a_stopped_review_says_where():
    stop = threading.Event()

    def hear(progress):
        if progress.answer and len(progress.answer.turns) == 2:
            stop.set()

    review = hortus.review(midgame(9, 9, players=3), cancel=stop, on_progress=hear, **QUICK)
    assert [player.reviewed for player in review.players] == [1, 1, 0]
    assert review.players[2].summary == "No turn was reviewed."
    assert "round 1 of player 3, after 2 of 9 turns" in review.notes[-1]


def test_a_player_with_no_moves_cannot_be_reviewed():
    with pytest.raises(InputError, match="player 2 has no moves"):
        hortus.review(midgame(9, 1), player="2")
