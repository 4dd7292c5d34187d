"""What can be tapped, as the page's script lays it out. Each control holds its own outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from hortus.games.ora.land import Side, Tile
from hortus.languages import Phrase, tr
from hortus.web.ora.faces import Amount, CardInfo

SIDE_NAMES = {
    Side.HILLS: Phrase("Hills district"),
    Side.PLAINS: Phrase("Plains district"),
    Side.COAST: Phrase("Coast plot"),
    Side.MOUNTAIN: Phrase("Mountain plot"),
}


@dataclass(frozen=True)
class Act:
    """A tap plays a move, or leads to another entry. With neither, it is not on offer."""

    label: str = ""
    entry: object = None
    play: str | None = None
    look: Literal["plain", "primary", "quiet"] = "plain"


@dataclass(frozen=True)
class Option:
    label: str
    entry: object
    chosen: bool
    goods: Sequence[Amount] = ()


@dataclass(frozen=True)
class Choice:
    label: str
    options: Sequence[Option]


@dataclass(frozen=True)
class Stepper:
    label: str
    value: int
    less: object
    more: object
    gives: Sequence[Amount] = ()
    gets: Sequence[Amount] = ()


@dataclass(frozen=True)
class Outcome:
    """What a move would do to the player's goods and total."""

    pays: Sequence[Amount]
    gets: Sequence[Amount]
    points: int


@dataclass
class Dock:
    """The controls under the table."""

    prompt: str = ""
    card: CardInfo | None = None
    steppers: list[Stepper] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    payment: list[Stepper] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outcome: Outcome | None = None
    problem: str | None = None
    links: list[Act] = field(default_factory=list)
    """Lesser acts, which stand above the others."""
    acts: list[Act] = field(default_factory=list)
    rate: str | None = None
    """The move that advice can be asked about."""
    close: object = None


def choose_tile(
    dock: Dock, tiles: Sequence[Tile], wanted: Tile | None, to: Callable[[Tile], object]
) -> Tile:
    """Offer the sides of these tiles, and moving one up or down. Return the one that is shown."""

    def first_of(side: Side) -> Tile:
        return min((t for t in tiles if t.side is side), key=lambda t: (abs(t.row), -t.row))

    sides = [side for side in Side if any(tile.side is side for tile in tiles)]
    shown = wanted if wanted is not None and wanted in tiles else first_of(sides[0])
    options = [Option(SIDE_NAMES[s](), to(first_of(s)), s is shown.side) for s in sides]
    dock.choices.append(Choice(tr("Which land"), options))
    rows = sorted(tile.row for tile in tiles if tile.side is shown.side)
    above, below = [r for r in rows if r < shown.row][-1:], [r for r in rows if r > shown.row][:1]
    for label, near in ((tr("Higher"), above), (tr("Lower"), below)):
        dock.acts.append(Act(label, to(Tile(shown.side, near[0])) if near else None))
    return shown
