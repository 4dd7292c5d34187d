"""The weights of the value function: one set for solo and one for company, in each country."""

from functools import cache
from pathlib import Path

import numpy as np

from hortus.games.ora.modes import Mode
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import NET, Record

_CACHE_LINE = 64
_INPUTS = np.r_[: r.FIRST_OUTPUT_ROW, r.FIRST_CARD_ROW : r.FIRST_IDEA_ROW]
_SAFE_SUM = 32_000
"""What 16 bits hold, with room for rounding."""


def net_path(country: str, *, solo: bool) -> Path:
    return Path(__file__).with_name(f"{'solo' if solo else 'table'}-{country}.npz")


def net_for(mode: Mode) -> Record:
    return read_net(net_path(mode.country, solo=mode.is_solo))


def empty_net() -> Record:
    """It begins at a cache line, or half of all loads from its rows would span two."""
    room = np.zeros(NET.itemsize + _CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % _CACHE_LINE :][: NET.itemsize].view(NET)


@cache
def read_net(path: Path) -> Record:
    net = empty_net()
    with np.load(path) as saved:
        net["rows"]["units"][0], net["base"][0] = saved["rows"], saved["base"]
    return net


def write_net(path: Path, net: Record) -> None:
    """A unit that could overflow gets smaller inputs, and larger weights to make up for them."""
    rows = net["rows"]["units"][0]
    factors = np.maximum(1, largest_sums(rows) / _SAFE_SUM)
    fitted = rows * factors
    fitted[_INPUTS] = rows[_INPUTS] / factors
    np.savez_compressed(path, rows=np.rint(fitted).astype(rows.dtype), base=net["base"][0])


def largest_sums(rows: Record) -> Record:
    """For each hidden unit, how far from 0 any game could take it."""
    levels = rows[: r.FIRST_OUTPUT_ROW].reshape(-1, r.LEVELS, r.HIDDEN)
    cards = rows[r.FIRST_CARD_ROW : r.FIRST_IDEA_ROW]
    highest = levels.max(axis=1).sum(axis=0) + cards.clip(min=0).sum(axis=0)
    lowest = levels.min(axis=1).sum(axis=0) + cards.clip(max=0).sum(axis=0)
    return np.maximum(highest, -lowest)
