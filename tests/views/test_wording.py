import pytest

import hortus
from hortus.solver.results import Bounds, PlayerBound, RatedMove, Solution, Turn
from hortus.views import wording


def test_runs_of_totals_are_joined():
    assert wording.totals([3, 4, 5, 6, 8, 10, 11]) == "3 to 6, 8, 10, 11"


def test_an_estimate_never_reads_as_exact():
    exact = RatedMove(play=(), gain=3, expected=40, bound=40, exact=True)
    guess = RatedMove(play=(), gain=0, expected=38.5, bound=70, exact=False, margin=0.31, win=0.5)
    assert wording.rating(exact, exact) == "+3 now, final 40 (exact)"
    assert wording.rating(guess, exact) == (
        "+0 now, expect 38.5 ± 0.3, 1.5 behind, wins 50%, at most 70"
    )
    assert wording.estimate(38, exact=False, margin=None) == "about 38.0"


def test_an_exact_loss_is_marked():
    turn = {"player": "R", "move": 3, "play": (), "best": (), "lost": 2}
    assert wording.loss(Turn(**turn, exact=True)) == "R, move 3: lost 2 (exact)"
    assert wording.loss(Turn(**turn)) == "R, move 3: lost about 2.0"


@pytest.mark.parametrize(
    ("status", "value", "bound", "words"),
    [
        ("optimal", 5, 5, "Optimal: 5"),
        ("feasible", 5, 9, "Best found: 5; nothing beats 9"),
        ("feasible", 5, None, "Best found: 5; no bound is known"),
        ("unknown", None, 9, "No answer was found in the time; nothing beats 9"),
        ("infeasible", None, None, "The puzzle has no answer"),
    ],
)
def test_only_a_proof_is_called_optimal(status, value, bound, words):
    solution = Solution(game="leaves", status=status, value=value, bound=bound, proved_by=None)
    assert wording.outcome(solution) == f"{words} (0.00 s)."


def test_a_move_has_its_own_ceiling_only_well_below_that_of_the_position():
    move = RatedMove(play=(), gain=0, expected=40.0, bound=60, exact=False)
    told = ["at most 60" in wording.rating(move, move, ceiling) for ceiling in (60, 63, 70)]
    assert told == [False, False, True]


def test_the_race_is_told_in_both_languages():
    def player(name, now, outcome):
        return PlayerBound(
            name=name,
            now=now,
            bound=now + 9,
            reached=now,
            outcome=outcome,
            bound_if_others_pass=now,
        )

    players = (
        player("R", 90, "clinched"),
        player("G", 9, "eliminated"),
        player("B", 8, "eliminated"),
    )
    answer = Bounds(game="ora", players=players)
    assert wording.race(answer) == [
        "R has clinched the win, alone or shared: passing is enough.",
        "G and B are out of the race.",
    ]
    with hortus.language("fr"):
        assert wording.race(answer)[1] == "G et B ne peuvent plus gagner."
    assert not wording.race(Bounds(game="ora", players=players[:1]))
