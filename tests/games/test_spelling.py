import pytest

from hortus.games.words import meant_by, unknown

NAMES = ["coin", "wood", "meat", "Be", "Münze", "restless", "Clay Mound", "Stone Merchant", "ora"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("cion", "coin"),
        ("wooood", "wood"),
        ("woof", "wood"),
        ("restles", "restless"),
        ("stone marchent", "Stone Merchant"),
        ("Stone Mer", "Stone Merchant"),
        ("oar", "ora"),
        *((word, None) for word in ("corn", "wool", "meal", "blé", "mouton", "Moulin", "réfléchi")),
    ],
)
def test_only_a_slip_gets_a_suggestion(word, meant):
    assert meant_by(word, NAMES) == meant


def test_with_no_suggestion_each_meaning_is_listed_once():
    error = unknown("good", "gold", {"coin": 1, "penny": 1, "wood": 2})
    assert str(error).endswith("expected one of: coin, wood")
