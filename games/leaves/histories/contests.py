"""Majorities and burly, where each garden may have had several histories.

There are four contests: one for each kind of dweller, and burly. Once the top *strength* in each
is fixed, every outcome that stays within those tops knows its own score. The gardens are then
tied by one condition alone: each top must be met by somebody.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from hortus.games.leaves.cards import KINDS, Kind
from hortus.games.leaves.histories.grid import bits
from hortus.games.leaves.histories.orders import Outcome
from hortus.games.leaves.layout import FULL_GARDEN
from hortus.games.leaves.position import MOST_PLAYERS
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS

Strengths = tuple[int, ...]
"""Leaf, mushroom, puddle and burly. A strength of 0 wins nothing."""
Entries = dict[int, int]
"""For each set of contests won, the set of a seat's outcomes that win them. Both are bitmasks."""
Ranks = dict[int, tuple[int, int, int]]
"""For each set of contests won: the total, then the two tie-breaks."""

_CONTESTS = range(len(KINDS) + 1)
_BURLY = 1 << len(KINDS)


class Sheet(NamedTuple):
    """One way a player's score may stand."""

    outcome: Outcome
    won: int
    """The contests won, a bit for each."""

    def leads(self, kind: Kind) -> bool:
        return bool(self.won >> KINDS.index(kind) & 1)

    @property
    def holds_burly(self) -> bool:
        return bool(self.won & _BURLY)

    @property
    def parts(self) -> dict[str, int]:
        majority = MAJORITY_POINTS * (self.won & ~_BURLY).bit_count()
        burly = BURLY_POINTS * self.holds_burly
        return {**self.outcome.counts, "burly": burly, "majority": majority}

    @property
    def rank(self) -> tuple[int, int, int]:
        return sum(self.parts.values()), self.outcome.hummingbirds, self.outcome.bees


class _Seat:
    """A garden's outcomes, worst first, indexed by their strengths."""

    def __init__(self, strengths: Mapping[Outcome, Strengths], must_win: int) -> None:
        self._outcomes = sorted(strengths, key=lambda outcome: Sheet(outcome, 0).rank)
        self._bits = {outcome: 1 << index for index, outcome in enumerate(self._outcomes)}
        self._must_win = must_win
        self.by_strength: list[dict[int, int]] = [defaultdict(int) for _ in _CONTESTS]
        for outcome, own in strengths.items():
            for found, strength in zip(self.by_strength, own, strict=True):
                found[strength] |= self._bits[outcome]

    def entries(self, tops: Strengths) -> Entries:
        entries = {0: -1}
        for contest, top in enumerate(tops):
            found = self.by_strength[contest]
            losing = sum(found[strength] for strength in found if strength < max(top, 1))
            winning = found.get(top, 0) if top else 0
            entries = {
                won | bit: outcomes & part
                for won, outcomes in entries.items()
                for bit, part in ((0, losing), (1 << contest, winning))
                if outcomes & part
            }
        return {won: entries[won] for won in entries if not self._must_win & ~won}

    def entries_of(self, sheets: Iterable[Sheet]) -> Entries:
        entries: Entries = defaultdict(int)
        for outcome, won in sheets:
            entries[won] |= self._bits[outcome]
        return entries

    def best(self, won: int, outcomes: int) -> Sheet:
        return Sheet(self._outcomes[outcomes.bit_length() - 1], won)

    def worst(self, won: int, outcomes: int) -> Sheet:
        return self.best(won, outcomes & -outcomes)


class _Field(NamedTuple):
    """The table under one set of tops."""

    awarded: int
    """The contests that somebody must win."""
    entries: list[Entries]

    def missing(self, options: Iterable[Iterable[int]]) -> set[int]:
        """What may be left to award, once each of these seats has one of its sets of wins."""
        left = {self.awarded}
        for wins in options:
            left = {contests & ~won for won in wins for contests in left}
        return left

    def completes(self, options: Iterable[Iterable[int]]) -> bool:
        return 0 in self.missing(options)


