"""Small layout puzzles, and their answers by trying everything."""

import random
from functools import cache

from hortus.games.ora.cards import BUILDINGS, CARDS, SETTLEMENTS
from hortus.games.ora.goods import NOTHING, Goods
from hortus.games.ora.land import HEARTLAND
from hortus.games.ora.picture import read_picture
from hortus.games.ora.puzzle import Puzzle, Task, read_puzzle
from hortus.games.ora.scoring import score_land
from hortus.solver.limits import Budget, Limit

HEART = """
P:moor  P:forest  P:forest  P  H:LR1
P:moor  P:forest  P:LR2     P  P:LR3
"""
KEYS = ("rearrange", "clear", "pay", "land")
_AWKWARD = [CARDS[id_] for id_ in ("I11", "G07", "G19", "G22", "G26", "G28", "I24", "G02", "G16")]
_PURSE = ("Wo", "Wo", "Cl", "Sn", "Gn", "Sh", "Mt", "Pt", "Pn", "Pn", "Ni", "Wh", "Sw", "Co", "Be")


def task_of(board, goods="", **keys):
    return Task(read_picture(board).land, Goods.read(goods), read_puzzle(**keys))


def budget_for(engine, effort=60_000, **limit):
    return Budget(Limit(engine=engine, effort=effort, **{"workers": 1, **limit}))


@cache
def small_task(seed):
    """The seed's low bits choose the keys. Water, mountains and negative values are common."""
    dice = random.Random(seed)
    rearrange, clear, pay, tiles = (bool(seed >> bit & 1) for bit in range(len(KEYS)))
    land = HEARTLAND
    for _ in range(0 if tiles and clear else 1):
        land = land.with_tile(dice.choice(land.tiles_for()))
    land = land.without(dice.choice(list(land.cards.keys() - {(4, 0), (2, 1), (4, 1)})))
    irish = [card for card in BUILDINGS if card.country != "france" and card not in _AWKWARD]
    cards = [*dice.sample(SETTLEMENTS, 2), *dice.sample(_AWKWARD, 2), dice.choice(irish)]
    dice.shuffle(cards)
    movable = 3 if clear or tiles else 4
    offered = dice.randint(1, 2) if rearrange else movable
    for card in cards[offered : movable if rearrange else None]:
        if spaces := land.spaces_for(card):
            land = land.with_card(card, dice.choice(spaces))
    goods = Goods.read("".join(dice.choices(_PURSE, k=dice.randint(8, 30)))) if pay else NOTHING
    count = tiles * (1 + (not clear and seed % 3 == 0))
    puzzle = Puzzle(
        cards=tuple(cards[:offered]), rearrange=rearrange, clear=clear, pay=pay, land=count
    )
    return Task(land, goods, puzzle, district_by_coast=seed % 5 == 0)


@cache
def every_total(task):
    """Each land that can be built one legal step at a time, with its total."""
    lands = grown = {task.after_lifting(task.land)}
    for _ in range(task.puzzle.land):
        coast = task.district_by_coast
        grown = {x.with_tile(tile) for x in grown for tile in x.tiles_for(district_by_coast=coast)}
        lands = lands | grown
    totals = {}
    for start in lands:
        for land in _builds(task, start):
            laid = set(land.cards.values())
            if laid.issuperset(task.lifted) and (layout := task.paid_for(land)):
                totals[land] = score_land(land, task.goods_left(layout)).total
    return totals


def _builds(task, start):
    """Cloister buildings go down in every order. For the others, one order is enough."""
    cards = [*task.lifted, *task.offered]
    lands = {start}
    for card in (card for card in cards if not card.cloister):
        lands |= {after for land in lands for after in _with(task, land, card)}
    cloister = [card for card in cards if card.cloister]
    for card in cloister * len(cloister):
        without_it = [land for land in lands if not land.spaces_with(card)]
        lands |= {after for land in without_it for after in _with(task, land, card)}
    return lands


def _with(task, land, card):
    wild = [at for at, lying in land.cards.items() if lying.is_landscape and task.puzzle.clear]
    return [land.with_card(card, space) for space in land.without(*wild).spaces_for(card)]
