"""Signs that a legal file may not say what its author meant. Every answer passes them on."""

from collections.abc import Iterator

from hortus.games.leaves.histories.histories import seat_order_notes
from hortus.games.leaves.position import LeavesPosition
from hortus.languages import Phrase

_AS_GAPS = Phrase(
    "In the picture of player {name}, blanks were read as gaps, first in row {row}."
    " Check the garden with `hortus show`, or write a dot for each space with no tile."
)
_AS_SPACING = Phrase(
    "In the picture of player {name}, the blanks of row {row} were read as mere spacing."
    " If they stand for a gap, write a dot for each space with no tile."
)


def file_notes(position: LeavesPosition) -> tuple[str, ...]:
    return (*_blank_notes(position), *seat_order_notes(position))


def _blank_notes(position: LeavesPosition) -> Iterator[str]:
    for player in position.players:
        if guess := player.guess:
            yield (_AS_GAPS if guess.is_gap else _AS_SPACING)(name=player.name, row=guess.row)
