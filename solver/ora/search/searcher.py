"""What every search from one state shares, and the moves that deserve a closer look."""

import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hortus.games.errors import InputError
from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR
from hortus.games.ora.state import FollowUp, State
from hortus.games.ora.uses import Commands
from hortus.solver.game import Options
from hortus.solver.jit.calling import compiling
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.limits import Budget, all_cores
from hortus.solver.ora.codec.encoding import Codec
from hortus.solver.ora.codec.weights import net_for
from hortus.solver.ora.kernel import plan_layout, search, steps
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.search.beam import CALL_SECONDS, MOVES_PER_SECOND, Beam
from hortus.solver.ora.search.moves import first_move

_MOST_CANDIDATES = 100
_WIDTH = 60
_SAMENESS = 1.5
"""The points by which a move falls back for each better one that does the same with other goods,
spaces or land."""
_LONGEST_GAME = 1000
_START_UP_PER_LOADING, _START_UP_ALLOWED, _COMPILING_SECONDS = 3.0, 0.7, 3.0
"""Start-up is off the clock, and takes about three times as long as loading the compiled kernels.
A search stops sooner by what that exceeds the allowance, unless it had to compile."""


class Candidate(NamedTuple):
    move: Action
    """Up to COMMIT, or until another player must move."""
    whole: Action
    """The move and what is expected to follow: a work contract's answer and use, or a plan."""
    value: float | None
    """The final total by the value function alone, if it has rated the move."""
    given: bool = False


class Rated(NamedTuple):
    candidate: Candidate
    expected: float
    margin: float | None = None
    win: float | None = None


class Rollout(NamedTuple):
    decisions: Record
    totals: Ints
    penalties: Ints


class Searcher:
    """One for each thread."""

    def __init__(self, state: State, budget: Budget, *, portable: bool, number: int = 0) -> None:
        if state.is_over:
            raise InputError("the game is over, so there is no move to make")
        self.state, self.budget = state, budget
        self.seed = np.array([budget.limit.seed * 1009 + number + 1], np.int64)
        self._work, self._decisions = np.zeros(1, r.WORK), np.zeros(_LONGEST_GAME, r.DECISION)
        with compiling(budget):
            self.codec = Codec(state, portable=portable and state.mode.is_solo)
            self.net, self._narrow = net_for(state.mode), self.codec.rules(r.NARROW)
            self._warm_up()

    def _warm_up(self) -> None:
        rules, games, moves = self._narrow, np.zeros(1, r.GAME), np.zeros(0, r.MOVE)
        steps.take_step(rules, games, self._work, steps.SURVEY)
        search.expand(rules, self.net, games[:0], self._work, moves, self.seed)
        search.advance(rules, games, self._work, moves, games)
        if self.state.mode.is_solo:
            plan_layout.anneal(
                np.zeros(1, plan_layout.TASK), np.zeros(3, plan_layout.LAYOUT), 0, self.seed
            )
        else:
            self.rollout(games, 0.0)

    def beam(self, state: State, breadth: int, budget: Budget, noise: float = 0.0) -> Beam:
        rules, games = self.codec.rules(breadth), self.codec.encode(state)
        return Beam(rules, self.net, games, budget, noise, seed=int(self.seed[0]) % 2**32)

    def rollout(self, start: Record, noise: float) -> Rollout:
        """A game played out by value alone. Its decisions last until the next rollout."""
        games, totals = start.copy(), np.zeros(self.state.mode.players, np.int64)
        table = (self._narrow, self.net, games, self._work, self._decisions, totals)
        made, rated = search.play_on(*table, self.seed, noise)
        self.budget.charge(rated / MOVES_PER_SECOND + CALL_SECONDS)
        return Rollout(self._decisions[:made], totals, games["penalty"][0, : len(totals)])

    def candidates(self, count: int, given: Sequence[Commands] = ()) -> list[Candidate]:
        """The given moves, completed if need be, and the `count` that look best."""
        count = min(count, _MOST_CANDIDATES)
        others: Iterable[Candidate]
        if FollowUp.ANSWER in self.state.progress.offers:
            others = [self._completed((answer,)) for answer in (WITH_LAYBROTHER, WITH_PRIOR)]
        else:
            others = self._continuations((), count)
        found: dict[Hashable, Candidate] = {}
        for other in others:
            found.setdefault(other.move.state.key(), other)
            if len(found) >= max(2, count):
                break
        for own in map(self._completed, given):
            same = found.get(own.move.state.key(), own)
            found[own.move.state.key()] = own._replace(value=same.value, given=True)
        return list(found.values())

    def _completed(self, commands: Commands) -> Candidate:
        if FollowUp.ANSWER in after(self.state, commands).progress.offers:
            commands += (WITH_LAYBROTHER,)
        if commands[-1] != COMMIT and self.state.seat_to_move == self.state.acting_seat:
            return next(self._continuations(commands, 1))
        whole = Action(commands, after(self.state, commands))
        return Candidate(first_move(self.state, commands), whole, None)

    def _continuations(self, begun: Commands, count: int) -> Iterator[Candidate]:
        state = after(self.state, begun)
        beam = self.beam(state, r.MEDIUM if state.in_neutral_phase else r.WIDE, self.budget)
        beam.play_moment(_WIDTH + 10 * count, np.zeros(1, np.int64))
        lines = [beam.line(rank) for rank in range(len(beam.games))]
        alike: Counter[tuple[int, ...]] = Counter()
        merits = []
        for line, value in zip(lines, beam.values.tolist(), strict=True):
            merits.append(value - _SAMENESS * alike[_move_kinds(line)])
            alike[_move_kinds(line)] += 1
        for rank in sorted(range(len(lines)), key=lambda rank: -merits[rank]):
            rest = self.codec.decode(state, lines[rank])
            whole = Action(begun + rest.commands, rest.state)
            yield Candidate(first_move(self.state, whole.commands), whole, float(beam.values[rank]))


def _move_kinds(line: Record) -> tuple[int, ...]:
    """What the moves do with which cards, land and the neutral player's cards aside."""
    minor = (0, r.SKIP, r.BUY, r.BUILD_NEUTRAL)
    made = [step for step in line["steps"].ravel().tolist() if step & steps.KIND_MASK not in minor]
    return tuple(step & (1 << steps.PLACE) - 1 for step in made)


def searchers_for(state: State, options: Options, budget: Budget) -> list[Searcher]:
    """One for each worker. More workers than cores would only share the same time."""
    started, workers = time.perf_counter(), range(min(budget.limit.workers, all_cores()))
    searchers = [Searcher(state, budget, portable=options.portable, number=n) for n in workers]
    loading, left = time.perf_counter() - started, budget.remaining()
    if not budget.counts_work and loading < _COMPILING_SECONDS:
        late = max(0.0, _START_UP_PER_LOADING * loading - _START_UP_ALLOWED)
        for searcher in searchers:
            searcher.budget = budget.share(at_most=max(left / 2, left - late))
    return searchers
