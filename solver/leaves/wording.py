"""What a move earns, in plain words."""

from collections.abc import Iterable, Iterator, Mapping

from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import Move
from hortus.languages import all_of, noun, tr, trn


def pieces_gained(before: Garden, after: Garden) -> dict[str, int]:
    return {name: count - before.counts[name] for name, count in after.counts.items()}


def pieces_in_words(gains: Mapping[str, int], cards: Cards) -> str:
    """`2 bees and 1 host dweller`; empty if there are none."""
    words = {
        "bees": trn("{count} bee", "{count} bees", gains["bees"]),
        "hummingbirds": trn("{count} hummingbird", "{count} hummingbirds", gains["hummingbirds"]),
    }
    for kind, card in cards.dwellers.items():
        words[kind] = trn(
            "{count} {card} dweller", "{count} {card} dwellers", gains[kind], card=noun(card)
        )
    return all_of(words[name] for name, gain in gains.items() if gain)


def earnings(before: Garden, after: Garden) -> str:
    pieces = pieces_in_words(pieces_gained(before, after), after.cards)
    return tr("earns {pieces}", pieces=pieces) if pieces else tr("earns nothing yet")


def steps(garden: Garden, line: Iterable[Move]) -> Iterator[str]:
    for move in line:
        before, garden = garden, garden.after(move)
        yield f"{move}  {earnings(before, garden)}"
