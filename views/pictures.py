"""Positions and answers as SVG files."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import singledispatch

from hortus.games.position import GAMES, Position
from hortus.languages import Phrase, figure, tr
from hortus.solver.results import Advice, Answer, Attempt, Playout, Review, Solution, Turn
from hortus.views import svg, wording
from hortus.views.game import view
from hortus.views.svg import Figure

_PLOT_WIDTH = 560
_PLOT_HEIGHT = 110
_AXIS = 30
_BAR, _NOISE = "#5b7f95", "#c9d3d8"
_BAR_KEY = Phrase("Bars are points lost. A red one is drawn below, and a pale one may be noise.")
_DRAWN_TURNS = 3
_NARROWEST_SIDE = 300
_BLANK = Figure(0, 0, [])


def of_position(position: Position) -> str:
    return _sheet(position, [view(position.game).whole(position).figure()])


def of_answer(answer: Answer, position: Position) -> str:
    return _sheet(position, list(_figures(answer, position)))


def _sheet(position: Position, figures: Sequence[Figure]) -> str:
    title = wording.title(position) or GAMES[position.game]
    return svg.document(svg.stack([_words(title, 20, font_weight="bold"), *figures]), title)


def _words(words: str, size: float = 14, **style: str) -> Figure:
    return svg.paragraphs([words], size, **style)


def _board(after: Position | None, before: Position) -> Figure:
    return view(before.game).whole(after or before, before).figure()


@singledispatch
def _figures(answer: Answer, position: Position) -> Iterator[Figure]:
    raise TypeError(f"no picture of {type(answer).__name__}")


@_figures.register
def _advice(answer: Advice, position: Position) -> Iterator[Figure]:
    yield _words(wording.advice(answer), 16, font_weight="bold")
    yield from map(
        _words, filter(None, (wording.close_call(answer.moves), wording.ceiling(answer)))
    )
    for rank, move in enumerate(answer.moves, 1):
        play = wording.ranked(rank, answer.moves)
        named = _words(play, font_weight="bold", fill=svg.ACCENT if rank == 1 else svg.INK)
        facts = svg.paragraphs(
            [move.words, wording.rating(move, answer.moves[0], answer.bound)], 13
        )
        reasons = svg.paragraphs([move.why, *wording.preparation(rank, move)], 13, fill=svg.FAINT)
        yield svg.stack([named, facts, reasons], 0)
    drawings, after = view(position.game), answer.moves[0].after if answer.moves else None
    yield (drawings.advised(position, after) if after else drawings.whole(position)).figure()


@_figures.register
def _solution(answer: Solution, position: Position) -> Iterator[Figure]:
    yield _words(wording.outcome(answer), font_weight="bold")
    yield svg.paragraphs(answer.steps)
    yield _board(answer.after, position)


@_figures.register
def _attempt(answer: Attempt, position: Position) -> Iterator[Figure]:
    yield _words(wording.judgement(answer), font_weight="bold")
    if answer.after:
        yield _board(answer.after, position)


@_figures.register
def _playout(answer: Playout, position: Position) -> Iterator[Figure]:
    totals = (wording.labelled(p.name, wording.points(p.total)) for p in answer.players)
    yield _words(", ".join(totals), font_weight="bold")
    yield view(position.game).whole(answer.after or position).figure()


@_figures.register
def _review(answer: Review, position: Position) -> Iterator[Figure]:
    scale = math.ceil(max([1, *(turn.lost for turn in answer.turns)]))
    drawn = [*wording.clear_losses(answer).values()][:_DRAWN_TURNS]
    for player in answer.players:
        turns = wording.turns_of(player, answer)
        yield _words(wording.player_loss(player, turns), font_weight="bold")
        if turns:
            yield _plot(turns, scale, drawn)
    if answer.turns:
        yield _words(_BAR_KEY() if drawn else wording.NO_CLEAR_LOSS(), 12, fill=svg.FAINT)
    yield from map(_comparison, drawn)


def _comparison(turn: Turn) -> Figure:
    """The move that was played beside the better one, each on the board that it changes."""
    boards = [
        view(after.game).changed(turn.puzzle, after).boards() if turn.puzzle and after else _BLANK
        for after in (turn.after_play, turn.after_best)
    ]
    width = max(_NARROWEST_SIDE, *(board.width for board in boards))
    captions = [
        svg.stack([svg.prose(move, width, font_weight="bold"), svg.prose(words, width, 13)], 0)
        for move, words in wording.both_moves(turn)
    ]
    moves, results = (
        svg.beside([replace(side, width=width) for side in row]) for row in (captions, boards)
    )
    heading = _words(wording.loss(turn), 16, font_weight="bold", fill=svg.ACCENT)
    return svg.stack([heading, moves, _words(turn.why), results], 8)


def _plot(turns: Sequence[Turn], scale: int, drawn: Sequence[Turn]) -> Figure:
    """A bar of points lost for each turn, on an axis from 0 to `scale`."""
    step = (_PLOT_WIDTH - _AXIS) / len(turns)
    elements = []
    for points in (0, scale / 2, scale):
        y = _PLOT_HEIGHT * (1 - points / scale)
        elements.append(svg.rect(_AXIS, y, _PLOT_WIDTH - _AXIS, 1, fill="#d9d4c5"))
        elements.append(svg.label(_AXIS - 6, y, figure(points), 11, "end", fill=svg.FAINT))
    for index, turn in enumerate(turns):
        x, height = _AXIS + step * index, _PLOT_HEIGHT * max(turn.lost, 0) / scale
        fill = svg.ACCENT if turn in drawn else _BAR if turn.clear else _NOISE
        elements.append(
            svg.rect(x + step * 0.15, _PLOT_HEIGHT - height, step * 0.7, height, fill=fill)
        )
        if index % math.ceil(_AXIS / step) == 0:
            number = str(turn.round or turn.move)
            elements.append(svg.label(x + step / 2, _PLOT_HEIGHT + 12, number, 11))
    unit = tr("round") if turns[0].round else tr("move")
    axis = svg.label((_AXIS + _PLOT_WIDTH) / 2, _PLOT_HEIGHT + 28, unit, 11, fill=svg.FAINT)
    return Figure(_PLOT_WIDTH, _PLOT_HEIGHT + 36, [*elements, axis])
