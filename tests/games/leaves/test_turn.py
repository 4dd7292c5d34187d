"""Positions that list and make their moves."""

import random
from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.turn import missing_draw_notes
from hortus.puzzles.editing import add_move, undo_move
from support.leaves import midgame

PLAIN = 'cards = "runner host diver"\n'
MARKET = 'market = ["G*O/PP", "WY/VV", "O*Y/PP"]\n'
BAG = 'bag = ["G*O/PP", "WY/VV", "O*Y/PP", "WO/GG", "WP/YY"]\n'
ALONE = 'start = "WP/VY*"\n'
TWO = f'[[players]]\nname = "Ana"\n{ALONE}[[players]]\nname = "Bo"\nstart = "WO/YP*"\n'
PUZZLE = '[puzzle]\ntiles = ["WO/GG", "WP/YY"]\n'
# Either mushroom of the pair in the middle may hold the collector's piece.
PICTURE = '''cards = "runner collector shy"
market = ["O*Y/PP"]
garden = """
W P  P P
V Y* O G*
. .  Y* V
. .  P P
"""
'''

AWKWARD = {
    # A lone start tile has 4 openings, and a tile lies in 8 ways.
    "a market": (PLAIN + MARKET + TWO, 3 * 32),
    "a bag": (PLAIN + BAG + TWO, 3 * 32),
    "no market": (PLAIN + ALONE, 50 * 32),
    "a short market": (PLAIN + 'market = ["WY/VV", "O*Y/PP"]\n' + TWO, 2 * 32),
    "a stated turn": (PLAIN + 'turn = "Bo"\n' + MARKET + TWO, 3 * 32),
    "a stated turn and a bag": (PLAIN + 'turn = "Bo"\n' + BAG + TWO, 3 * 32),
    "a market at odds with the bag": (PLAIN + BAG + 'market = ["WY/VV", "WP/YY"]\n' + TWO, 32),
    "a puzzle": (PLAIN + ALONE + PUZZLE, 2 * 32),
    "a puzzle in a fixed order": (PLAIN + ALONE + PUZZLE + 'order = "fixed"', 32),
    "a puzzle within a game": (PLAIN + BAG + MARKET + TWO + PUZZLE, 2 * 32),
    "the box as a puzzle": (PLAIN + ALONE + '[puzzle]\ntiles = "box"\nplace = 2', 50 * 32),
    # 7 openings, and a move is listed once for each choice of piece.
    "a picture with pieces in doubt": (PICTURE, 72),
    "a picture with marks": (PICTURE + 'marks = ["collector@2,2"]\nclaim = 2', 62),
}


@pytest.mark.parametrize(("text", "count"), AWKWARD.values(), ids=AWKWARD)
def test_the_number_of_moves(text, count):
    moves = list(hortus.loads(text).legal_moves())
    assert len(moves) == len(set(moves)) == count


@pytest.mark.parametrize("text", [text for text, _ in AWKWARD.values()], ids=AWKWARD)
def test_listed_moves_are_taken_by_positions_and_files_alike(text, tmp_path):
    rng, path = random.Random(1), tmp_path / "game.toml"
    path.write_text(text)
    first = position = hortus.loads(text)
    for _ in range(3):
        move = next(m for m in position.legal_moves() if rng.random() < 0.2)
        position = position.after(move)
        assert hortus.loads(hortus.dumps(position)) == position
        add_move(str(path), move)
        saved = hortus.load(path)
        assert [*saved.history()] == [*position.history()]
        assert (saved.to_move, saved.market, saved.puzzle) == (
            position.to_move,
            position.market,
            position.puzzle,
        )
    for _ in range(3):
        undo_move(str(path))
    undone = hortus.load(path)
    assert (undone.players, undone.to_move, undone.puzzle) == (
        first.players,
        first.to_move,
        first.puzzle,
    )


def test_every_move_on_a_picture_in_doubt_is_taken():
    position = hortus.loads(PICTURE)
    assert all(len(position.after(move).players[0].moves) == 1 for move in position.legal_moves())


