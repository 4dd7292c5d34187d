from dataclasses import replace

import pytest
from rich.console import Console

import hortus
from hortus.games.leaves.notation import Move, read_move
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.views import svg
from hortus.views.leaves.view import VIEW
from support.samples import SAMPLES

GARDEN = hortus.loads(
    """
    cards = ["thoughtful", "collector", "skipper"]
    start = "WP/VY*"
    moves = ["PP/OG* 1,0", "YY/PW 0,1", "PP/WO 0,2", "Y*V/PP 1,1 collector@1,1 collector@2,2"]
    """
)


def drawn(position, before=None, width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as captured:
        console.print(VIEW.draw(position, before, width))
    return [line.rstrip() for line in captured.get().splitlines()]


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
    assert VIEW.figure(after, GARDEN).at(0, 0).count(svg.ACCENT) == 1
    assert svg.ACCENT not in VIEW.figure(after, None).at(0, 0)


@pytest.mark.parametrize("width", [40, 80])
def test_a_garden_wider_than_the_terminal_is_cut_into_strips(width):
    row = [Move(tile, (x, 0)) for x, tile in enumerate(GARDEN_TILES[:12], 1)]
    position = hortus.loads('cards = "runner host diver"\nstart = "WP/VY*"').with_moves(0, row)
    tops = [line for line in drawn(position, width=width) if "┌" in line]
    assert all(line.endswith("┐") for line in tops)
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
