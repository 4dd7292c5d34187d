"""The hands of twelve tiles whose patches could make a record garden, with the first-game cards.

It counts as docs/leaves-models.md does, but shares no code with the solver's ceilings. So where
it finds no hand, a ceiling is proved a second time.
"""

from ortools.sat.python import cp_model

from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.tiles import COLOURS, GARDEN_TILES, MUSHROOM, PUDDLE

TILES = ROUNDS + 1
MOST_BIRTHS = TILES // 2
"""A birth takes two patches of its colour, and a tile has one at most."""


def hands(start, at_least, *, dwellers, most_squares=TILES):
    """Each hand that may give so many bees, or bees and dwellers together."""
    model = cp_model.CpModel()
    taken = {tile: model.new_bool_var("") for tile in GARDEN_TILES}
    model.add(sum(taken.values()) == ROUNDS)

    def tiles_with(count, prefix):
        showing = (t for t in (start, *taken) if sum(s.startswith(prefix) for s in t) == count)
        return sum(taken.get(tile, 1) for tile in showing)

    def least(*amounts):
        model.add_min_equality(result := model.new_int_var(0, TILES, ""), amounts)
        return result

    def share(amount, size):
        result = model.new_int_var(0, TILES, "")
        model.add_linear_constraint(amount - size * result, 0, size - 1)
        return result

    bees = hosts = squares = 0
    for colour in COLOURS:
        births = {count: model.new_bool_var("") for count in range(MOST_BIRTHS, -1, -1)}
        model.add_exactly_one(births.values())
        model.add_decision_strategy(
            list(births.values()), cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE
        )
        born = sum(count * chosen for count, chosen in births.items())
        bees += sum(count * (count + 1) // 2 * chosen for count, chosen in births.items())
        dominoes, singles = tiles_with(2, colour), tiles_with(1, colour)
        spaces, patches = 2 * dominoes + singles, dominoes + singles
        model.add(spaces >= 3 * born)
        model.add(patches >= 2 * born)
        hosts += least(share(tiles_with(1, colour + MUSHROOM), 2), patches - 2 * born)
        squares += least(share(spaces, 4), spaces - 3 * born)
    divers = share(tiles_with(1, PUDDLE), 2)
    model.add(bees + dwellers * (hosts + least(squares, most_squares) + divers) >= at_least)
    return list(dict.fromkeys(all_solutions(model, taken)))


def all_solutions(model, literals):
    """For each solution, the keys whose literals are true."""
    solver, collector = cp_model.CpSolver(), _Collector(literals)
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.cp_model_presolve = False
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.cut_level = 0
    solver.parameters.search_branching = cp_model.FIXED_SEARCH
    if solver.solve(model, collector) not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise RuntimeError("the solutions were not all listed")
    return collector.solutions


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, literals):
        super().__init__()
        self._literals, self.solutions = literals, []

    def on_solution_callback(self):
        self.solutions.append(tuple(key for key, n in self._literals.items() if self.value(n)))
