"""Advice in sentences. Each says only what the search's own figures show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hortus.games.leaves.cards import BURLY, Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move, write_point
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS
from hortus.languages import Phrase, Plural, all_of, noun, tr, trn
from hortus.solver.leaves.search.decision import CLEAR_MARGINS, Candidate, Figures
from hortus.solver.leaves.search.denial import Denial
from hortus.solver.leaves.wording import earnings
from hortus.solver.limits import Budget
from hortus.solver.results import RatedMove, Turn

_MOST_DIFFERENCES = 3
_LEAST_ESTIMATED_POINTS = 0.2
_LEAST_EXACT_POINTS = 0.05
_MOST_PLACES_NAMED = 10
_LEEWAY, _LEEWAY_SECONDS = 1.2, 0.05

_FEWER_OR_MORE = {
    "bees": (
        Plural("{count:g} fewer bee", "{count:g} fewer bees"),
        Plural("{count:g} more bee", "{count:g} more bees"),
    ),
    "hummingbirds": (
        Plural("{count:g} fewer hummingbird", "{count:g} fewer hummingbirds"),
        Plural("{count:g} more hummingbird", "{count:g} more hummingbirds"),
    ),
}
_FEWER_OR_MORE_DWELLERS = (
    Plural("{count:g} fewer {card} dweller", "{count:g} fewer {card} dwellers"),
    Plural("{count:g} more {card} dweller", "{count:g} more {card} dwellers"),
)
_BONUSES = {
    "leaf": Phrase("the leaf majority"),
    "mushroom": Phrase("the mushroom majority"),
    "puddle": Phrase("the puddle majority"),
    BURLY: Phrase("the burly card"),
}


class _Difference(NamedTuple):
    points: float
    margin: float
    phrase: str


def why(own: Candidate, other: Candidate, name: str, gap_margins: Figures | None) -> str:
    """The largest differences from the `other` move's final score that stand out from the noise."""
    least = _LEAST_ESTIMATED_POINTS if gap_margins else _LEAST_EXACT_POINTS
    clear = [
        difference
        for difference in _differences(own.expected, other.expected, gap_margins, own.after.cards)
        if abs(difference.points) >= max(least, CLEAR_MARGINS * difference.margin)
    ]
    clear.sort(key=lambda difference: -abs(difference.points))
    # Those that point the same way as the totals are the reasons. The largest is always named.
    is_ahead = own.expected.total >= other.expected.total
    chief = next((d for d in clear if (d.points > 0) == is_ahead), None)
    largest = sorted(clear, key=lambda difference: difference is not chief)[:_MOST_DIFFERENCES]
    reasons = all_of(d.phrase for d in largest if (d.points > 0) == is_ahead)
    offsets = all_of(d.phrase for d in largest if (d.points > 0) != is_ahead)
    if reasons and offsets:
        return tr(
            "Compared with {move}, it ends with {reasons}, but {offsets}.",
            move=name,
            reasons=reasons,
            offsets=offsets,
        )
    if reasons:
        return tr("Compared with {move}, it ends with {reasons}.", move=name, reasons=reasons)
    if offsets:
        return tr(
            "Compared with {move}, it ends with {offsets}, which the rest of the score outweighs.",
            move=name,
            offsets=offsets,
        )
    if gap_margins is None and own.expected.parts == other.expected.parts:
        return tr("It ends with the same points as {move}, part for part.", move=name)
    return tr("Compared with {move}, no single part of the score differs clearly.", move=name)


