"""Answers for the terminal. They read at 80 columns, and without colour."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import singledispatch
from textwrap import wrap

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Column, Table

from hortus.games.errors import IllegalError
from hortus.games.position import Position
from hortus.solver.results import (
    Advice,
    Answer,
    Attempt,
    Bounds,
    Hint,
    PlayerScore,
    PlayerVerdict,
    Playout,
    Review,
    Score,
    SearchAnswer,
    Solution,
    Verification,
)
from hortus.views import wording
from hortus.views.game import view
from hortus.views.text import text

Lines = Iterator[RenderableType]

_WORST_TURNS = 5
_BARS = "▁▂▃▄▅▆▇█"
_VERDICT_STYLES = {"confirmed": "green", "possible": "yellow", "refuted": "red", "illegal": "red"}


def print_answer(answer: Answer, position: Position, heading: str | None) -> None:
    console = Console()
    lines = [*_heading(position, heading), *_lines(answer, position, console.width)]
    if isinstance(answer, SearchAnswer) and answer.interrupted:
        lines.append(text("Interrupted: this is the best answer so far.", "yellow"))
    _print(console, [*lines, *(text(f"Note: {note}", "dim") for note in answer.notes)])


def print_position(position: Position, before: Position | None, heading: str | None) -> None:
    console = Console()
    drawing = view(position.game).draw(position, before, console.width)
    lesson = [text(position.teaches, "italic")] if position.teaches else []
    _print(console, [*_heading(position, heading), *lesson, drawing])


def print_receipt(before: Position, after: Position, words: str, notes: Sequence[str]) -> None:
    console = Console()
    said = [*(text(line, "bold") for line in words.splitlines())]
    said += (text(f"Note: {note}", "yellow") for note in notes)
    _print(console, [*said, "", view(after.game).draw(after, before, console.width)])


def print_library(puzzles: Iterable[tuple[str, str | None, int | None, int | None]]) -> None:
    """Each puzzle's name and title, with its best known value and its ceiling."""
    rows = ([name, title or "", _record(value, top)] for name, title, value, top in puzzles)
    _print(Console(), [_table(["Name", "Title", "Best"], rows, numbers=(2,))])


def _record(value: int | None, ceiling: int | None) -> str:
    if value is None:
        return ""
    if ceiling is None:
        return f"{value}+"
    return str(value) if value == ceiling else f"{value} to {ceiling}"


def _print(console: Console, lines: Iterable[RenderableType]) -> None:
    """Print without the spaces that pad a table's lines, which a pipe would keep."""
    with console.capture() as captured:
        for line in lines:
            console.print(line)
    for row in captured.get().splitlines():
        print(row.rstrip(), file=console.file)


def _heading(position: Position, heading: str | None) -> Lines:
    if words := ": ".join(filter(None, [heading, position.title])):
        yield text(words, "bold")


@dataclass(frozen=True)
class _Item:
    """An indented line. What does not fit goes on below, indented further."""

    words: str
    style: str = ""
    indent: int = 3

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        first, later = " " * self.indent, " " * (self.indent + 2)
        width = max(options.max_width, 2 * len(later))
        lines = wrap(
            self.words, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
        )
        yield from (text(line, self.style) for line in lines)


def _drawing(after: Position | None, before: Position | None, width: int) -> Lines:
    if after is not None:
        yield view(after.game).draw(after, before, width)
        yield ""


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers: Sequence[int]) -> Table:
    columns = [
        Column(text(heading), justify="right" if at in numbers else "left", overflow="fold")
        for at, heading in enumerate(headings)
    ]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(text, row))
    return table


def _score_sheet(players: Sequence[PlayerScore], winners: Sequence[str] | None) -> Lines:
    rows = [[part, *(wording.figure(p.parts[part]) for p in players)] for part in players[0].parts]
    rows.append(["total", *(wording.totals(p.totals or ()) or str(p.total) for p in players)])
    sheet = _table(["", *(p.name for p in players)], rows, numbers=range(1, len(players) + 1))
    sheet.rows[-1].style = "bold"
    yield sheet
    if winners and len(players) > 1:
        yield text(wording.winners(winners), "bold")


@singledispatch
def _lines(answer: Answer, position: Position, width: int) -> Lines:
    raise TypeError(f"no view of {type(answer).__name__}")


