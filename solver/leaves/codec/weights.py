"""The learned weights of the value network, which `training/leaves.py` writes."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.solver.leaves.kernel.network import WEIGHTS
from hortus.solver.leaves.kernel.outlook import VIEW
from hortus.solver.leaves.kernel.shortlist import SHORTLIST, Tools
from hortus.solver.leaves.kernel.state import GARDEN

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


@cache
def load_weights(path: Path = WEIGHTS_FILE) -> Any:
    """An array of one `WEIGHTS` record."""
    weights = np.zeros(1, WEIGHTS)
    with np.load(path) as stored:
        for name in stored:
            weights[name] = stored[name]
    return weights


def save_weights(weights: Any, path: Path) -> None:
    np.savez(path, **{name: weights[0][name].astype(np.float16) for name in weights.dtype.names})


def new_tools(weights: Any, shortlist: int, supply: int) -> Tools:
    """The weights, with scratch for a thread that appraises `shortlist` moves of each garden."""
    views, shortlists = np.zeros(1, VIEW), np.zeros(1, SHORTLIST)
    views["supply"], shortlists["room"] = supply, shortlist
    faces = np.zeros(len(GARDEN_TILES), np.int64)
    return Tools(weights, views, shortlists, np.zeros(1, GARDEN), faces)
