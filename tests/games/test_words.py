import pytest

from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS
from hortus.games.ora.cards import CARD_WORDS
from hortus.games.ora.goods import GOOD_NAMES
from hortus.games.words import fold, tidy


@pytest.mark.parametrize(
    ("cards", "plural", "singular"),
    [
        (CARDS, "Hosts", "host"),
        (CARD_WORDS, "quarries", "Quarry"),
        (CARD_WORDS, "Cloister-Churches", "F24"),
        (CARD_WORDS, "fishing villages", "S04"),
        (CARD_WORDS, "Houses of the Brotherhood", "G41"),
        (CARD_WORDS, "Châteaux", "G28"),
        (CARD_WORDS, "fourneaux à tourbe", "G07"),
        (GOOD_NAMES, "pennies", "Pn"),
        (GOOD_NAMES, "charbons de tourbe", "Co"),
    ],
)
def test_a_card_or_good_may_be_named_in_the_plural(cards, plural, singular):
    assert cards.read(plural) == cards.read(singular)


def test_an_id_has_no_plural_and_a_hint_is_singular():
    with pytest.raises(InputError, match="did you mean 'F24'"):
        CARD_WORDS.read("F24s")
    with pytest.raises(InputError, match="did you mean 'host'"):
        CARDS.read("hosst")


def test_a_long_text_is_tidied_whole():
    assert tidy("\uff21" * 1200) == "A" * 1200
    assert fold("e" + "\u0301\u0316" * 1200 + "\u00c9") == "ee"
