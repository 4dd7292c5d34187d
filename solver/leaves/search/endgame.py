"""Exact advice for the last two moves of a game: every move, against every draw."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE
from hortus.games.leaves.table import Parts, winners, with_bonuses
from hortus.games.leaves.tiles import Tile, face
from hortus.solver.jit.calling import compiling
from hortus.solver.leaves.codec.encoding import (
    encode_faces,
    encode_garden,
    gardens_after,
    moves_of,
    tile_gains,
)
from hortus.solver.leaves.search.decision import Candidate, Decision
from hortus.solver.limits import Budget

Ways = Sequence[tuple[Move, Garden]]


class _Ending(NamedTuple):
    """A finished garden, as far as the score cares."""

    counts: tuple[int, ...]
    largest_zone: int


class _Outcome(NamedTuple):
    total: int
    win: float


def is_small(decision: Decision) -> bool:
    if decision.later_moves != 1:
        return decision.later_moves == 0
    is_regular = not decision.has_rivals or decision.garden.moves_left == 1
    return is_regular and len(decision.market) == MARKET_SIZE and bool(decision.unseen)


def rate_all(decision: Decision, budget: Budget) -> list[Candidate]:
    ways = [way for tile in decision.market for way in decision.garden.legal_moves(tile)]
    if decision.later_moves == 0:
        return list(_last_moves(decision, ways))
    if decision.has_rivals:
        return list(_before_rivals_last(decision, ways, budget))
    return list(_before_own_last(decision, ways, budget))


def _outcome(parts: Sequence[Parts], seat: int) -> _Outcome:
    return _Outcome(sum(parts[seat].values()), float(seat in winners(parts)))


def _last_moves(decision: Decision, ways: Ways) -> Iterator[Candidate]:
    for move, after in ways:
        parts = decision.table.with_garden(decision.seat, after).parts()
        total, win = _outcome(parts, decision.seat)
        yield Candidate(move, after, total, win if decision.has_rivals else None)


def _before_own_last(decision: Decision, ways: Ways, budget: Budget) -> Iterator[Candidate]:
    faces = encode_faces(decision.market + decision.unseen)
    with compiling(budget):
        tile_gains(encode_garden(decision.garden), faces)
    for move, after in ways:
        gains = tile_gains(encode_garden(after), faces)[0]
        left = [i for i, tile in enumerate(decision.market) if tile != face(move.tile)]
        totals = after.value() + np.maximum(gains[MARKET_SIZE:], gains[left].max())
        yield Candidate(move, after, float(totals.mean()), None, most=int(totals.max()))


def _before_rivals_last(decision: Decision, ways: Ways, budget: Budget) -> Iterator[Candidate]:
    """The rival plays for the same goal, and among equal moves picks the worst for us."""
    table, seat = decision.table, decision.seat
    rival = next(s for s, garden in enumerate(table.gardens) if s != seat and garden.moves_left)
    endings = _endings(table.gardens[rival], decision.market + decision.unseen, budget)
    counts, burly = [garden.counts for garden in table.gardens], decision.garden.cards.burly

    def rank(outcome: _Outcome) -> tuple[float, float]:
        return (outcome.win, outcome.total) if decision.goal == "win" else outcome

    @cache
    def result(own: _Ending, theirs: _Ending) -> tuple[tuple[float, ...], _Outcome]:
        final, holder, record = list(counts), table.burly, table.record
        for mover, ending in (seat, own), (rival, theirs):
            final[mover] = dict(zip(COUNTS, ending.counts, strict=True))
            if burly and ending.largest_zone > record:
                holder, record = mover, ending.largest_zone
        parts = with_bonuses(final, holder)
        ours = _outcome(parts, seat)
        return (*rank(_outcome(parts, rival)), *(-figure for figure in rank(ours))), ours

    @cache
    def outlook(own: _Ending, taken: Tile | None) -> tuple[float, float]:
        replies = {tile: max(result(own, ending) for ending in endings[tile]) for tile in endings}
        left = max(replies[tile] for tile in decision.market if tile != taken)
        outcomes = [max(left, replies[drawn])[1] for drawn in decision.unseen]
        return fmean(o.total for o in outcomes), fmean(o.win for o in outcomes)

    for move, after in ways:
        own = _Ending(tuple(after.counts.values()), after.layout.largest_zone)
        yield Candidate(move, after, *outlook(own, face(move.tile)))


def _endings(garden: Garden, tiles: Sequence[Tile], budget: Budget) -> dict[Tile, set[_Ending]]:
    encoded, endings = encode_garden(garden), {}
    with compiling(budget):
        for tile, code in zip(tiles, encode_faces(tiles), strict=True):
            after = gardens_after(encoded, moves_of(encoded, code))
            rows = np.column_stack([after[key] for key in ("bees", "birds", "pieces", "largest")])
            endings[tile] = {_Ending(tuple(row[:-1]), row[-1]) for row in rows.tolist()}
    return endings
