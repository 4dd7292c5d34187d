"""The numbers and records that the kernel works with.

A card is a number under 64, so a set of cards is one integer. A land is a grid of codes, nine
columns wide. A mountain's card lies in both its rows, so that adjacency is that of the grid.
"""

from typing import Any

import numpy as np

Record = Any
"""One record, or an array of them. numba reads its fields as attributes."""

# Goods, numbered as in the plain rules. The kernel counts a 5-coin tile as five coins.
WOOD, PEAT, GRAIN, LIVESTOCK, COIN, FIVE_COINS = 0, 1, 2, 3, 5, 6
WHISKEY, STRAW, CERAMIC, BOOK, RELIQUARY, ORNAMENT, WINE, WONDER = 11, 13, 15, 16, 17, 18, 19, 22
GOODS, GOODS_ROW = 23, 24
JOKER, INDICATORS = 8, 9
FOOD, ENERGY, POINTS = range(3)
"""What a tile can be counted as."""

FIRST_BASIC, FIRST_SETTLEMENT, CARDS = 41, 53, 61
SHARED = (1 << FIRST_BASIC) - 1
BUILDINGS = (1 << FIRST_SETTLEMENT) - 1
NO_CARD = 62
SEATS, NEUTRAL, BASICS_EACH = 4, 1, 3

COLUMNS, ROWS, CELLS = 9, 28, 256
HEARTLAND_COLUMN = 2
"""The grid's column for the land's column 0."""
ADJACENT = (-COLUMNS, -1, 1, COLUMNS)
NO_LAND, WATER, COAST, PLAINS, HILLSIDE, MOUNTAIN, FOREST, MOOR, FIRST_CARD = range(9)
CODES = FIRST_CARD + CARDS
COAST_SIDE, SIDES = 2, 4
"""A tile's sides are hills and plains for a district, then coast and mountain for a plot."""
ORDINARY_DWELLING = 3
"""A dwelling value that is neither worth a place beside a settlement nor worth keeping away."""

ACTION, PHASE, BONUS = range(3)
"""The kinds of moment. A moment lasts from one COMMIT to the next."""
NEUTRAL_BUILDING, NEUTRAL_PRIOR, MAIN, LAND_PURCHASE, DONE = range(5)
"""The stages of a moment. A move is the steps that make one stage's decision."""
SKIP, BUY, BUILD, SETTLE, CLEAR, USE, HIRE, BUILD_NEUTRAL = range(1, 9)
"""The kinds of step. A move's steps end at the first 0."""
MOST_STEPS = 8

# What an action under way offers, as bits.
USE_CONTRACTED, USE_NEW, USE_PRIORED, USE_NEIGHBOUR, USE_OCCUPIED, USE_DISPLAY = (
    1 << bit for bit in range(6)
)
MAY_BUILD, MAY_SETTLE, MAY_FELL, MAY_CUT, FREE_DISTRICT, FREE_PLOT = (
    1 << bit for bit in range(6, 12)
)
MAY_USE = MAY_BUILD - 1
RECALL_CLERGY, RECALL_PRIOR, POINTS_FOR_CLOISTER, POINTS_FOR_LANDSCAPE = range(1, 5)

NARROW, MEDIUM, WIDE = range(3)
"""How many spaces, tiles and payments are tried for each card."""
STYLES = 4

MOST_RECIPES, MOST_MOMENTS, MOST_MOVES, MOST_OPTIONS = 512, 320, 16384, 2048


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


RECIPE = _record(
    need_good=("i1", 5),
    need_count=("i1", 5),
    needs="i1",
    amount=("i1", 3),  # of food, half energy and points
    spare=("i1", 2),  # so much food and half energy too many would buy another repeat
    different="i1",
    forests="i1",
    herd=("i2", 2),  # the least and the most livestock to own
    gain=("i2", GOODS_ROW),
    produces="i1",  # a good, or -1
    effect="i1",
    offers="i2",
    no_money="?",
    idle="?",
    barred="?",  # in a portable plan. It keeps its place, by which the prior knows a recipe
    styled="?",
    series="i2",  # recipes of one series differ only in their repeats, the most first
)
"""One way to use a building, with every number of repeats fixed."""

