import csv
import re

import pytest

import hortus
from hortus.games.catalogue import find_cards
from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS as LEAVES_CARDS
from hortus.games.ora.cards import BUILDINGS, CARDS
from hortus.games.ora.functions import FUNCTIONS
from hortus.games.ora.goods import Goods
from support.shared import SHARED


def ids(words):
    return [card.id for card in find_cards(words)]


def test_every_card_is_listed_once_and_found_first_by_its_id():
    assert ids("ora") == [*CARDS]
    assert {*ids("Under the Leaves")} == {*LEAVES_CARDS.names.values()}
    assert ids("") == ids("leaves") + ids("ora")
    for card in find_cards():
        assert find_cards(card.id.swapcase())[0] == card


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("market", "F08 G13 S03"),
        ("Quarry", "G22 F29"),
        ("chateau", "G28"),
        ("SG2", "S02"),
        ("meticulous", "thoughtful"),
        ("druid’s house", "I15"),
        ("slaught", "G19"),
        ("2 wood 1 clay", "I08 F10"),
        ("wood 2, clay 1", "I08 F10"),
        ("costs 5 coins", "G22 F29"),
        ("15 food and 9 energy", "S07"),
        ("ora dwelling -2", "G07 G26"),
        ("economic value 6, 9 dwelling", "I35"),
        ("12 coins", "F30"),
        ("sheep straw meat", "G19"),
        ("wonders", "F25 G34 I35"),
        ("leaves corner puddles", "friendly"),
        ("2 bois et 1 argile", "I08 F10"),
        ("valeur économique 6, résidentielle 9", "I35"),
        ("15 nourritures et 9 d'energie", "S07"),
        ("mouton paille viande", "G19"),
        ("boulang", "F05"),
        ("every hand from phase A", "S05"),
    ],
)
def test_cards_are_found_by_name_cost_values_and_what_they_do(words, found):
    assert ids(words) == found.split()


def test_cards_are_told_in_the_language_of_the_call_and_keep_their_english_keys():
    with hortus.language("fr"):
        (french,) = find_cards("12 coins")
    (english,) = find_cards("12 pièces")
    assert french.does == "Échanger 1 céramique contre 12 pièces."
    assert english.does == "Trade 1 ceramic for 12 coins."
    assert (french.names, french.cost) == (english.names, {"stone": 2, "straw": 2})


def test_a_cost_comes_before_an_amount_that_is_traded():
    found = ids("5 coins")
    assert found[:2] == ["G22", "F29"]
    assert "F35" in found


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("wnidmill", "did you mean 'Windmill'"),
        ("leaves windmill", "no card of Under the Leaves matches 'windmill'"),
        ("economic 99", "no card matches 'economic 99'"),
        ("(", "no card matches"),
    ],
)
def test_finding_nothing_is_an_error(words, message):
    with pytest.raises(InputError, match=message):
        find_cards(words)


@pytest.mark.parametrize("card", BUILDINGS, ids=lambda card: card.id)
def test_a_text_has_every_fixed_amount_of_its_building(card):
    function, does = FUNCTIONS[card.id], find_cards(card.id)[0].does
    for goods in (function.take, *(side for t in function.trades for side in (t.give, t.get))):
        assert all(good.counted(count) in does for good, count in goods.items())
    for trade in function.trades:
        figures = {trade.coins, trade.food, trade.payout, trade.points, trade.different}
        figures |= {trade.times} - {None, 1}
        assert figures - {0} <= {*map(int, re.findall(r"\d+", does))}


def test_it_is_said_where_the_rules_differ():
    assert {card.id: card.notes for card in find_cards("kennerspiel") if card.id != "I37"} == {
        "I21": ("Cost on Kennerspiel: nothing.",),
        "I31": ("On Kennerspiel: Trade 1 peat for 3 coins and 1 whiskey, up to 3 times.",),
        "I35": ("On Kennerspiel its dwelling value is 2.",),
    }
    assert ids("bga") == ["thoughtful", "collector", "friendly"]


@pytest.mark.skipif(not SHARED.exists(), reason="the table is not beside the checkout")
def test_costs_values_and_names_agree_with_the_reference_table():
    with (SHARED / "ora" / "buildings.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            card = find_cards(row["id"])[0]
            assert card.names.en == row["name_en"]
            assert row["name_fr"] in ("", card.names.fr)
            assert card.cost == {good.plural: n for good, n in Goods.read(row["cost"]).items()}
            assert card.values == {key: int(row[key]) for key in ("economic", "dwelling")}
            assert ("cloister" in card.kind) == (row["cloister"] == "yes")
            if row["stage"] != "basic":
                facts = " ".join(card.facts).lower()
                assert all(terrain in facts for terrain in row["terrain"].split())
                assert row["country"].replace("both", "france and ireland") in facts
