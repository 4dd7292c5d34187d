"""The decisions of a puzzle: which tile each move lays, how it lies, and where.

The model has no grid of spaces. It has one slot for each tile of the final garden, and literals
that say how two slots lie to each other. So its size follows the tiles, not the room around them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations

from hortus.games.leaves.layout import Point, sides, spaces_of, square
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import MUSHROOM, PUDDLE, Tile, orientations
from hortus.models.leaves.counting.shapes import within
from hortus.models.leaves.logic import Lit, Logic

CORNERS = square((0, 0))
OLD = 0
"""The move number of all that lay in the garden before the puzzle."""

# A garden tile's face has two single spaces above its domino.
_PARTS = Tile("marked", "plain", "domino", "domino")
_TURNS = orientations(_PARTS)


@dataclass(eq=False)
class Patch:
    """Spaces that are of one zone for certain: a part of a new tile, or a whole old zone."""

    move: int
    size: int
    letters: Mapping[str, Lit]
    mushrooms: list[Lit]


@dataclass(eq=False)
class Space:
    slot: "Slot"
    patches: Mapping[Patch, Lit]
    """Which patch covers it."""
    mushroom: Lit


@dataclass(eq=False)
class Slot:
    """A tile of the final garden."""

    move: int
    site: Mapping[Point, Lit]
    face: Mapping[Tile, Lit] = field(default_factory=dict)
    turn: Mapping[int, Lit] = field(default_factory=dict)
    """An index into the face's `orientations`."""
    spaces: dict[Point, Space] = field(default_factory=dict)

    @property
    def patches(self) -> list[Patch]:
        return list({patch: None for space in self.spaces.values() for patch in space.patches})