MOMENT = _record(
    dealt="i8",
    income=("i2", GOODS_ROW),
    entering=("i1", INDICATORS),
    seat="i1",
    kind="i1",
    stage="i1",
    returning="i1",  # the seats whose clergy return if all are placed, as bits
    turns_wheel="?",
    recalls_priors="?",
    same_turn="?",
    ends_in="i1",  # if a small display ends the game: so many moments from this one's start
    penalty="i1",
    urgency="i1",  # what each card costs that keeps an overdue game from ending
)
"""Who decides, and what happens just before."""

RULES = _record(
    moments=(MOMENT, MOST_MOMENTS),
    recipes=(RECIPE, MOST_RECIPES),
    first_recipe=("i2", CARDS + 1),
    cost_good=("i1", (CARDS, 2)),
    cost_count=("i1", (CARDS, 2)),
    upkeep=("i1", (CARDS, 2)),  # a settlement's food and half energy
    terrains=("i1", CARDS),
    economic=("i1", CARDS),
    dwelling=("i1", CODES),
    prospect=("i1", CODES),  # the dwelling value that a space has, or may yet get
    is_cloister=("i1", CODES),
    cloisters="i8",
    raise_price="i8",
    unbuildable="i8",
    tiles=("i1", (SIDES, 2 * COLUMNS)),
    tile_terrains=("i1", SIDES),
    prices=("i1", (2, 10)),
    heartland_row=("i1", SEATS),
    worth=("i2", (3, GOODS_ROW)),
    order=("i1", (3, STYLES, 20)),  # the goods to pay with; see `paying.cover`
    dearness=("i2", GOODS_ROW),
    indicator=("i1", GOODS),
    amounts=("i1", 14),
    mode="i1",
    players="i1",
    seats="i1",
    brothers="i1",
    present="i1",
    wonders="i1",
    half_points_per_cloister="i1",
    end_display="i1",
    usual_end="i2",  # the moment at which a game with no fixed end is taken to end
    last_moment="i2",
    drop_off="?",
    bonus_production="?",
    covers_occupied="?",
    free_land_leaves_piles="?",
    portable="?",
    breadth="i1",
    doubt="f4",  # how far behind the prior's favourite a move is still rated; see `prior.prune`
)

# What `land.survey` counts. The first five are the empty spaces of each terrain.
FORESTS, MOORS, CLOISTER_ROOM, BESIDE_ONE, BESIDE_TWO, LANDSCAPE_BESIDE = range(5, 11)
BEST_SITE, NEXT_SITE, BEST_NOW, BEST_COAST, BEST_HILLSIDE, BEST_CLEARING, SURVEYED = range(11, 18)

LAND = _record(
    cells=("i1", CELLS),
    survey=("i1", SURVEYED),
    open="i1",  # the terrains with an empty space, as bits
    open_to_cloister="i1",
    first="i2",
    last="i2",
    economic="i2",
    settlements="i2",
)

GAME = _record(
    goods=("i2", (SEATS, GOODS_ROW)),
    owned=("i8", SEATS),
    brothers=("i8", SEATS),  # the cards that they stand on
    display="i8",
    dealt="i8",
    fresh="i8",
    used="i8",  # the buildings used so far in this move
    wanted="i8",  # the buildings for which land was just bought
    brothers_out=("i1", SEATS),
    prior=("i1", SEATS),
    wheel=("i1", INDICATORS),  # each indicator's step plus one; 0 if it is not on the wheel
    sold=("i1", 2),
    paid=("i1", GOODS_ROW),  # the tiles chosen for the last payment
    penalty="i2",  # points that the search charges every player, which are no part of the score
    moment="i2",
    end="i2",
    offers="i2",
    source="i1",
    actor="i1",
    stage="i1",
    price="i1",
    bought="?",
    with_prior="?",
    neighbour_used="?",
    lands=(LAND, SEATS),
)

