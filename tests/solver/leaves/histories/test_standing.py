from dataclasses import replace

import pytest

from hortus.games.errors import AmbiguousError, InputError
from hortus.games.leaves.notation import read_marks, read_move
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import replay
from hortus.solver.leaves.histories.standing import standing_of
from support.leaves import player, recorded_position
from support.leaves_pictures import (
    COLLECTOR,
    as_pictures,
    collecting,
    drawn,
    marked_pieces,
    marks_of,
    racing,
)
from support.shared import records


def test_a_game_of_moves_stands_as_it_replays():
    position = LeavesPosition(players=(player("WP/VY*", "PP/OG* 1,0"), player("WO/YP*", name="2")))
    standing = standing_of(position)
    assert (standing.table, standing.supply) == replay(position)
    assert not any(any(spread) for own in standing.spreads for spread in own.values())
    assert standing.fewest == standing.most
    assert (standing.burly_holders, standing.notes) == ({None}, ())


def test_pieces_in_doubt_are_named():
    with pytest.raises(
        AmbiguousError, match="player Ana: collector may have pieces at 1,1 2,2 3,1"
    ):
        standing_of(collecting())


def test_all_gardens_are_asked_about_at_once_with_a_drawing():
    with pytest.raises(AmbiguousError, match=r"player Ana: .*player Bo: ") as refusal:
        standing_of(collecting({}, {}))
    details = "\n".join(refusal.value.__notes__)
    assert details.count("  1 V  Y*?O  G*?\n") == details.count("  1 Y  P*?V  O*?\n") == 1
    example = details.partition('marks = ["')[2].partition('"')[0]
    with pytest.raises(InputError, match="is no piece"):
        read_marks(example)


def test_marks_settle_the_doubt():
    standing = standing_of(collecting({"marks": read_marks("collector@1,1 collector@2,2")}))
    assert standing.table.gardens[0].pieces["mushroom"] == ((1, 1), (2, 2))
    assert standing.notes == ()


def test_a_count_that_fits_one_way_alone_settles_it_too():
    standing = standing_of(collecting({"pieces": {"mushroom": 1}}))
    assert standing.table.gardens[0].pieces["mushroom"] == ((2, 2),)


def test_a_move_since_the_picture_may_settle_it():
    move = read_move("V*O/GG 2,1 collector@4,2")
    standing = standing_of(collecting({"pieces": {"mushroom": 1}, "moves": (move,)}))
    assert standing.table.gardens[0].pieces["mushroom"] == ((2, 2), (4, 2))


def test_only_the_seats_asked_about_need_marks():
    position = collecting({"pieces": {"mushroom": 1}}, {})
    assert standing_of(position, seats=[0]).most[1]["mushroom"] == 2
    with pytest.raises(AmbiguousError, match="player Bo"):
        standing_of(position)


def test_unknown_past_points_give_a_lowest_and_a_highest_history():
    # The pink is one zone, but was two (1 + 2 bees) if the tile at 1,1 or 2,1 came last.
    text = """
    W P   P V  W P  P Y
    V Y*  P W  G G  P W
    . .   P P  P P  P O*
    . .   W O  G W  P V
    """
    standing = standing_of(LeavesPosition(players=(drawn(text),), cards=COLLECTOR))
    assert (standing.table.gardens[0].bees, standing.spreads[0]["bees"]) == (1, (0, 2))
    assert (standing.fewest[0]["bees"], standing.most[0]["bees"]) == (1, 3)
    assert "lowest" in standing.notes[0]


def test_burly_in_doubt_is_not_given_to_the_player_to_move():
    standing = standing_of(racing())
    assert (standing.burly_holders, standing.table.burly) == ({0, 1}, 1)
    assert "player Ana or Bo" in standing.notes[0]
    assert standing_of(racing(burly=0)).burly_holders == {0}


def test_moves_that_do_not_fit_the_seat_order_are_noted():
    position = LeavesPosition(players=(player("WP/VY*"), player("WO/YP*", "WO/GG 1,0", name="2")))
    assert standing_of(position).notes == (
        "The numbers of moves (1: 0, 2: 1) do not fit the seat order.",
    )


def test_marked_pictures_of_recorded_games_stand_as_the_games_did():
    for game in records("leaves/games.jsonl.gz")[3::13]:
        position = recorded_position(game).at(8 * len(game["players"]) + 1)
        true, supply = replay(position)
        pictures = as_pictures(position)
        players = tuple(
            replace(own, marks=marks_of(garden), pieces=garden.counts)
            for own, garden in zip(pictures.players, true.gardens, strict=True)
        )
        standing = standing_of(replace(pictures, players=players, burly=true.burly))
        assert (standing.supply, standing.burly_holders) == (supply, {true.burly})
        for found, garden in zip(standing.table.gardens, true.gardens, strict=True):
            assert (found.counts, marked_pieces(found)) == (garden.counts, marked_pieces(garden))


def test_full_gardens_need_no_marks():
    games = (g for g in records("leaves/games.jsonl.gz") if "collector" in g["cards"])
    assert standing_of(as_pictures(recorded_position(next(games)))).table.finished