@_lines.register
def _score(answer: Score, position: Position, width: int) -> Lines:
    for player in answer.players:
        if player.working:
            yield text(f"Player {player.name}", "bold")
            yield from map(_Item, player.working)
            yield ""
    yield from _score_sheet(answer.players, answer.winners)
    if not answer.finished:
        yield text("The game is not over: this is the score as it stands.")


@_lines.register
def _verification(answer: Verification, position: Position, width: int) -> Lines:
    yield text(answer.verdict.capitalize(), f"bold {_VERDICT_STYLES[answer.verdict]}")
    if at := answer.at:
        yield _Item(str(IllegalError(at.reason, at.player, at.move, at.text)))
        return
    for player in answer.players:
        yield _Item(_verdict(player))
        yield from (_Item(move, indent=6) for move in player.moves or ())


def _verdict(player: PlayerVerdict) -> str:
    possible = player.totals or ()
    figures = [
        None if player.claim is None else f"claims {player.claim}",
        None if player.total is None else f"scores {player.total}",
        f"can total {wording.totals(possible)}" if len(possible) > 1 else None,
    ]
    grounds = [player.reason] if player.verdict == "refuted" else [*figures, player.reason]
    line = f"Player {player.name}: {player.verdict} ({'; '.join(filter(None, grounds))})"
    return f"{line}, by these moves:" if player.moves else line


@_lines.register
def _advice(answer: Advice, position: Position, width: int) -> Lines:
    if not answer.moves:
        yield text(f"No move was found for player {answer.player}.")
        return
    first = answer.moves[0]
    yield from _drawing(first.after, position, width)
    yield text(f"Best moves for player {answer.player}", "bold")
    for rank, move in enumerate(answer.moves, 1):
        yield _Item(wording.ranked(rank, answer.moves), "bold", indent=0)
        yield _Item(wording.rating(move, first))
        if move.words:
            yield _Item(move.words, "dim")


@_lines.register
def _solution(answer: Solution, position: Position, width: int) -> Lines:
    yield from _drawing(answer.after, position, width)
    yield from map(_Item, answer.steps)
    yield text(wording.outcome(answer), "bold")


@_lines.register
def _attempt(answer: Attempt, position: Position, width: int) -> Lines:
    yield from _drawing(answer.after, position, width)
    yield text(wording.judgement(answer), "bold")


@_lines.register
def _hint(answer: Hint, position: Position, width: int) -> Lines:
    yield text(f"Hint: {answer.hint}" if answer.hint else "There is no move to give away.")
    if answer.status == "feasible":
        yield text("It comes from the best answer found, which is not proved.")


@_lines.register
def _bounds(answer: Bounds, position: Position, width: int) -> Lines:
    rows = [[p.name, *map(wording.figure, (p.now, p.reached, p.bound))] for p in answer.players]
    yield _table(["Player", "Now", "Reached", "At most"], rows, numbers=(1, 2, 3))
    for player in answer.players:
        if player.limits:
            yield ""
            yield text(f"What limits player {player.name}", "bold")
            yield from map(_Item, player.limits)


@_lines.register
def _review(answer: Review, position: Position, width: int) -> Lines:
    most = max((turn.lost for turn in answer.turns), default=0.0)
    in_order = sorted(answer.turns, key=lambda turn: turn.move)
    rows = [
        [
            p.name,
            f"{p.lost:.1f}",
            "".join(_bar(t.lost, most) for t in in_order if t.player == p.name),
        ]
        for p in answer.players
    ]
    yield _table(["Player", "Lost", "Turn by turn"], rows, numbers=(1,))
    worst = [turn for turn in answer.turns[:_WORST_TURNS] if turn.lost > 0]
    yield ""
    yield text("The costliest turns" if worst else "No turn was found to lose points.", "bold")
    for rank, turn in enumerate(worst, 1):
        yield text(f"{rank}. {wording.loss(turn)}")
        yield _Item(f"played  {wording.commands(turn.play)}")
        yield _Item(f"better  {wording.commands(turn.best)}")


def _bar(lost: float, most: float) -> str:
    return _BARS[round(lost / most * (len(_BARS) - 1))] if lost > 0 else "·"


@_lines.register
def _playout(answer: Playout, position: Position, width: int) -> Lines:
    if answer.log:
        yield from map(text, [*answer.log, ""])
    for player in answer.players:
        if player.moves:
            yield text(f"Player {player.name}", "bold")
            yield from map(_Item, player.moves)
            yield ""
    yield from _drawing(answer.after, None, width)
    yield from _score_sheet(answer.players, answer.winners)
