"""Lines for a terminal of a given width. They read without colour, and none is too long."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from hortus.views.flow import lines_that_fit, rows_that_fit, wrapped
from hortus.views.text import printable

Rows = Sequence[Sequence[str]]
"""The cells of a table, with the headings first."""

INDENT = 3
_HANG = 2
_GAP = 2


class Page:
    """In what is written here, neither markup nor escape codes act."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.lines: list[Text] = []

    def __str__(self) -> str:
        return "\n".join(line.plain.rstrip() for line in self.lines)

    def say(self, words: str, style: str = "", indent: int = 0, hang: int = 0) -> None:
        """Write a paragraph, if there are any words. `hang` indents its later lines further."""
        if words:
            self._write(wrapped(printable(words), self.width - indent, hang), style, indent)

    def item(self, words: str, style: str = "", indent: int = INDENT) -> None:
        self.say(words, style, indent, _HANG)

    def listing(self, items: str, style: str = "", indent: int = INDENT) -> None:
        """Write a list with commas, and keep each of its items on one line."""
        if items:
            lines = wrapped(printable(items), self.width - indent, _HANG, is_list=True)
            self._write(lines, style, indent)

    def gap(self) -> None:
        """Leave one blank line, except at the top."""
        if self.lines and self.lines[-1].plain:
            self.lines.append(Text())

    def heading(self, words: str) -> None:
        self.gap()
        self.say(words, "bold")

    def legend(self, keys: Iterable[str]) -> None:
        for line in lines_that_fit(keys, " " * _GAP, self.width):
            self.say(line, "dim")

    def side_by_side(self, blocks: Iterable[Sequence[Text]]) -> None:
        """As many blocks to a row as there is room for."""
        for row in rows_that_fit(blocks, width_of, _GAP, self.width):
            self.gap()
            rooms = [*map(width_of, row)]
            for parts in zip_longest(*row, fillvalue=Text()):
                pairs = zip(parts, rooms, strict=True)
                padded = (part + " " * (room - part.cell_len) for part, room in pairs)
                self.lines.append(Text(" " * _GAP).join(padded))

    def table(self, rows: Rows, numbers: Collection[int], brief: Iterable[tuple[str, str]]) -> None:
        """A table, or where it is too wide the `brief` form of each row: a name and the rest."""
        if lines := self._aligned(rows, numbers):
            self.lines += map(Text, lines)
            return
        for name, rest in brief:
            self.item(name, indent=0)
            self.listing(rest)

    def sheet(self, rows: Rows) -> None:
        """A column of figures for each heading, over a bold total. Columns may go on below."""
        labels, *columns = zip(*([*map(printable, row)] for row in rows), strict=True)
        room = self.width - _widest(labels) - 1
        for strip in rows_that_fit(columns, _widest, 1, room):
            if strip[0] is not columns[0]:
                self.gap()
            if _widest(strip[0]) > room:
                self._one_column(labels, strip[0])
                continue
            cells = [*zip(labels, *strip, strict=True)]
            *lines, total = self._aligned(cells, range(1, len(strip) + 1))
            self.lines += [*map(Text, lines), Text(total, "bold")]

    def _write(self, lines: Iterable[str], style: str, indent: int) -> None:
        self.lines += (Text(" " * indent + line, style) for line in lines)

    def _one_column(self, labels: Sequence[str], column: Sequence[str]) -> None:
        self.say(column[0])
        for label, figure in zip(labels[1:], column[1:], strict=True):
            self.item(f"{label} {figure}")

    def _aligned(self, rows: Rows, numbers: Collection[int]) -> list[str]:
        """No lines, if they would be too long."""
        cells = [[*map(printable, row)] for row in rows]
        rooms = [*map(_widest, zip(*cells, strict=True))]
        gap = min(_GAP, (self.width - sum(rooms)) // (len(rooms) - 1))

        def padded(at: int, cell: str) -> str:
            blank = " " * (rooms[at] - cell_len(cell))
            return blank + cell if at in numbers else cell + blank

        lines = [(" " * gap).join(padded(*cell) for cell in enumerate(row)) for row in cells]
        return lines if gap > 0 else []


def print_page(page: Page, console: Console) -> None:
    """Print without the spaces that pad a drawing's lines, which a pipe would keep."""
    with console.capture() as captured:
        console.print(Text("\n").join(page.lines), soft_wrap=True)
    for line in captured.get().rstrip().splitlines():
        print(line.rstrip(), file=console.file)
    console.file.flush()  # A full disk is an error now, and not at exit.


def width_of(block: Iterable[Text]) -> int:
    return max(line.cell_len for line in block)


def _widest(cells: Iterable[str]) -> int:
    return max(map(cell_len, cells))
