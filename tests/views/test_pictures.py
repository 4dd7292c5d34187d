import xml.etree.ElementTree as ElementTree
from dataclasses import replace

import pytest

import hortus
from hortus.solver.results import PlayerLoss, Review, Turn
from hortus.views import pictures, svg
from support.samples import SAMPLES

HOSTILE = '<script>&"[bold]\x1b[31m\x00'


def elements(picture, tag):
    return ElementTree.fromstring(picture).findall(f".//{{http://www.w3.org/2000/svg}}{tag}")


@pytest.mark.parametrize("name", SAMPLES)
def test_a_title_stays_text(name):
    picture = pictures.of_position(replace(hortus.loads(SAMPLES[name]), title=HOSTILE))
    assert not elements(picture, "script")
    assert elements(picture, "text")[0].text == '<script>&"[bold]\ufffd[31m\ufffd'


def test_attributes_are_escaped():
    assert ElementTree.fromstring(svg.rect(0, 0, 1, 1, fill='"/><a b="')).get("fill") == '"/><a b="'


def test_a_review_marks_the_costliest_move_and_the_better_one():
    game = hortus.loads('start = "WP/VY*"\nmoves = ["PP/OG* -1,0"]')
    review = hortus.review(game, effort=20, workers=1)
    for clear, marks in ((True, 2), (False, 0)):
        turns = (replace(review.turns[0], lost=2.0, clear=clear),)
        frames = elements(pictures.of_answer(replace(review, turns=turns), game), "rect")
        assert sum(frame.get("stroke") == svg.ACCENT for frame in frames) == marks


def test_a_review_has_a_bar_as_tall_as_each_loss():
    turns = tuple(
        Turn(player="Ana", move=move, play=("a",), best=("b",), lost=lost, clear=lost > 2)
        for move, lost in [(2, 4.0), (3, 1.0), (1, 0.0)]
    )
    review = Review(game="leaves", players=(PlayerLoss(name="Ana", lost=5.0),), turns=turns)
    rects = elements(pictures.of_answer(review, hortus.load("leaves-finished")), "rect")
    first, second, third = bars = rects[-3:]
    assert float(first.get("height")) == 0
    assert float(second.get("height")) == 4 * float(third.get("height")) > 0
    assert [bar.get("fill") == svg.ACCENT for bar in bars] == [False, True, False]
