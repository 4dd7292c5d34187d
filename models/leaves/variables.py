"""What each scoring rule is given, and what it hands back."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hortus.games.leaves.layout import Point
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import COLOURS, PUDDLE
from hortus.models.leaves.logic import Lit, Logic
from hortus.models.leaves.slots import Slot, Slots
from hortus.models.leaves.zones import Zones
from hortus.models.stoppable import ShouldStop


class Variables:
    """A puzzle's variables. Zones are modelled only if a rule asks for them."""

    def __init__(self, task: Task, should_stop: ShouldStop | None = None) -> None:
        self.garden = task.garden
        self.logic = Logic(should_stop)
        self.slots = Slots(task, self.logic)

    @cached_property
    def zones(self) -> Zones:
        return Zones(self.slots, COLOURS)

    @cached_property
    def puddle_groups(self) -> Zones:
        return Zones(self.slots, [PUDDLE])


class Piece(NamedTuple):
    """A piece that a move may write as a suffix. `point` is counted from the slot's top left."""

    move: int
    slot: Slot
    point: Point
    placed: Lit


@dataclass(frozen=True)
class Share:
    """A rule's count in the final garden: `held`, and one more for each true literal."""

    held: int
    points: Iterable[Lit]
    pieces: list[Piece] | None = None
    """The suffixes, where the model decides them."""
    is_exact: bool = True
