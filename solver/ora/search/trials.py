"""The games played out from one candidate, and what is kept of each."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from hortus.games.ora.engine import after
from hortus.games.ora.state import State
from hortus.games.ora.uses import Commands
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel import steps
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.search.candidates import Candidate
from hortus.solver.ora.search.moves import decisions_of
from hortus.solver.ora.search.prospects import PREPARED, Feat, in_words, wonder_feats
from hortus.solver.ora.search.searcher import NOISE, Rollout, Searcher

_LAMBDA = 0.85
"""The weight of each of a player's decisions in the blend, beside that of the one before."""
_EXAMPLES = 9
"""Of so many first games the opening decisions are kept, to show what the move prepares."""


class Game(NamedTuple):
    blends: Sequence[float]
    """By seat: a forecast of the total that varies less than the total itself."""
    totals: Sequence[int]
    parts: tuple[int, int, int]
    """This and the rest are about the player who is advised."""
    decisions: int
    cards: int
    """Those laid after the move, as bits."""
    settled: Sequence[tuple[int, int]]
    """The card and the moment of each settlement."""
    wonders: int
    opening: Record | None


class Trial:
    """Its list of games only grows, so a count of them is a snapshot."""

    def __init__(self, candidate: Candidate, searcher: Searcher) -> None:
        self.candidate, self.games = candidate, list[Game]()
        self._codec, self._start = searcher.codec, searcher.codec.encode(candidate.whole.state)
        self._example = cache(lambda number: list(self._own_decisions(self.games[number].opening)))

    def play(self, searcher: Searcher, stop: Ints) -> None:
        """The blends count the charges for a game that drags on, unless the player wants that."""
        rollout, seat = searcher.rollout(self._start, NOISE, stop), self.candidate.seat
        if stop[0] and searcher.is_ending and self.games:
            return  # Its lookahead was cut short.
        own = rollout.decisions[rollout.decisions["seat"] == seat]
        moments, made = np.unique(own["moment"]), own["move"]["steps"]
        rows, columns = np.nonzero(made & steps.KIND_MASK == r.SETTLE)
        cards = made[rows, columns] >> steps.CARD & steps.CARD_MASK
        land, totals = rollout.end["lands"][seat], rollout.totals.tolist()
        economic, settlements = int(land["economic"]), int(land["settlements"])
        lambda_ = 1.0 if searcher.is_ending else _LAMBDA
        game = Game(
            blends=_blends(rollout, lambda_, charged=not searcher.plays_for_time),
            totals=totals,
            parts=(totals[seat] - economic - settlements, economic, settlements),
            decisions=len(moments),
            cards=int(rollout.end["owned"][seat] & ~self._start["owned"][0, seat]),
            settled=list(zip(cards.tolist(), own["moment"][rows].tolist(), strict=True)),
            wonders=int((rollout.end["goods"] - self._start["goods"][0])[seat, r.WONDER]),
            opening=_opening(rollout, moments) if len(self.games) < _EXAMPLES else None,
        )
        self.games.append(game)

    def feats(self, games: Sequence[Game]) -> dict[Feat, float]:
        """Each with its share of the games."""
        cards, counts = self._codec.tables.cards, Counter[Feat]()
        laid = np.array([game.cards for game in games], np.int64)
        for number in range(r.CARDS):
            counts[Feat(cards[number].name)] += int((laid >> number & 1).sum())
        for (number, moment), count in Counter(x for game in games for x in game.settled).items():
            if phase := self._codec.phase_letter(moment):
                counts[Feat(cards[number].name, phase)] += count
        for wonders, count in Counter(game.wonders for game in games).items():
            counts.update(dict.fromkeys(wonder_feats(wonders), count))
        return {feat: min(1, count / len(games)) for feat, count in counts.items() if count}

    def prepares(self, games: Sequence[Game]) -> Callable[[], tuple[str, ...]]:
        """The player's next decisions in the example that is nearest to the mean."""
        blends = np.array([game.blends[self.candidate.seat] for game in games])
        nearest = int(np.abs(blends[:_EXAMPLES] - blends.mean()).argmin())
        return lambda: in_words(self._example(nearest))

    def _own_decisions(self, decisions: Record) -> Iterator[tuple[State, Commands]]:
        state = self.candidate.whole.state
        for commands in decisions_of(self._codec.decode(state, decisions["move"]).commands):
            if state.acting_seat == self.candidate.seat:
                yield state, commands
            state = after(state, commands)


def _opening(rollout: Rollout, own_moments: Record) -> Record:
    last = own_moments[:PREPARED].max(initial=-1)
    return rollout.decisions[rollout.decisions["moment"] <= last]


def _blends(rollout: Rollout, lambda_: float, *, charged: bool) -> list[float]:
    """Each seat's λ-return, with what its noise lost given back."""
    blends: list[float] = (rollout.totals - charged * float(rollout.end["penalty"])).tolist()
    if lambda_ == 1:
        return blends
    moves = rollout.decisions[::-1]
    for seat, value, regret in zip(
        moves["seat"].tolist(),
        moves["move"]["value"].tolist(),
        moves["regret"].tolist(),
        strict=True,
    ):
        blends[seat] = lambda_ * blends[seat] + (1 - lambda_) * value + regret
    return blends
