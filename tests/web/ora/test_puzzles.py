"""A layout puzzle, solved by moving cards."""

import random

import pytest

import hortus
from hortus.games.errors import IllegalError
from hortus.solver.game import adapter
from hortus.web.ora.board import BOARD
from support.ora_board import codes_in, plain, taps_of

PUZZLES = [one.name for one in hortus.library() if one.name[:4] == "ora-" and one.name[4].isdigit()]


@pytest.mark.parametrize("name", PUZZLES)
def test_the_total_on_the_board_is_the_judges(name):
    position, chance, entry = hortus.load(name), random.Random(name), {}
    for _ in range(14):
        shown = plain(BOARD.scene(position, None, entry))
        assert codes_in([shown, list(BOARD.prose(position.teaches))]) == []
        if "kept" in entry and len(entry) == 1 and not shown["dock"]["problem"]:
            text = BOARD.attempt(position, position, entry)
            judged = adapter("ora").attempt(position, text or "Leave the land as it is.")
            assert judged.value == shown["seats"][0]["total"]
        taps = [*taps_of(shown, "entry")]
        tap = chance.choice([tap for tap in taps if "kept" in tap] or taps)
        entry = {key: entry[key] for key in entry.keys() & {"kept"}} | tap


def test_a_try_with_a_card_off_the_land_is_refused_in_words():
    position = hortus.load("ora-15-chequerboard")
    with pytest.raises(IllegalError, match="must be laid again"):
        BOARD.attempt(position, position, {"kept": {"cards": {}}})


def test_the_third_hint_lights_a_space_of_the_best_answer():
    position = hortus.load("ora-01-first-settlement")
    solution = hortus.solve(position, engine="search", workers=1)
    lit = [BOARD.clue(position, solution, level).entry.get("lit", ()) for level in (1, 2, 3)]
    assert (len(lit[0]), len(lit[1]) >= 5) == (0, True)
    assert [space for _, space in lit[2]] == [solution.placed[0].at]
    assert codes_in([[*BOARD.prose(step)] for step in solution.steps]) == []
