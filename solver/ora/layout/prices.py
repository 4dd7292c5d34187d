"""The prices on the cards that make the sweep's bound tightest.

They are the duals of a linear programme that mixes the choices of settlement spaces seen so far.
The sweep then finds the choice that those prices favour, and so on. Any prices at all give a
valid bound, which is worked out in whole numbers, so nothing rests on the programme's accuracy.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from ortools.linear_solver import pywraplp  # type: ignore[import-untyped]

from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.layout.kernel.arrays import SCALE, Board
from hortus.solver.ora.layout.site import weights_from

_PENALTY = 200
"""What the programme pays for breaking a rule while it has too few choices to keep them all."""


class Prices(NamedTuple):
    """In units of 1 / SCALE points."""

    of_cards: Ints
    refund: int
    """What the cards and resources that exist are worth at these prices."""


def no_prices(board: Board) -> Prices:
    return Prices(np.zeros_like(board.dwelling), 0)


class PriceFinder:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.choices: list[Ints] = []
        self._lp = lp = pywraplp.Solver.CreateSolver("GLOP")
        lp.SetSolverSpecificParametersAsString("use_preprocessing: false")
        self._objective = lp.Objective()
        self._objective.SetMaximization()
        self._mix = lp.Constraint(1, 1)
        self._cards = [lp.Constraint(-lp.infinity(), 1) for _ in board.optional]
        self._resources = [lp.Constraint(-lp.infinity(), int(stock)) for stock in board.stock]
        for row, optional in zip(self._cards, board.optional, strict=True):
            if not optional:
                row.SetLb(1)
                self._column(-_PENALTY, [(row, 1)])
        # Spaces that take the same cards are alike to the programme, given their weight.
        kinds: dict[tuple[bytes, int], int] = {}
        self._like = [
            kinds.setdefault((board.fits[:, space].tobytes(), rest), space)
            for space, rest in enumerate(board.rest.tolist())
        ]
        self._places: dict[tuple[int, int, int], pywraplp.Constraint] = {}
        self._seen: set[frozenset[tuple[tuple[int, int, int], int]]] = set()

    def add(self, settled: Ints) -> bool:
        """Offer one more choice of settlement spaces. False if it is nothing new."""
        board = self._board
        weight = board.base_weight + weights_from(settled, board.neighbours)
        places = Counter(zip(self._like, settled.tolist(), weight.tolist(), strict=True))
        if frozenset(places.items()) in self._seen:
            return False
        self._seen.add(frozenset(places.items()))
        self.choices.append(settled)
        supply = [(self._place(*place), -count) for place, count in places.items()]
        self._column(board.constant + int(weight @ board.rest), [(self._mix, 1), *supply])
        return True

    def solve(self) -> tuple[float, Prices] | None:
        """A value that no prices bring the bound below, and the prices to try next."""
        if self._lp.Solve() != pywraplp.Solver.OPTIMAL:
            return None
        board = self._board
        cards = np.maximum(_duals(self._cards), (board.optional - 1) * _PENALTY * SCALE)
        resources = np.maximum(_duals(self._resources), 0)
        refund = int(cards.sum() + resources @ board.stock)
        return self._objective.Value(), Prices(cards + board.uses @ resources, refund)

    def _place(self, space: int, settled: int, weight: int) -> pywraplp.Constraint:
        """The row that shares out the spaces of one kind and weight among the cards."""
        if (space, settled, weight) not in self._places:
            board = self._board
            row = self._lp.Constraint(0 if settled else -self._lp.infinity(), 0)
            self._places[space, settled, weight] = row
            if settled:
                self._column(-_PENALTY, [(row, 1)])
            gains = (board.economic + (board.dwelling - board.rest[space]) * weight).tolist()
            for card in np.flatnonzero(board.fits[:, space]).tolist():
                if (card < board.settlements) == settled:
                    uses = zip(self._resources, board.uses[card].tolist(), strict=True)
                    self._column(gains[card], [(row, 1), (self._cards[card], 1), *uses])
        return self._places[space, settled, weight]

    def _column(self, points: int, entries: list[tuple[pywraplp.Constraint, int]]) -> None:
        variable = self._lp.NumVar(0, self._lp.infinity(), "")
        self._objective.SetCoefficient(variable, points)
        for row, coefficient in entries:
            if coefficient:
                row.SetCoefficient(variable, coefficient)


def _duals(rows: list[pywraplp.Constraint]) -> Ints:
    return np.array([round(row.dual_value() * SCALE) for row in rows], np.int64)
