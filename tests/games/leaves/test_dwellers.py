"""The twelve dweller cards."""

import pytest

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.leaves.cards import KIND_OF
from hortus.games.leaves.notation import read_move
from support.leaves_pictures import lay


def running(card, text, turns, rules="table"):
    """The card's pieces after each of the turns, which `|` separates."""
    gardens = lay(text, [turn.strip() for turn in turns.split("|")], card, rules)
    return [garden.counts[KIND_OF[card]] for garden in gardens]


LONG_ZONE = """
P* P  P* P  P* P  P* P  P* P
W  O  P  V  Y  O  P  V  Y  O
.  .  O  Y  G  V  O  Y  .  .
.  .  G  V  O  Y  G  V  .  .
"""


@pytest.mark.parametrize("card", ["restless", "runner", "host"])
def test_a_zone_earns_once_however_it_grows(card):
    assert running(card, LONG_ZONE, "1,0|2,0|3,0|4,0") == [1, 1, 1, 1]


@pytest.mark.parametrize("card", ["restless", "runner", "host"])
def test_zones_that_merge_keep_their_pieces_and_gain_none(card):
    assert running(card, LONG_ZONE, "1,0|1,1|2,1|3,1|3,0|4,0|2,0") == [1, 1, 1, 1, 1, 2, 2]


def test_restless_needs_five_spaces():
    assert running("restless", "P P  P P  P Y\n W O  G V  O G", "1,0|2,0") == [0, 1]


def test_runner_needs_four_in_a_straight_line():
    text = """
    W P  P O
    Y P  P P
    G P  . .
    V P  . .
    """
    assert running("runner", text, "1,0|0,1") == [0, 1]


def test_host_needs_no_pollination():
    (garden,) = lay("W P*  P* O\n V Y  G G", ["1,0"], "host")
    assert (garden.counts["mushroom"], garden.counts["bees"]) == (1, 0)


def test_host_needs_both_mushrooms_in_one_zone():
    assert running("host", "W P*  O* P\n V Y  G G", "1,0") == [0]


def test_diver_ignores_growth():
    text = """
    P P  O O
    Y W  W G
    V W  W Y
    G G  V V
    """
    assert running("diver", text, "1,0|0,1|1,1") == [1, 1, 1]


def test_diver_needs_puddles_joined_by_a_side():
    assert running("diver", "P P  W O\n Y W  G G", "1,0") == [0]


def test_skipper_puddles_serve_again_and_in_both_directions():
    text = """
    W O  W G  W Y
    P P  V V  O O
    W Y  . .  . .
    G G  . .  . .
    """
    assert running("skipper", text, "1,0|2,0|0,1") == [1, 2, 3]


def test_skipper_pays_a_space_once_and_never_a_puddle():
    text = """
    P W  O O
    W Y  W W
    V W  G G
    O O  Y Y
    """
    assert running("skipper", text, "1,0|0,1") == [1, 1]
    assert running("skipper", "P W  W W\n Y O  G G", "1,0") == [0]


ENCLOSED = """
{other} O      G        Y
P       {kin}  V        O
G       V      {corner} G
Y       O      V        Y
"""


@pytest.mark.parametrize(("card", "kin", "other"), [("loner", "Y*", "W"), ("shy", "W", "Y*")])
def test_loner_and_shy_need_all_eight_spaces_laid_and_unlike(card, kin, other):
    turns = "1,0|0,1|1,1"
    assert running(card, ENCLOSED.format(kin=kin, other=other, corner="P"), turns) == [0, 0, 1]
    assert running(card, ENCLOSED.format(kin=kin, other=other, corner=kin), turns) == [0, 0, 0]


LINES = """
P* O  Y* G  V* O  G* Y
W  Y  O  O  P  P  V  V
.  .  G* P  Y  O  .  .
.  .  V  V  G  G  .  .
.  .  O* Y  P* V  .  .
.  .  G  G  O  O  .  .
"""


