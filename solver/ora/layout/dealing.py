"""Random lands and puzzles, and the greedy answer that a good puzzle defeats."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from hortus.games.ora.cards import BUILDINGS, SETTLEMENTS, Card
from hortus.games.ora.goods import NOTHING
from hortus.games.ora.land import DISTRICT_SIDES, HEARTLAND, PLOT_SIDES, Land
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.games.ora.scoring import score_land

MOST_CARDS_DEALT = 12
_FELLED = 0.6
_MOST_TIES = 300


def deal_cards(dice: random.Random) -> tuple[list[Card], list[Card]]:
    """One country's buildings, and the settlements, each shuffled."""
    country = dice.choice(("france", "ireland"))
    buildings = [card for card in BUILDINGS if card.country in (None, country)]
    return dice.sample(buildings, len(buildings)), dice.sample(SETTLEMENTS, len(SETTLEMENTS))


def deal_land(dice: random.Random, districts: int, plots: int, cards: Sequence[Card]) -> Land:
    """A legal land with so many tiles, and as many of the cards as find a space."""
    land = HEARTLAND
    for sides in [DISTRICT_SIDES] * districts + [PLOT_SIDES] * plots:
        land = land.with_tile(dice.choice(land.tiles_for(sides)))
    wild = [space for space, card in land.cards.items() if card.is_landscape]
    land = land.without(*(space for space in wild if dice.random() < _FELLED))
    for card in sorted(cards, key=lambda card: (len(card.terrains), not card.cloister)):
        if spaces := land.spaces_for(card):
            land = land.with_card(card, dice.choice(spaces))
    return land


def deal_puzzle(dice: random.Random, size: int) -> Task:
    """A land from the middle of a game, with `size` cards to add that each fit somewhere."""
    while True:
        buildings, settlements = deal_cards(dice)
        laid = [*buildings[: dice.randint(5, 8)], *settlements[: dice.randint(1, 2)]]
        land = deal_land(dice, 1 + size // 3, 1 + size // 4, laid)
        fitting = [
            [card for card in cards if card not in laid and land.spaces_for(card)]
            for cards in (settlements, buildings)
        ]
        cards = (*fitting[0][: (size + 1) // 2], *fitting[1][: size // 2])
        if len(cards) == size and len(land.empty_spaces()) > size + 2:
            return Task(land, NOTHING, Puzzle(cards=cards))


def greedy_value(task: Task, should_stop: Callable[[], bool] = lambda: False) -> int:
    """The total from always adding the card that gains most now, with the luckiest ties.

    Lifted cards stay where they are, and no tile is added.
    """
    lands, total = [task.land], score_land(task.land, task.goods).total
    while True:
        additions = (pair for land in lands for pair in _additions(task, land))
        totals = dict(takewhile(lambda _: not should_stop(), additions))
        if max(totals.values(), default=total) <= total:
            return total
        total = max(totals.values())
        lands = [land for land, points in totals.items() if points == total][:_MOST_TIES]


def _additions(task: Task, land: Land) -> Iterator[tuple[Land, int]]:
    wild = [at for at, card in land.cards.items() if card.is_landscape and task.puzzle.clear]
    added, cleared = task.added(land), land.without(*wild)
    for card in task.offered:
        for space in () if card in added else cleared.spaces_for(card):
            if layout := task.paid_for(land.with_card(card, space)):
                yield layout.land, score_land(layout.land, task.goods_left(layout)).total
