"""A turn's moves in the kernel's terms, and which of them deserve a place in the answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, groupby

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.solver.leaves.codec import encoding
from hortus.solver.leaves.search.decision import Candidate, Decision, Ranking


class Field:
    """Every move of the player. Making one calls the kernels that decoding needs."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        garden = encoding.encode_garden(decision.garden)
        self.codes = encoding.market_moves(garden, encoding.encode_faces(decision.market))
        self.gardens = encoding.gardens_after(garden, self.codes)
        self.index = {code: index for index, code in enumerate(self.codes.tolist())}
        self._given = [
            dict(zip(encoding.encode_moves(decision.garden, ways), ways, strict=True))
            for ways in decision.given
        ]

    def given(self, best_first: Sequence[int], each: int = 1) -> dict[int, Move]:
        """The best ways to finish each of the user's moves."""
        return {
            code: ways[code]
            for ways in self._given
            for code in [code for code in best_first if code in ways][:each]
        }

    def ranking(
        self,
        best_first: Sequence[int],
        by_preference: Sequence[int],
        candidate: Callable[[int, Move, Garden], Candidate],
        value: float,
    ) -> Ranking:
        """The preferred moves and the user's own, each played again by the plain rules."""
        given, garden = self.given(best_first), self.decision.garden
        listed = {*by_preference[: self.decision.top], *given}
        codes = [code for code in best_first if code in listed]

        @cache
        def built(code: int) -> Candidate:
            move, after = encoding.decode_move(garden, code)
            return candidate(code, given.get(code, move), after)

        runner_up = next(chain(codes[1:], by_preference[1:]), None)
        return Ranking(codes=codes, given=given, candidate=built, runner_up=runner_up, value=value)


def varied(best_first: Iterable[int], merit: Callable[[int], object] = lambda _: 0) -> list[int]:
    """The best move of each tile at each position, then the second best of each, and so on.

    Moves change places only with those of equal `merit`.
    """
    seen: Counter[tuple[int, int]] = Counter()

    def repeats(code: int) -> int:
        seen[idea := encoding.idea_of(code)] += 1
        return seen[idea]

    return [
        code for _, equals in groupby(best_first, merit) for code in sorted(equals, key=repeats)
    ]
