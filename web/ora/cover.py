"""The game's picture on the home page: an abbey between the sea and the mountains."""

from hortus.views.svg import element
from hortus.web.game import Drawing

_SHAPES = (
    ("#dcebf2", "M0 0h400v120H0z"),
    ("#a9a7b2", "M268 84l48-56 22 26 18-16 44 42v10z"),
    ("#f4f4f6", "M316 28l13 15-8-2-6 7-5-7-6 1z"),
    ("#9cc9ec", "M0 72h120v48H0z"),
    ("#dcc096", "M230 90q60-36 110-16t60-2v48H230z"),
    ("#f0e2b6", "M30 120q24-14 22-28t50-20v48z"),
    ("#bcd98f", "M56 120q20-16 18-28t76-22q80-6 130 14t120 12v24z"),
    ("#f7efdc", "M162 86V62h58v24zM214 86V44h18v42zM128 88V74h34v14z"),
    ("#c4573f", "M158 63l8-12h48v12zM211 45l12-19 12 19zM124 75l7-8h31v8z"),
    ("#6b5b43", "M219 86v-9a4 4 0 0 1 8 0v9zM221 52h4v8h-4zM171 69h4v9h-4zM185 69h4v9h-4z"),
    ("#6b5b43", "M199 69h4v9h-4zM136 79h4v5h-4zM149 79h4v5h-4z"),
    ("#3f7a4a", "M98 62l10 27H88zM112 70l9 24h-18zM258 62l10 27h-20zM274 70l9 24h-18z"),
    ("#e7c95c", "M150 96h84l14 18H138z"),
)


def cover() -> Drawing:
    markup = "".join(element("path", d=path, fill=fill) for fill, path in _SHAPES)
    return Drawing((0, 0, 400, 120), markup)
