import random

import pytest

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.land import HEARTLAND, Side, Tile
from hortus.games.ora.legality import check_pictures, oddities
from hortus.games.ora.picture import read_picture, write_picture
from hortus.solver.ora.layout.dealing import deal_cards, deal_land
from support.ora_layouts import HEART

PEAKS = """
P  P  P      P  H:LR1  H  M:Quarry
P  P  P:LR2  P  P:LR3  H  ^
"""


def check(*boards, **rules):
    check_pictures({str(n): read_picture(board) for n, board in enumerate(boards, 1)}, **rules)


@pytest.mark.parametrize("seed", range(20))
def test_any_land_that_can_be_built_is_legal_and_loads_back(seed):
    dice = random.Random(seed)
    buildings, settlements = deal_cards(dice)
    land = deal_land(dice, dice.randint(0, 9), dice.randint(0, 9), buildings + settlements)
    board, origin = write_picture(land, colour="G")
    assert read_picture(board).land == read_picture(board, origin).land == land
    check(board)


def test_a_picture_as_people_type_it():
    typed = "# mine\n\np:MOOR\tP : forest plains:Forêt P:Market Town H:clay mound  # top\n"
    typed += "P:LMO P:LFO P:lb2 P:peat-coal-kiln P:L03 . ."
    picture = read_picture(typed)
    assert picture.land.without((3, 0), (3, 1)) == HEARTLAND
    written = write_picture(picture.land, picture.spellings)[0].split()
    assert {"P:Market-Town", "P:LB2", "P:peat-coal-kiln", "P:L03"} < set(written)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("", "no land"),
        ("P P", "no Clay Mound"),
        ("H:LR1 X", "row 1, space 2: unknown terrain 'X'"),
        ("H:LR1\nP:forrest", "row 2, space 1: unknown card 'forrest'; did you mean 'forest'"),
        ("H:LR1 H M F08", "needs its terrain"),
        ("H:LR1 P:", "needs a card"),
        ("P\n" * 101, "at most 100 rows"),
    ],
)
def test_unreadable_pictures(board, cause):
    with pytest.raises(InputError, match=cause):
        read_picture(board)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (HEART.replace("P  H:LR1", "P:F04  H:LR1"), "goes on coast or hillside, and 3,0 is plains"),
        (HEART + "P P P H:forest H", "the forest goes on plains"),
        (HEART + "P:F08 P:Market P P H", "appears 2 times, and the box has one"),
        (HEART + "P:SR2 P:SG2 P P H", "each player has one"),
        (HEART + "P:F08 P:I04 P P H", "both countries"),
        (HEART + "P P P:G01 P:G02 H", "cloister is in two parts: the Priory at 2,2"),
        (HEART + "P P P P P", "2 is part of no whole tile"),
        (HEART + ".\nP P P P H", "row 3 is not directly above or below"),
        (HEART.replace("P:LR3", "P") + "P:G01 P P:G02 P H", "two parts: the Cloister Courtyard"),
        (HEART.replace("P:LR3", "H"), "4,1 must be plains"),
        (PEAKS.replace("^", "."), "6,0 has one half"),
        (PEAKS + ".\n. . . . . H M\n. . . . . H ^", "touches neither"),
        ("W C P P P P H:LR1\n. . P P P:LR2 P P:LR3", "a coast plot is W C over two rows"),
    ],
)
def test_illegal_pictures(board, reason):
    with pytest.raises(IllegalError, match=reason):
        check(board)


def test_a_table_shares_its_buildings_but_not_its_settlements():
    settled, built = HEART + "P:S02 P P P H", HEART + "P:G12 P P P H"
    check(settled, settled, built)
    with pytest.raises(IllegalError, match="player 3: the Stone Merchant"):
        check(built, settled, built)


def test_a_twin_by_name_is_either_copy():
    check(PEAKS, PEAKS.replace("Quarry", "G22"))
    with pytest.raises(IllegalError, match="one F29"):
        check(PEAKS, PEAKS, PEAKS)
    with pytest.raises(IllegalError, match="both countries"):
        check(PEAKS, PEAKS + "P:I04 P P P H")


def test_a_wrong_origin_is_named():
    with pytest.raises(IllegalError, match="the origin puts the Clay Mound at 5,1"):
        check_pictures({"1": read_picture(HEART, (1, 1))})


def test_more_tiles_than_the_box_has_are_only_odd():
    five = HEARTLAND.with_tiles(Tile(Side.HILLS, row) for row in range(2, 7))
    check(*[write_picture(five)[0]] * 2)
    lands = {"R": five, "G": five}
    assert [*oddities(lands, piles=True)] == ["10 districts lie on the table, and the box has 9"]
    assert not [*oddities(lands, piles=False)]
