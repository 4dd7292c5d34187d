"""Building SVG. All text and attributes are escaped here, and nowhere else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from rich.cells import cell_len

from hortus.views.flow import wrapped
from hortus.views.text import printable

INK = "#2b2a26"
FAINT = "#77736a"
PAPER = "#fbf8f0"
ACCENT = "#d1202f"
"""The colour that marks what has changed."""

_MARGIN = 20
_LETTER_WIDTH = 0.6
_LINE_WIDTH = 700


@dataclass(frozen=True)
class Figure:
    """Elements that fill a box whose top left is 0,0."""

    width: float
    height: float
    elements: Sequence[str]

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:g} {y:g})">\n' + "\n".join(self.elements) + "\n</g>"


def element(tag: str, content: str | None = None, **attributes: str | float) -> str:
    """Any element. `stroke_width=2` is written `stroke-width="2"`."""
    written = "".join(
        f' {name.replace("_", "-")}="{_value(value)}"' for name, value in attributes.items()
    )
    if content is None:
        return f"<{tag}{written}/>"
    return f"<{tag}{written}>{escape(printable(content), quote=False)}</{tag}>"


def rect(x: float, y: float, width: float, height: float, **style: str | float) -> str:
    return element("rect", None, x=x, y=y, width=width, height=height, **style)


def circle(x: float, y: float, radius: float, **style: str | float) -> str:
    return element("circle", None, cx=x, cy=y, r=radius, **style)


def label(
    x: float, y: float, words: str, size: float = 14, anchor: str = "middle", **style: str | float
) -> str:
    """Text whose middle line is at `y`. `anchor` is `start`, `middle` or `end`."""
    place: dict[str, str | float] = {"x": x, "y": y + 0.35 * size, "text_anchor": anchor}
    return element("text", words, **place, font_size=size, **{"fill": INK, **style})


def caption(words: str, size: float = 14, **style: str | float) -> Figure:
    """A line of text as a figure. Its width is an estimate that errs on the wide side."""
    line = label(0, 0.7 * size, words, size, "start", **style)
    return Figure(_LETTER_WIDTH * size * cell_len(words), 1.4 * size, [line])


def prose(words: str, width: float, size: float = 14, **style: str | float) -> Figure:
    """A paragraph that wraps at `width`. With no words it takes no room."""
    lines = wrapped(printable(words), round(width / (_LETTER_WIDTH * size))) if words else []
    return stack((caption(line, size, **style) for line in lines), 0)


def paragraphs(texts: Iterable[str], size: float = 14, **style: str | float) -> Figure:
    """Each text starts a line, and wraps."""
    return stack((prose(words, _LINE_WIDTH, size, **style) for words in texts), 0)


def beside(figures: Iterable[Figure], gap: float = 24) -> Figure:
    """Left to right, with their tops level."""
    elements, x, height = [], 0.0, 0.0
    for figure in figures:
        elements.append(figure.at(x, 0))
        x, height = x + figure.width + gap, max(height, figure.height)
    return Figure(max(0, x - gap), height, elements)


def rows(figures: Sequence[Figure], across: int, gap: float = 24) -> list[Figure]:
    starts = range(0, len(figures), across)
    return [beside(figures[first : first + across], gap) for first in starts]


def stack(figures: Iterable[Figure], gap: float = 12) -> Figure:
    """Top to bottom, with their left sides level."""
    elements, y, width = [], 0.0, 0.0
    for figure in figures:
        elements.append(figure.at(0, y))
        y, width = y + figure.height + gap, max(width, figure.width)
    return Figure(width, max(0, y - gap), elements)


def document(figure: Figure, title: str) -> str:
    """A whole file, with `figure` on a sheet of paper."""
    width, height = round(figure.width + 2 * _MARGIN), round(figure.height + 2 * _MARGIN)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
        element("title", title),
        rect(0, 0, width, height, fill=PAPER),
        figure.at(_MARGIN, _MARGIN),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _value(value: str | float) -> str:
    return escape(printable(value)) if isinstance(value, str) else f"{value:g}"
