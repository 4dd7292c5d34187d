import pytest

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.attempt import read_attempt
from hortus.games.ora.cards import CARDS
from hortus.games.ora.goods import Goods
from hortus.games.ora.puzzle import Layout
from support.ora_layouts import HEART, task_of

BOARD = HEART + "P:forest P:F08 P P H"


def value(text, goods="", **keys):
    task = task_of(BOARD, goods, **{"cards": ["S05", "G02"], **keys})
    return task.judge(read_attempt(task, text, CARDS)).total


@pytest.mark.parametrize(
    "text",
    [
        "S05 2,2; G02 3,1",
        "SR5 (2, 2), cloister courtyard at 3 1",
        "SETTLE SG5 2 2 MtWo\nBUILD G02 3 1\nCOMMIT",
        "Lay the Artist's Colony at 2,2.\nLay the Cloister Courtyard at 3,1.",
        BOARD.replace("P  P:LR3", "P:G02 P:LR3").replace("F08 P", "F08 P:S05"),
    ],
)
def test_an_attempt_may_be_written_in_many_ways(text):
    # Economic 5 - 1 + 4, and the settlement 5 + 8 + 2.
    assert value(text) == 23


def test_each_key_allows_one_thing_more():
    assert value("") == 5
    assert value("S05 1,1", clear=True) == 19
    assert value("F08 3,1; S05 3,0", rearrange=True) == 20
    assert value("COAST 1; S05 -1,2", land=1) == value("BUY_PLOT 0 COAST; S05 -1,0", land=1) == 12
    assert value("S05 2,2", "NiNiWo", pay=True) == 21


@pytest.mark.parametrize(
    ("text", "keys", "reason"),
    [
        ("S05 1,1", {}, "taken by the forest"),
        ("F08 3,1", {}, "the Market at 1,2 must stay"),
        ("LR2 3,1", {"rearrange": True}, "Farmyard at 2,1"),
        ("G12 3,1", {}, "not one of the puzzle's cards"),
        ("G02 3,0", {}, "cloister is in two parts"),
        ("S05 3,0; S05 3,1", {}, "laid twice"),
        ("COAST 0", {}, "1 added, 0 allowed"),
        ("COAST 7", {"land": 1}, "touches neither"),
        ("HILLS 3; S05 1,3", {"land": 1}, "taken by the forest"),
        ("S05 3,0", {"pay": True}, "cannot pay"),
        (BOARD.replace("P:F08", "P"), {"rearrange": True}, "must be laid again"),
        (BOARD.replace("P:moor", "P"), {}, "the moor at 0,0 must stay"),
        (BOARD.replace("F08 P", "F08 P:moor"), {"clear": True}, "there was no moor"),
    ],
)
def test_what_the_puzzle_does_not_allow(text, keys, reason):
    with pytest.raises(IllegalError, match=reason):
        value(text, **keys)


@pytest.mark.parametrize("text", ["S05", "S09 1,1", "S05 1", "use the Farmyard", "9" * 500])
def test_unreadable_attempts(text):
    with pytest.raises(InputError):
        value(text)


def test_the_judge_does_not_trust_a_payment():
    task = task_of(BOARD, "MtWo", cards=["S05"], pay=True)
    land = task.land.with_card(CARDS["S05"], (3, 0))
    for word, reason in (("Mt", "needs 1 energy"), ("BeWo", "is left")):
        with pytest.raises(IllegalError, match=reason):
            task.judge(Layout(land, {CARDS["S05"]: Goods.read(word)}))


@pytest.mark.parametrize("cards", [["F08"], ["S02", "SR2"], ["I04"]])
def test_the_offered_cards_must_fit_the_box(cards):
    with pytest.raises(IllegalError, match="with the puzzle's cards"):
        task_of(BOARD, cards=cards).check()


def test_an_offered_twin_is_the_free_copy():
    task = task_of(HEART + "P P P P H:F14", cards=["Grapevine"])
    assert [card.id for card in task.offered] == ["F31"]
