import pytest

from hortus.games.errors import InputError
from hortus.games.leaves.cards import CARDS
from hortus.games.ora.cards import CARD_WORDS


@pytest.mark.parametrize(
    ("cards", "plural", "singular"),
    [
        (CARDS, "Hosts", "host"),
        (CARD_WORDS, "quarries", "Quarry"),
        (CARD_WORDS, "Cloister-Churches", "F24"),
        (CARD_WORDS, "fishing villages", "S04"),
    ],
)
def test_a_card_may_be_named_in_the_plural(cards, plural, singular):
    assert cards.read(plural) == cards.read(singular)


def test_an_id_has_no_plural_and_a_hint_is_singular():
    with pytest.raises(InputError, match="did you mean 'F24'"):
        CARD_WORDS.read("F24s")
    with pytest.raises(InputError, match="did you mean 'host'"):
        CARDS.read("hosst")
