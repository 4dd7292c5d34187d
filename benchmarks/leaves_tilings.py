"""Whether a hand can lie in a shape with every tile complete, and still earn enough.

It is a relaxation: any order of moves will do, and hosts and divers are only counted.
"""

from collections import defaultdict
from itertools import combinations, product

from ortools.sat.python import cp_model

from benchmarks.leaves_hands import TILES, all_solutions
from hortus.games.leaves.layout import sides, spaces_of, square
from hortus.games.leaves.tiles import COLOURS, MUSHROOM, PUDDLE, orientations
from hortus.models.leaves.counting.shapes import LINE, placings

SETTINGS = (
    {"linearization_level": 0},
    {"linearization_level": 1, "cp_model_probing_level": 0, "symmetry_level": 0, "random_seed": 2},
)


def shapes_with(lines):
    """Every way for a garden to hold so many lines of three, but for turns and mirror images."""
    found = set()
    # Each tile after the first adds a row or a column at most.
    for rows in range(1, TILES // 2 + 2):
        for columns in range(rows, TILES + 2 - rows):
            model = cp_model.CpModel()
            laid = {at: model.new_bool_var("") for at in product(range(columns), range(rows))}
            model.add(sum(laid.values()) == TILES)
            for axis, size in enumerate((columns, rows)):
                for index in range(size):
                    model.add_bool_or(laid[at] for at in laid if at[axis] == index)
            full = []
            for line in (line for line in placings(LINE, laid) if line.issubset(laid)):
                full.append(model.new_bool_var(""))
                model.add_min_equality(full[-1], [laid[at] for at in line])
            model.add(sum(full) >= lines)
            found.update(map(_first_image, all_solutions(model, laid)))
    return sorted(found)


def _first_image(sites):
    images = []
    for flip_x, flip_y, is_turned in product((1, -1), (1, -1), (False, True)):
        image = [
            (flip_y * y, flip_x * x) if is_turned else (flip_x * x, flip_y * y) for x, y in sites
        ]
        left, top = map(min, zip(*image, strict=True))
        images.append(tuple(sorted((x - left, y - top) for x, y in image)))
    return min(images)


class Tiling:
    """`tiles` include the start tile. `points` are no less than a garden's bees and dwellers."""

    def __init__(self, tiles, shape):
        self.model, self._tiles = cp_model.CpModel(), tiles
        self._spaces = {space for site in shape for space in spaces_of(site)}
        self._shows = {key: self._bool() for key in product(sorted(self._spaces), COLOURS)}
        self.lies = self._lay(shape)
        self._threes = self._all_of_one_colour(
            frozenset((middle, *ends))
            for middle in sorted(self._spaces)
            for ends in combinations(sides(middle), 2)
        )
        for space, colour in self._shows:
            around = (n for (three, c), n in self._threes.items() if c == colour and space in three)
            self.model.add_bool_or(~self._shows[space, colour], *around)
        divers = sum(PUDDLE in tile for tile in tiles) // 2
        self.points = sum(map(self._bees_and_hosts, COLOURS)) + self._squares() + divers

    def reaches(self, points, setting):
        self.model.add(self.points >= points)
        solver = cp_model.CpSolver()
        for name, value in {"cp_model_presolve": False, "num_workers": 1, **setting}.items():
            setattr(solver.parameters, name, value)
        return solver.solve(self.model) != cp_model.INFEASIBLE

    def _bool(self):
        return self.model.new_bool_var("")

    def _lay(self, shape):
        lyings = [(tile, lying) for tile in self._tiles for lying in orientations(tile)]
        lies = {(site, lying): self._bool() for site in shape for _, lying in lyings}
        for tile in self._tiles:
            self.model.add_exactly_one(lies[key] for key in product(shape, orientations(tile)))
        for site in shape:
            self.model.add_exactly_one(lies[site, lying] for _, lying in lyings)
            for (corner, space), colour in product(enumerate(spaces_of(site)), COLOURS):
                ways = (lies[site, lying] for _, lying in lyings if lying[corner][0] == colour)
                self.model.add_exactly_one(~self._shows[space, colour], *ways)
        return lies

    def _all_of_one_colour(self, groups):
        """For each group of spaces and colour, a literal that needs them all to show it."""
        inside = dict.fromkeys(group for group in groups if group <= self._spaces)
        literals = {key: self._bool() for key in product(inside, COLOURS)}
        for (group, colour), literal in literals.items():
            self.model.add_bool_and(self._shows[s, colour] for s in group).only_enforce_if(literal)
        return literals

    def _bees_and_hosts(self, colour):
        """The cores of the colour's births neither overlap nor touch."""
        model, cores, reach = self.model, [], defaultdict(list)
        for three in (three for three, c in self._threes if c == colour):
            cores.append(core := self._bool())
            model.add_implication(core, self._threes[three, colour])
            for pair in {frozenset((space, side)) for space in three for side in sides(space)}:
                reach[pair].append(core)
        for on_a_pair in reach.values():
            model.add_at_most_one(on_a_pair)
        patches = sum(any(space[0] == colour for space in tile) for tile in self._tiles)
        pairs = sum(colour + MUSHROOM in tile for tile in self._tiles) // 2
        births = {count: self._bool() for count in range(patches // 2 + 1)}
        model.add_exactly_one(births.values())
        model.add(sum(cores) == sum(count * chosen for count, chosen in births.items()))
        spaces = sum(space[0] == colour for tile in self._tiles for space in tile)
        model.add(3 * sum(count * chosen for count, chosen in births.items()) <= spaces)
        return sum((k * (k + 1) // 2 + min(pairs, patches - 2 * k)) * n for k, n in births.items())

    def _squares(self):
        squares = self._all_of_one_colour(frozenset(square(s)) for s in sorted(self._spaces))
        for space in self._spaces:
            self.model.add_at_most_one(n for (four, _), n in squares.items() if space in four)
        return sum(squares.values())
