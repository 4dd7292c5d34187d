"""The weights of the value function: one set for solo and one for company, in each country."""

from functools import cache
from pathlib import Path

import numpy as np

from hortus.games.ora.modes import Mode
from hortus.solver.ora.kernel.records import NET, Record

_CACHE_LINE = 64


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
    np.savez_compressed(path, rows=net["rows"]["units"][0], base=net["base"][0])
