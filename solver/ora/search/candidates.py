"""The moves that deserve a closer look, and what a search finds out about them."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from hortus.games.ora.actions import Action
from hortus.games.ora.engine import after
from hortus.games.ora.notation import COMMIT, WITH_LAYBROTHER, WITH_PRIOR
from hortus.games.ora.state import FollowUp
from hortus.games.ora.uses import Commands
from hortus.solver.limits import Budget
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel import steps
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.search.clock import GO_ON, out_of_time, time_flag
from hortus.solver.ora.search.endgame import ceiling
from hortus.solver.ora.search.moves import first_move
from hortus.solver.ora.search.prospects import Prospect
from hortus.solver.ora.search.searcher import Searcher

T = TypeVar("T")

FEW, MOST = 8, 100
_WIDTH, _PHASE_WIDTH, _WIDTH_EACH = 60, 300, 10
_SAMENESS = 1.5
"""The points by which a move falls back for each better one that does the same with other goods,
spaces or land."""
_SAME_CARD, _SAME_SPACE, _SAME_IDEA = 4.0, 3.0, 100.0
"""What it falls back in a list that is to show different ideas."""
_BLOCKS, _BLOCKS_AMONG = 3, 48
"""So many moves are taken for their lead over the best rival, from so many that look best."""


class Idea(NamedTuple):
    """What a move is about, in the kernel's numbers."""

    card: int
    """The step that builds, or else the last one, less its place and payment."""
    space: int
    """Where it settles, or 0."""


@dataclass(frozen=True)
class Candidate:
    seat: int
    move: Action
    """Up to COMMIT, or until another player must move."""
    whole: Action
    """The move and what is expected to follow: a work contract's answer and use, or a plan."""
    value: float | None = None
    """The final total by the value function alone, if it has rated the move."""
    idea: Idea | None = None
    given: bool = False

    @cached_property
    def ceiling(self) -> int | None:
        return ceiling(self.move.state, self.seat)

    def work_out_ceiling(self) -> None:
        """Now, while the clock runs. For a long list that would take too long afterwards."""
        _ = self.ceiling


class Estimate(NamedTuple):
    mean: float
    margin: float = 0.0
    """Its standard error."""
    noise: float = 0.0
    """The part of the error that the other moves do not share."""

    def error_beside(self, other: "Estimate") -> float:
        """The standard error of the difference."""
        return math.hypot(self.noise, other.noise)

    def stands_out_from(self, other: "Estimate") -> bool:
        return abs(self.mean - other.mean) > 2 * self.error_beside(other)


class Rated(NamedTuple):
    candidate: Candidate
    total: Estimate
    prospect: Prospect
    win: Estimate | None = None
    is_guess: bool = False
    """The time did not reach the move, so its total comes from the value function."""


class Ratings(NamedTuple):
    moves: Sequence[Rated]
    """Best first."""
    samples: int
    """The games played out, or the plans made."""
    is_cut_short: bool = False
    """The time ran out while the moves were being listed."""


def few_candidates(searcher: Searcher, given: Sequence[Commands], ideas: int) -> list[Candidate]:
    """The moves that look best, the best of so many different ideas, and the given ones."""
    if FollowUp.ANSWER in searcher.state.progress.offers:
        others = [completed(searcher, (answer,)) for answer in (WITH_LAYBROTHER, WITH_PRIOR)]
    else:
        moves = _Moves(searcher, (), FEW)
        others = _distinct(moves.by_value(), FEW)
        others += moves.varied(ideas)
        if searcher.plays_to_win:
            others += moves.by_lead() + moves.by_ending()
    found = {_key(other): other for other in _distinct(others)}
    for own in (completed(searcher, commands) for commands in given):
        same = found.get(_key(own), own)
        found[_key(own)] = replace(own, value=same.value, idea=same.idea, given=True)
    return list(found.values())


def with_planned(searcher: Searcher, known: Sequence[Candidate]) -> list[Candidate]:
    """In an ending, the move that a wide lookahead begins with is a candidate too: the first."""
    if not searcher.is_ending or FollowUp.ANSWER in searcher.state.progress.offers:
        return list(known)
    planned = _planned(searcher, ())
    same = [candidate for candidate in known if _key(candidate) == _key(planned)]
    return _distinct([*same, planned, *known])


def more_candidates(
    searcher: Searcher, known: Sequence[Candidate], count: int, budget: Budget
) -> list[Candidate]:
    """The known ones, and others up to the count, as far as the time allows."""
    found = {_key(candidate): candidate for candidate in known}
    if FollowUp.ANSWER not in searcher.state.progress.offers and not out_of_time(budget):
        for candidate in _Moves(searcher, (), count, budget).by_value():
            if len(found) >= min(count, MOST) or out_of_time(budget):
                break
            found.setdefault(_key(candidate), candidate).work_out_ceiling()
    return list(found.values())


def completed(searcher: Searcher, begun: Commands) -> Candidate:
    """The move that looks best of those that begin with these commands."""
    state = searcher.state
    if FollowUp.ANSWER in after(state, begun).progress.offers:
        begun += (WITH_LAYBROTHER,)
    if begun[-1] != COMMIT and state.seat_to_move == state.acting_seat:
        if searcher.is_ending:
            return _planned(searcher, begun)
        return next(_Moves(searcher, begun, 1).by_value())
    return Candidate(searcher.seat, first_move(state, begun), Action(begun, after(state, begun)))


