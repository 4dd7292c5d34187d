"""The box, the bag and the market, and how a broken game is reported."""

from collections import Counter

import pytest

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.leaves.cards import Cards
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import replay
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face, orientations
from support.leaves import player


def tiles(text):
    return tuple(map(read_tile, text.split()))


def game(first=(), second=(), **keys):
    players = (player("WP/VY*", *first, name="Ana"), player("WO/YP*", *second, name="Bo"))
    return LeavesPosition(players=players, **keys)


def breach(position):
    with pytest.raises(IllegalError) as refusal:
        replay(position)
    return refusal.value.player, refusal.value.move, refusal.value.reason


def test_the_box_has_54_different_tiles_with_eight_orientations_each():
    assert (len(START_TILES), len(GARDEN_TILES)) == (4, 50)
    assert len({way for tile in START_TILES + GARDEN_TILES for way in orientations(tile)}) == 54 * 8


def test_a_garden_tile_has_one_puddle_or_one_mushroom():
    kinds = Counter((str(tile).count("W"), str(tile).count("*")) for tile in GARDEN_TILES)
    assert kinds == {(1, 0): 20, (0, 1): 30}


def test_a_tile_is_known_turned_or_flipped():
    assert {face(tile) for tile in tiles("PG*/PO PP/OG* OG*/PP G*P/OP")} == {read_tile("G*O/PP")}
    assert face(read_tile("G*P/PO")) is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("GG/GG 1,0", "the box has no tile GG/GG"),
        ("WV/PO* 1,0", "WV/PO* is a start tile"),
        ("GG/OW 1,0", "the box has one tile GG/OW, and it is at 0,1 in the garden of player Ana"),
    ],
)
def test_only_garden_tiles_of_the_box_are_laid_and_each_once(move, reason):
    assert breach(game(["WO/GG 0,1"], [move])) == ("Bo", 1, reason)


def test_a_garden_begins_with_a_start_tile_of_its_own():
    assert breach(LeavesPosition(players=(player("WO/GG"),)))[2] == "WO/GG is no start tile"
    twins = (player("WP/VY*"), player("PW/Y*V", name="2"))
    assert breach(LeavesPosition(players=twins))[:2] == ("2", None)


def test_unseen_tiles_are_in_no_garden_and_not_in_the_market():
    _, supply = replay(game(["WO/GG 0,1"], market=tiles("PP/OW WY/PP WG/PP")))
    assert set(GARDEN_TILES) - set(supply.unseen) == set(tiles("WO/GG WO/PP WY/PP WG/PP"))


@pytest.mark.parametrize(
    "market", ["WO/GG WY/PP WG/PP", "WY/PP PP/WY WG/PP", "WO/PP WY/PP WG/PP WV/PP"]
)
def test_the_market_holds_three_tiles_that_are_nowhere_else(market):
    assert "market" in breach(game(["WO/GG 0,1"], market=tiles(market)))[2]


BAG = tiles("WO/GG WY/GG WV/GG WP/GG WO/VV WY/VV")


def test_the_bag_refills_the_market_and_hides_nothing_from_the_unseen():
    _, supply = replay(game(["WY/GG 0,1"], ["WP/GG 0,1"], bag=BAG))
    assert supply.market == tiles("WO/GG WV/GG WO/VV")
    assert supply.draws == tiles("WY/VV")
    assert len(supply.unseen) == 45


def test_a_tile_still_in_the_bag_cannot_be_taken():
    name, number, reason = breach(game(["WY/GG 0,1"], ["WO/VV 0,1"], bag=BAG))
    assert (name, number) == ("Bo", 1)
    assert "the market holds WO/GG, WV/GG, WP/GG" in reason


def test_the_earliest_illegal_move_is_the_one_named():
    assert breach(game(["WO/GG 0,1", "WY/GG 5,5"], ["WV/GG 1,1"]))[:2] == ("Bo", 1)


def test_seats_move_in_turn():
    position = game(["WO/GG 0,1", "WY/GG 0,2"], ["WV/GG 1,0"])
    assert [position.at(moves).to_move for moves in range(4)] == [0, 1, 0, 1]


def two_partners(suffixes, rules):
    moves = ["PP/OG* 1,0", f"Y*V/PP 1,1 {suffixes}"]
    return game(moves, ["WO/GG 0,1"], cards=Cards("runner", "collector", "shy"), rules=rules)


@pytest.mark.parametrize(
    ("suffixes", "rules", "other"),
    [("collector@2,2 collector@2,2", "table", "bga"), ("collector@2,2", "bga", "table")],
)
def test_a_game_that_is_legal_under_the_other_rules_says_so(suffixes, rules, other):
    assert breach(two_partners(suffixes, rules))[2].endswith(f'legal with rules = "{other}"')


def test_a_game_that_is_illegal_under_both_rules_does_not():
    assert "rules =" not in breach(two_partners("collector@1,1", "table"))[2]


def test_a_missing_choice_names_the_player_and_the_move():
    with pytest.raises(AmbiguousError, match="player Ana, move 2"):
        replay(two_partners("", "table"))
