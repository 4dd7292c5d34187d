"""What a garden's tiles leave open: where its pieces lie, and how many there are."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement

from hortus.games.errors import IllegalError
from hortus.games.leaves.cards import KIND_OF, Cards, Rules
from hortus.games.leaves.garden import COUNTS, Garden
from hortus.games.leaves.histories.orders import Outcome
from hortus.games.leaves.histories.past import Past
from hortus.games.leaves.notation import Mark, read_marks
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.web.leaves.choices import Choice, choice

_STACKING_CARDS = ("collector", "friendly")
_MOST_STACKED = 3


@dataclass(frozen=True)
class Doubts:
    player: Player
    """With the marks and counts that the taps settle."""
    garden: Garden
    """As it may be."""
    choice: Choice | None
    options: Mapping[str, Sequence[int]]
    """The values that each count in doubt may have, given the others."""


def doubts(
    player: Player, cards: Cards, rules: Rules, picks: Sequence[str], counts: Mapping[str, int]
) -> Doubts:
    """Of a pictured garden, before any moves since. Counts that no history allows are dropped."""
    bare = replace(player, name="", marks=None, pieces={}, moves=(), claim=None)
    past = _past(bare, cards, rules)
    doubtful = past.doubtful_pieces()
    ways = sorted({_marks(garden, doubtful) for garden in past.gardens})
    chosen = choice(ways, sorted(set(picks))) if doubtful else None
    if chosen and chosen.way is None:
        sure = {KIND_OF[c]: tuple(at for card, at in chosen.sure if card == c) for c in doubtful}
        return Doubts(player, replace(past.first, pieces={**past.first.pieces, **sure}), chosen, {})

    if chosen:
        pasts = list(_marked(bare, cards, rules, tuple(chosen.sure)))
    else:  # A file's marks still bear on the score of a garden that needs none to play on.
        written = replace(bare, marks=read_marks(" ".join(picks)) or None)
        pasts = [_past_if_legal(written, cards, rules) or past]
    outcomes = {outcome: own for own in pasts for outcome in own.outcomes}

    def fitting(stated: Mapping[str, int]) -> list[Outcome]:
        return [outcome for outcome in outcomes if stated.items() <= outcome.counts.items()]

    def values(name: str) -> list[int]:
        others = {other: count for other, count in counts.items() if other != name}
        return sorted({outcome.counts[name] for outcome in fitting(others)})

    counts = counts if fitting(counts) else {}
    least = min(fitting(counts))
    return Doubts(
        replace(player, marks=outcomes[least].player.marks, pieces=counts),
        outcomes[least].history(least)[1],
        chosen,
        {name: values(name) for name in COUNTS if name in counts or len(values(name)) > 1},
    )


def _marks(garden: Garden, cards: Mapping[str, object]) -> tuple[Mark, ...]:
    return tuple(sorted({Mark(card, at) for card in cards for at in garden.pieces[KIND_OF[card]]}))


def _marked(bare: Player, cards: Cards, rules: Rules, marks: tuple[Mark, ...]) -> Iterator[Past]:
    """Online, one space can hold several pieces, and marks must list each of them."""
    stackable = [mark for mark in marks if rules == "bga" and mark.card in _STACKING_CARDS]
    for more in range(_MOST_STACKED + 1):
        for stacked in combinations_with_replacement(stackable, more):
            if past := _past_if_legal(replace(bare, marks=(*marks, *stacked)), cards, rules):
                yield past


@lru_cache(maxsize=512)
def _past_if_legal(player: Player, cards: Cards, rules: Rules) -> Past | None:
    with suppress(IllegalError):
        return _past(player, cards, rules)
    return None


@lru_cache(maxsize=16)
def _past(player: Player, cards: Cards, rules: Rules) -> Past:
    position = LeavesPosition(players=(player,), cards=cards, rules=rules)
    return Past(player, position, placed=player.moves_left > 0, timed=False)
