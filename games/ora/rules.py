"""The two sets of rules. Every way in which Kennerspiel departs from print is on this page."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from hortus.games.ora.cards import CARDS, Card, cards_with
from hortus.games.ora.functions import FUNCTIONS, Function
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.words import Vocabulary


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rules:
    """The defaults are the printed game."""

    name: str
    cards: Mapping[str, Card]
    functions: Mapping[str, Function]
    mode_changes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """New values for the fields of a `Mode`, by the mode's name."""

    phase_before_wheel: bool = False
    """Phases A to D come before their round's clergy return, wheel and income."""
    neutral_covers_occupied: bool = False
    land_per_action: bool = False
    """One purchase for each COMMIT, where print has one for each turn."""
    land_any_time_in_phase: bool = False
    district_by_coast: bool = False
    free_land_leaves_piles: bool = True
    """The Bulwark's tiles come off the piles."""
    tolerant: bool = False
    """Two illegal moves pass with a warning: using one's own occupied building, and going on
    with an action after buying land."""

    def __repr__(self) -> str:
        return f"<{self.name} rules>"

    @property
    def other(self) -> "Rules":
        return KENNERSPIEL if self is PRINTED else PRINTED


PRINTED = Rules(name="printed", cards=CARDS, functions=FUNCTIONS)

_COAL_HARBOR_FOR_PEAT = Function(
    trades=(replace(FUNCTIONS["I31"].trades[0], give=Goods.read("Pt")),)
)

KENNERSPIEL = Rules(
    name="kennerspiel",
    cards=cards_with({"I21": {"cost": NOTHING}, "I35": {"dwelling": 2}}),
    functions={**FUNCTIONS, "I31": _COAL_HARBOR_FOR_PEAT},
    mode_changes={
        "long four-player": {
            "entries": {Good.GRAPES: (8, 1), Good.STONE: (13, 1)},
            "priors_return_first": True,
        },
        "long three-player": {
            "entries": {Good.GRAPES: (9, 1), Good.STONE: (13, 1)},
            "priors_return_first": True,
        },
        "short four-player": {"deck": 4, "priors_return_first": True},
        "short three-player": {"deck": 3},
        "long two-player": {"deck": 2, "end_from_round": 29, "end_tested_after": 2},
        "solo": {"last_round": 31, "phase_e": False},
    },
    phase_before_wheel=True,
    neutral_covers_occupied=True,
    land_per_action=True,
    land_any_time_in_phase=True,
    district_by_coast=True,
    free_land_leaves_piles=False,
    tolerant=True,
)

RULES = Vocabulary("rules", {rules.name: rules for rules in (PRINTED, KENNERSPIEL)})
