"""Ora et Labora positions set up by hand, for testing one rule at a time."""

import pytest

from hortus.games.errors import IllegalError
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Goods
from hortus.games.ora.land import Side, Tile
from hortus.games.ora.neutral import neutral_spaces, owed_to_neutral
from hortus.games.ora.notation import split_commands
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import PRINTED

goods = Goods.read


def table(config="4 france long", rules=PRINTED, held=None, cards=""):
    """A new game, seated R G B W. `held` replaces red's goods, and `cards` go on red's land."""
    seats = max(2, int(config[0]))
    state = opening([f"CONFIG {config}", f"START {' '.join('RGBW'[:seats])}"], rules)
    return lay(state if held is None else holding(state, held), cards)


def holding(state, word, seat=0):
    state.seats[seat].goods = goods(word)
    return state


def lay(state, cards, seat=0):
    """Put cards such as `G01@3,1 S02@3,0` on a land, whatever the rules say."""
    player = state.seats[seat]
    for entry in cards.split():
        id_, space = entry.split("@")
        card = state.rules.cards[id_]
        player.land = player.land.with_card(card, tuple(map(int, space.split(","))))
        state.display = tuple(other for other in state.display if other != card)
    return state


def extend(state, side, row, seat=0):
    state.seats[seat].land = state.seats[seat].land.with_tile(Tile(Side[side], row))
    return state


def play(state, commands):
    return after(state, split_commands(commands))


def refused(state, commands, reason):
    """The last command, and no earlier one, is refused for that reason."""
    *first, last = split_commands(commands)
    state = after(state, first)
    with pytest.raises(IllegalError, match=reason):
        after(state, [last])


def build_for_neutral(state):
    """Place the display, each cloister building as far up and left as it can go."""
    while owed := owed_to_neutral(state):
        card = max(owed, key=lambda card: card.cloister)
        column, row = neutral_spaces(state, card)[0]
        state = play(state, f"BUILD {card.id} {column} {row}")
    return state


def passed_to(state, round_, phase="action"):
    """Everybody passes until that round and phase begin."""
    while (state.round, state.phase) != (round_, phase):
        state = play(build_for_neutral(state), "COMMIT")
    return state


def shown(state):
    return {card.id for card in state.display}
