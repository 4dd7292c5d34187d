from dataclasses import replace

import pytest

import hortus
from hortus.puzzles.editing import add_move, undo_move
from hortus.puzzles.game import template
from support.samples import SAMPLES

TEMPLATE = template("leaves")


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(TEMPLATE)
    return path


def market(path):
    return [str(tile) for tile in hortus.load(path).market]


def test_the_drawn_tile_takes_the_place_of_the_one_played(game):
    _, after, _ = add_move(str(game), "pp/og* (1, 0)", "GG/WO")
    assert market(game) == ["GG/WO", "WY/VV", "O*Y/PP"]
    assert [str(move) for move in after.players[0].moves] == ["PP/OG* 1,0"]
    assert after.to_move == 1


def test_undo_restores_each_market_even_if_a_drawn_tile_was_played(game):
    add_move(str(game), "PP/OG* 1,0", "GG/WO")
    add_move(str(game), "GG/WO 1,0", "WP/YY")
    undo_move(str(game))
    assert market(game) == ["GG/WO", "WY/VV", "O*Y/PP"]
    undo_move(str(game))
    assert game.read_text() == TEMPLATE
    with pytest.raises(hortus.InputError, match="no move to take back"):
        undo_move(str(game))


def test_a_draw_can_be_given_later(game):
    add_move(str(game), "PP/OG* 1,0")
    assert market(game) == ["WY/VV", "O*Y/PP"]
    add_move(str(game), "", "GG/WO")
    assert market(game) == ["WY/VV", "O*Y/PP", "GG/WO"]
    with pytest.raises(hortus.IllegalError, match="holds 3 tiles"):
        add_move(str(game), "", "WP/YY")


@pytest.mark.parametrize(
    ("move", "draw", "reason"),
    [
        ("GG/WO 1,0", None, "the market holds"),
        ("PP/OG* 1,0", "VV/WY", "has one tile"),
        ("PP/OG* 1,0", "G*O/PP", "has one tile"),
        ("PP/OG* 1,0", "PP/PP", "no tile"),
    ],
)
def test_the_tiles_taken_and_drawn_must_be_there(game, move, draw, reason):
    with pytest.raises(hortus.IllegalError, match=reason):
        add_move(str(game), move, draw)


def test_a_game_kept_from_its_first_move_knows_its_bag(game):
    finished = hortus.load("leaves-finished")
    opening = replace(finished.at(0), market=finished.bag[:3], bag=None)
    game.write_text(hortus.dumps(opening))
    for (_, _, move), drawn in zip(finished.history(), finished.bag[3:7], strict=False):
        add_move(str(game), str(move), str(drawn))
    assert hortus.load(game).bag == finished.bag[:7]


def test_the_bag_gives_the_draw(game):
    bag = 'bag = ["G*O/PP", "WY/VV", "O*Y/PP", "WO/GG"]\n'
    game.write_text(bag + TEMPLATE)
    with pytest.raises(hortus.IllegalError, match="the tile drawn is WO/GG"):
        add_move(str(game), "PP/OG* 1,0", "WP/YY")
    add_move(str(game), "PP/OG* 1,0")
    assert market(game) == ["WO/GG", "WY/VV", "O*Y/PP"]
    add_move(str(game), "WY/VV 1,0", "WP/YY")
    assert market(game) == ["WO/GG", "WP/YY", "O*Y/PP"]


def test_a_wrong_draw_past_the_end_of_the_bag_can_be_taken_back(game):
    game.write_text(SAMPLES["leaves-bag.json"])
    add_move(str(game), "WY/VV -1,0", "WO/GG")
    undo_move(str(game))
    add_move(str(game), "WY/VV -1,0", "WP/GG")
    assert market(game) == ["WP/GG", "O*Y/PP", "Y*P/GG"]


def test_with_no_record_undo_takes_the_last_tile_for_the_drawn_one(game):
    game.write_text(SAMPLES["leaves-kept.toml"].replace("earlier_markets", "# "))
    undo_move(str(game))
    assert market(game) == ["G*O/PP", "O*Y/PP", "WY/VV"]


def test_a_stated_turn_passes_on_and_back(game):
    game.write_text('turn = "Bo"\n' + TEMPLATE)
    assert add_move(str(game), "WY/VV 1,0")[1].to_move == 0
    assert add_move(str(game), "PP/OG* 1,0")[1].to_move == 1
    _, undone, _ = undo_move(str(game))
    assert ([len(player.moves) for player in undone.players], undone.to_move) == ([0, 1], 0)


def test_a_picture_takes_moves_too(game):
    game.write_text(SAMPLES["leaves-picture.toml"])
    _, after, _ = add_move(str(game), "PP/WV 0,1")
    assert hortus.score(after).players[0].parts["bees"] == 3


def test_a_missing_choice_is_asked_for(game):
    moves = '"PP/OG* 1,0", "YY/PW 0,1"'
    game.write_text(f'cards = "thoughtful collector diver"\nstart = "WP/VY*"\nmoves = [{moves}]')
    with pytest.raises(hortus.AmbiguousError, match="collector@1,1"):
        add_move(str(game), "Y*V/PP 1,1")


def test_the_receipt_says_what_happened_and_the_file_gets_the_plain_move(game):
    receipt = add_move(str(game), "lay the tile PP/OG* at 1 0 and draw GG/WO").receipt
    assert receipt == ("Ana lays PP/OG* at 1,0 and earns 1 bee. GG/WO is drawn. Bo is next.", ())
    assert '"PP/OG* 1,0",' in game.read_text()
    assert "a draw is missing" in add_move(str(game), "WY/VV 1,0").receipt.notes[0]
    assert undo_move(str(game)).receipt.words.endswith("of Bo is taken back. Bo is next.")


def test_the_last_receipt_names_the_winner(game):
    finished = hortus.load("leaves-finished")
    *earlier, (_, _, last) = finished.history()
    game.write_text(hortus.dumps(finished.at(len(earlier))))
    (winner,) = hortus.score(finished).winners
    assert add_move(str(game), str(last)).receipt.words.endswith(
        f"The game is over. {winner} wins."
    )


def test_a_french_file_takes_a_french_move(game):
    game.write_text(
        'cartes = "réfléchi, hôte, plongeur"\nmarché = ["vert* orange / rose rose"]\n'
        'jardin = """\nflaque rose\nviolet jaune champignon\n"""\npièces = { abeilles = 0 }\n',
        encoding="utf-8",
    )
    with hortus.language("fr"):
        words = add_move(str(game), "poser PP/OG* en 1,0").receipt.words
    assert words.startswith("Joueur 1 pose PP/OG* en 1,0 et gagne 1 abeille.")
    assert hortus.load(game).market is None