def varied(
    items: Sequence[T], count: int, worth: Callable[[T], float], idea: Callable[[T], Idea | None]
) -> list[T]:
    """The first item, and then each time the best after a penalty for being like those taken."""
    ideas, merits = [idea(item) for item in items], {n: worth(x) for n, x in enumerate(items)}
    taken: list[int] = []
    while merits and len(taken) < count:
        taken.append(max(merits, key=merits.__getitem__) if taken else 0)
        del merits[taken[-1]]
        if last := ideas[taken[-1]]:
            for index in merits:
                merits[index] -= _likeness(last, ideas[index])
    return [items[index] for index in sorted(taken)]


def _planned(searcher: Searcher, begun: Commands) -> Candidate:
    with time_flag(searcher.budget) as stop:
        line = searcher.planned_decision(after(searcher.state, begun), stop)
    return _candidate(searcher, begun, line, None)


def _candidate(searcher: Searcher, begun: Commands, line: Record, value: float | None) -> Candidate:
    rest = searcher.codec.decode(after(searcher.state, begun), line)
    whole = Action(begun + rest.commands, rest.state)
    move = first_move(searcher.state, whole.commands)
    return Candidate(searcher.seat, move, whole, value, _idea(_main_steps(line)))


def _likeness(one: Idea, other: Idea | None) -> float:
    if other is None or one == other:
        return _SAME_IDEA * (one == other)
    return _SAME_CARD * (one.card == other.card) + _SAME_SPACE * (0 != one.space == other.space)


def _key(candidate: Candidate) -> Hashable:
    return candidate.move.state.key()


def _distinct(candidates: Iterable[Candidate], count: int | None = None) -> list[Candidate]:
    found: dict[Hashable, Candidate] = {}
    for candidate in candidates:
        found.setdefault(_key(candidate), candidate)
        if len(found) == count:
            break
    return list(found.values())


class _Moves:
    """The ways to finish the decision under way, from a beam. Each is decoded when it is wanted."""

    def __init__(
        self, searcher: Searcher, begun: Commands, count: int, budget: Budget | None = None
    ) -> None:
        """Only with a budget can the beam be cut short."""
        self._searcher, self._begun = searcher, begun
        state = after(searcher.state, begun)
        beam = searcher.beam(state, r.MEDIUM if state.in_neutral_phase else r.WIDE, searcher.budget)
        settles = state.phase == "settlement" and not state.mode.is_solo
        width = (_PHASE_WIDTH if settles else _WIDTH) + _WIDTH_EACH * min(count, MOST)
        if budget:
            with time_flag(budget) as stop:
                beam.play_moment(width, stop)
        else:
            beam.play_moment(width, GO_ON)
        self._lines = [beam.line(rank) for rank in range(len(beam.games))]
        self._steps = [_main_steps(line) for line in self._lines]
        self._values: list[float] = beam.values.tolist()
        self._games = beam.games
        self._decoded: dict[int, Candidate] = {}

    def by_value(self) -> Iterator[Candidate]:
        alike: Counter[tuple[int, ...]] = Counter()
        merits = []
        for made, value in zip(self._steps, self._values, strict=True):
            kinds = tuple(map(_kind_and_card, made))
            merits.append(value - _SAMENESS * alike[kinds])
            alike[kinds] += 1
        return map(self._ranked, sorted(range(len(merits)), key=lambda rank: -merits[rank]))

    def varied(self, count: int) -> list[Candidate]:
        ranks = range(len(self._lines))
        chosen = varied(ranks, count, self._values.__getitem__, lambda n: _idea(self._steps[n]))
        return [self._ranked(rank) for rank in chosen]

    def by_lead(self) -> list[Candidate]:
        """A move that is poor by itself may take what a rival needs."""
        ideas = [_idea(made) for made in self._steps]
        firsts = sorted({ideas.index(idea) for idea in ideas})[:_BLOCKS_AMONG]
        rival = self._searcher.best_rival
        leads = {rank: self._values[rank] - rival(self._games[rank : rank + 1]) for rank in firsts}
        return list(map(self._ranked, sorted(leads, key=lambda rank: -leads[rank])[:_BLOCKS]))

    def by_ending(self) -> list[Candidate]:
        """The best move that triggers the end, and the best that does not. Own points say little
        about which of them wins."""
        ends = self._games["end"].tolist()
        return [self._ranked(ends.index(end)) for end in sorted(set(ends))]

    def _ranked(self, rank: int) -> Candidate:
        if rank not in self._decoded:
            line, value = self._lines[rank], self._values[rank]
            self._decoded[rank] = _candidate(self._searcher, self._begun, line, value)
        return self._decoded[rank]


def _main_steps(line: Record) -> list[int]:
    """The steps of a decision, land and the neutral player's cards aside."""
    minor = (0, r.SKIP, r.BUY, r.BUILD_NEUTRAL)
    return [step for step in line["steps"].ravel().tolist() if step & steps.KIND_MASK not in minor]


def _kind_and_card(step: int) -> int:
    joker = (step & steps.KIND_MASK == r.CLEAR) << steps.CARD
    return step & (1 << steps.PLACE) - 1 & ~joker


def _idea(made: Sequence[int]) -> Idea:
    by_kind = {step & steps.KIND_MASK: step for step in made}
    main = by_kind.get(r.BUILD, made[-1] if made else 0)
    return Idea(_kind_and_card(main), by_kind.get(r.SETTLE, 0) >> steps.PLACE & steps.PLACE_MASK)
