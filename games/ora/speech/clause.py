"""What one clause of a sentence says, before the game is asked what that means."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hortus.games.ora.cards import Terrain
from hortus.games.ora.goods import Good
from hortus.games.ora.land import Space
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.tokens import Dashed, Named


class Item(NamedTuple):
    """Goods of one kind."""

    good: Good
    number: int | Word | None
    """A count, `ONE` for an article, or `ALL`."""
    role: Word | None
    """`PAY`, `TAKE`, `PRESENT`, or `FOR`, which may be either way. None if no word says."""


@dataclass(slots=True)
class Clause:
    """About one command. What is not said is None, or empty."""

    verb: Word | None = None
    subject: int | None = None
    card: Named | None = None
    refers: bool = False
    """It says `it`: the building just built or hired."""
    owner: int | Word | None = None
    """A seat, `MINE` or `NEUTRAL`."""
    items: list[Item] = field(default_factory=list)
    times: int | None = None
    joker: bool = False
    present: bool = False
    clergy: Word | None = None
    follows_contract: bool = False
    """The same sentence has just hired the building, so its owner has had no chance to answer."""
    leads_on: bool = False
    """The same sentence goes on with the action, perhaps by a follow-up that must be paid for."""
    declines: bool = False
    """It says `no settlement`, which ends a turn only where one could be built."""

    spaces: list[Space] = field(default_factory=list)
    dashed: Dashed | None = None
    column: int | None = None
    row: int | None = None
    terrain: Terrain | None = None
    direction: Word | None = None
    landmark: Named | None = None
    """The card that `direction` starts from."""
    tile: Word | None = None
    landscape: Word | None = None

    @property
    def takes(self) -> bool:
        return any(item.role is Word.TAKE for item in self.items)

    @property
    def has_object(self) -> bool:
        return bool(self.card or self.refers or self.tile or self.landscape or self.spaces)

    @property
    def has_place(self) -> bool:
        said = (self.dashed, self.column, self.row, self.terrain, self.direction)
        return bool(self.spaces) or any(part is not None for part in said)