def test_a_game_is_played_to_its_end():
    position = midgame(3, 21)
    names = []
    while not position.is_over:
        names.append(position.player_to_move)
        position = position.after(next(position.legal_moves()))
    assert names == ["2", "1", "2"]
    assert (position.player_to_move, [*position.legal_moves()]) == (None, [])
    with pytest.raises(hortus.IllegalError, match="the game is over"):
        position.after("WO/GG 9,9")


def test_a_puzzle_keeps_the_turn_until_it_is_done():
    position = hortus.loads(PLAIN + TWO + PUZZLE).after("WP/YY 1,0")
    assert (position.player_to_move, [*map(str, position.puzzle.tiles)]) == ("Ana", ["WO/GG"])
    position = position.after("WO/GG 2,0")
    assert (position.player_to_move, position.puzzle) == ("Bo", None)


def test_a_puzzle_over_the_box_can_be_asked_again_after_an_ordinary_turn():
    position = hortus.loads(PLAIN + TWO + '[puzzle]\ntiles = "box"\nplace = 2')
    after = position.after("WP/YY 1,0")
    assert (after.player_to_move, after.puzzle) == ("Bo", position.puzzle)


BEGUN = PLAIN + ALONE + 'moves = ["WP/YY 1,0", "WY/VV 2,0"]\n' + PUZZLE


@pytest.mark.parametrize("laid", [["WO/GG"], ["WY/VV"], ["WP/YY", "YY/WP"]])
def test_tiles_listed_as_laid_must_be_the_puzzles_and_in_the_moves(laid):
    with pytest.raises(hortus.InputError, match=f"puzzle.laid: .* take out {laid[-1]}"):
        hortus.loads(f"{BEGUN}laid = {laid}")


def test_a_puzzle_is_whole_again_before_its_first_tile_was_laid():
    puzzles = [hortus.loads(BEGUN + 'laid = ["WP/YY"]', at=at).puzzle for at in (0, 1)]
    assert [len(puzzle.tiles) for puzzle in puzzles] == [2, 1]


def test_positions_are_values():
    text = PICTURE + "pieces = { bees = 1 }\nclaim = { total = 2 }"
    one, same, other = map(hortus.loads, [text, text, text.replace("= 2", "= 3")])
    assert len({one, same, other}) == 2
    assert repr(one) == "<LeavesPosition: players=1, moves=2, '1' to move>"


@pytest.mark.parametrize("arguments", [(None,), (b"WY/VV 1,0",), ("WY/VV 1,0", 3)])
def test_arguments_of_the_wrong_type_are_refused(arguments):
    with pytest.raises(TypeError, match="expected"):
        hortus.loads(MARKET + TWO).after(*arguments)


def test_each_turn_of_a_pictured_game_knows_its_market():
    first = hortus.loads(PICTURE.replace('["O*Y/PP"]', '["O*Y/PP", "WY/VV", "WO/GG"]'))
    second = first.after("WY/VV -1,0", draw="WP/YY")
    last = hortus.loads(hortus.dumps(second.after("WO/GG -2,0", draw="WV/OO")))
    assert [last.at(0), last.at(1)] == [first, second]


def test_a_record_that_does_not_fit_the_moves_gives_no_market():
    position = hortus.loads(PLAIN + MARKET + TWO).after("WY/VV 1,0", "WO/GG")
    by_hand = hortus.loads(PLAIN + TWO).after("WY/VV 1,0").after("WO/GG 1,0")
    stale = replace(by_hand, earlier_markets=position.earlier_markets)
    assert [stale.at(0).market, stale.at(1).market] == [None, None]


def test_a_missing_draw_is_noted_until_it_is_given():
    position = hortus.loads(MARKET + TWO).after("WY/VV 1,0")
    assert "only 2 of its 3 tiles" in missing_draw_notes(position)[0]
    assert missing_draw_notes(position.after("", draw="WO/GG")) == ()
