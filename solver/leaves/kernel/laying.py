"""A whole move: what it would gain, the choices it offers, and making it."""

from hortus.solver.jit.decorators import helper, inlined, kernel, spliced
from hortus.solver.jit.intrinsics import Ints, copy, count, lowest
from hortus.solver.leaves.kernel.dwellers import (
    leaf_pieces,
    mushroom_pieces,
    partners_of,
    puddle_pieces,
)
from hortus.solver.leaves.kernel.squares import PACKING_COUNT, is_bga_thoughtful, listed_squares
from hortus.solver.leaves.kernel.state import (
    AT_SHIFT,
    CHOICE_SHIFT,
    LEAF,
    MUSHROOM,
    POND,
    PUDDLE,
    RESTLESS,
    RUNNER,
    TURN_SHIFT,
    TURNS,
    Garden,
    Gardens,
    letters_of,
    position_of,
    reserve,
    try_opening,
    weigh,
)
from hortus.solver.leaves.kernel.touch import (
    Touch,
    bees_earned,
    birds_on,
    complete_after,
    pollinated_after,
    touch_of,
)

MOST_MOVES_OF_A_TILE = 2048
"""Far above 26 openings in 8 turns, few of which offer any choice."""


@inlined
def gain(garden: Garden, touch: Touch) -> int:
    """The points that the first choice earns. No other choice earns more at once."""
    return flier_gain(garden, touch) + dweller_gain(garden, touch)


@inlined
def flier_gain(garden: Garden, touch: Touch) -> int:
    birds = birds_on(garden, complete_after(garden, touch)) - garden.birds
    return weigh(garden, bees_earned(garden, touch), birds, 0)


@inlined
def dweller_gain(garden: Garden, touch: Touch) -> int:
    if not garden.wants_dwellers:
        return 0
    leaves, mushrooms = leaf_pieces(garden, touch, 0)[0], mushroom_pieces(garden, touch, 0)[0]
    return leaves + mushrooms + puddle_pieces(garden, touch, 0)[0]


@helper
def choices(garden: Garden, touch: Touch) -> int:
    return _packings(garden, touch) << int(count(partners_of(garden, touch)))


@helper
def _packings(garden: Garden, touch: Touch) -> int:
    if garden.card[LEAF] == RESTLESS or garden.card[LEAF] == RUNNER or is_bga_thoughtful(garden):
        return 1
    return int(PACKING_COUNT[listed_squares(garden, touch)])


@helper
def lay(garden: Garden, move: int) -> None:
    """Lay a tile on its reserved position. Any number is a choice: they repeat."""
    touch = touch_of(garden, move)
    packing = left_out = 0
    if move >> CHOICE_SHIFT:
        left_out, packing = divmod(move >> CHOICE_SHIFT, _packings(garden, touch))
    leaves, leaf_spaces, garden.waiting = leaf_pieces(garden, touch, packing)
    mushrooms, mushroom_spaces = mushroom_pieces(garden, touch, left_out)
    puddles, puddle_spaces = puddle_pieces(garden, touch, left_out)
    complete, pollinated = complete_after(garden, touch), pollinated_after(garden, touch)
    garden.bees += bees_earned(garden, touch)
    garden.birds = birds_on(garden, complete)

    letters, zones = letters_of(move), (touch.main_zone, touch.special_zone, touch.plain_zone)
    for group in range(3):
        _join(garden, zones[group], letters[group], 15 << touch.first)
    garden.complete, garden.pollinated = complete, pollinated
    garden.laid |= 15 << touch.first
    garden.mushrooms |= (not touch.is_puddle) << touch.first + touch.special

    _settle(garden, LEAF, leaves, leaf_spaces)
    _settle(garden, MUSHROOM, mushrooms, mushroom_spaces)
    _settle(garden, POND, puddles, puddle_spaces)
    while leaf_spaces and garden.card[LEAF] != RESTLESS and garden.card[LEAF] != RUNNER:
        garden.letter[lowest(leaf_spaces)] = 0
        leaf_spaces &= leaf_spaces - 1


@helper
def _settle(garden: Garden, kind: int, pieces: int, spaces: int) -> None:
    garden.pieces[kind] += pieces
    garden.held[kind] |= spaces


@helper
def _join(garden: Garden, zone: int, letter: int, tile: int) -> None:
    garden.colour[letter] |= zone
    garden.planned[letter] &= ~tile
    own = zone & tile
    while own:
        garden.letter[lowest(own)] = 1 << letter
        own &= own - 1
    if letter != PUDDLE and count(zone) >= 3:
        garden.largest = max(garden.largest, count(zone))
        garden.zones[letter] += 1
        merged = zone & garden.pollinated
        while merged:
            garden.zones[letter] -= 1
            merged &= ~garden.zone[lowest(merged)]
    left = zone
    while left:
        garden.zone[lowest(left)] = zone
        left &= left - 1


@spliced
def play(garden: Garden, move: int) -> None:
    reserve(garden, position_of(move))
    lay(garden, move)


@kernel
def play_each(before: Gardens, parents: Ints, moves: Ints, after: Gardens) -> None:
    """Make each of `moves` in a copy of its parent."""
    for index in range(len(moves)):
        copy(after[index], before[parents[index]])
        play(after[index], moves[index])


@kernel
def list_moves(gardens: Gardens, face: int, moves: Ints) -> int:
    """Write every move of a tile in `gardens[0]`, and count them. `gardens[1]` is scratch."""
    garden, scratch, found = gardens[0], gardens[1], 0
    for opening in range(garden.opening_count):
        at = try_opening(garden, opening, scratch)
        if at:
            for turn in range(TURNS):
                move = face | turn << TURN_SHIFT | at << AT_SHIFT
                for choice in range(choices(scratch, touch_of(scratch, move))):
                    moves[found] = move | choice << CHOICE_SHIFT
                    found += 1
    return found


@kernel
def best_gains(gardens: Gardens, scratches: Gardens, faces: Ints, gains: Ints) -> int:
    """Write the most that each tile can earn in each garden, and count the placements tried."""
    scratch, tried = scratches[0], 0
    for index in range(len(gardens)):
        garden = gardens[index]
        for opening in range(garden.opening_count):
            at = try_opening(garden, opening, scratch)
            if not at:
                continue
            for tile in range(len(faces)):
                for turn in range(TURNS):
                    touch = touch_of(scratch, faces[tile] | turn << TURN_SHIFT | at << AT_SHIFT)
                    gains[index, tile] = max(gains[index, tile], gain(scratch, touch))
            tried += TURNS * len(faces)
    return tried
