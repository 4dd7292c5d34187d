"""Majorities, burly and the winner."""

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.notation import read_move, read_tile
from hortus.games.leaves.table import Table, winners, with_bonuses


def counts(**some):
    return {**dict.fromkeys(COUNTS, 0), **some}


def majorities(*players):
    return [parts["majority"] for parts in with_bonuses(players, None)]


def test_the_most_of_each_kind_gains_two():
    first, second = counts(leaf=2, mushroom=1, puddle=3), counts(leaf=1, mushroom=2, puddle=2)
    assert majorities(first, second) == [4, 2]


def test_tied_players_each_gain_the_whole_majority():
    assert majorities(counts(leaf=2), counts(leaf=1), counts(leaf=2)) == [2, 0, 2]


def test_no_pieces_are_no_majority():
    assert majorities(counts(bees=5), counts(hummingbirds=2)) == [0, 0]


def test_a_lone_garden_earns_no_bonus():
    assert with_bonuses([counts(leaf=2)], 0) == [counts(leaf=2, burly=0, majority=0)]


def test_the_highest_total_wins():
    assert winners([counts(hummingbirds=4), counts(bees=1, leaf=2, majority=2)]) == [1]


def test_a_tie_goes_to_hummingbirds_first():
    assert winners([counts(bees=4, hummingbirds=1), counts(hummingbirds=2, leaf=3)]) == [1]


def test_a_tie_goes_to_bees_next():
    assert winners([counts(bees=1, leaf=3), counts(bees=2, leaf=2)]) == [1]


def test_players_still_tied_share_the_win():
    tied = [counts(bees=2, leaf=1), counts(bees=2), counts(bees=2, puddle=1)]
    assert winners(tied) == [0, 2]


def tables(seats, burly=True):
    """Each turn adds two spaces to that seat's pink zone, which starts with two."""
    table = Table((Garden.begin(read_tile("PP/WO"), Cards(burly=burly)),) * 2)
    for seat in seats:
        garden = table.gardens[seat]
        move = read_move(f"PP/YG {len(garden.layout.tiles)},0")
        yield (table := table.with_garden(seat, garden.after(move)))


def test_burly_goes_to_whoever_first_beats_the_record():
    # Sizes 4, 4, 6, 6, then 8 for the second seat before the first.
    assert [table.burly for table in tables([0, 1, 0, 1, 1, 0])] == [None, None, 0, 0, 1, 1]


def test_burly_is_worth_three_points_and_only_when_in_play():
    *_, with_card = tables([0, 1, 0])
    *_, without = tables([0, 1, 0], burly=False)
    assert [with_card.total(seat) - without.total(seat) for seat in (0, 1)] == [3, 0]
