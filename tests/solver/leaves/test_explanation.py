from dataclasses import replace

import hortus
from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_move
from hortus.games.leaves.tiles import START_TILES
from hortus.solver.leaves.explanation import denial_note, why
from hortus.solver.leaves.search.decision import Candidate, Figures
from hortus.solver.leaves.search.denial import Denial
from hortus.solver.results import RatedMove
from support.leaves import midgame


def ending(bees=20, hummingbirds=10, puddle=2, puddle_majority=0):
    figures = Figures.of([0, bees, hummingbirds, 0, 0, puddle, 0, 0, puddle_majority, 0, 0])
    return Candidate(
        move=read_move("PP/OG* 1,0"),
        after=Garden.begin(START_TILES[0], Cards()),
        expected=replace(figures, total=sum(figures.parts.values())),
    )


def margins(size):
    return Figures.of([size] * 6 + [size / 10] * 5)


def test_exact_differences_are_stated_flatly():
    own, other = ending(bees=19, puddle=4, puddle_majority=1), ending()
    assert why(own, other, "B", None) == (
        "Compared with B, it ends with 2 more diver dwellers and the puddle majority,"
        " but 1 fewer bee."
    )
    assert "no points for the puddle majority" in why(other, own, "A", None)
    assert why(own, own, "B", None) == "It ends with the same points as B, part for part."


def test_an_estimate_names_only_what_stands_out_from_the_noise():
    own, other = ending(20.5, 12.04, puddle_majority=1), ending(puddle_majority=0.4)
    assert why(own, other, "B", margins(0.3)) == (
        "Compared with B, it ends with about 2 more hummingbirds and a better chance of the"
        " puddle majority (99% against 40%)."
    )
    assert "no single part" in why(own, other, "B", margins(4))


def test_a_clear_gain_is_not_passed_off_as_the_reason_for_a_loss():
    own, other = ending(21, 9.3, 1.3), ending()
    assert why(own, other, "B", margins(0.4)).endswith(
        "about 1 more bee, which the rest of the score outweighs."
    )


def test_the_reason_for_a_gain_is_named_beside_larger_drawbacks():
    own, other = ending(18, 8, 0.4, puddle_majority=1), ending(puddle_majority=0.5)
    own = replace(own, expected=replace(own.expected, total=other.expected.total + 1))
    assert "ends with a better chance of the puddle" in why(own, other, "B", margins(0.1))


def test_a_denial_names_a_move_that_has_no_number_as_it_is_typed():
    move = RatedMove(play=("PP/OG* 1,0",), gain=0, expected=1, bound=None, exact=False)
    denial = Denial(1, read_move(move.play[0]).tile, 1.5)
    note = denial_note(denial, "Bo", [move, move, replace(move, yours=True)], [2, 3])
    assert note.startswith("Moves 2 and `PP/OG* 1,0` take PP/OG*, the tile that player Bo wants")


def test_the_reason_is_given_in_french():
    with hortus.language("fr"):
        said = why(ending(21.5), ending(), "B", margins(0.1))
        advice = hortus.best(midgame(6, 12), effort=20, workers=1)
    assert said == "Comparé avec B, ce coup donne environ 1,5 abeille de plus."
    assert advice.moves[1].why.startswith("Comparé avec le premier coup, ")
