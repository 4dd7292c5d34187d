"""How fast Ora layout puzzles are proved, and how close the bound comes where they are not.

python -m benchmarks.ora_layouts [--engine cp-sat] [--workers N] [FAMILY...]
"""

import argparse
import json
import random
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, get_args

from benchmarks.memory import print_peak_memory
from hortus.games.ora.goods import NOTHING, Goods
from hortus.games.ora.picture import read_picture
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.solver.limits import Budget, Engine, Limit, all_cores
from hortus.solver.ora.layout.best import best_layout
from hortus.solver.ora.layout.dealing import deal_cards, deal_land

RECORDED = Path(__file__).resolve().parents[2] / "shared" / "ora" / "layouts.jsonl"
RICH = Goods.read("Wo" * 9 + "Cl" * 8 + "Sn" * 7 + "Gn" * 8 + "ShPt" * 5 + "Mt" * 4 + "NiNiPnPnPn")
SAME_CARDS = {"rearrange": True, "clear": True}

Range = tuple[int, int]


class Family(NamedTuple):
    about: str
    seconds: float
    tasks: Callable[[], Iterator[Task]]


def dealt(
    count: int,
    tiles: Range,
    buildings: Range,
    settlements: Range,
    offered: tuple[int, int] = (0, 0),
    **keys: int,
) -> Callable[[], Iterator[Task]]:
    """Random lands. `tiles` is of each pile, and `offered` counts buildings and settlements."""

    def tasks() -> Iterator[Task]:
        for dice in map(random.Random, range(count)):
            decks = deal_cards(dice)
            cards = [deck.pop() for deck, n in zip(decks, offered, strict=True) for _ in range(n)]
            laid = decks[0][: dice.randint(*buildings)] + decks[1][: dice.randint(*settlements)]
            land = deal_land(dice, dice.randint(*tiles), dice.randint(*tiles), laid)
            yield Task(
                land, RICH if keys.get("pay") else NOTHING, Puzzle(cards=tuple(cards), **keys)
            )

    return tasks


def records() -> list[dict]:
    return [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]


def recorded() -> Iterator[Task]:
    for record in records():
        yield Task(read_picture(record["board"]).land, NOTHING, Puzzle(**SAME_CARDS))


FAMILIES = {
    "recorded": Family("final lands of recorded games", 30, recorded),
    "alike": Family(
        "dealt lands of like size", 30, dealt(60, (1, 4), (8, 20), (5, 8), **SAME_CARDS)
    ),
    "largest": Family(
        "9 + 9 tiles, 14 to 41 buildings", 10, dealt(6, (9, 9), (14, 41), (8, 8), **SAME_CARDS)
    ),
    "three": Family(
        "three cards added", 30, dealt(30, (2, 5), (8, 20), (2, 5), (1, 2), clear=True)
    ),
    "pay": Family(
        "12 cards to pay for", 10, dealt(8, (2, 4), (8, 14), (3, 4), (8, 4), pay=True, clear=True)
    ),
    "land": Family(
        "rearranged, 2 tiles added", 10, dealt(6, (1, 2), (10, 14), (5, 7), land=2, **SAME_CARDS)
    ),
    "all": Family(
        "every key at once",
        10,
        dealt(4, (1, 2), (8, 10), (3, 4), (5, 3), pay=True, land=2, **SAME_CARDS),
    ),
}


def measure(name: str, engine: Engine, workers: int) -> None:
    family, seconds, gaps, values = FAMILIES[name], [], [], []
    for task in family.tasks():
        budget = Budget(Limit(time=family.seconds, engine=engine, workers=workers))
        outcome = best_layout(task, budget)
        seconds.append(budget.seconds)
        gaps.append(outcome.bound / outcome.value - 1)
        values.append((outcome.value, outcome.bound))
    quick = sum(gap == 0 and spent <= 2 for gap, spent in zip(gaps, seconds, strict=True))
    print(
        f"{name:9} {family.about:32} {family.seconds:5} {gaps.count(0):3}/{len(gaps):<3} {quick:6}"
        f" {statistics.median(seconds):7.2f} {max(seconds):7.2f} {max(gaps):6.1%}",
        flush=True,
    )
    if name == "recorded":
        pairs = zip(values, records(), strict=True)
        assert all(value <= record["best"] <= bound for (value, bound), record in pairs)
        before = [record["seconds"] for record in records()]
        times = f"{statistics.median(before):7.2f} {max(before):7.2f}"
        print(f"{'':9} {'  a prototype, as recorded':53} {times}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", help=f"of: {', '.join(FAMILIES)}; all by default")
    parser.add_argument("--engine", choices=get_args(Engine), default="auto")
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(sorted(unknown))}")
    print(f"Engine {options.engine}, {options.workers} workers. Times are seconds of search.")
    print(f"{'':42} limit  proved in 2 s  median longest    gap")
    for name in options.families or FAMILIES:
        if name == "recorded" and not RECORDED.exists():
            print("recorded  skipped: ../shared/ora/layouts.jsonl is not beside the checkout")
        else:
            measure(name, options.engine, options.workers)
    print_peak_memory()


if __name__ == "__main__":
    main()
