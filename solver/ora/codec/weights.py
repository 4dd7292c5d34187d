"""The weights of the value function: one set for solo and one for company, in each country."""

from functools import cache
from pathlib import Path

import numpy as np

from hortus.games.ora.modes import Mode
from hortus.solver.ora.kernel.records import NET, Record


def net_path(country: str, *, solo: bool) -> Path:
    return Path(__file__).with_name(f"{'solo' if solo else 'table'}-{country}.npz")


def net_for(mode: Mode) -> Record:
    return read_net(net_path(mode.country, solo=mode.is_solo))


@cache
def read_net(path: Path) -> Record:
    net = np.zeros(1, NET)
    with np.load(path) as saved:
        net["rows"]["units"][0], net["base"][0] = saved["rows"], saved["base"]
    return net


def write_net(path: Path, net: Record) -> None:
    np.savez_compressed(path, rows=net["rows"]["units"][0].astype(np.float16), base=net["base"][0])