def test_explorer_looks_past_mushrooms_that_hold_a_piece():
    assert running("explorer", LINES, "1,0|2,0|3,0") == [0, 1, 2]


def test_explorer_a_middle_is_never_again_an_end():
    assert running("explorer", LINES, "1,0|2,0|1,1|1,2") == [0, 1, 1, 1]
    assert running("explorer", LINES, "1,0|1,1|1,2|2,0") == [0, 0, 1, 2]


def test_explorer_ignores_diagonals():
    assert running("explorer", LINES, "1,0|1,1|2,1|2,2") == [0, 0, 0, 0]


def test_explorer_looks_across_a_gap():
    text = """
    P* O  Y* G  . .  V* O
    W  Y  O  O  . .  P  P
    .  .  G  P  Y O  W  G
    .  .  V  V  G G  Y  Y
    """
    assert running("explorer", text, "1,0|1,1|2,1|3,1|3,0")[-2:] == [0, 1]


def test_explorer_pays_a_middle_of_two_lines_once():
    text = """
    W  O  Y* G  V  O
    P  Y  O  O  P  P
    G* P  Y* O  V* G
    V  V  G  G  Y  Y
    O  Y  P* V  .  .
    G  G  O  O  .  .
    """
    assert running("explorer", text, "1,0|2,0|2,1|0,1|0,2|1,2|1,1")[-2:] == [0, 1]


# The tile at 1,1 completes three squares in a row: 1,1 and 2,1 and 3,1.
BAND = """
W O  Y G  V O  G Y
V P  P P  P Y  O V
G P  P P  P G  . .
Y O  V G  O V  . .
"""
AROUND = "0,1|1,0|2,0|2,1|"


def test_thoughtful_needs_no_suffix_when_forced_and_uses_up_its_spaces():
    assert running("thoughtful", BAND, "0,1|1,0|1,1 thoughtful@2,1|2,0|2,1")[2:] == [1, 1, 1]
    assert running("thoughtful", BAND, "0,1|1,0|1,1 thoughtful@1,1|2,0|2,1")[2:] == [1, 1, 2]


def test_thoughtful_takes_any_set_that_cannot_be_added_to():
    assert running("thoughtful", BAND, AROUND + "1,1 thoughtful@3,1 thoughtful@1,1")[-1] == 2
    assert running("thoughtful", BAND, AROUND + "1,1 thoughtful@2,1")[-1] == 1


@pytest.mark.parametrize(
    "suffixes", ["thoughtful@1,1", "thoughtful@1,1 thoughtful@2,1", "thoughtful@0,0"]
)
def test_thoughtful_refuses_too_few_overlapping_and_false_squares(suffixes):
    with pytest.raises(IllegalError, match="does not allow"):
        running("thoughtful", BAND, f"{AROUND}1,1 {suffixes}")


def test_an_ambiguous_move_lists_its_outcomes():
    with pytest.raises(AmbiguousError) as refusal:
        running("thoughtful", BAND, AROUND + "1,1")
    assert "'thoughtful@1,1 thoughtful@3,1'" in str(refusal.value)
    assert "'thoughtful@2,1'" in str(refusal.value)


def test_thoughtful_on_bga_pays_a_zone_once_a_move_and_the_rest_waits():
    # The walk starts at 1,2, the bottom left of square 1,1. The last tile touches no pink.
    *_, first, second = lay(BAND, (AROUND + "1,1|3,0").split("|"), "thoughtful", "bga")
    assert first.pieces["leaf"] == ((1, 1),)
    assert second.pieces["leaf"] == ((1, 1), (3, 1))


def test_thoughtful_on_bga_gives_no_choice():
    with pytest.raises(IllegalError, match="only 'thoughtful@1,1'"):
        running("thoughtful", BAND, AROUND + "1,1 thoughtful@2,1", "bga")


def test_thoughtful_on_bga_pays_two_zones_in_one_move():
    text = """
    W P  P G  G O
    Y P  P G  G V
    O V  Y O  V Y
    G Y  V G  O W
    """
    assert running("thoughtful", text, "0,1|1,1|2,1|2,0|1,0", "bga")[-2:] == [0, 2]


