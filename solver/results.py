"""The answers. Their fields are the JSON keys; what is unknown is None, never 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from hortus.games.position import Position

Verdict = Literal["confirmed", "possible", "refuted", "illegal"]
Status = Literal["optimal", "feasible", "infeasible", "unknown"]
Outcome = Literal["clinched", "eliminated", "open"]
Prover = Literal["cp-sat", "search", "both"]


def only_if_known() -> Any:
    """A field whose JSON key is left out when it is None."""
    return field(default=None, metadata={"json": "if known"})


def not_in_json() -> Any:
    """A field for drawing and saving, with no JSON key."""
    return field(default=None, repr=False, compare=False, metadata={"json": "never"})


@dataclass(frozen=True, kw_only=True)
class Answer:
    game: str
    notes: tuple[str, ...] = ()
    """Warnings and assumptions, as sentences."""


@dataclass(frozen=True, kw_only=True)
class SearchAnswer(Answer):
    seconds: float = 0.0
    """The search's wall time, compiling aside."""
    interrupted: bool = False
    """Ctrl-C or `cancel` ended the search, and this is the best answer so far."""


@dataclass(frozen=True, kw_only=True)
class PlayerScore:
    name: str
    total: int | None
    parts: Mapping[str, int | None]
    totals: tuple[int, ...] | None = only_if_known()
    """Every total that a picture allows."""
    working: tuple[str, ...] = ()
    """How the parts came about, line by line."""


@dataclass(frozen=True, kw_only=True)
class Score(Answer):
    players: tuple[PlayerScore, ...]
    finished: bool
    winners: tuple[str, ...] | None


@dataclass(frozen=True, kw_only=True)
class PlayerVerdict:
    name: str
    claim: int | None
    total: int | None
    verdict: Verdict
    reason: str | None = None
    """Which part of a claim is off, and what is possible."""
    totals: tuple[int, ...] | None = only_if_known()
    moves: tuple[str, ...] | None = only_if_known()
    """An order of play that gives a possible claim."""
    has_claim: bool | None = not_in_json()
    """False if there was nothing to judge, so that the verdict only says the game is legal."""
    in_conflict: bool | None = not_in_json()
    """The claim is possible alone, and refuted only together with those of others."""


@dataclass(frozen=True, kw_only=True)
class Breach:
    player: str | None
    move: int | None
    reason: str
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Verification(Answer):
    verdict: Verdict
    players: tuple[PlayerVerdict, ...]
    at: Breach | None = None


@dataclass(frozen=True, kw_only=True)
class RatedMove:
    play: tuple[str, ...]
    gain: int
    expected: float
    bound: int | None
    exact: bool
    margin: float | None = None
    """The standard error of `expected`, the model's own error included, if it is an estimate."""
    parts: Mapping[str, float] | None = None
    """The expected final parts of the score, which add up to `expected`."""
    win: float | None = None
    win_margin: float | None = None
    """The standard error of `win`, if it is an estimate."""
    behind: float = 0.0
    """How far the move trails the first, in the measure that ranks them."""
    words: str = ""
    """What the move does and earns, in plain words."""
    why: str = ""
    """How the move differs from the first, or from the second if it is the first."""
    close: bool = False
    """The evidence cannot tell this move from the first, which is itself never marked."""
    prepares: tuple[str, ...] = ()
    """The player's next few actions, in plain words, where the search has planned them."""
    yours: bool = False
    """This is the move that the user asked about."""
    after: Position | None = not_in_json()


@dataclass(frozen=True, kw_only=True)
class Advice(SearchAnswer):
    player: str
    moves: tuple[RatedMove, ...]
    samples: int = 0
    """How many games were played out."""
    bound: int | None = None
    """The player's ceiling before the move. No move has a higher one."""


@dataclass(frozen=True, kw_only=True)
class Solution(SearchAnswer):
    """A puzzle's answer. Each game adds the fields that say how the value is reached."""

    status: Status
    value: int | None
    bound: int | None
    proved_by: Prover | None
    steps: tuple[str, ...] = ()
    """The answer in plain words, a line for each step. The first makes a good hint."""
    clues: tuple[str, str] | None = not_in_json()
    """What may be told of the first step short of all of it: which piece, and then where."""
    preface: str | None = not_in_json()
    """What must be known before the figures are read."""
    after: Position | None = not_in_json()

    def __post_init__(self) -> None:
        if self.value is not None and self.bound is not None and self.value > self.bound:
            raise AssertionError(f"false bound: {self.value} was reached above {self.bound}")
        if (self.status == "optimal") != (self.value is not None and self.value == self.bound):
            raise AssertionError(f"{self.status} with value {self.value}, bound {self.bound}")


