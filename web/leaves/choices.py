"""Choosing among the ways in which pieces may lie, by tapping one piece after another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

from hortus.games.leaves.cards import KIND_OF
from hortus.games.leaves.notation import Mark, read_marks
from hortus.views.leaves import pieces
from hortus.web.game import Drawing
from hortus.web.leaves import drawing


@dataclass(frozen=True)
class Candidate:
    """A spot that lights up."""

    x: float
    y: float
    label: str
    picture: Drawing
    is_picked: bool
    picks: Sequence[str]
    """All that is picked once it has been tapped."""


@dataclass(frozen=True)
class Choice:
    way: int | None
    """The index of the way that the picks make, if they make one."""
    sure: Sequence[Mark]
    """The pieces of every way that agrees with the picks."""
    candidates: Sequence[Candidate]


def choice(ways: Sequence[Iterable[Mark]], picks: Sequence[str]) -> Choice:
    """A tap that contradicts the earlier ones starts afresh, so a mind is changed in one tap."""
    counted = [Counter(way) for way in ways]
    common, anywhere = reduce(and_, counted), reduce(or_, counted)

    def agreeing(picked: Counter[Mark]) -> list[Counter[Mark]]:
        return [way for way in counted if common + picked <= way]

    picked = Counter(read_marks(" ".join(picks)))
    if not agreeing(picked):
        picked = Counter()
    sure = reduce(and_, agreeing(picked))

    def candidate(mark: Mark) -> Candidate:
        one = Counter([mark])
        if mark not in sure - common:
            then = picked + one if agreeing(picked + one) else one
        elif agreeing(more := picked + one) and more[mark] > 1:
            then = more  # Online, a space can hold several pieces.
        else:
            then = Counter({own: count for own, count in picked.items() if own != mark})
        x, y = pieces.spot(*mark)
        label, picture = drawing.place_name(mark.space), drawing.token(KIND_OF[mark.card])
        return Candidate(x, y, label, picture, mark in sure - common, [*map(str, then.elements())])

    way = counted.index(sure) if sure in counted else None
    return Choice(way, sorted(sure.elements()), [*map(candidate, sorted(anywhere - common))])
