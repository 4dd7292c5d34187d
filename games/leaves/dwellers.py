"""The twelve dweller cards: which pieces a move may earn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from hortus.games.leaves.cards import Rules
from hortus.games.leaves.layout import (
    START,
    Layout,
    Point,
    Zone,
    corners,
    opposite_sides,
    sides,
    spaces_of,
    square,
)
from hortus.games.leaves.tiles import PUDDLE

Pieces = tuple[Point, ...]
"""The space of each piece. A square's piece is named by its top-left space."""

RESTLESS_SIZE = 5
RUNNER_LENGTH = 4


@dataclass(frozen=True)
class Scene:
    """A garden just after a tile was laid at `laid_at`, with the pieces one card held before."""

    layout: Layout
    laid_at: Point
    held: Pieces
    rules: Rules


def outcomes(card: str, scene: Scene) -> list[Pieces]:
    """Every allowed set of new pieces, each sorted. There are several where the player chooses."""
    return [tuple(sorted(pieces)) for pieces in _CARDS[card](scene)]


def _thoughtful(scene: Scene) -> Iterator[Iterable[Point]]:
    squares = _unused_squares(scene, lambda letters: len(letters) == 1 and PUDDLE not in letters)
    if scene.rules == "table":
        yield from packings(squares)
    else:
        zones = (zone for zone in scene.layout.zones if not zone.isdisjoint(squares))
        yield [bga_pick(zone, squares) for zone in zones]


def _flirty(scene: Scene) -> Iterator[Iterable[Point]]:
    squares = _unused_squares(scene, lambda letters: len(letters) == 4)
    yield from packings([top_left for top_left in squares if top_left != START])


def _restless(scene: Scene) -> Iterator[Iterable[Point]]:
    yield _once_each(scene, (zone for zone in scene.layout.zones if len(zone) >= RESTLESS_SIZE))


def _runner(scene: Scene) -> Iterator[Iterable[Point]]:
    def has_run(zone: Zone) -> bool:
        return any(
            all((x + step * dx, y + step * dy) in zone for step in range(RUNNER_LENGTH))
            for x, y in zone
            for dx, dy in ((1, 0), (0, 1))
        )

    yield _once_each(scene, filter(has_run, scene.layout.pollinated_zones))


def _host(scene: Scene) -> Iterator[Iterable[Point]]:
    layout = scene.layout
    yield _once_each(scene, (zone for zone in layout.zones if len(zone & layout.mushrooms) >= 2))


def _diver(scene: Scene) -> Iterator[Iterable[Point]]:
    yield _once_each(scene, (group for group in scene.layout.puddle_groups if len(group) >= 2))


def _explorer(scene: Scene) -> Iterator[Iterable[Point]]:
    free = scene.layout.mushrooms.difference(scene.held)

    def is_middle(mushroom: Point, axis: int) -> bool:
        line = [other for other in free if other[axis] == mushroom[axis]]
        return min(line) < mushroom < max(line)

    yield [mushroom for mushroom in free if is_middle(mushroom, 0) or is_middle(mushroom, 1)]


def _collector(scene: Scene) -> Iterator[Iterable[Point]]:
    yield from _corner_pairs(scene, scene.layout.mushrooms)


def _friendly(scene: Scene) -> Iterator[Iterable[Point]]:
    yield from _corner_pairs(scene, scene.layout.puddles)


def _loner(scene: Scene) -> Iterator[Iterable[Point]]:
    yield _enclosed(scene, scene.layout.mushrooms)


def _shy(scene: Scene) -> Iterator[Iterable[Point]]:
    yield _enclosed(scene, scene.layout.puddles)


def _skipper(scene: Scene) -> Iterator[Iterable[Point]]:
    puddles = scene.layout.puddles
    yield [
        space
        for space in scene.layout.spaces.keys() - puddles - set(scene.held)
        if any(puddles.issuperset(pair) for pair in opposite_sides(space))
    ]


_CARDS: dict[str, Callable[[Scene], Iterator[Iterable[Point]]]] = {
    "thoughtful": _thoughtful,
    "restless": _restless,
    "flirty": _flirty,
    "runner": _runner,
    "host": _host,
    "explorer": _explorer,
    "collector": _collector,
    "loner": _loner,
    "diver": _diver,
    "skipper": _skipper,
    "friendly": _friendly,
    "shy": _shy,
}


def _once_each(scene: Scene, groups: Iterable[Zone]) -> list[Point]:
    return [min(group) for group in groups if group.isdisjoint(scene.held)]


def _enclosed(scene: Scene, kin: frozenset[Point]) -> list[Point]:
    others = scene.layout.spaces.keys() - kin
    return [
        space
        for space in kin.difference(scene.held)
        if others.issuperset(sides(space) + corners(space))
    ]


def _corner_pairs(scene: Scene, kin: frozenset[Point]) -> Iterator[list[Point]]:
    newcomer = next((space for space in spaces_of(scene.laid_at) if space in kin), None)
    if newcomer is None:
        yield []
        return
    partners = sorted(kin.difference(scene.held).intersection(corners(newcomer)))
    for left_out in range(len(partners) + 1):
        on_newcomer = left_out if scene.rules == "bga" else min(left_out, 1)
        for picked in combinations(partners, len(partners) - left_out):
            yield [*picked, *[newcomer] * on_newcomer]


def _unused_squares(scene: Scene, test: Callable[[set[str]], bool]) -> list[Point]:
    used = {space for top_left in scene.held for space in square(top_left)}
    return [
        top_left for top_left in scene.layout.squares(test) if used.isdisjoint(square(top_left))
    ]


def packings(squares: list[Point]) -> Iterator[tuple[Point, ...]]:
    """The sets of squares that share no space, and to which no square can be added."""

    def overlap(a: Point, b: Point) -> bool:
        return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2

    sets: list[tuple[Point, ...]] = [()]
    for candidate in squares:
        sets += [
            (*taken, candidate)
            for taken in sets
            if not any(overlap(candidate, other) for other in taken)
        ]
    for taken in sets:
        if all(any(overlap(listed, other) for other in taken) for listed in squares):
            yield taken


def bga_pick(zone: Zone, squares: list[Point]) -> Point:
    """BGA walks the zone depth first, and takes the first square it meets at the bottom left."""
    stack = [min(zone, key=lambda s: (s[0] // 2, -(s[1] // 2), s[1] % 2, s[0] % 2))]
    visited = set()
    while True:
        x, y = space = stack.pop()
        if (x, y - 1) in squares:
            return x, y - 1
        if space not in visited:
            visited.add(space)
            stack += [side for side in sides(space) if side in zone]