def status_of(value: int | None, bound: int | None) -> Status:
    """The status of a puzzle that has not been proved infeasible."""
    if value is None:
        return "unknown"
    return "optimal" if value == bound else "feasible"


@dataclass(frozen=True, kw_only=True)
class Attempt(SearchAnswer):
    """The user's own try at a puzzle."""

    value: int
    optimal: bool | None
    """Whether nothing beats it; None if the search could not tell."""
    reachable: bool | None = None
    """After only the first moves: whether the optimum still is. None if the search cannot tell."""
    complete: bool = True
    """The try is a whole answer, and not only its first moves."""
    after: Position | None = not_in_json()


@dataclass(frozen=True, kw_only=True)
class Hint(SearchAnswer):
    hint: str | None
    status: Status
    """The status of the solution that the hint comes from."""


@dataclass(frozen=True, kw_only=True)
class PlayerBound:
    name: str
    now: int | None
    bound: int | None
    reached: int | None
    limits: tuple[str, ...] = ()
    """What holds the ceiling down, or why there is none."""
    outcome: Outcome = "open"
    """`clinched`: wins or shares the win whatever the others do, in Ora by merely passing.
    `eliminated`: no continuation wins. `open`: neither is proved."""
    bound_if_others_pass: int | None = None
    """In Ora. It holds only on that condition, so a real game may beat it."""

    def __post_init__(self) -> None:
        if self.reached is not None and self.bound is not None and self.reached > self.bound:
            raise AssertionError(f"false bound: {self.reached} was reached above {self.bound}")


@dataclass(frozen=True, kw_only=True)
class Bounds(SearchAnswer):
    players: tuple[PlayerBound, ...]


@dataclass(frozen=True, kw_only=True)
class PlayerLoss:
    name: str
    lost: float
    reviewed: int | None = None
    """How many of the player's turns were judged."""
    summary: str = ""


@dataclass(frozen=True, kw_only=True)
class Turn:
    player: str
    move: int
    play: tuple[str, ...]
    best: tuple[str, ...]
    lost: float
    exact: bool = False
    margin: float | None = None
    """The standard error of `lost`, if it is an estimate."""
    clear: bool = True
    """The loss stands out from the noise."""
    round: int | None = None
    words: str = ""
    best_words: str = ""
    why: str = ""
    """How the better move differs from the one played."""
    puzzle: Position | None = not_in_json()
    """The turn as a position to try again."""
    after_play: Position | None = not_in_json()
    after_best: Position | None = not_in_json()


@dataclass(frozen=True, kw_only=True)
class Review(SearchAnswer):
    players: tuple[PlayerLoss, ...]
    turns: tuple[Turn, ...]
    """Worst first."""


@dataclass(frozen=True, kw_only=True)
class PlayedScore(PlayerScore):
    moves: tuple[str, ...] | None = only_if_known()
    """The player's moves, in a game where each has their own list."""


@dataclass(frozen=True, kw_only=True)
class Step:
    """One move, action or settlement of a game played out."""

    round: int
    player: str
    play: tuple[str, ...]
    words: str
    phase: str | None = only_if_known()
    """The letter of a settlement phase, or `bonus`. An ordinary action has none."""
    goods: str | None = only_if_known()
    """What the player then holds, in a game with goods."""
    neutral: bool | None = only_if_known()
    """The step builds on the solo game's neutral land."""
    at: int | None = None
    """The `at` that gives the position before this step, in the saved game."""


@dataclass(frozen=True, kw_only=True)
class Playout(SearchAnswer):
    players: tuple[PlayedScore, ...]
    winners: tuple[str, ...] | None
    steps: tuple[Step, ...] = ()
    log: tuple[str, ...] | None = only_if_known()
    """The whole game, in a game that keeps one list."""
    after: Position | None = not_in_json()