def denial_note(denial: Denial, rival: str, moves: Sequence[RatedMove], takers: list[int]) -> str:
    """`takers` are the places in the list, from 1, of the moves that take the tile."""
    values = {"tile": str(denial.tile), "name": rival}
    # The user's own moves at the end of the list are shown with no number.
    numbered = max((n for n, move in enumerate(moves, 1) if not move.yours), default=1)
    names = [str(n) if n <= numbered else f"`{moves[n - 1].play[0]}`" for n in takers]
    if len(takers) > _MOST_PLACES_NAMED:
        taking = tr("Many moves take {tile}, the tile that player {name} wants most.", **values)
    else:
        taking = trn(
            "Move {places} takes {tile}, the tile that player {name} wants most.",
            "Moves {places} take {tile}, the tile that player {name} wants most.",
            len(names),
            places=all_of(names),
            **values,
        )
    cost = trn(
        "Losing it costs them an estimated {count:g} point.",
        "Losing it costs them an estimated {count:g} points.",
        round(denial.cost, 1),
    )
    return f"{taking} {cost}"


def summary(turns: Sequence[Turn]) -> str:
    """Of one player's reviewed turns."""
    if not turns:
        return tr("No turn was reviewed.")
    reviewed = trn("{count} turn", "{count} turns", len(turns))
    if not (clear := [turn for turn in turns if turn.clear]):
        return tr("No clear loss in {turns}.", turns=reviewed)
    worst, lost = max(clear, key=lambda turn: turn.lost), sum(turn.lost for turn in clear)
    return trn(
        "{count} clear loss in {turns}: about {points}, in round {round}.",
        "{count} clear losses in {turns}: about {points} in all, and the most in round {round}.",
        len(clear),
        turns=reviewed,
        points=trn("{count:g} point", "{count:g} points", round(lost, 1)),
        round=worst.round,
    )


def step_words(move: Move, before: Garden, after: Garden) -> str:
    values = {"tile": str(move.tile), "at": write_point(move.at), "earns": earnings(before, after)}
    if not move.marks:
        return tr("Lay {tile} at {at}, which {earns}.", **values)
    values["pieces"] = all_of(
        tr("{card} on {space}", card=noun(mark.card), space=write_point(mark.space))
        for mark in move.marks
    )
    return tr("Lay {tile} at {at}, with {pieces}, which {earns}.", **values)


def is_overdue(budget: Budget, seconds: float) -> bool:
    """Whether a question has taken so much more than its `seconds` that a note is owed."""
    is_timed = not (budget.counts_work or budget.interrupted)
    return is_timed and budget.seconds > _LEEWAY * seconds + _LEEWAY_SECONDS


def _differences(
    own: Figures, other: Figures, margins: Figures | None, cards: Cards
) -> Iterator[_Difference]:
    card_names = {str(kind): noun(card) for kind, card in cards.dwellers.items()}
    for name, count in own.counts.items():
        more = count - other.counts[name]
        wording = _FEWER_OR_MORE.get(name, _FEWER_OR_MORE_DWELLERS)[more > 0]
        phrase = wording(round(abs(more), 1), card=card_names.get(name))
        if margins or count % 1 or more % 1:
            phrase = tr("about {pieces}", pieces=phrase)
        yield _Difference(more, margins.counts[name] if margins else 0, phrase)
    for name, chance in own.bonuses.items():
        worth, theirs = BURLY_POINTS if name == BURLY else MAJORITY_POINTS, other.bonuses[name]
        phrase = _better_or_worse(chance, theirs, _BONUSES[name](), is_exact=margins is None)
        margin = margins.bonuses[name] if margins else 0
        yield _Difference(worth * (chance - theirs), worth * margin, phrase)


def _better_or_worse(own: float, other: float, bonus: str, is_exact: bool) -> str:
    if is_exact and {own, other} == {0, 1}:
        return bonus if own else tr("no points for {bonus}", bonus=bonus)
    doubt = 0 if is_exact else 1
    ours, theirs = (min(max(round(100 * chance), doubt), 100 - doubt) for chance in (own, other))
    values = {"bonus": bonus, "own": ours, "other": theirs}
    if own > other:
        return tr("a better chance of {bonus} ({own}% against {other}%)", **values)
    return tr("a worse chance of {bonus} ({own}% against {other}%)", **values)