class Slots:
    """The final garden's variables, and the questions that the rules ask of them."""

    def __init__(self, task: Task, logic: Logic) -> None:
        self.garden = task.garden
        self.logic = logic
        self._offsets: dict[tuple[Slot, Slot, Point], Lit] = {}
        self.old_patches = self._old_patches()
        self.old = self._old_slots()
        self.new = list(self._new_slots(task))
        self.all = self.old + self.new
        self._each_tile_is_laid_once(task)
        self._each_site_holds_one_tile()
        self._each_tile_touches_an_earlier_one()

    def offset(self, slot: Slot, other: Slot, step: Point) -> Lit:
        """Whether `other` lies `step` tiles from `slot`."""
        dx, dy = step
        if slot is other or step == (0, 0):
            return self.logic.constant(slot is other and step == (0, 0))
        if slot.move > other.move:
            return self.offset(other, slot, (-dx, -dy))
        if slot.move == OLD:
            ((x, y),) = slot.site
            return other.site.get((x + dx, y + dy), self.logic.false)
        if (slot, other, step) not in self._offsets:
            self._offsets[slot, other, step] = self._new_offset(slot, other, step)
        return self._offsets[slot, other, step]

    def spaces_at(self, slot: Slot, point: Point, until: int | None = None) -> dict[Space, Lit]:
        """Which space lies at `point`, counted from the slot's top left, after move `until`."""
        x, y = point
        found = {
            other.spaces[x % 2, y % 2]: self.offset(slot, other, (x // 2, y // 2))
            for other in self.all
            if until is None or other.move <= until
        }
        return {space: there for space, there in found.items() if self.logic.possible(there)}

    def finds(
        self, slot: Slot, point: Point, test: Callable[[Space], Lit], until: int | None = None
    ) -> Lit:
        """Whether a space that passes `test` lies at `point`."""
        return self.logic.any_of(
            self.logic.both(there, test(space))
            for space, there in self.spaces_at(slot, point, until).items()
        )

    def letter_at(self, slot: Slot, point: Point, letter: str) -> Lit:
        """Whether `point` shows that letter just after the slot's move."""
        return self.finds(slot, point, lambda space: self.shows(space, letter), slot.move)

    def shows(self, space: Space, letter: str) -> Lit:
        return self.logic.any_of(
            self.logic.both(covers, patch.letters[letter])
            for patch, covers in space.patches.items()
            if letter in patch.letters
        )

    def is_puddle(self, space: Space) -> Lit:
        return self.shows(space, PUDDLE)

    def is_mushroom(self, space: Space) -> Lit:
        return space.mushroom

    def old_spaces(self) -> Iterator[tuple[Point, Space]]:
        for slot in self.old:
            yield from zip(spaces_of(*slot.site), slot.spaces.values(), strict=True)

    def _old_patches(self) -> dict[Point, Patch]:
        layout, true = self.garden.layout, self.logic.true
        patches: dict[Point, Patch] = {}
        for zone in layout.zones + layout.puddle_groups:
            mushrooms = [true] * len(zone & layout.mushrooms)
            patch = Patch(OLD, len(zone), {layout.colour(zone): true}, mushrooms)
            patches |= dict.fromkeys(sorted(zone), patch)
        return patches

    def _old_slots(self) -> list[Slot]:
        layout, logic = self.garden.layout, self.logic
        slots = [Slot(OLD, {at: logic.true}) for at in layout.tiles]
        for slot in slots:
            for corner, point in zip(CORNERS, spaces_of(*slot.site), strict=True):
                mushroom = logic.constant(point in layout.mushrooms)
                slot.spaces[corner] = Space(slot, {self.old_patches[point]: logic.true}, mushroom)
        return slots

    def _new_slots(self, task: Task) -> Iterator[Slot]:
        logic, laid = self.logic, task.garden.layout.tiles.keys()
        for move in range(1, task.place + 1):
            faces = [task.tiles[move - 1]] if task.fixed else task.tiles
            slot = Slot(
                move,
                logic.one_of(sorted(within(laid, move))),
                logic.one_of(faces),
                logic.one_of(range(len(_TURNS))),
            )
            self._cover(slot)
            yield slot

    def _cover(self, slot: Slot) -> None:
        logic = self.logic
        patches = {part: self._new_patch(slot, part) for part in dict.fromkeys(_PARTS)}
        for index, corner in enumerate(CORNERS):
            covers = {
                patch: logic.any_of(slot.turn[n] for n in slot.turn if _TURNS[n][index] == part)
                for part, patch in patches.items()
            }
            marked = patches["marked"]
            mushroom = logic.both(covers[marked], logic.any_of(marked.mushrooms))
            slot.spaces[corner] = Space(slot, covers, mushroom)

    def _new_patch(self, slot: Slot, part: str) -> Patch:
        terrain = {face: face[_PARTS.index(part)] for face in slot.face}

        def among(faces: Iterable[Tile]) -> Lit:
            chosen = [slot.face[face] for face in faces]
            return self.logic.true if len(chosen) == len(terrain) else self.logic.any_of(chosen)

        letters = {
            letter: among(face for face in terrain if terrain[face][0] == letter)
            for letter in sorted({shown[0] for shown in terrain.values()})
        }
        mushroom = among(face for face in terrain if MUSHROOM in terrain[face])
        return Patch(slot.move, _PARTS.count(part), letters, [mushroom])

    def _new_offset(self, slot: Slot, later: Slot, step: Point) -> Lit:
        logic = self.logic
        gate = logic.decision()
        dx, dy = step
        for (x, y), here in slot.site.items():
            there = later.site.get((x + dx, y + dy), logic.false)
            logic.model.add_bool_or(~here, ~there, gate)
            logic.model.add_bool_or(~here, ~gate, there)
        for (x, y), there in later.site.items():
            logic.model.add_bool_or(~there, ~gate, slot.site.get((x - dx, y - dy), logic.false))
        return gate

    def _each_tile_is_laid_once(self, task: Task) -> None:
        model = self.logic.model
        add = model.add_exactly_one if len(task.tiles) == task.place else model.add_at_most_one
        for tile in task.tiles:
            add(slot.face[tile] for slot in self.new if tile in slot.face)

    def _each_site_holds_one_tile(self) -> None:
        for at in self.new[-1].site if self.new else ():
            self.logic.model.add_at_most_one(slot.site[at] for slot in self.new if at in slot.site)
        for slot, other in combinations(self.new, 2):
            self.logic.model.add_at_most_one(self.offset(slot, other, s) for s in sides((0, 0)))

    def _each_tile_touches_an_earlier_one(self) -> None:
        for slot in self.new:
            self.logic.model.add_bool_or(
                self.offset(slot, other, step)
                for other in self.all
                if other.move < slot.move
                for step in sides((0, 0))
            )
