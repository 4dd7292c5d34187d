"""Positions and answers as SVG files."""

import math
from collections.abc import Iterator, Sequence
from functools import singledispatch

from hortus.games.position import GAMES, Position
from hortus.solver.results import Advice, Answer, Attempt, Playout, Review, Solution, Turn
from hortus.views import svg, wording
from hortus.views.game import view
from hortus.views.svg import Figure

_PLOT_WIDTH = 560
_PLOT_HEIGHT = 110
_AXIS = 30
_BAR = "#5b7f95"


def of_position(position: Position) -> str:
    return _sheet(position, [view(position.game).figure(position, None)])


def of_answer(answer: Answer, position: Position) -> str:
    return _sheet(position, list(_figures(answer, position)))


def _sheet(position: Position, figures: Sequence[Figure]) -> str:
    title = position.title or GAMES[position.game]
    return svg.document(svg.stack([_words(title, 20, font_weight="bold"), *figures]), title)


def _words(words: str, size: float = 14, **style: str) -> Figure:
    return svg.paragraphs([words], size, **style)


def _board(after: Position | None, before: Position) -> Figure:
    return view(before.game).figure(after or before, before)


@singledispatch
def _figures(answer: Answer, position: Position) -> Iterator[Figure]:
    raise TypeError(f"no picture of {type(answer).__name__}")


@_figures.register
def _advice(answer: Advice, position: Position) -> Iterator[Figure]:
    yield _board(answer.moves[0].after if answer.moves else None, position)
    for rank, move in enumerate(answer.moves, 1):
        play = wording.ranked(rank, answer.moves)
        named = _words(play, font_weight="bold", fill=svg.ACCENT if rank == 1 else svg.INK)
        yield svg.stack([named, _words(wording.rating(move, answer.moves[0]), 13)], 0)


@_figures.register
def _solution(answer: Solution, position: Position) -> Iterator[Figure]:
    yield _board(answer.after, position)
    yield svg.paragraphs(answer.steps)
    yield _words(wording.outcome(answer), font_weight="bold")


@_figures.register
def _attempt(answer: Attempt, position: Position) -> Iterator[Figure]:
    yield _board(answer.after, position)
    yield _words(wording.judgement(answer), font_weight="bold")


@_figures.register
def _playout(answer: Playout, position: Position) -> Iterator[Figure]:
    yield view(position.game).figure(answer.after or position, None)
    totals = (f"{player.name}: {wording.figure(player.total)}" for player in answer.players)
    yield _words(", ".join(totals), font_weight="bold")


@_figures.register
def _review(answer: Review, position: Position) -> Iterator[Figure]:
    scale = math.ceil(max([1, *(turn.lost for turn in answer.turns)]))
    for player in answer.players:
        turns = sorted((t for t in answer.turns if t.player == player.name), key=lambda t: t.move)
        lost = wording.estimate(player.lost, all(turn.exact for turn in turns), None)
        yield _words(f"Points lost by player {player.name}: {lost}", font_weight="bold")
        if turns:
            yield _plot(turns, scale, worst=answer.turns[0])
    if answer.turns and (worst := answer.turns[0]).lost > 0:
        yield _words(wording.loss(worst), font_weight="bold", fill=svg.ACCENT)
        for which, play, after in (
            ("Played", worst.play, worst.after_play),
            ("Better", worst.best, worst.after_best),
        ):
            yield _words(f"{which}: {wording.commands(play)}", font_weight="bold")
            if after:
                yield view(position.game).figure(after, worst.puzzle)


def _plot(turns: Sequence[Turn], scale: int, worst: Turn) -> Figure:
    """A bar of points lost for each turn, on an axis from 0 to `scale`."""
    step = (_PLOT_WIDTH - _AXIS) / len(turns)
    elements = []
    for points in (0, scale / 2, scale):
        y = _PLOT_HEIGHT * (1 - points / scale)
        elements.append(svg.rect(_AXIS, y, _PLOT_WIDTH - _AXIS, 1, fill="#d9d4c5"))
        elements.append(svg.label(_AXIS - 6, y, f"{points:g}", 11, "end", fill=svg.FAINT))
    for index, turn in enumerate(turns):
        x, height = _AXIS + step * index, _PLOT_HEIGHT * max(turn.lost, 0) / scale
        fill = svg.ACCENT if turn is worst else _BAR
        elements.append(
            svg.rect(x + step * 0.15, _PLOT_HEIGHT - height, step * 0.7, height, fill=fill)
        )
        if index % math.ceil(_AXIS / step) == 0:
            elements.append(svg.label(x + step / 2, _PLOT_HEIGHT + 12, str(turn.move), 11))
    axis = svg.label((_AXIS + _PLOT_WIDTH) / 2, _PLOT_HEIGHT + 28, "move", 11, fill=svg.FAINT)
    return Figure(_PLOT_WIDTH, _PLOT_HEIGHT + 36, [*elements, axis])
