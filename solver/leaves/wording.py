"""What a move earns, in plain words."""

from collections.abc import Iterable, Iterator

from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.games.leaves.phrases import listing
from hortus.games.words import counted


def earnings(before: Garden, after: Garden) -> str:
    nouns = {"bees": "bee", "hummingbirds": "hummingbird"}
    nouns.update((kind, f"{card} dweller") for kind, card in after.cards.dwellers.items())
    gains = {name: count - before.counts[name] for name, count in after.counts.items()}
    earned = [counted(gain, nouns[name]) for name, gain in gains.items() if gain]
    return f"earns {listing(earned)}" if earned else "earns nothing yet"


def steps(garden: Garden, line: Iterable[Move]) -> Iterator[str]:
    for move in line:
        before, garden = garden, garden.after(move)
        yield f"{move}  {earnings(before, garden)}"
