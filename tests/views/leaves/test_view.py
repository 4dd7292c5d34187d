from dataclasses import replace

import pytest

import hortus
from hortus.games.leaves.notation import Move, read_move
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.views import svg
from hortus.views.leaves.view import VIEW
from hortus.views.page import Page
from support.samples import SAMPLES

GARDEN = hortus.loads(
    """
    cards = ["thoughtful", "collector", "skipper"]
    start = "WP/VY*"
    moves = ["PP/OG* 1,0", "YY/PW 0,1", "PP/WO 0,2", "Y*V/PP 1,1 collector@1,1 collector@2,2"]
    """
)


def lines_of(drawing, width=80):
    page = Page(width)
    drawing.write(page)
    return str(page).splitlines()


def drawn(position, before=None, width=80):
    return lines_of(VIEW.whole(position, before), width)


def test_a_garden_with_its_pieces_coordinates_and_new_tile():
    after = GARDEN.with_moves(0, [read_move("PP/WV 1,2")])
    assert drawn(after, GARDEN)[2:17] == [
        "Player 1",
        "bees 4, hummingbirds 1",
        "leaf 1, mushroom 2, puddle 1",
        "       0      1",
        "    ┌──────┬──────┐",
        "  0 │ W bP │ P  P │  0",
        "    │ V mY*│ O  G*│  1",
        "    ├─────^┼──────┤",
        "  1 │bY  Y │mY* V │  2",
        "    │bP  W │lP  P │  3",
        "    ├──────╔══════╗",
        "  2 │ P  P ║ P  P ║  4",
        "    │ W pO ║ W  V ║  5",
        "    └──────╚══════╝",
        "      0  1   2  3",
    ]


def test_only_new_tiles_are_marked_in_a_figure():
    after = GARDEN.with_moves(0, [read_move("PP/WV 1,2")])
    assert VIEW.whole(after, GARDEN).figure().at(0, 0).count(svg.ACCENT) == 1
    assert svg.ACCENT not in VIEW.whole(after).figure().at(0, 0)


@pytest.mark.parametrize("width", [30, 40, 80])
def test_a_garden_wider_than_the_terminal_is_cut_into_strips(width):
    row = [Move(tile, (x, 0)) for x, tile in enumerate(GARDEN_TILES[:12], 1)]
    position = hortus.loads('cards = "runner host diver"\nstart = "WP/VY*"').with_moves(0, row)
    tops = [line for line in drawn(position, width=width) if "┌" in line]
    assert all(line.endswith("┐") and len(line) <= width for line in tops)
    assert sum(line.count("┬") + 1 for line in tops) == 13


def test_a_picture_shows_the_range_of_what_it_leaves_open():
    game = hortus.load("leaves-finished")
    picture = hortus.load("leaves-picture")
    assert any("–" in line for line in drawn(picture))
    assert not any("–" in line for line in drawn(game))


def test_a_name_stays_text():
    position = hortus.loads(SAMPLES["leaves-kept.toml"])
    named = replace(position, players=(replace(position.players[0], name="[red]\x1b[1m"),))
    assert "Player [red]\ufffd[1m, to move" in drawn(named)


def test_advice_is_drawn_on_the_position_as_it_was_typed():
    position = hortus.load("leaves-midgame")
    drawing = VIEW.advised(position, position.with_moves(0, [read_move("GO/P*O 2,0")], market=()))
    lines = lines_of(drawing)
    text = "\n".join(lines)
    assert "Player Ana, to move" in text
    assert "bees 10, hummingbirds 6" in text  # The move would earn 3 and 1 more.
    assert "║ G  O ║" in text
    assert lines[lines.index("Market") + 2] == "║ P* G ║ │ V* Y │ │ W  V │"
    assert drawing.figure().at(0, 0).count(svg.ACCENT) == 2


def test_a_change_shows_one_garden_and_the_market_whichever_way_it_goes():
    game = hortus.load("leaves-finished")
    for before, after in ((game.at(3), game.at(4)), (game.at(4), game.at(3))):
        lines = lines_of(VIEW.changed(before, after))
        assert [line for line in lines if line.startswith("Player")] == ["Player Bo"]
        assert "Market" in lines
