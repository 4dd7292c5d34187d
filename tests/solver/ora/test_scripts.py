"""The trainer and the benchmarks of strength, run as the docs say."""

import re

import numpy as np

from hortus.solver.ora.codec.weights import net_path, read_net
from hortus.solver.ora.kernel.records import ONE
from support.scripts import run


def test_advice_beats_a_greedy_player_by_far():
    result = run("benchmarks.ora_match greedy --effort 1 --workers 1 --modes", "3 france short")
    assert float(re.search(r"\(([\d.]+) times\)", result)[1]) > 1.3
    assert "100.0% won" in result


def test_a_moment_of_training_writes_other_weights_to_another_file(tmp_path):
    bundled, out = net_path("france", solo=True), tmp_path / "net.npz"
    before = bundled.read_bytes()
    command = "training.ora solo france --games 40 --reports 1 --beams 0"
    result = run(command, "--start", bundled, "--out", out)
    assert bundled.read_bytes() == before
    learned, start = (read_net(path)["rows"]["units"] for path in (out, bundled))
    assert 0 < np.abs(learned - start).max() < ONE
    assert int(result.split()[-1]) > 450
