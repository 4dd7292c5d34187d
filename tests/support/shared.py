"""The recorded games and puzzle sets, which lie beside the checkout and may be absent."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


@cache
def records(name):
    """The objects of a JSON-lines file such as `leaves/puzzles.jsonl`, or skip the test."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{name} is not beside the checkout")
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