class Contests:
    """`contenders` are the seats with the largest zone, and `holder` is known to have burly."""

    def __init__(
        self, outcomes: Sequence[Iterable[Outcome]], contenders: Collection[int], holder: int | None
    ) -> None:
        has_rivals = len(outcomes) > 1

        def strengths(seat: int, outcome: Outcome) -> Strengths:
            early = MOST_PLAYERS * (FULL_GARDEN - outcome.peak) - seat
            own = (outcome.leaf, outcome.mushroom, outcome.puddle, early * (seat in contenders))
            return own if has_rivals else (0,) * len(own)

        self._seats = [
            _Seat({o: strengths(seat, o) for o in own}, _BURLY * (has_rivals and seat == holder))
            for seat, own in enumerate(outcomes)
        ]

    @cached_property
    def sheets(self) -> list[list[Sheet]]:
        """For each seat, every sheet that some histories of all gardens give it."""
        found: list[Entries] = [defaultdict(int) for _ in self._seats]
        for field in self._fields:
            for seat, entries in enumerate(field.entries):
                missing = field.missing(field.entries[:seat] + field.entries[seat + 1 :])
                for won, outcomes in entries.items():
                    if any(not contests & ~won for contests in missing):
                        found[seat][won] |= outcomes
        return [
            [seat.best(won, outcome) for won in sorted(entries) for outcome in bits(entries[won])]
            for seat, entries in zip(self._seats, found, strict=True)
        ]

    def together(self, wanted: Mapping[int, Iterable[Sheet]]) -> list[Sheet] | None:
        """A sheet for each seat, all of one game, and among those `wanted` for a seat."""
        allowed = {seat: self._seats[seat].entries_of(sheets) for seat, sheets in wanted.items()}
        for field in self._fields:
            options = list(field.entries)
            for seat, fit in allowed.items():
                own = options[seat]
                options[seat] = {won: own[won] & fit[won] for won in own if own[won] & fit[won]}
            if field.completes(options):
                wins = next(p for p in product(*options) if reduce(or_, p) == field.awarded)
                picks = zip(self._seats, options, wins, strict=True)
                return [seat.best(won, entries[won]) for seat, entries, won in picks]
        return None

    def winners(self) -> list[int] | None:
        """None if the histories disagree."""
        may_win: set[int] = set()
        may_lose: set[int] = set()
        seats = set(range(len(self._seats)))
        for field in self._fields:
            pairs = list(zip(self._seats, field.entries, strict=True))
            worst = [{won: seat.worst(won, own[won]).rank for won in own} for seat, own in pairs]
            best = [{won: seat.best(won, own[won]).rank for won in own} for seat, own in pairs]
            may_win |= {seat for seat in seats - may_win if _may_win(field, seat, best, worst)}
            may_lose |= {seat for seat in seats - may_lose if _may_lose(field, seat, best, worst)}
            if may_win & may_lose:
                return None
        return sorted(may_win)

    @cached_property
    def _fields(self) -> list[_Field]:
        """Every set of tops that the gardens can reach together."""
        fields = (
            _Field(
                sum(1 << contest for contest in _CONTESTS if tops[contest]),
                [seat.entries(tops) for seat in self._seats],
            )
            for tops in product(*map(self._tops, _CONTESTS))
        )
        return [field for field in fields if field.completes(field.entries)]

    def _tops(self, contest: int) -> list[int]:
        strengths = [seat.by_strength[contest] for seat in self._seats]
        floor = max(min(own) for own in strengths)
        return sorted({top for own in strengths for top in own if top >= floor})


def _may_win(field: _Field, seat: int, best: list[Ranks], worst: list[Ranks]) -> bool:
    return any(
        field.completes(
            [won] if other == seat else [wins for wins in ranks if ranks[wins] <= rank]
            for other, ranks in enumerate(worst)
        )
        for won, rank in best[seat].items()
    )


def _may_lose(field: _Field, seat: int, best: list[Ranks], worst: list[Ranks]) -> bool:
    return any(
        field.completes(
            [won] if other == seat else [w for w in ranks if other != ahead or ranks[w] > rank]
            for other, ranks in enumerate(best)
        )
        for won, rank in worst[seat].items()
        for ahead in range(len(best))
        if ahead != seat
    )
