import re

import pytest

import hortus
from hortus.games.position import GAMES
from hortus.solver.game import adapter
from hortus.solver.leaves.generate import greedy_value
from hortus.solver.leaves.histories.posed import pose

LIBRARY = {listing.name: listing for listing in hortus.library()}
PUZZLES = [name for name, one in LIBRARY.items() if one.proved and hortus.load(name).puzzle]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_at_least_fifteen_proved_puzzles(game):
    assert sum(LIBRARY[name].game == game for name in PUZZLES) >= 15


@pytest.mark.parametrize("name", LIBRARY)
def test_every_entry_is_legal_and_says_what_it_is(name):
    listing = LIBRARY[name]
    assert name.startswith(f"{listing.game}-")
    assert listing.title
    assert listing.teaches
    assert hortus.verify(hortus.load(name)).verdict in ("confirmed", "possible")


@pytest.mark.parametrize("name", PUZZLES)
def test_the_recorded_optimum_is_proved_again(name):
    position = hortus.load(name)
    solution = hortus.solve(position, time=120, workers=1)
    assert (solution.status, solution.value) == ("optimal", LIBRARY[name].value)
    if position.game == "ora":
        for between in "\n ;":
            assert (
                adapter("ora").attempt(position, between.join(solution.steps)).value
                == solution.value
            )


@pytest.mark.parametrize("name", [name for name in PUZZLES if re.match(r"leaves-\d", name)])
def test_the_greedy_answer_to_a_leaves_lesson_is_wrong(name):
    assert greedy_value(pose(hortus.load(name)).task) < LIBRARY[name].value


def test_a_record_game_scores_its_value_and_no_record_beats_its_ceiling():
    for name, listing in LIBRARY.items():
        position = hortus.load(name)
        if listing.value is not None and not position.puzzle:
            (player,) = hortus.score(position).players
            assert listing.value in (player.total, *player.parts.values()), name
        assert listing.ceiling is None or listing.value <= listing.ceiling, name
