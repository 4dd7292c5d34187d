"""`best`: the ranked moves, and the table with the first of them marked."""

from collections.abc import Sequence

from hortus.games.position import Position
from hortus.languages import figure, tr
from hortus.solver.results import Advice, RatedMove
from hortus.views import wording
from hortus.views.game import view
from hortus.views.page import INDENT, Page


def moves(page: Page, answer: Advice) -> None:
    if answer.moves or not answer.interrupted:
        page.say(wording.advice(answer), "bold")
    page.say(wording.close_call(answer.moves), "yellow")
    page.say(wording.ceiling(answer), "dim")
    for rank, move in enumerate(answer.moves, 1):
        page.gap()
        page.say(wording.ranked(rank, answer.moves), "bold", hang=INDENT)
        page.item(move.words)
        page.listing(wording.rating(move, answer.moves[0], answer.bound))
        page.item(move.why, "dim")
        for line in wording.preparation(rank, move):
            page.item(line, "dim")
    _expected_parts(page, answer.moves)


def drawing(page: Page, answer: Advice, position: Position) -> None:
    if answer.moves and (after := answer.moves[0].after):
        view(position.game).advised(position, after).write(page)


def _expected_parts(page: Page, moves: Sequence[RatedMove]) -> None:
    known = {
        wording.rank_label(rank, moves): {**move.parts, "total": move.expected}
        for rank, move in enumerate(moves, 1)
        if move.parts
    }
    if not known:
        return
    columns = [*known.values()]
    shown = [part for part in columns[0] if part == "total" or any(c[part] for c in columns)]
    page.heading(tr("Expected at the end"))
    rows = ([wording.part_name(p), *(figure(c[p], "z.1f") for c in columns)] for p in shown)
    page.sheet([[tr("move"), *known], *rows])
