"""What the value network sees of a garden: its unfinished business, with the colours unnamed.

A feature is one cell of a small table. The tables lie end to end, and a garden is described by a
list of cells, which may repeat.
"""

import math
from itertools import accumulate

from hortus.solver.jit.decorators import helper, inlined, spliced
from hortus.solver.jit.intrinsics import count, lowest
from hortus.solver.leaves.kernel.dwellers import enclosed, has_run
from hortus.solver.leaves.kernel.outlook import (
    IN_ORDER,
    OUTLOOKS,
    SUPPLIES,
    View,
    stock_of,
    take_stock,
    wait_for,
)
from hortus.solver.leaves.kernel.prospects import (
    ANY_FACE,
    most_middles,
    most_partners,
    most_skips,
    most_squares,
)
from hortus.solver.leaves.kernel.state import (
    COLLECTOR,
    DIVER,
    EMPTY,
    EXPLORER,
    FRIENDLY,
    FULL_GARDEN,
    HOST,
    LEAF,
    MUSHROOM,
    POND,
    PUDDLE,
    RESTLESS,
    ROW,
    RUNNER,
    SKIPPER,
    Garden,
    first_space,
    is_open,
    moves_left,
    tiles_touching,
    tiles_within,
    zones_near,
)
from hortus.solver.leaves.kernel.touch import birds_on

_STOCKS = (SUPPLIES + 1) * OUTLOOKS
_TABLES = (
    (FULL_GARDEN, SUPPLIES),  # moves left; supply
    (3, 4, FULL_GARDEN),  # kind; card; moves left
    (6, 4, 4),  # a colour's zones; loose singles; loose pairs
    (6, FULL_GARDEN),  # a colour's zones; moves left
    (2, 5, 3, 4, 2),  # a loose zone's size; its colour's zones; openings; birds; one space will do
    (4, 4, 5, 2),  # an unheld zone's leaf card; openings; size; mushroom for host
    (5, 5),  # a tile's unsettled zones, or dead; its living lines
    (2, 9),  # a line that has, or lacks, its third tile; its unsettled zones
    (4, 5, 4, 4),  # an opening's neighbours; birds around it; lines; colours that one space ripens
    (4, 5, 4, 4),  # a colour at an opening: how it ripens; its zones; birds; other such colours
    (3, 4, 5, 4),  # an opening's kind; card; prospect; neighbours
    (3, 4, 5, 4),  # kind; card; best prospect; moves left
    (20, 4),  # the best opening's promise; moves left
    (2, 4, 8),  # free mushrooms or puddles; card; how many
    (_STOCKS, 2, 2, 4),  # a loose zone's stock; size; one space will do; bees and birds at stake
    (_STOCKS, 4, 3),  # a colour's stock; its zones; its loose zones
    (_STOCKS, 4, 2),  # the stock of puddles; card; any prospect
)
(
    _ROUND,
    _CARD,
    _COLOUR,
    _COLOUR_ROUND,
    _LOOSE_ZONE,
    _UNHELD_ZONE,
    _TILE,
    _LINE,
    _OPENING,
    _OPENING_COLOUR,
    _PROSPECT,
    _BEST_PROSPECT,
    _BEST_OPENING,
    _FREE,
    _ZONE_STOCK,
    _COLOUR_STOCK,
    _PUDDLE_STOCK,
    FEATURES,
) = accumulate(map(math.prod, _TABLES), initial=0)

_SPARE = 60
"""The first space of a slot that no position has."""
_GROWS, _BY_PAIR, _BY_SINGLE, _RESCUED = range(4)


@helper
def describe(garden: Garden, view: View) -> None:
    left = moves_left(garden)
    soon = min(left - 1, 3)
    view.size = view.ripe_by_one = 0
    take_stock(view)
    for index in range(3):
        view.reached[index] = 0
    for index in range(4):
        view.best[index] = 0
    for opening in range(garden.opening_count):
        if is_open(garden, garden.openings[opening]):
            _reach(garden, garden.openings[opening], view)
    _tiles(garden, view)
    for opening in range(garden.opening_count):
        if is_open(garden, garden.openings[opening]):
            _opening(garden, garden.openings[opening], view)
    for colour in range(PUDDLE):
        _colour(garden, colour, view)

    _add(view, _ROUND + SUPPLIES * left + view.supply)
    _add(view, _BEST_OPENING + 4 * min(view.best[3], 19) + soon)
    for kind in range(3):
        card = 4 * kind + garden.card[kind]
        _add(view, _CARD + card * FULL_GARDEN + left)
        _add(view, _BEST_PROSPECT + (card * 5 + view.best[kind]) * 4 + soon)
    mushrooms = count(garden.mushrooms & ~garden.held[MUSHROOM])
    puddles = count(garden.colour[PUDDLE] & ~garden.held[POND])
    _add(view, _FREE + garden.card[MUSHROOM] * 8 + min(mushrooms, 7))
    _add(view, _FREE + (4 + garden.card[POND]) * 8 + min(puddles, 7))
    _add_stock(view, PUDDLE, _PUDDLE_STOCK + 2 * garden.card[POND] + (view.best[POND] > 0), 8)


