import pytest

import hortus
from hortus.games.leaves.cards import Cards

START = 'start = "WP/VY*"\n'
TWO = '[[players]]\nname = "Ana"\nstart = "WP/VY*"\n[[players]]\nstart = "WO/YP*"\n'


def leaves(text, **options):
    return hortus.loads('game = "leaves"\n' + text, **options)


def test_defaults():
    position = leaves(TWO)
    assert (position.names, position.cards, position.rules) == (("Ana", "2"), Cards(), "table")


@pytest.mark.parametrize(
    "cards", ['["Shy", "burly", " loner", "meticulous"]', '"shy, loner, thoughtful, burly"']
)
def test_cards_come_in_any_order(cards):
    assert leaves(f"cards = {cards}\n{START}").cards == Cards("thoughtful", "loner", "shy", True)


@pytest.mark.parametrize(("turn", "seat"), [('" ana"', 0), ("2", 1)])
def test_turn_names_a_player(turn, seat):
    assert leaves(f"turn = {turn}\n{TWO}").turn == seat


def test_rules_and_at_override_the_file():
    position = hortus.load("leaves-finished", rules="BGA", at=3)
    assert position.rules == "bga"
    assert [len(player.moves) for player in position.players] == [2, 1]


def test_a_picture_may_be_a_list_of_rows():
    assert leaves('garden = ["W P", "V Y*"]') == leaves('garden = """\nWP\nVY*"""')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "give either `start`"),
        (START + 'garden = "WP"', "give either `start`"),
        (START + "pieces = { bees = 1 }", "go with a picture"),
        (START + TWO, "start: this key belongs under"),
        ("players = []", "1 to 4 can play, not 0"),
        (TWO + 'name = "ANA"', "two players are named"),
        (TWO + 'moves = ["PP/OG* 1,0", "PP/OX 1,1"]', "player 2, moves, item 2: unknown colour"),
        ('turn = "Anna"\n' + TWO, "turn: unknown player 'Anna'; did you mean 'Ana'"),
        ('burly = "Ana"\n' + TWO, "burly: nobody can hold"),
        ('cards = ["thoughtful", "host", "divr"]\n' + START, "cards: .*did you mean 'diver'"),
        ('rules = "printed"\n' + START, "unknown rules 'printed'"),
        ('garden = "W P\\nV X"', "garden, line 2, space 2: unknown colour"),
        (START + "claim = { bee = 1 }", "claim: unknown key 'bee'; did you mean 'bees'"),
    ],
)
def test_a_fault_is_placed(text, message):
    with pytest.raises(hortus.InputError, match=message):
        leaves(text)
