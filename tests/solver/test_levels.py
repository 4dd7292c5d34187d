import pytest

import hortus


def test_a_weak_level_chooses_one_of_many_good_moves_by_the_seed():
    position = hortus.load("leaves-midgame")
    answers = [hortus.best(position, level=1, seed=seed, workers=1) for seed in (0, 0, 1, 2, 3)]
    plays = [move.play[0] for answer in answers for move in answer.moves]
    assert len(plays) == len(answers)
    assert plays[0] == plays[1]
    assert len(set(plays)) > 2
    assert set(plays) <= set(position.legal_moves())


def test_the_strongest_level_makes_the_best_move():
    position = hortus.load("leaves-last-move")
    assert hortus.best(position, level=4).moves[0].play == hortus.best(position).moves[0].play


@pytest.mark.parametrize("level", [0, 5, "hard"])
def test_there_are_four_levels(level):
    with pytest.raises((hortus.InputError, TypeError), match="level"):
        hortus.best(hortus.load("leaves-midgame"), level=level)
