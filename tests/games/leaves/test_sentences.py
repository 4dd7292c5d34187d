"""Moves in a player's own words."""

import pytest

import hortus
from hortus.games.leaves.notation import read_tile
from hortus.games.leaves.replay import replay
from hortus.games.leaves.sentences import moves_meant, read_line, read_turn

POSITION = hortus.loads("""
cards = "runner collector diver"
name = "Ana Lee"
start = "WP/VY*"
moves = ["PP/OG* 1,0"]
""")
GARDEN = replay(POSITION)[0].gardens[0]
MARKET = [read_tile("Y*V/PP"), read_tile("WO/GG")]


@pytest.mark.parametrize(
    ("text", "move", "drawn"),
    [
        ("lay PP/OG* at 1,0", "PP/OG* 1,0", None),
        ("Place the tile pp/og* at 1 0 and draw wv/yy.", "PP/OG* 1,0", "WV/YY"),
        ("I put P P / O G* on (-1, 0); WV/YY was drawn", "PP/OG* -1,0", "WV/YY"),
        ("at 0,1 play a PP/OG*", "PP/OG* 0,1", None),
        ("take G*O/PP from the market and lay it as PP/OG* at 1,0", "PP/OG* 1,0", None),
        ("PP/OG* to the left of the start tile", "PP/OG* -1,0", None),
        ("PP/OG* below 1,0", "PP/OG* 1,1", None),
        ("PP/OG* at row 1, column minus 2", "PP/OG* -2,1", None),
        ("PP/OG* x=2 y=0", "PP/OG* 2,0", None),
        ("ana lee lays PP/OG* at 1,0", "PP/OG* 1,0", None),
        ("Y*V/PP at 1,1 with a collector on space 2,2", "Y*V/PP 1,1 collector@2,2", None),
        ("Y*V/PP 1,1, collectors at 1,1 and 3,1", "Y*V/PP 1,1 collector@1,1 collector@3,1", None),
        ("lay pink pink / orange green mushroom right of the tile at 1,0", "PP/OG* 2,0", None),
        ("Poser la tuile PP/OG* en 1,0 et piocher WV/YY", "PP/OG* 1,0", "WV/YY"),
        ("j'ai posé PP/OG* à droite de la tuile de départ", "PP/OG* 1,0", None),
        ("je mets rose rose / orange vert* au-dessus de 1,0", "PP/OG* 1,-1", None),
        ("placer PP/OG* en dessous de la tuile 1,0 puis tirer WV/YY", "PP/OG* 1,1", "WV/YY"),
        ("PP/OG* colonne moins 1, ligne 0", "PP/OG* -1,0", None),
        ("Y*V/PP en 1,1 avec un collectionneur sur l'espace 2,2", "Y*V/PP 1,1 collector@2,2", None),
        ("put PP/OG* on top of the start tile", "PP/OG* 0,-1", None),
        ("PP/OG* juste en bas de 1,0, on pioche la nouvelle tuile WV/YY", "PP/OG* 1,1", "WV/YY"),
        ("pink pink / orange green with a mushroom at 1,0", "PP/OG* 1,0", None),
        ("rose rose / orange vert avec champignon en 1,0", "PP/OG* 1,0", None),
        ("draw WV/YY", "None", "WV/YY"),
    ],
)
def test_a_sentence_gives_the_plain_move(text, move, drawn):
    assert [*map(str, read_turn(text, None, POSITION))] == [move, str(drawn)]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("lay PP/OG*", "where does"),
        ("the second tile at 1,0", "which tile is laid"),
        ("PP/OG* 1,0 WV/YY", "another move, or the tile drawn"),
        ("draw PP/OG* and lay it at 1,0", "laid, or drawn"),
        ("PP/OG* turned at 1,0", "how does the tile lie"),
        ("PP/OG* next to 1,0", "which side"),
        ("PP/OG* on the left", "beside which tile"),
        ("PP/OG* on the right at 1,0", "beside which tile"),
        ("PP/OG* en haut 0,-1", "beside which tile"),
        ("take WY/VV and lay PP/OG* at 1,0", "WY/VV or PP/OG"),
        ("PP/OG* below, 0,1", "beside which tile"),
        ("PP/OG* at space 2,0", "counted in tiles"),
        ("PP/OG* in column 1", "both a column and a row"),
        ("PP/OG* 1,0 and draw", "which tile was drawn"),
        ("PP/OG* 1,0 with a collector", "where does the collector"),
        ("PP/OG* at 1,0 and 2,0", "one move at a time"),
    ],
)
def test_two_meanings_get_a_question(text, question):
    with pytest.raises(hortus.AmbiguousError, match=question):
        read_turn(text, None, POSITION)


@pytest.mark.parametrize("text", ["do not lay PP/OG* at 1,0", "PP/OG* 1 0 2"])
def test_no_other_word_is_skipped(text):
    with pytest.raises(hortus.InputError, match="is not known"):
        read_turn(text, None, POSITION)


def test_two_draws_must_agree():
    assert read_turn("PP/OG* 1,0 draw WV/YY", "YY/VW", POSITION)[1] == read_tile("YY/VW")
    with pytest.raises(hortus.AmbiguousError, match="WV/YY or WO/GG"):
        read_turn("PP/OG* 1,0 draw WV/YY", "WO/GG", POSITION)


def test_a_named_player_must_be_the_one_to_move():
    two = hortus.loads('[[players]]\nstart = "WP/VY*"\n[[players]]\nname = "Bo"\nstart = "WO/YP*"')
    with pytest.raises(hortus.IllegalError, match="the turn of player 1"):
        two.after("Bo plays PP/OG* 1,0")


def test_a_line_has_several_moves():
    line = read_line('["Y*V/PP 1,1 collector@2,2", "WO/GG 0,1"]\nthen lay WP/YY at 2 0')
    assert [*map(str, line)] == ["Y*V/PP 1,1 collector@2,2", "WO/GG 0,1", "WP/YY 2,0"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("lay GG/WO at 0,1", 1),
        ("GG/WO", 6 * 8),
        ("the second tile", 6 * 8),
        ("tile 2 at 0,1", 8),
        ("at -1,0", 2 * 8),
        # Each of the two mushrooms at its corners gets a piece or is left out.
        ("Y*V/PP 1,1", 4),
        ("Y*V/PP 1,1 collector@2,2", 1),
    ],
)
def test_an_unfinished_move_means_all_its_completions(text, count):
    assert len(moves_meant(text, GARDEN, MARKET)) == count


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("WP/YY", "not in the market"),
        ("the third tile", "holds only"),
        ("at 5,5", "shares no side"),
        ("Y*V/PP 1,1 collector@0,0", "does not allow"),
    ],
)
def test_a_move_with_no_completion_gets_the_reason(text, reason):
    with pytest.raises(hortus.IllegalError, match=reason):
        moves_meant(text, GARDEN, MARKET)