VALUE_UNITS, PRIOR_UNITS, LEVELS = 192, 64, 32
HIDDEN = VALUE_UNITS + PRIOR_UNITS
ONE = 256
"""A weight of 1. Weights are integers, so sums are exact and the same on every processor."""
COUNTERS, CLOCKS, CARD_SETS = 64, 12, 8
MODE_CLOCK, OUTPUT = 0, CLOCKS - 1
"""The last clock's row is not added to the hidden layer, but weighs it."""
CONTEXTS, KINDS, MANNERS = 3, BUILD_NEUTRAL + 1, 16
FIRST_CLOCK_ROW = COUNTERS * LEVELS
FIRST_OUTPUT_ROW = FIRST_CLOCK_ROW + OUTPUT * LEVELS
FIRST_CARD_ROW = FIRST_CLOCK_ROW + CLOCKS * LEVELS
FIRST_IDEA_ROW = FIRST_CARD_ROW + 64 * CARD_SETS
"""From here on, rows weigh the prior's units."""
FIRST_RECIPE_ROW = FIRST_IDEA_ROW + CONTEXTS * KINDS * 64
FIRST_MANNER_ROW = FIRST_RECIPE_ROW + 2 * MOST_RECIPES
NET_ROWS = FIRST_MANNER_ROW + KINDS * MANNERS
MODES = 7

ROW = _record(units=("i2", HIDDEN))
NET = _record(rows=(ROW, NET_ROWS), base=("f4", (MODES, 2 * LEVELS + 8)))
VIEW = _record(
    counters=("i1", COUNTERS),
    cards=("i8", CARD_SETS),
    coveted="i8",  # the buildings that a rival could build
    clocks=("i1", CLOCKS),
    left="i2",
    score="i4",
)
"""What the value function sees of a game, from the seat of the player who acts."""

MOVE = _record(steps=("i4", MOST_STEPS), key="i8", value="f4", parent="i4")
DECISION = _record(move=MOVE, seen=VIEW, regret="f4", moment="i2", seat="i1", stage="i1")

WIDEST_PLAN, LONGEST_PLAN, IDEAS = 400, 16, 1024
CHOICE = _record(move=MOVE, merit="f4", idea="i2", moment="i2", stage="i1")
PLAN = _record(
    line=(CHOICE, LONGEST_PLAN),  # the last decision first
    total="f4",  # if the others pass
    length="i2",
    played="i2",  # how many of its decisions the game under way has made
    width="i2",  # of the beam; 0 for a player who never looks ahead
    horizon="i2",  # the player looks ahead when so many of their moments are left
)
"""One player's last decisions."""
BEAM = _record(
    generations=(_record(games=(GAME, WIDEST_PLAN)), 2),  # a level's games, and the next's
    levels=(_record(choices=(CHOICE, WIDEST_PLAN)), LONGEST_PLAN),
    entering=CHOICE,
    leaders=("i4", IDEAS),  # the best move of each idea
)
WORK = _record(
    hidden=ROW,
    active=("i2", COUNTERS + CLOCKS + 64 * CARD_SETS),
    seen=VIEW,
    next_seen=VIEW,
    games=(GAME, MOST_STEPS + 1),
    options=("i4", (MOST_STEPS, MOST_OPTIONS)),
    doubts=("f4", (MOST_STEPS, MOST_OPTIONS)),  # by option: how much of `rules.doubt` is left
    listed=("i4", MOST_STEPS),
    tried=("i4", MOST_STEPS),
    ranked=("i4", CELLS),
    moves=(MOVE, MOST_MOVES),
    plans=(PLAN, SEATS),
    beam=BEAM,
)
"""One thread's room to work in."""
