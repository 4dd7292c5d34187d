"""Thoughtful and flirty: pieces for squares that share no space."""

from collections.abc import Callable
from itertools import product

from hortus.games.leaves.layout import Point, square
from hortus.games.leaves.tiles import COLOURS, PUDDLE
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import Slot, Space
from hortus.models.leaves.variables import Piece, Share, Variables

Test = Callable[[Slot, Point], Lit]

# No garden tile is a qualifying square by itself.
_ACROSS_THE_EDGE = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]


def thoughtful(variables: Variables) -> Share:
    """Exact at the table. Under bga it allows any squares that share no space: a ceiling."""
    logic, slots = variables.logic, variables.slots

    def is_of_one_colour(slot: Slot, top_left: Point) -> Lit:
        return logic.any_of(
            logic.all_of(slots.letter_at(slot, point, colour) for point in square(top_left))
            for colour in COLOURS
        )

    packing = _Packing(variables)
    if variables.garden.rules == "table":
        return packing.share(is_of_one_colour)
    waiting = packing.take_waiting_squares() if slots.new else []
    share = packing.share(is_of_one_colour, compulsory=False)
    return Share(share.held, [*waiting, *share.points], is_exact=False)


def flirty(variables: Variables) -> Share:
    logic, slots = variables.logic, variables.slots

    def has_four_letters(slot: Slot, top_left: Point) -> Lit:
        shown = [
            logic.any_of(slots.letter_at(slot, point, letter) for point in square(top_left))
            for letter in (*COLOURS, PUDDLE)
        ]
        return logic.at_least(4, ((1, letter) for letter in shown))

    return _Packing(variables).share(has_four_letters)


class _Packing:
    """Follows the used spaces from move to move."""

    def __init__(self, variables: Variables) -> None:
        self._variables, self._logic, self._slots = variables, variables.logic, variables.slots
        self._held = variables.garden.pieces["leaf"]
        used = {point for top_left in self._held for point in square(top_left)}
        self._used = {
            space: self._logic.constant(point in used) for point, space in self._slots.old_spaces()
        }

    def share(self, qualifies: Test, compulsory: bool = True) -> Share:
        """Each move leaves no square to take, so the next finds new ones only at its own tile."""
        pieces = [
            Piece(slot.move, slot, top_left, taken)
            for slot in self._slots.new
            for top_left, taken in self._take(slot, qualifies, compulsory).items()
        ]
        return Share(len(self._held), [piece.placed for piece in pieces], pieces)

    def take_waiting_squares(self) -> list[Lit]:
        """The old garden's squares of one colour that BGA has yet to pay."""
        logic, spaces = self._logic, dict(self._slots.old_spaces())
        takes = []
        for top_left in self._variables.garden.layout.squares(lambda letters: len(letters) == 1):
            block = [spaces[point] for point in square(top_left)]
            if self._variables.garden.layout.letter(top_left) != PUDDLE:
                takes.append(logic.only_if(logic.all_of(~self._used[space] for space in block)))
                for space in block:
                    self._use(space, takes[-1])
        return takes

    def _take(self, slot: Slot, qualifies: Test, compulsory: bool) -> dict[Point, Lit]:
        logic, slots = self._logic, self._slots
        self._used |= dict.fromkeys(slot.spaces.values(), logic.false)
        listed = {
            top_left: logic.both(
                qualifies(slot, top_left),
                *(
                    ~slots.finds(slot, p, self._used.__getitem__, slot.move)
                    for p in square(top_left)
                ),
            )
            for top_left in _ACROSS_THE_EDGE
        }
        taken = {top_left: logic.only_if(listed[top_left]) for top_left in listed}
        covered = {}
        for point in product(range(-1, 3), range(-1, 3)):
            covering = [taken[top_left] for top_left in taken if point in square(top_left)]
            logic.model.add_at_most_one(covering)
            covered[point] = logic.any_of(covering)
            for space, there in slots.spaces_at(slot, point, slot.move).items():
                self._use(space, logic.both(there, covered[point]))
        if compulsory:
            for top_left, is_listed in listed.items():
                logic.model.add_bool_or(~is_listed, *(covered[p] for p in square(top_left)))
        return taken

    def _use(self, space: Space, condition: Lit) -> None:
        self._used[space] = self._logic.either(self._used[space], condition)
