"""One rule for each dweller card. Cards that work alike share a module."""

from collections.abc import Callable

from hortus.models.leaves.dwellers.corner_pairs import collector, friendly
from hortus.models.leaves.dwellers.explorer import explorer
from hortus.models.leaves.dwellers.once_a_zone import diver, host, restless, runner
from hortus.models.leaves.dwellers.squares import flirty, thoughtful
from hortus.models.leaves.dwellers.surroundings import loner, shy, skipper
from hortus.models.leaves.variables import Share, Variables

CARD_RULES: dict[str, Callable[[Variables], Share]] = {
    "thoughtful": thoughtful,
    "restless": restless,
    "flirty": flirty,
    "runner": runner,
    "host": host,
    "explorer": explorer,
    "collector": collector,
    "loner": loner,
    "diver": diver,
    "skipper": skipper,
    "friendly": friendly,
    "shy": shy,
}