@helper
def _add(view: View, feature: int) -> None:
    view.features[view.size] = feature
    view.size += 1


@helper
def _add_stock(view: View, letter: int, feature: int, stride: int) -> None:
    _add(view, feature + stride * stock_of(view, letter))
    if view.supply == IN_ORDER:
        _add(view, feature + stride * wait_for(view, letter))


@helper
def _loose(garden: Garden) -> int:
    return int(garden.laid & ~garden.pollinated & ~garden.colour[PUDDLE])


@helper
def _birds_if_ripe(garden: Garden, spaces: int) -> int:
    complete = tiles_within(garden.pollinated | garden.colour[PUDDLE] | spaces)
    return int(birds_on(garden, complete) - garden.birds)


@helper
def _reach(garden: Garden, at: int, view: View) -> None:
    ring = 0
    for corner in range(4):
        ring |= zones_near(garden, at, corner)
    view.reached[2] |= view.reached[1] & ring
    view.reached[1] |= view.reached[0] & ring
    view.reached[0] |= ring


@helper
def _tiles(garden: Garden, view: View) -> None:
    loose = _loose(garden)
    view.dead = tiles_touching(loose & ~view.reached[0])
    for slot in range(garden.slots):
        spaces, zones, lines = loose & 15 << 4 * slot, 0, 0
        while spaces:
            spaces &= ~garden.zone[lowest(spaces)]
            zones += 1
        view.unsettled[slot] = zones
        for line in range(garden.line_count):
            lines += garden.lines[line] & (view.dead | 1 << 4 * slot) == 1 << 4 * slot
        _add(view, _TILE + 5 * (4 if view.dead >> 4 * slot & 1 else zones) + min(lines, 4))
    for line in range(garden.line_count):
        tiles, zones = garden.lines[line], 0
        if not tiles & view.dead:
            while tiles:
                zones += view.unsettled[lowest(tiles) >> 2]
                tiles &= tiles - 1
            _add(view, _LINE + min(zones, 8))


@helper
def _colour(garden: Garden, colour: int, view: View) -> None:
    zones, singles, pairs = min(garden.zones[colour], 5), 0, 0
    left = garden.colour[colour] & view.reached[0]
    while left:
        zone = garden.zone[lowest(left)]
        left &= ~zone
        size = count(zone)
        openings = (zone & view.reached[1] != 0) + (zone & view.reached[2] != 0)
        if size < 3:
            singles += size == 1
            pairs += size == 2
            shape = ((size - 1) * 5 + min(zones, 4)) * 3 + openings
            birds = min(_birds_if_ripe(garden, zone), 3)
            by_one = zone & view.ripe_by_one != 0
            _add(view, _LOOSE_ZONE + (shape * 4 + birds) * 2 + by_one)
            stake = min(zones + birds, 3)
            _add_stock(view, colour, _ZONE_STOCK + ((size - 1) * 2 + by_one) * 4 + stake, 16)
        hosts = garden.card[MUSHROOM] == HOST and count(zone & garden.mushrooms) == 1
        if hosts or size > 1:
            room = 3 if zone & garden.held[LEAF] else openings
            shape = (garden.card[LEAF] * 4 + room) * 5 + min(size, 5) - 1
            _add(view, _UNHELD_ZONE + shape * 2 + hosts)
    _add(view, _COLOUR + (zones * 4 + min(singles, 3)) * 4 + min(pairs, 3))
    _add_stock(view, colour, _COLOUR_STOCK + min(zones, 3) * 3 + min(singles + pairs, 2), 12)
    _add(view, _COLOUR_ROUND + zones * FULL_GARDEN + moves_left(garden))


