import pytest

import hortus
from support.samples import FOLDER, SAMPLES

TOTALS = {
    "leaves-bag.json": [1, 1],
    "leaves-game.toml": [18, 3],
    "leaves-kept.toml": [1],
    "leaves-picture.toml": [3],
    "leaves-puzzle.toml": [1],
    "ora-bare.log": [0, 0, 0],
    "ora-land.toml": [154],
    "ora-log.toml": [0],
    "ora-table.toml": [0, 0],
}


@pytest.mark.parametrize("name", sorted({*TOTALS, *SAMPLES}))
def test_a_file_of_the_first_release_opens_and_scores_the_same(name):
    position = hortus.load(FOLDER / name)
    assert [player.total for player in hortus.score(position).players] == TOTALS[name]
    assert hortus.verify(position).verdict == "confirmed"
