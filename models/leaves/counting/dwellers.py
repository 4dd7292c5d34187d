"""The most pieces that a card can still earn, where that does not follow from one colour."""

from collections import Counter
from collections.abc import Callable

from hortus.games.leaves.cards import KIND_OF, Kind
from hortus.games.leaves.layout import Point, corners, sides, square
from hortus.games.leaves.tiles import PUDDLE
from hortus.models.leaves.counting.prospects import Prospects, site_of
from hortus.models.leaves.counting.shapes import most_sides

Gain = Callable[[int], int]
"""From the number of new mushrooms, or of new puddles."""


def gain_of(card: str, prospects: Prospects) -> Gain:
    """For a mushroom card or a puddle card."""
    return _GAINS[card](prospects, KIND_OF[card])


def most_flirty(prospects: Prospects) -> int:
    """The four outermost spaces are in no square, and each square lies across a new side."""
    layout, held = prospects.layout, prospects.garden.pieces["leaf"]
    used = {space for top_left in held for space in square(top_left)}
    usable = {s for s in layout.spaces.keys() - used if prospects.unlaid(sides(s) + corners(s))}
    return min(
        len(layout.tiles) + prospects.place - 1 - len(held),
        prospects.place + len(usable) // 4,
        prospects.new_sides,
    )


def _kin(prospects: Prospects, kind: Kind) -> frozenset[Point]:
    return prospects.layout.mushrooms if kind == "mushroom" else prospects.layout.puddles


def _free(prospects: Prospects, kind: Kind) -> frozenset[Point]:
    return _kin(prospects, kind).difference(prospects.garden.pieces[kind])


def _host(prospects: Prospects, kind: Kind) -> Gain:
    held, mushrooms = prospects.garden.pieces[kind], prospects.layout.mushrooms
    old = sum(len(zone & mushrooms) for zone in prospects.open_zones if zone.isdisjoint(held))
    return lambda new: (old + new) // 2


def _explorer(prospects: Prospects, kind: Kind) -> Gain:
    """The first and the last free mushroom stay free. A newcomer makes one middle each way."""
    old = len(_free(prospects, kind))
    return lambda new: max(0, min(old + new - 2, 2 * new))


def _corner_pairs(prospects: Prospects, kind: Kind) -> Gain:
    """Each piece has its own pair, and pairs form no ring."""
    old = sum(bool(prospects.unlaid(corners(space))) for space in _free(prospects, kind))
    return lambda new: max(0, min(old + new - 1, 3 * new))


def _enclosed(prospects: Prospects, kind: Kind) -> Gain:
    """Each piece needs a new crossing to itself."""

    def is_hopeful(space: Point) -> bool:
        around = sides(space) + corners(space)
        missing = {site_of(empty) for empty in prospects.unlaid(around)}
        return _kin(prospects, kind).isdisjoint(around) and len(missing) <= prospects.place

    old = sum(map(is_hopeful, _free(prospects, kind)))
    return lambda new: min(old + new, prospects.new_crossings)


def _diver(prospects: Prospects, kind: Kind) -> Gain:
    lone = sum(len(group) == 1 for group in prospects.open_zones_of(PUDDLE))
    return lambda new: min(new, (lone + new) // 2)


def _skipper(prospects: Prospects, kind: Kind) -> Gain:
    """A piece is two tiles that share a side and have their puddles in the same corner."""
    puddles = prospects.layout.puddles
    partners = Counter(
        space
        for x, y in puddles
        for space in prospects.unlaid((x + 2 * dx, y + 2 * dy) for dx, dy in sides((0, 0)))
    )
    best = sorted(partners.values(), reverse=True)
    held = len(prospects.garden.pieces[kind])
    return lambda new: min(
        most_sides(len(puddles) + new) - held,
        most_sides(new) + sum(best[:new]),
        prospects.new_sides,
    )


_GAINS: dict[str, Callable[[Prospects, Kind], Gain]] = {
    "host": _host,
    "explorer": _explorer,
    "collector": _corner_pairs,
    "loner": _enclosed,
    "diver": _diver,
    "skipper": _skipper,
    "friendly": _corner_pairs,
    "shy": _enclosed,
}
