import pytest

from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.picture import read_picture
from hortus.games.ora.scoring import goods_points, score_land, winners

SHORE = """
W:I11  C:S04  P:G19  P  P      P  H:LR1  H:S08  M:G28
W      C:S01  P:G07  P  P:LR2  P  P:LR3  H      ^
.      .      .      .  .      .  .      H:S05  M:G22
.      .      .      .  .      .  .      H      ^
"""


def test_settlements_with_water_mountains_and_negative_values():
    score = score_land(read_picture(SHORE).land, Goods.read("Bo").plus(Good.WONDER))
    # 6 + 6 - 3 - 3;  8 + 3 + 7;  -3 + 6 + 3 - 2;  5 - 4, as the Castle is on another plot.
    assert [settlement.points for settlement in score.each_settlement] == [6, 18, 4, 1]
    assert score.parts == {"goods": 32, "economic": 51, "settlements": 29}
    assert score.total == 112
    assert "Shanty Town at -1,1: -3 own + 6 Fishing Village + 3 water - 2 Peat Coal Kiln = 4" in (
        score.working
    )


@pytest.mark.parametrize(
    ("goods", "points"), [("PnPnPnPn", 0), ("PnPnPnPnWn", 2), ("PnPnPnWh", 2), ("PnPnPnWnWn", 2)]
)
def test_the_closing_trade(goods, points):
    assert goods_points(Goods.read(goods)) == points


def test_the_working_shows_the_closing_trade():
    working = score_land(read_picture(SHORE).land, Goods.read("PnPnPnPnWn")).working
    assert working[0] == "Closing trade: 4 coins, 1 wine for 1 × 5-coin tile"


def test_a_tie_is_a_shared_win():
    assert winners({"R": 5, "G": 7, "B": 7}) == ("G", "B")
