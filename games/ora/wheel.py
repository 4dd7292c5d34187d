"""The production wheel."""

from collections.abc import Mapping, Sequence
from typing import Literal

from hortus.games.ora.goods import BASIC_GOODS, Good

FRONT = (0, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10)
BACK = (0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 10)
LAST_STEP = 12

JOKER: Literal["Jo"] = "Jo"
Indicator = Good | Literal["Jo"]
Wheel = Mapping[Indicator, int]
"""The step of each indicator that is on the wheel."""

FIRST_INDICATORS: tuple[Indicator, ...] = (*BASIC_GOODS, JOKER)


def turned(wheel: Wheel, *, drop_off: bool) -> Wheel:
    return {
        indicator: min(step + 1, LAST_STEP)
        for indicator, step in wheel.items()
        if step < LAST_STEP or not drop_off
    }


def indicator_for(wheel: Wheel, good: Good, *, joker: bool) -> Indicator | None:
    """The indicator that producing the good moves. With none, the amount is 0."""
    if good in wheel and not joker:
        return good
    return JOKER if JOKER in wheel else None


def step_labels(amounts: Sequence[int]) -> list[str]:
    """Each step by the amount that it shows. The later of two equal amounts is written `6+`."""
    return [f"{amount}{'+' * (amount in amounts[:step])}" for step, amount in enumerate(amounts)]


def indicator_name(indicator: Indicator) -> str:
    """In English, as files have it. `noun` translates it."""
    return indicator.plural if isinstance(indicator, Good) else "joker"
