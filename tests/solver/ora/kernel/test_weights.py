"""No game can overflow the 16 bits of a hidden unit."""

import numpy as np
import pytest

from hortus.solver.ora.codec.weights import empty_net, largest_sums, net_path, read_net, write_net
from hortus.solver.ora.kernel import records as r


def units(net):
    return net["rows"]["units"][0]


@pytest.mark.parametrize("solo", [True, False])
@pytest.mark.parametrize("country", ["france", "ireland"])
def test_the_bundled_weights_cannot_overflow(country, solo):
    assert largest_sums(units(read_net(net_path(country, solo=solo)))).max() < 2**15


def test_a_unit_that_could_overflow_is_written_smaller_and_weighed_more(tmp_path):
    net, rows = empty_net(), [1, 2, r.LEVELS + 1, r.FIRST_CARD_ROW, r.FIRST_IDEA_ROW]
    units(net)[rows, -1] = -30_000, 100, -30_000, -4_000, 50
    units(net)[rows, 0] = 1, 2, 3, 4, 5
    write_net(tmp_path / "net.npz", net)
    written = units(read_net(tmp_path / "net.npz"))
    assert written[rows, -1].tolist() == [-15_000, 50, -15_000, -2_000, 100]
    assert np.array_equal(written[:, 0], units(net)[:, 0])
