import pytest

from hortus.games.errors import InputError
from hortus.games.ora.goods import GOOD_NAMES, NOTHING, Good, Goods, halves


def test_a_word_is_read_in_any_order_and_case():
    assert (
        Goods.read("ShPtPt") == Goods.read("ptSHpt") == Goods.of({Good.PEAT: 2, Good.LIVESTOCK: 1})
    )
    assert Goods.read("PoHo").word == "MaCe"


@pytest.mark.parametrize("word", ["W", "WoXx", "WoW"])
def test_other_words_are_refused(word):
    with pytest.raises(InputError):
        Goods.read(word)


@pytest.mark.parametrize("word", ["Pn", "coin", "Coins", "pièce", "pieces", "pennies"])
def test_a_good_has_many_names(word):
    assert GOOD_NAMES.read(word) is Good.COIN


def test_no_name_means_two_goods():
    for good in Good:
        assert {GOOD_NAMES.read(word) for word in (good.code, good.singular, good.plural)} == {good}


def test_worth():
    goods = Goods.read("SwWoCoWhNiRq")
    assert (goods.food, halves(goods.half_energy), goods.money, goods.points) == (7, "4½", 7, 11)
    assert str(goods.plus(Good.WOOD)).startswith("2 wood, 1 × 5-coin tile, 1 whiskey")


def test_arithmetic():
    wood = Goods.read("Wo")
    assert wood * 3 - wood == wood + wood
    assert wood.covers(NOTHING)
    assert not NOTHING.covers(wood)
    assert not wood - wood
