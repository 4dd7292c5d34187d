"""Asking where the pieces on pictured gardens lie, with the candidates drawn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hortus.games.clauses import clauses
from hortus.games.errors import AmbiguousError
from hortus.games.leaves.histories.past import Past
from hortus.games.leaves.layout import Layout, Point
from hortus.games.leaves.phrases import places
from hortus.languages import all_of, noun, tr

_SURE, _PERHAPS = "!", "?"
_SQUARE_CARDS = ("thoughtful", "flirty")


class _Doubt(NamedTuple):
    card: str
    sure: frozenset[Point]
    perhaps: frozenset[Point]

    def __str__(self) -> str:
        values = {"card": noun(self.card), "perhaps": places(self.perhaps)}
        if not self.sure:
            return tr("{card} may have pieces at {perhaps}", **values)
        return tr(
            "{card} may have pieces at {perhaps} (and surely at {sure})",
            sure=places(self.sure),
            **values,
        )


def require_marks(pasts: Sequence[Past]) -> None:
    """Raise one error for all the gardens whose pieces may lie in several ways."""
    doubtful = {past: doubts for past in pasts if (doubts := list(_doubts(past)))}
    if not doubtful:
        return
    gardens = clauses(
        tr("player {name}: {doubts}", name=past.player.name, doubts=all_of(map(str, doubts)))
        for past, doubts in doubtful.items()
    )
    error = AmbiguousError(tr("look at the table, and add `marks`; {gardens}", gardens=gardens))
    error.add_note(
        tr("In the drawings, ? is a space that may hold the piece, and ! one that surely does.")
    )
    error.add_note(
        tr(
            "Give each player the line below their drawings, with an item for every piece of"
            " each card named, and its column and row in place of X,Y."
        )
    )
    if any(doubt.card in _SQUARE_CARDS for doubts in doubtful.values() for doubt in doubts):
        error.add_note(tr("The piece of a square is named by its top left space."))
    for past, doubts in doubtful.items():
        for doubt in doubts:
            heading = tr("Player {name}, {card}:", name=past.player.name, card=noun(doubt.card))
            error.add_note("\n".join(["", heading, *_drawing(past.first.layout, doubt)]))
        marks = ", ".join(f'"{doubt.card}@X,Y"' for doubt in doubts)
        error.add_note(f"marks = [{marks}]")
    raise error


def _doubts(past: Past) -> Iterator[_Doubt]:
    for card, ways in past.doubtful_pieces().items():
        sure = frozenset.intersection(*ways)
        yield _Doubt(card, sure, frozenset.union(*ways) - sure)


def _drawing(layout: Layout, doubt: _Doubt) -> Iterator[str]:
    """The tiles around the candidates, with the numbers of their spaces."""
    signs = {**dict.fromkeys(doubt.sure, _SURE), **dict.fromkeys(doubt.perhaps, _PERHAPS)}
    columns, rows = (
        range(
            max(min(laid), min(marked) // 2 * 2 - 2), min(max(laid), max(marked) // 2 * 2 + 3) + 1
        )
        for laid, marked in zip(
            zip(*layout.spaces, strict=True), zip(*signs, strict=True), strict=True
        )
    )
    yield _line("Y\\X", [str(x) for x in columns])
    for y in rows:
        yield _line(
            str(y), [layout.spaces.get((x, y), ".") + signs.get((x, y), "") for x in columns]
        )


def _line(label: str, cells: Sequence[str]) -> str:
    return f"{label:>3} {''.join(cell.ljust(3) for cell in cells)}".rstrip()
