"""The trainer and the benchmarks of strength, run as the docs say."""

import re

import numpy as np

from hortus.solver.leaves.codec.weights import WEIGHTS_FILE, load_weights
from support.scripts import run


def test_the_least_advice_beats_greedy_play():
    """With the network's weights at zero, the ratio is about 1."""
    result = run("benchmarks.leaves_match --deals 2 --effort 10 --workers 1")
    assert float(re.search(r"\(([\d.]+) times\)", result)[1]) > 1.2


def test_the_trainer_learns_and_writes_where_it_is_told(tmp_path):
    bundled, out = WEIGHTS_FILE.read_bytes(), tmp_path / "weights.npz"
    result = run("training.leaves --games 1500 --out", out)
    alone = float(re.findall(r"[\d.]+", result.rpartition("[")[2])[1])
    assert alone > 36
    assert np.isfinite(load_weights(out)["embedding"]).all()
    assert WEIGHTS_FILE.read_bytes() == bundled
