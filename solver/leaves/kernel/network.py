"""The value network, for a garden's points to come, and a much cheaper prior that orders moves."""

import math
from itertools import accumulate
from typing import Any

import numpy as np

from hortus.solver.jit.decorators import helper, inlined
from hortus.solver.jit.intrinsics import count
from hortus.solver.leaves.kernel.features import FEATURES, describe
from hortus.solver.leaves.kernel.outlook import HIDDEN, SUPPLIES, View
from hortus.solver.leaves.kernel.state import (
    ACROSS,
    ALONG,
    EMPTY,
    FULL_GARDEN,
    LEAF,
    MUSHROOM,
    POND,
    PUDDLE,
    Garden,
    beyond,
    corners_of,
    letters_of,
    moves_left,
    zones_near,
)
from hortus.solver.leaves.kernel.touch import Touch

Weights = Any
"""One record of `WEIGHTS`."""

_PHASES = 4
_PRIOR_TABLES = (
    (4, 5, 5, 4),  # a group of the tile: its role; its fate; open sides; its colour's zones
    (4, 4, 4),  # neighbours; lines; groups left loose
    (7, 4),  # loose spaces shut in; neighbours
    (4, 6, 5, 2),  # leaf card; the main zone's size; open sides; held
    (2, 4, 3, 3, 4),  # puddle or not; card; fate; open sides; neighbours
)
_GROUP, _PLACE, _SHUT, _LEAF, _SPECIAL, _PRIORS_A_PHASE = accumulate(
    map(math.prod, _PRIOR_TABLES), initial=0
)

WEIGHTS = np.dtype(
    [
        ("embedding", np.float32, (FEATURES, HIDDEN)),
        ("output", np.float32, (SUPPLIES * FULL_GARDEN, HIDDEN)),  # By supply and moves left.
        ("bias", np.float32, SUPPLIES * FULL_GARDEN),
        ("prior", np.float32, _PHASES * _PRIORS_A_PHASE),
    ],
    align=True,
)


@helper
def head_of(garden: Garden, view: View) -> int:
    """Which row of output weights applies."""
    return int(view.supply * FULL_GARDEN + moves_left(garden))


@helper
def points_to_come(garden: Garden, weights: Weights, view: View) -> float:
    """What good play still earns."""
    if moves_left(garden) == 0:
        return 0.0
    describe(garden, view)
    hidden = view.hidden
    for unit in range(HIDDEN):
        hidden[unit] = 0
    for index in range(view.size):
        row = weights.embedding[view.features[index]]
        for unit in range(HIDDEN):
            hidden[unit] += row[unit]
    head = head_of(garden, view)
    total = weights.bias[head]
    for unit in range(HIDDEN):
        total += max(hidden[unit], np.float32(0)) * weights.output[head, unit]
    return float(total)


@helper
def site_of(garden: Garden, at: int) -> tuple[int, int, int]:
    """What all moves on a reserved position share: open sides, lines and the loose spaces around.

    The open sides take two bits for each corner.
    """
    sides = ring = lines = 0
    for corner in range(4):
        across, along = beyond(garden, at, corner, ACROSS), beyond(garden, at, corner, ALONG)
        sides |= (across >= EMPTY) + (along >= EMPTY) << 2 * corner
        ring |= zones_near(garden, at, corner)
    for line in range(garden.line_count):
        lines += garden.lines[line] >> 4 * (garden.slots - 1)
    return sides, min(lines, 3), ring & ~garden.pollinated & ~garden.colour[PUDDLE]


@inlined
def prior_features(garden: Garden, touch: Touch, site: tuple[int, int, int]) -> tuple[int, ...]:
    sides, lines, loose = site
    base = min((moves_left(garden) + 1) // 3, _PHASES - 1) * _PRIORS_A_PHASE
    special, plain = corners_of(touch.move)
    main_letter, special_letter, plain_letter = letters_of(touch.move)
    main_open = (sides >> 2 * (special ^ 3) & 3) + (sides >> 2 * (plain ^ 3) & 3)
    special_open, plain_open = sides >> 2 * special & 3, sides >> 2 * plain & 3
    neighbours = 3 - (main_open + special_open + plain_open) // 2
    main, special_zone, plain_zone = touch.main_zone, touch.special_zone, touch.plain_zone

    unripe = (count(main) < 3) + (count(plain_zone) < 3)
    unripe += count(special_zone) < 3 and not touch.is_puddle
    shut = min(count(loose & ~(main | special_zone | plain_zone)), 6)
    leaf = (garden.card[LEAF] * 6 + min(count(main) - 2, 5)) * 5 + main_open
    card = 4 + garden.card[POND] if touch.is_puddle else garden.card[MUSHROOM] + 0
    fate = min(count(special_zone) - 1, 2)
    return (
        base + _group(garden, 0, main, main_letter, main_open),
        base + _group(garden, 1 + touch.is_puddle, special_zone, special_letter, special_open),
        base + _group(garden, 3, plain_zone, plain_letter, plain_open),
        base + _PLACE + (neighbours * 4 + lines) * 4 + unripe,
        base + _SHUT + shut * 4 + neighbours,
        base + _LEAF + leaf * 2 + (main & garden.held[LEAF] != 0),
        base + _SPECIAL + ((card * 3 + fate) * 3 + special_open) * 4 + neighbours,
    )


@inlined
def _group(garden: Garden, role: int, zone: int, letter: int, open_sides: int) -> int:
    """Its fate: alone, a pair, a new zone, part of an old one, or that with loose spaces too."""
    fate = min(count(zone) - 1, 2)
    if zone & garden.pollinated:
        fate = 3 + (zone & garden.laid & ~garden.pollinated != 0)
    return int(_GROUP + ((role * 5 + fate) * 5 + open_sides) * 4 + min(garden.zones[letter], 3))


@inlined
def prior(garden: Garden, touch: Touch, site: tuple[int, int, int], weights: Weights) -> float:
    """The points to come after a move, up to a constant that all moves of a garden share."""
    a, b, c, d, e, f, g = prior_features(garden, touch, site)
    table = weights.prior
    return float(table[a] + table[b] + table[c] + table[d] + table[e] + table[f] + table[g])
