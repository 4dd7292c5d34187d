"""The loose land scores no less than a real one, however its settlements share their neighbours."""

from itertools import combinations, product

import pytest
from ortools.sat.python.cp_model import CpModel

from hortus.games.ora.cards import CARDS, SETTLEMENTS, Terrain
from hortus.games.ora.land import Ground, Land
from hortus.games.ora.scoring import score_land
from hortus.models.ora.future.ground import LooseGround
from hortus.solver.cpsat import maximize
from support.ora_endings import effort

RINGED = {(0, 1): "F24", (1, 2): "F08", (2, 1): "G34"}
AROUND = {
    (-1, 1): "S04",
    (1, 1): "S07",
    (0, 0): "S05",
    (0, 2): "S06",
    (2, 2): "S03",
    (1, 3): "S02",
    (2, 0): "S01",
    (3, 1): "S08",
}
TERRAIN = dict.fromkeys(product(range(3), range(4)), Terrain.PLAINS)
BARE = Land(Ground({**TERRAIN, (-1, 1): Terrain.COAST, (3, 1): Terrain.HILLSIDE}), {})


def loose_points(laid, unbuilt=()):
    model = CpModel()
    ground = LooseGround(model, BARE)
    ground.lay({card: model.new_constant(int(card in laid)) for card in (*laid, *unbuilt)})
    model.maximize(ground.points())
    return maximize(model, effort()).value


@pytest.mark.parametrize(("rings", "settlements"), [(1, 4), (1, 5), (2, 6), (2, 7), (3, 8)])
def test_the_closest_rings_are_allowed_with_any_hand(rings, settlements):
    spaces = [*list(RINGED.items())[:rings], *list(AROUND.items())[:settlements]]
    cards = {space: CARDS[id_] for space, id_ in spaces}
    real = score_land(Land(BARE.ground, cards)).total
    others = [card for card in SETTLEMENTS if card not in cards.values()]
    for count in range(len(others) + 1):
        assert loose_points(list(cards.values()), others[:count]) >= real


def test_four_settlements_ring_only_one_building():
    church, market = CARDS["F24"], CARDS["F08"]
    four = [CARDS[id_] for id_ in ("S01", "S02", "S03", "S06")]
    gain = loose_points([*four, church, market]) - loose_points([*four, church])
    assert gain <= market.economic + 3 * market.dwelling


@pytest.mark.parametrize(("rings", "fewest"), [(2, 6), (3, 8), (4, 9)])
def test_rings_take_as_many_settlements_as_the_docs_say(rings, fewest):
    def around(centres):
        return {
            (x + dx, y + dy) for x, y in centres for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        }

    assert min(len(around(c)) for c in combinations(product(range(5), repeat=2), rings)) == fewest