@spliced
def _opening(garden: Garden, at: int, view: View) -> None:
    a, b = zones_near(garden, at, 0), zones_near(garden, at, 1)
    c, d = zones_near(garden, at, 2), zones_near(garden, at, 3)
    ring = a | b | c | d
    loose = ring & _loose(garden)
    neighbours, lines = _surroundings(garden, at, view)

    others = -1
    for colour in range(PUDDLE):
        others += ring & garden.colour[colour] != 0
    by_one = bees = best_pair = 0
    for colour in range(PUDDLE):
        spaces = garden.colour[colour]
        if not loose & spaces:
            by_one += ring & spaces != 0
            continue
        how = _GROWS
        for near in (a, b, c, d):
            if count(near & spaces) >= 2 and near & spaces & loose:
                how = max(how, _RESCUED if near & spaces & garden.pollinated else _BY_SINGLE)
                view.ripe_by_one |= near & spaces
        for side in (a | b, c | d, a | c, b | d):
            if side & spaces and not side & spaces & garden.pollinated:
                how = max(how, _BY_PAIR)
        zones = min(garden.zones[colour], 4)
        by_one += how >= _BY_SINGLE
        bees += (how == _BY_SINGLE) * (zones + 1)
        best_pair = max(best_pair, (how == _BY_PAIR) * (zones + 1))
        birds = min(_birds_if_ripe(garden, loose & spaces), 3)
        _add(view, _OPENING_COLOUR + ((how * 5 + zones) * 4 + birds) * 4 + min(others, 3))

    birds = _birds_if_ripe(garden, loose)
    shape = ((neighbours - 1) * 5 + min(birds, 4)) * 4 + min(lines, 3)
    _add(view, _OPENING + shape * 4 + min(by_one, 3))
    view.best[3] = max(view.best[3], bees + best_pair + birds + (by_one > 0) * (1 + lines))
    _prospect(garden, view, LEAF, _leaf_prospect(garden, at, ring), neighbours)
    _prospect(garden, view, MUSHROOM, _mushroom_prospect(garden, at, ring), neighbours)
    _prospect(garden, view, POND, _puddle_prospect(garden, at, ring), neighbours)


@inlined
def _surroundings(garden: Garden, at: int, view: View) -> tuple[int, int]:
    """An opening's neighbours, and the lines in which it alone is missing."""
    neighbours = lines = 0
    for step in (1, -1, ROW, -ROW):
        near = first_space(garden, at + step)
        if near >= EMPTY:
            continue
        neighbours += 1
        behind = first_space(garden, at - step) if step > 0 else EMPTY
        for far in (first_space(garden, at + 2 * step), behind):
            if far < EMPTY and not view.dead & (1 << near | 1 << far):
                zones = view.unsettled[near >> 2] + view.unsettled[far >> 2]
                lines += zones == 0
                _add(view, _LINE + 9 + zones)
    return neighbours, lines


@helper
def _prospect(garden: Garden, view: View, kind: int, prospect: int, neighbours: int) -> None:
    if prospect:
        prospect = min(prospect, 4)
        view.best[kind] = max(view.best[kind], prospect)
        card = 4 * kind + garden.card[kind]
        _add(view, _PROSPECT + (card * 5 + prospect) * 4 + neighbours - 1)


@inlined
def _leaf_prospect(garden: Garden, at: int, ring: int) -> int:
    card = garden.card[LEAF]
    if card != RESTLESS and card != RUNNER:
        return most_squares(garden, at, ANY_FACE, garden.laid)
    prospect, own = 0, 15 << _SPARE
    for colour in range(PUDDLE):
        spaces = ring & garden.colour[colour] & ~garden.held[LEAF]
        if card == RESTLESS:
            prospect += min(max(count(spaces) - 2, 0), 2)
        elif count(spaces) >= 2 and has_run(garden, at, _SPARE, spaces | own, spaces | own):
            prospect += 1 + has_run(garden, at, _SPARE, spaces | own, spaces)
    return prospect


@inlined
def _mushroom_prospect(garden: Garden, at: int, ring: int) -> int:
    card, free = garden.card[MUSHROOM], garden.mushrooms & ~garden.held[MUSHROOM]
    if card == HOST:
        prospect = 0
        for colour in range(PUDDLE):
            mushrooms = count(ring & free & garden.colour[colour])
            prospect += mushrooms * mushrooms
        return prospect
    if card == EXPLORER:
        return most_middles(garden, at, free, 0)
    if card == COLLECTOR:
        return most_partners(garden, at, free)
    return _enclosing(garden, at, garden.mushrooms)


@inlined
def _puddle_prospect(garden: Garden, at: int, ring: int) -> int:
    card, free = garden.card[POND], garden.colour[PUDDLE] & ~garden.held[POND]
    if card == DIVER:
        return int(count(ring & free))
    if card == SKIPPER:
        return most_skips(garden, at, garden.colour[PUDDLE])
    if card == FRIENDLY:
        return most_partners(garden, at, free)
    return _enclosing(garden, at, garden.colour[PUDDLE])


@helper
def _enclosing(garden: Garden, at: int, kin: int) -> int:
    """A piece that any tile would earn counts twice, and one for the right tile once."""
    sure = enclosed(garden, at, garden.laid, kin, 0)
    return sure + enclosed(garden, at, garden.laid, kin, ~garden.laid)
