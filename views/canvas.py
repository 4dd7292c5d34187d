"""A sheet of styled letters on which the terminal's boards are drawn."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, product
from operator import itemgetter

from rich.text import Text

Box = tuple[int, int, int, int]
"""The columns and rows of its borders: left, top, right, bottom."""

_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
# Each is indexed by the sum of the lines that meet.
SINGLE = " ───│┘└┴│┐┌┬│┤├┼"
DOUBLE = " ═══║╝╚╩║╗╔╦║╣╠╬"


class Canvas:
    """It grows in every direction to hold what is written. Later writing covers earlier."""

    def __init__(self) -> None:
        self._letters: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, column: int, row: int, words: str, style: str) -> None:
        self._letters.update({(x, row): (letter, style) for x, letter in enumerate(words, column)})

    def frame(self, boxes: Iterable[Box], style: str, joints: str = SINGLE) -> None:
        arms: dict[tuple[int, int], int] = defaultdict(int)
        for left, top, right, bottom in boxes:
            for x, y in product(range(left, right), (top, bottom)):
                arms[x, y] |= _RIGHT
                arms[x + 1, y] |= _LEFT
            for x, y in product((left, right), range(top, bottom)):
                arms[x, y] |= _DOWN
                arms[x, y + 1] |= _UP
        self._letters.update({point: (joints[meeting], style) for point, meeting in arms.items()})

    def lines(self) -> list[Text]:
        axes = zip(*self._letters, strict=True)
        columns, rows = (range(min(axis), max(axis) + 1) for axis in axes)
        return [_line(self._letters.get((x, y), (" ", "")) for x in columns) for y in rows]


def _line(letters: Iterable[tuple[str, str]]) -> Text:
    runs = groupby(letters, itemgetter(1))
    pieces = (("".join(letter for letter, _ in run), style) for style, run in runs)
    return Text.assemble(*pieces)
