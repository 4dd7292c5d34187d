"""Games played out from a turn, with the value network in every seat."""

from collections.abc import Sequence

import numpy as np

from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.solver.jit.calling import stop_flag
from hortus.solver.jit.intrinsics import Floats, Ints
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.codec.weights import load_weights, new_tools
from hortus.solver.leaves.kernel.outlook import ALONE, WITH_RIVALS
from hortus.solver.leaves.kernel.rollouts import FIGURES, GAME, rate_moves, roll_out
from hortus.solver.leaves.kernel.state import GARDEN
from hortus.solver.leaves.search.decision import Decision
from hortus.solver.limits import Budget, on_workers

TURNS_PER_SECOND = 25_000
_SHORTLIST = 8


class Rollouts:
    """Results are indexed by deal, move and figure. All moves of a call meet the same deals."""

    def __init__(self, decision: Decision, seed: int = 0, workers: int = 1) -> None:
        self._later_moves, table = decision.later_moves, decision.table
        gardens = [encoding.encode_garden(garden) for garden in table.gardens]
        self._gardens = np.concatenate(gardens * 2, dtype=GARDEN)
        self._market = encoding.encode_faces(decision.market)
        self._unseen = encoding.encode_faces(decision.unseen)
        supply = WITH_RIVALS if decision.has_rivals else ALONE
        self._tools = [new_tools(load_weights(), _SHORTLIST, supply) for _ in range(workers)]
        seeds = np.random.default_rng(seed).integers(2**62, size=(workers + 1, 1))
        self._first_seed, self._seeds = seeds[0], seeds[1:]

        self._game = np.zeros(1, GAME)
        self._game["players"], self._game["seat"] = len(gardens), decision.seat
        self._game["first_holder"] = -1 if table.burly is None else table.burly
        self._game["first_record"] = table.record
        if decision.has_rivals:
            self._game["majority_points"] = MAJORITY_POINTS
            self._game["burly_points"] = BURLY_POINTS * decision.garden.cards.burly

    def worths(self, moves: Ints, market: Ints | None = None) -> Floats:
        """The final total that the network expects of each move, with no game played out."""
        worths, market = (
            np.empty(len(moves), np.float32),
            self._market if market is None else market,
        )
        rate_moves(self._gardens, self._game, market, moves, self._tools[0], worths)
        return worths

    def seconds(self, games: int) -> float:
        """The work of playing them out."""
        return games * self._later_moves / TURNS_PER_SECOND

    def first_deals(self, moves: Sequence[int], deals: int) -> Floats:
        """The same deals at every call, so that moves can join later. Nothing stops them."""
        return self._play(moves, deals, 0, self._first_seed.copy(), np.zeros(1, np.int64))

    def fresh_deals(self, moves: Sequence[int], deals: int, budget: Budget) -> Floats:
        """As many as `deals` on each worker, or fewer if the budget expires."""
        with stop_flag(budget) as stop:
            shares = on_workers(
                len(self._tools),
                lambda worker: self._play(moves, deals, worker, self._seeds[worker], stop),
            )
        return np.concatenate(shares)

    def _play(
        self, moves: Sequence[int], deals: int, worker: int, seed: Ints, stop: Ints
    ) -> Floats:
        results = np.empty((deals, len(moves), FIGURES), np.float32)
        played = roll_out(
            self._gardens.copy(),
            self._game.copy(),
            self._market,
            self._unseen.copy(),
            np.array(moves, np.int64),
            self._tools[worker],
            results,
            seed,
            stop,
        )
        return results[:played]
