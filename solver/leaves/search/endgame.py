"""Exact advice for the last two moves of a game: every move, against every draw."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.position import MARKET_SIZE
from hortus.games.leaves.table import winners, with_bonuses
from hortus.solver.jit.calling import compiling
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.leaves.codec.encoding import (
    counts_of,
    encode_faces,
    encode_garden,
    gardens_after,
    idea_of,
    moves_of,
    points_of,
    tile_gains,
)
from hortus.solver.leaves.kernel.state import Gardens
from hortus.solver.leaves.search.decision import Candidate, Decision, Figures, Ranking
from hortus.solver.leaves.search.evidence import hedged
from hortus.solver.leaves.search.field import Field, varied
from hortus.solver.limits import Budget

Row = tuple[float, ...]
"""The numbers of `Figures`."""


class _Ending(NamedTuple):
    """A finished garden, as far as the score cares."""

    counts: tuple[int, ...]
    largest_zone: int


def is_small(decision: Decision) -> bool:
    if decision.later_moves != 1:
        return decision.later_moves == 0
    is_regular = not decision.has_rivals or decision.garden.moves_left == 1
    return is_regular and len(decision.market) == MARKET_SIZE and bool(decision.unseen)


def rank_exactly(decision: Decision, budget: Budget) -> Ranking:
    with compiling(budget):
        field = Field(decision)
    if decision.garden.moves_left > 1:
        return _before_own_last(field, budget)
    rival = decision.next_rival
    outcome = _last_move(decision) if rival is None else _before_rivals_last(decision, rival)
    expected = {
        code: outcome(ending, idea_of(code)[0])
        for code, ending in zip(field.index, _endings(field.gardens), strict=True)
    }

    def candidate(code: int, move: Move, after: Garden) -> Candidate:
        return Candidate(move=move, after=after, expected=expected[code])

    def merit(code: int) -> tuple[float, float]:
        return expected[code].merit(decision.goal)

    return _ranking(field, merit, lambda code: expected[code].total, candidate)


def _ranking(
    field: Field,
    merit: Callable[[int], Any],
    total: Callable[[int], float],
    candidate: Callable[[int, Move, Garden], Candidate],
) -> Ranking:
    """A proved list holds the very best moves, so only ties make room for other ideas."""
    best_first = varied(sorted(field.index, key=merit, reverse=True), merit)
    return field.ranking(best_first, best_first, candidate, total(best_first[0]))


def _last_move(decision: Decision) -> Callable[[_Ending, int], Figures]:
    @cache
    def outcome(own: _Ending, taken: int) -> Figures:
        return Figures.of(_final_rows(decision, {decision.seat: own})[decision.seat])

    return outcome


def _before_rivals_last(decision: Decision, rival: int) -> Callable[[_Ending, int], Figures]:
    """The rival plays for the same goal, and among equal moves picks the worst for us."""
    seat, garden = decision.seat, encode_garden(decision.table.gardens[rival])
    market, unseen = (encode_faces(tiles).tolist() for tiles in (decision.market, decision.unseen))
    endings = {
        tile: set(_endings(gardens_after(garden, moves_of(garden, tile))))
        for tile in market + unseen
    }

    @cache
    def result(own: _Ending, theirs: _Ending) -> tuple[tuple[float, ...], Row]:
        """How much the rival likes a reply, and what it leaves us."""
        rows = _final_rows(decision, {seat: own, rival: theirs})
        ours, rivals = (Figures.of(rows[each]).merit(decision.goal) for each in (seat, rival))
        return (*rivals, *(-figure for figure in ours)), rows[seat]

    @cache
    def reply(own: _Ending, tile: int) -> tuple[tuple[float, ...], Row]:
        return max(result(own, theirs) for theirs in endings[tile])

    @cache
    def outcome(own: _Ending, taken: int) -> Figures:
        left = max(reply(own, tile) for tile in market if tile != taken)
        rows = [max(left, reply(own, drawn))[1] for drawn in unseen]
        figures = Figures.of(np.mean(rows, axis=0))
        # A rival who gives up points to stop us may do better than the reply expected.
        replies = set().union(*(endings[tile] for tile in market + unseen if tile != taken))
        if figures.win == 1 and not all(Figures.of(result(own, r)[1]).win for r in replies):
            return replace(figures, win=hedged(1))
        return figures

    return outcome


def _before_own_last(field: Field, budget: Budget) -> Ranking:
    """A lone player lays the best of the two tiles left and the one drawn."""
    faces = encode_faces(field.decision.market + field.decision.unseen)
    with compiling(budget):
        tile_gains(field.gardens[:0], faces)
    totals = points_of(field.gardens)[:, None] + tile_gains(field.gardens, faces)

    @cache
    def last_tiles(code: int) -> Ints:
        """For each draw, which of `faces` is laid."""
        own, drawn = totals[field.index[code]], np.arange(MARKET_SIZE, len(faces))
        left = np.flatnonzero(faces[:MARKET_SIZE] != idea_of(code)[0])
        kept = left[own[left].argmax()]
        return np.where(own[drawn] > own[kept], drawn, kept)

    @cache
    def total(code: int) -> float:
        return float(totals[field.index[code], last_tiles(code)].mean())

    def candidate(code: int, move: Move, after: Garden) -> Candidate:
        garden = field.gardens[field.index[code] :]

        @cache
        def best_row(tile: int) -> Row:
            ends = gardens_after(garden, moves_of(garden, faces[tile]))
            (ending,) = _endings(ends[[points_of(ends).argmax()]])
            return _final_rows(field.decision, {0: ending})[0]

        rows = np.array([best_row(tile) for tile in last_tiles(code)])
        expected = Figures.of(rows.mean(axis=0))
        return Candidate(move=move, after=after, expected=expected, most=int(rows[:, 0].max()))

    return _ranking(field, total, total, candidate)


def _endings(gardens: Gardens) -> list[_Ending]:
    counts, zones = counts_of(gardens).tolist(), gardens["largest"].tolist()
    return [_Ending(tuple(own), zone) for own, zone in zip(counts, zones, strict=True)]


def _final_rows(decision: Decision, endings: dict[int, _Ending]) -> Sequence[Row]:
    """How the game ends for each seat, once some have finished their gardens in this order."""
    table = decision.table
    counts, holder, record = [garden.counts for garden in table.gardens], table.burly, table.record
    for seat, ending in endings.items():
        counts[seat] = dict(zip(COUNTS, ending.counts, strict=True))
        if decision.garden.cards.burly and ending.largest_zone > record:
            holder, record = seat, ending.largest_zone
    parts = with_bonuses(counts, holder)
    won, most = winners(parts), {kind: max(own[kind] for own in counts) for kind in KINDS}
    return [
        (
            sum(own.values()),
            *(own[name] for name in COUNTS),
            *(decision.has_rivals and 0 < own[kind] == most[kind] for kind in KINDS),
            own["burly"] > 0,
            seat in won,
        )
        for seat, own in enumerate(parts)
    ]
