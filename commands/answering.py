"""Asking a question of each file, and printing and saving the answers."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import hortus
from hortus.commands.options import Inputs, Limits
from hortus.games.errors import InputError
from hortus.games.position import Position
from hortus.languages import tr
from hortus.puzzles import saving
from hortus.solver.limits import Progress
from hortus.solver.results import Answer, SearchAnswer, Verification
from hortus.views.output import ANSWERED, REFUTED, Output
from hortus.views.progress import progress_line


def searching(
    question: Callable[..., Any], limits: Limits, *, secretly: bool = False, **options: Any
) -> Callable[[Any], Any]:
    """`secretly` keeps the value and the bound off the progress line: they would spoil a puzzle."""

    def ask(subject: Any) -> Any:
        with progress_line() as hear:

            def tell(news: Progress) -> None:
                hear(Progress(compiling=news.compiling) if secretly else news)

            return question(subject, on_progress=tell, **options, **asdict(limits))

    return ask


def answer_each(
    inputs: Inputs,
    ask: Callable[[Position], Answer],
    svg: Path | None = None,
    save: Path | None = None,
    to_save: Callable[[Any], Position] | None = None,
) -> int:
    check_outputs(inputs, svg, save)

    def answer(output: Output, file: str, position: Position) -> int:
        found = ask(position)
        try:
            if svg:
                from hortus.views import pictures

                saving.save(svg, pictures.of_answer(found, position).encode())
            if save and to_save:
                saving.save(save, hortus.dumps(to_save(found)).encode())
        except InputError as error:
            return output.unsaved(file, found, position, error)
        output.answer(file, found, position)
        if isinstance(found, SearchAnswer) and found.interrupted and file != inputs.files[-1]:
            raise KeyboardInterrupt
        is_false = isinstance(found, Verification) and found.verdict in ("refuted", "illegal")
        return REFUTED if is_false else ANSWERED

    return for_each(inputs, answer)


def check_outputs(inputs: Inputs, *paths: Path | None) -> None:
    """Before the search, whose answer would otherwise have nowhere to go."""
    others = list(inputs.files)
    for path in filter(None, paths):
        check_one_file(inputs, path)
        saving.check_writable(path, others)
        others.append(str(path))


def check_one_file(inputs: Inputs, writes: object) -> None:
    if writes and len(inputs.files) > 1:
        raise InputError(tr("--svg, --toml and --save take one file at a time"))


def for_each(inputs: Inputs, job: Callable[[Output, str, Position], int]) -> int:
    """Try every file, and return the highest status."""
    output = Output(inputs.as_json, names_files=len(inputs.files) > 1)
    statuses = []
    for file in inputs.files:
        game = None
        try:
            position = hortus.load(file, rules=inputs.rules, at=inputs.at)
            game = position.game
            statuses.append(job(output, file, position))
        except Exception as error:
            statuses.append(output.failure(file, game, error))
    return max(statuses)
