"""What the commands print. The answer comes first, then its notes, then details and drawings."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from rich.console import Console

from hortus.games.catalogue import CardText
from hortus.games.position import PUZZLE, Position
from hortus.games.words import fold
from hortus.languages import Phrase, known_text, spoken, tr
from hortus.solver.results import Answer, SearchAnswer
from hortus.views import wording
from hortus.views.game import view
from hortus.views.page import INDENT, Page, print_page
from hortus.views.terminal.answers import SECTIONS

_STOPPED = Phrase("Interrupted: this is the best answer so far.")
_STOPPED_AT_ONCE = Phrase("Interrupted before there was any answer.")


def print_answer(answer: Answer, position: Position, file: str | None) -> None:
    sections = next(SECTIONS[kind] for kind in type(answer).__mro__ if kind in SECTIONS)
    with _printed() as page:
        _title(page, position, file)
        above = len(page.lines)
        sections.gist(page, answer)
        if isinstance(answer, SearchAnswer) and answer.interrupted:
            page.say(_STOPPED() if len(page.lines) > above else _STOPPED_AT_ONCE(), "yellow")
        _notes(page, answer.notes)
        if sections.details:
            page.gap()
            sections.details(page, answer, position)


def print_position(position: Position, file: str | None) -> None:
    with _printed() as page:
        _title(page, position, file)
        page.say(known_text(PUZZLE, position.teaches or ""), "italic")
        view(position.game).whole(position).write(page)


def print_receipt(before: Position, after: Position, words: str, notes: Sequence[str]) -> None:
    with _printed() as page:
        for line in words.splitlines():
            page.say(line, "bold")
        _notes(page, notes)
        page.gap()
        view(after.game).changed(before, after).write(page)


def print_library(puzzles: Iterable[tuple[str, str | None, int | None, int | None]]) -> None:
    """Each puzzle's name and title, with its best known value and its ceiling."""
    rows = [(name, title or "", _record(value, top)) for name, title, value, top in puzzles]
    brief = (
        (name, tr("{title} (best {best})", title=title, best=best) if best else title)
        for name, title, best in rows
    )
    with _printed() as page:
        page.table([(tr("Name"), tr("Title"), tr("Best")), *rows], numbers=[2], brief=brief)


def print_cards(cards: Sequence[CardText]) -> None:
    with _printed() as page:
        for card in cards:
            page.heading(_card_heading(card))
            page.say(card.does, indent=INDENT)
            page.say(" ".join(card.facts), "dim", INDENT)
            page.say(" ".join(card.notes), "italic", INDENT)


@contextmanager
def _printed() -> Iterator[Page]:
    console = Console()
    page = Page(console.width)
    yield page
    print_page(page, console)


def _title(page: Page, position: Position, file: str | None) -> None:
    page.say(": ".join(filter(None, [file, wording.title(position)])), "bold")


def _notes(page: Page, notes: Sequence[str]) -> None:
    if notes:
        page.gap()
    for note in notes:
        page.item(tr("Note: {note}", note=note), indent=0)


def _card_heading(card: CardText) -> str:
    """The name in the language that is spoken, and then its others."""
    names = {code: name for code, name in asdict(card.names).items() if name}
    own = names.get(spoken(), card.names.en)
    others = ", ".join(name for name in names.values() if name != own)
    named = own if fold(card.id) == fold(card.names.en) else f"{card.id} {own}"
    return f"{named} ({others})" if others else named


def _record(value: int | None, ceiling: int | None) -> str:
    if value is None:
        return ""
    if ceiling is None:
        return f"{value}+"
    return str(value) if value == ceiling else wording.span(value, ceiling)
