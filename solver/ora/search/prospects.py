"""Where a move leads, in the figures that explain it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import Verb
from hortus.games.ora.scoring import PARTS
from hortus.games.ora.state import Player, State
from hortus.games.ora.uses import Commands
from hortus.languages import tr
from hortus.solver.ora.proof.lines import next_turn
from hortus.solver.ora.search.moves import told

PREPARED = 3
"""How many of the player's next decisions are shown."""


class Feat(NamedTuple):
    """A card that the player lays after the move, or their Wonders."""

    card: str = ""
    phase: str | None = None
    """The letter of the phase in which a settlement is built."""
    wonders: int = 0
    """At least so many are gained after the move."""


class Rival(NamedTuple):
    """The highest final total among the other players, as a mean over the games."""

    total: float
    error: float


class Prospect(NamedTuple):
    now: Player
    """The player, right after the move."""
    parts: Sequence[float]
    """Of the final score."""
    errors: Sequence[float] = (0.0,) * len(PARTS)
    feats: Mapping[Feat, float] = {}
    """Each with its share of the games."""
    games: int = 0
    """How many were played out. A plan or a guess has none."""
    is_plan: bool = False
    prepares: Callable[[], tuple[str, ...]] = tuple
    rival: Rival | None = None

    def parts_of(self, total: float) -> dict[str, float]:
        """The parts, to one decimal, scaled so that they add up to the total."""
        size = sum(map(abs, self.parts))
        shares = [abs(part) / size if size else 1 / len(PARTS) for part in self.parts]
        gap = total - sum(self.parts)
        parts = [
            round(part + gap * share, 1) for part, share in zip(self.parts, shares, strict=True)
        ]
        largest = shares.index(max(shares))
        parts[largest] = round(parts[largest] + total - sum(parts), 1)
        return dict(zip(PARTS, parts, strict=True))


def wonder_feats(wonders: int) -> Iterator[Feat]:
    return (Feat(wonders=count) for count in range(1, wonders + 1))


def planned_prospect(state: State, seat: int, decisions: Sequence[Commands]) -> Prospect:
    """For a player's decisions to the end of the game, between which the others pass."""
    moved = state = after(state, decisions[0])
    feats, later = list[Feat](), list[tuple[State, Commands]]()
    for commands in decisions[1:]:
        before = next_turn(state, seat)
        state = after(before, commands)
        later.append((before, commands))
        if before.phase == "settlement":
            settled = (command.card for command in commands if command.verb is Verb.SETTLE)
            feats += (Feat(state.rules.cards[card].name, before.phase_letter) for card in settled)
    now, last = moved.seats[seat], state.seats[seat]
    feats += (Feat(card.name) for card in {*last.land.cards.values()} - {*now.land.cards.values()})
    return Prospect(
        now=now,
        parts=tuple(last.score.parts.values()),
        feats=dict.fromkeys((*feats, *wonder_feats((last.goods - now.goods)[Good.WONDER])), 1.0),
        is_plan=True,
        prepares=partial(in_words, later),
    )


def in_words(decisions: Iterable[tuple[State, Commands]]) -> tuple[str, ...]:
    """The first few decisions, each with its round or phase."""
    return tuple(_dated(state, commands) for state, commands in islice(decisions, PREPARED))


def _dated(state: State, commands: Commands) -> str:
    words = told(state, commands, neutral=False)
    if state.phase == "settlement":
        return tr("Phase {phase}: {action}", phase=state.phase_letter, action=words)
    if state.phase == "bonus":
        return tr("Bonus round: {action}", action=words)
    return tr("Round {round}: {action}", round=state.round, action=words)
