import csv
from collections import Counter

import pytest

from hortus.games.ora.cards import BUILDINGS, CARD_WORDS, CARDS, SETTLEMENTS, Terrain, cards_with
from hortus.games.ora.goods import GOOD_NAMES, Goods
from support.shared import SHARED


def table(name):
    if not (SHARED / "ora").exists():
        pytest.skip("the tables are not beside the checkout")
    with open(SHARED / "ora" / name, encoding="utf-8") as lines:
        return list(csv.DictReader(lines))


def test_each_country_has_41_buildings():
    countries = Counter(card.country for card in BUILDINGS)
    assert countries[None] + countries["france"] == countries[None] + countries["ireland"] == 41
    assert len(SETTLEMENTS) == 8


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("SG2", ("S02", "G")),
        ("s02", ("S02", None)),
        ("lw1", ("L01", "W")),
        ("chateau", ("G28", None)),
    ],
)
def test_words(word, meaning):
    assert CARD_WORDS.read(word) == meaning


def test_other_rules_change_values_but_not_the_card():
    tower = cards_with({"I35": {"dwelling": 2}})["I35"]
    assert (tower, tower.dwelling, CARDS["I35"].dwelling) == (CARDS["I35"], 2, 9)


def test_whatever_can_be_added_to_plains_can_be_added_to_a_hillside():
    # The solvers rely on this when they prefer the hills side of a district.
    on_plains = [card for card in (*BUILDINGS, *SETTLEMENTS) if Terrain.PLAINS in card.terrains]
    assert all(Terrain.HILLSIDE in card.terrains for card in on_plains)


def test_cards_match_the_recorded_tables():
    for row in table("buildings.csv") + table("settlements.csv"):
        card = CARDS[CARD_WORDS.read(row["id"])[0]]
        assert (card.name, card.stage) == (row["name_en"], row["stage"])
        assert " ".join(map(str, card.terrains)) == row["terrain"]
        for key in ("economic", "dwelling", "food", "energy"):
            assert getattr(card, key) == int(row.get(key, 0))
        assert card.cost == Goods.read(row.get("cost", ""))
        assert card.cloister == (row.get("cloister") == "yes")
        for name in filter(None, (row["name_fr"], row["name_de"])):
            assert CARDS[CARD_WORDS.read(name)[0]].name == card.name


def test_goods_match_the_recorded_table():
    for row in table("goods.csv"):
        names = filter(None, (row[key] for key in ("code", "name_en", "name_fr", "name_de")))
        (good,) = set(map(GOOD_NAMES.read, names))
        values = good.food, good.half_energy / 2, good.money, good.points
        assert values == tuple(float(row[key]) for key in ("food", "energy", "money", "points"))