def test_four_puddles_are_no_thoughtful_square():
    assert running("thoughtful", "P W  W O\n Y W  W G", "1,0") == [0]


def test_flirty_never_counts_the_start_tile_but_may_use_its_spaces():
    (garden,) = lay("W P  O O\n V Y*  G Y", ["1,0"], "flirty")
    assert garden.pieces["leaf"] == ((1, 0),)


def test_flirty_counts_a_puddle_as_a_letter_and_a_mushroom_as_none():
    assert running("flirty", "O P  W G\n V Y  G G", "1,0") == [1]
    assert running("flirty", "W P  P* O\n V Y  G G", "1,0") == [0]


@pytest.mark.parametrize("rules", ["table", "bga"])
def test_a_flirty_choice_decides_what_is_left(rules):
    text = """
    W P  O V
    V Y  G Y
    P O  . .
    P P  . .
    """
    with pytest.raises(AmbiguousError):
        running("flirty", text, "1,0", rules)
    assert running("flirty", text, "1,0 flirty@1,0|0,1", rules) == [1, 1]
    assert running("flirty", text, "1,0 flirty@2,0|0,1", rules) == [1, 2]


# The space 2,2 touches 1,1 and 3,1 at their corners.
PAIRS = """
P P    O   O
Y {0}  G   {0}
O G    {0} Y
Y Y    G   G
"""
PAIR_CARDS = pytest.mark.parametrize(("card", "kin"), [("collector", "V*"), ("friendly", "W")])


@PAIR_CARDS
@pytest.mark.parametrize(("rules", "on_newcomer"), [("table", 1), ("bga", 2)])
def test_two_partners_give_four_outcomes(card, kin, rules, on_newcomer):
    (garden,) = lay(PAIRS.format(kin), ["1,0"], card, rules)
    ways = garden.ways(read_move(f"{kin}Y/GG 1,1").tile, (1, 1))
    assert sorted(after.pieces[KIND_OF[card]] for _, after in ways) == [
        ((1, 1), (2, 2)),
        ((1, 1), (3, 1)),
        ((2, 2),) * on_newcomer,
        ((2, 2), (3, 1)),
    ]


@PAIR_CARDS
def test_the_space_left_free_can_pair_again(card, kin):
    text = PAIRS.format(kin)
    assert running(card, text, f"0,1|1,1 {card}@1,1|1,0 {card}@3,1") == [0, 1, 2]
    assert running(card, text, f"0,1|1,1 {card}@2,2|1,0") == [0, 1, 1]


@PAIR_CARDS
def test_a_single_partner_is_still_a_choice(card, kin):
    with pytest.raises(AmbiguousError):
        running(card, PAIRS.format(kin), "0,1|1,1")


@PAIR_CARDS
def test_a_side_is_not_a_corner(card, kin):
    assert running(card, f"P {kin}  {kin} O\n Y Y  G G", "1,0") == [0]


@pytest.mark.parametrize(
    ("suffix", "reason"),
    [
        ("flirty@1,0", "not in play"),
        ("host@0,0", "takes no suffix"),
        ("thoughtful@1,0", "earns no thoughtful piece"),
    ],
)
def test_a_suffix_needs_a_choice_card_and_a_piece(suffix, reason):
    with pytest.raises(IllegalError, match=reason):
        running("thoughtful", BAND, f"1,0 {suffix}")


def test_a_forced_piece_is_printed():
    (garden,) = lay("W P  O O\n V Y  G Y", ["1,0"], "thoughtful")
    garden = garden.after(read_move("VG/YO 0,1"))
    assert str(garden.in_full(read_move("OG/OV 2,0"))) == "OG/OV 2,0"
    assert str(garden.in_full(read_move("PV/OO 1,-1"))) == "PV/OO 1,-1 thoughtful@2,-1"
