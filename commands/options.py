"""The options that several commands take, and how a command is declared."""

import glob
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from hortus.games.errors import InputError
from hortus.games.position import GAMES
from hortus.games.words import quote
from hortus.languages import tr
from hortus.languages.catalogue import codes
from hortus.puzzles import bundled

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _complete(incomplete: str) -> list[str]:
    """Bundled names, and the files that they would hide. With none, the shell offers files."""
    names = [name for name in bundled.bundled() if incomplete and name.startswith(incomplete)]
    return names and [*sorted(glob.glob(f"{glob.escape(incomplete)}*")), *names]


def option(name: str, metavar: str, about: str) -> Any:
    return Option(name, metavar=metavar, help=about, show_default=False)


_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_FILE = "A path, - for standard input, or a bundled puzzle."
Json = Annotated[bool, Option("--json", help="One JSON object a line, for each file.")]
Rules = Annotated[str | None, option("--rules", "NAME", "Override the file's rules.")]
Svg = Annotated[Path | None, option("--svg", "OUT", "Also write a picture.")]
Game = Annotated[
    str, Argument(metavar="|".join(GAMES), show_default=False, autocompletion=lambda: [*GAMES])
]
Goal = Annotated[str, option("--goal", "score|win", "Rank by expected total, or by winning.")]
Lang = Annotated[str | None, option("--lang", "|".join(codes()), "Default: the system's language.")]
"""Only declared here: `translating.language_of` has read it before parsing."""
Portable = Annotated[bool, Option("--portable", help="Ora: keep to what replays in Kennerspiel.")]


@dataclass
class Inputs:
    """The parameters of every command that reads files."""

    files: Annotated[list[str], Argument(metavar="FILE...", help=_FILE, autocompletion=_complete)]
    as_json: Json = False
    rules: Rules = None
    at: Annotated[int | None, option("--at", "N", "Stop after N moves or commands.")] = None


@dataclass
class Limits:
    """The parameters of a search. Other commands take them too, so that scripts may share them."""

    time: Annotated[float | None, option("--time", "SECONDS", "Search time.")] = None
    effort: Annotated[
        int | None, option("--effort", "N", "Work in place of time, about 1000 to the second.")
    ] = None
    seed: Annotated[int, option("--seed", "N", "Default 0.")] = 0
    workers: Annotated[int | None, option("--workers", "N", "Default: all cores.")] = None
    engine: Annotated[
        str, option("--engine", "auto|cp-sat|search", "What proves. Default auto: both.")
    ] = "auto"


def command(
    *examples: str, searches: bool = True, dashes: bool = False
) -> Callable[[Callable[..., int]], None]:
    """Register a command. A parameter that is a dataclass stands for that class's fields.

    With `dashes`, an argument may begin with one, as a negative number does.
    """

    def register(function: Callable[..., int]) -> None:
        own = inspect.signature(function).parameters
        groups: dict[str, Any] = {
            name: p.annotation for name, p in own.items() if is_dataclass(p.annotation)
        }
        spread = [
            part.replace(kind=_KEYWORD)
            for name, parameter in own.items()
            for part in (_parameters(groups[name], searches) if name in groups else [parameter])
        ]

        spread.append(inspect.Parameter("lang", _KEYWORD, default=None, annotation=Lang))

        @wraps(function)
        def run(lang: str | None, **given: Any) -> int:
            for name, group in groups.items():
                given[name] = group(**{f.name: given.pop(f.name) for f in fields(group)})
            return function(**given)

        run.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in spread}
        shown = "".join(
            f"\n  hortus {function.__name__} {example}".rstrip() for example in examples
        )
        settings = {"ignore_unknown_options": dashes}
        app.command(epilog=f"\b\nExamples:{shown}", context_settings=settings)(run)

    return register


def _parameters(group: Any, searches: bool) -> list[inspect.Parameter]:
    parameters = list(inspect.signature(group).parameters.values())
    if group is Limits and not searches:
        hidden = Option(hidden=True)
        return [
            p.replace(annotation=Annotated[p.annotation.__origin__, hidden]) for p in parameters
        ]
    return parameters


def read_claims(words: Sequence[str]) -> list[int] | dict[str, int]:
    """Totals in seat order, or each as NAME=N."""
    totals: list[tuple[str, int]] = []
    for word in words:
        name, _, total = word.rpartition("=")
        try:
            totals.append((name.strip(), int(total)))
        except ValueError:
            raise InputError(
                tr("expected N or NAME=N, not {word}", word=quote(word)), "--claim"
            ) from None
    names = [name for name, _ in totals]
    if not any(names):
        return [total for _, total in totals]
    if not all(names):
        raise InputError(tr("give every total with a name, or none"), "--claim")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(tr("player {twice} is given two claims", twice=twice), "--claim")
    return dict(totals)
