"""Majorities and burly, where each garden may have had several histories.

There are four contests: one for each kind of dweller, and burly. Once the top *strength* in each
is fixed, every outcome that stays within those tops knows its own score. The gardens are then
tied by one condition alone: each top must be met by somebody.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, reduce
from itertools import product
from operator import le, or_
from typing import NamedTuple

from hortus.games.leaves.cards import KINDS, Kind
from hortus.games.leaves.layout import FULL_GARDEN
from hortus.games.leaves.position import MOST_PLAYERS
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.solver.leaves.pictures.orders import Outcome

Strengths = tuple[int, ...]
"""Leaf, mushroom, puddle and burly. A strength of 0 wins nothing."""
Rank = tuple[int, int, int]

_BURLY = 0b1000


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


Entries = dict[int, list[Outcome]]
"""A seat's outcomes by the contests that they win."""


class _Field(NamedTuple):
    """The table under one set of tops."""

    awarded: int
    """The contests that somebody must win."""
    seats: list[Entries]

    def completes(self, options: Iterable[Collection[int]], won: int = 0) -> bool:
        """Whether one pick of wins from each of `options` makes up the rest."""
        reached = {won}
        for wins in options:
            reached = {so_far | more for so_far in reached for more in wins}
        return self.awarded in reached

    def rivals(self, seat: int) -> list[Entries]:
        return self.seats[:seat] + self.seats[seat + 1 :]


class Contests:
    """`contenders` are the seats with the largest zone, and `holder` is known to have burly."""

    def __init__(
        self, outcomes: Sequence[Iterable[Outcome]], contenders: Collection[int], holder: int | None
    ) -> None:
        self._holder = holder if len(outcomes) > 1 else None
        self._groups: list[dict[Strengths, list[Outcome]]] = [{} for _ in outcomes]
        for seat, own in enumerate(outcomes):
            for outcome in own:
                early = MOST_PLAYERS * (FULL_GARDEN - outcome.peak) - seat
                strengths = (outcome.leaf, outcome.mushroom, outcome.puddle)
                strengths_in_all = (*strengths, early if seat in contenders else 0)
                key = strengths_in_all if len(outcomes) > 1 else (0, 0, 0, 0)
                self._groups[seat].setdefault(key, []).append(outcome)

    @cached_property
    def sheets(self) -> list[list[Sheet]]:
        """For each seat, every sheet that some histories of all gardens give it."""
        found: list[dict[int, set[Outcome]]] = [{} for _ in self._groups]
        for field in self._fields:
            for seat, entries in enumerate(field.seats):
                for won, outcomes in entries.items():
                    if field.completes(field.rivals(seat), won):
                        found[seat].setdefault(won, set()).update(outcomes)
        return [sorted(Sheet(o, won) for won in own for o in own[won]) for own in found]

    def together(self, wanted: Mapping[int, Collection[Sheet]]) -> list[Sheet] | None:
        """A sheet for each seat, all of one game, and among those `wanted` for a seat."""
        for field in self._fields:
            options = [
                {
                    won: sheet
                    for won, outcomes in entries.items()
                    if (sheet := _first_wanted(outcomes, won, wanted.get(seat)))
                }
                for seat, entries in enumerate(field.seats)
            ]
            if field.completes(options):
                wins = next(p for p in product(*options) if reduce(or_, p) == field.awarded)
                return [own[won] for own, won in zip(options, wins, strict=True)]
        return None

    def winners(self) -> list[int] | None:
        """None if the histories disagree."""
        may_win: set[int] = set()
        may_lose: set[int] = set()
        for field in self._fields:
            lowest, highest = _ranks(field, min), _ranks(field, max)
            for seat, entries in enumerate(field.seats):
                if seat not in may_win and any(
                    _may_win(field, seat, won, highest[seat][won], lowest) for won in entries
                ):
                    may_win.add(seat)
                if seat not in may_lose and any(
                    _may_lose(field, seat, won, lowest[seat][won], highest) for won in entries
                ):
                    may_lose.add(seat)
            if may_win & may_lose:
                return None
        return sorted(may_win)

    @cached_property
    def _fields(self) -> list[_Field]:
        tops: set[Strengths] = {(0, 0, 0, 0)}
        for groups in self._groups:
            tops = {tuple(map(max, top, own)) for top in tops for own in groups}
        seats = range(len(self._groups))
        return [
            _Field(_wins(top, top), [self._entries(seat, top) for seat in seats])
            for top in sorted(tops)
        ]

    def _entries(self, seat: int, top: Strengths) -> Entries:
        entries: Entries = {}
        for own, outcomes in self._groups[seat].items():
            if all(map(le, own, top)):
                won = _wins(own, top)
                if seat != self._holder or won & _BURLY:
                    entries.setdefault(won, []).extend(outcomes)
        return entries


def _wins(own: Strengths, top: Strengths) -> int:
    return sum(1 << contest for contest, most in enumerate(top) if 0 < most == own[contest])


def _first_wanted(
    outcomes: list[Outcome], won: int, wanted: Collection[Sheet] | None
) -> Sheet | None:
    sheets = (Sheet(outcome, won) for outcome in outcomes)
    return next((sheet for sheet in sheets if wanted is None or sheet in wanted), None)


def _ranks(field: _Field, pick: Callable[..., Outcome]) -> list[dict[int, Rank]]:
    """Each seat's best or worst rank for each set of wins. Its hummingbirds never vary."""

    def rank(outcomes: list[Outcome], won: int) -> Rank:
        outcome = pick(outcomes, key=lambda own: (sum(own) - own.peak, own.bees))
        return sum(Sheet(outcome, won).parts.values()), outcome.hummingbirds, outcome.bees

    return [{won: rank(own[won], won) for won in own} for own in field.seats]


def _may_win(field: _Field, seat: int, won: int, rank: Rank, lowest: list[dict[int, Rank]]) -> bool:
    rivals = (ranks for other, ranks in enumerate(lowest) if other != seat)
    return field.completes(([w for w in ranks if ranks[w] <= rank] for ranks in rivals), won)


def _may_lose(
    field: _Field, seat: int, won: int, rank: Rank, highest: list[dict[int, Rank]]
) -> bool:
    rivals = [ranks for other, ranks in enumerate(highest) if other != seat]
    return any(
        field.completes(
            ([w for w in ranks if ranks is not ahead or ranks[w] > rank] for ranks in rivals), won
        )
        for ahead in rivals
    )
