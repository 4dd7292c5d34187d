"""The command line. It parses, calls and prints."""

import gc
import glob
import inspect
import json
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import hortus
from hortus.games.errors import HortusError, InputError
from hortus.games.position import GAMES, Position
from hortus.games.words import Vocabulary
from hortus.puzzles import bundled, editing
from hortus.puzzles.game import template
from hortus.puzzles.reading import GAME_NAMES, Listing
from hortus.puzzles.schema import file_schema
from hortus.puzzles.writing import record_of, table_of
from hortus.solver.questions import check_rules
from hortus.solver.results import Answer, SearchAnswer, Verification
from hortus.views import data
from hortus.views.output import (
    ANSWERED,
    INTERRUPTED,
    REFUTED,
    UNREADABLE,
    Output,
    complain,
    diagnosis,
)
from hortus.views.progress import progress_line

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _complete(incomplete: str) -> list[str]:
    """Bundled names, and the files that they would hide. With none, the shell offers files."""
    names = [name for name in bundled.bundled() if incomplete and name.startswith(incomplete)]
    return names and [*sorted(glob.glob(f"{glob.escape(incomplete)}*")), *names]


def _option(name: str, metavar: str, about: str) -> Any:
    return Option(name, metavar=metavar, help=about, show_default=False)


_FILE = "A path, - for standard input, or a bundled puzzle."
Json = Annotated[bool, Option("--json", help="One JSON object a line, for each file.")]
Rules = Annotated[str | None, _option("--rules", "NAME", "Override the file's rules.")]
Svg = Annotated[Path | None, _option("--svg", "OUT", "Also write a picture.")]
Game = Annotated[
    str, Argument(metavar="|".join(GAMES), show_default=False, autocompletion=lambda: [*GAMES])
]
Goal = Annotated[str, _option("--goal", "score|win", "Rank by expected total, or by winning.")]
Portable = Annotated[bool, Option("--portable", help="Ora: keep to what replays in Kennerspiel.")]


@dataclass
class Inputs:
    """The parameters of every command that reads files."""

    files: Annotated[list[str], Argument(metavar="FILE...", help=_FILE, autocompletion=_complete)]
    as_json: Json = False
    rules: Rules = None
    at: Annotated[int | None, _option("--at", "N", "Stop after N moves or commands.")] = None


@dataclass
class Limits:
    """The parameters of a search. Other commands take them too, so that scripts may share them."""

    time: Annotated[float | None, _option("--time", "SECONDS", "Search time.")] = None
    effort: Annotated[
        int | None, _option("--effort", "N", "Work in place of time, about 1000 to the second.")
    ] = None
    seed: Annotated[int, _option("--seed", "N", "Default 0.")] = 0
    workers: Annotated[int | None, _option("--workers", "N", "Default: all cores.")] = None
    engine: Annotated[
        str, _option("--engine", "auto|cp-sat|search", "What proves. Default auto: both.")
    ] = "auto"


def command(*examples: str, searches: bool = True) -> Callable[[Callable[..., int]], None]:
    """Register a command. A parameter that is a dataclass stands for that class's fields."""

    def register(function: Callable[..., int]) -> None:
        own = inspect.signature(function).parameters
        groups: dict[str, Any] = {
            name: p.annotation for name, p in own.items() if is_dataclass(p.annotation)
        }
        spread = [
            part.replace(kind=part.KEYWORD_ONLY)
            for name, parameter in own.items()
            for part in (_parameters(groups[name], searches) if name in groups else [parameter])
        ]

        @wraps(function)
        def run(**given: Any) -> int:
            for name, group in groups.items():
                given[name] = group(**{f.name: given.pop(f.name) for f in fields(group)})
            return function(**given)

        run.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in spread}
        shown = "".join(
            f"\n  hortus {function.__name__} {example}".rstrip() for example in examples
        )
        app.command(epilog=f"\b\nExamples:{shown}")(run)

    return register


def _parameters(group: Any, searches: bool) -> list[inspect.Parameter]:
    parameters = list(inspect.signature(group).parameters.values())
    if group is Limits and not searches:
        hidden = Option(hidden=True)
        return [
            p.replace(annotation=Annotated[p.annotation.__origin__, hidden]) for p in parameters
        ]
    return parameters


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hortus {version('hortus')}")
        raise typer.Exit


@app.callback(
    invoke_without_command=True,
    epilog="\b\nExamples:\n  hortus best leaves-midgame\n  hortus solve --help",
)
def _hortus(
    context: typer.Context,
    _: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A constraint solver for the board games Under the Leaves and Ora et Labora.

    Exit status: 0 for an answer, 1 for a refuted claim or a broken rule, 2 for unreadable input.
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


@command("leaves-midgame", 'game.toml --time 10 --move "PP/OG* 1,0" --svg advice.svg')
def best(
    inputs: Inputs,
    limits: Limits,
    top: Annotated[int, _option("--top", "N", "How many moves to list. Default 5.")] = 5,
    move: Annotated[str | None, _option("--move", "TEXT", "Rate this move of yours too.")] = None,
    goal: Goal = "score",
    portable: Portable = False,
    svg: Svg = None,
) -> int:
    """What should I play now?

    Searches for 2 seconds, unless told otherwise.
    """
    ask = _searching(hortus.best, limits, top=top, move=move, goal=goal, portable=portable)
    return _answer_each(inputs, ask, svg)


@command(
    "leaves-01-second-zone --hint",
    'puzzle.toml --try "PP/OG* 1,0; YY/PW 0,1"',
    'ora-03-give-way --try "Market 3,3; Market Town 4,3"',
)
def solve(
    inputs: Inputs,
    limits: Limits,
    attempt: Annotated[
        list[str] | None, _option("--try", "TEXT", "Score your own answer; ; separates moves.")
    ] = None,
    hint: Annotated[bool, Option("--hint", help="Give away one move.")] = False,
    top: Annotated[int, _option("--top", "N", "Ora, one card: how many spaces to rank.")] = 5,
    svg: Svg = None,
) -> int:
    """What is the highest score in this puzzle, and how?

    Searches until it has a proof, or for 30 seconds.
    """
    if hint and (attempt or svg):
        raise InputError("--hint goes with neither --try nor --svg")
    if attempt:
        return _answer_each(
            inputs, _searching(hortus.attempt, limits, text="\n".join(attempt)), svg
        )
    ask = _searching(hortus.hint, limits) if hint else _searching(hortus.solve, limits, top=top)
    return _answer_each(inputs, ask, svg)


@command("leaves-midgame", "game.log --horizon 4")
def bound(
    inputs: Inputs,
    limits: Limits,
    horizon: Annotated[
        int | None, _option("--horizon", "N", "With no fixed end: bound N more actions each.")
    ] = None,
) -> int:
    """What can this player still reach at most?"""
    return _answer_each(inputs, _searching(hortus.bound, limits, horizon=horizon))


@command("leaves-finished", "games/*.toml --json", searches=False)
def score(inputs: Inputs, limits: Limits) -> int:
    """What is the score, line by line?"""
    return _answer_each(inputs, hortus.score)


@command("leaves-finished", "game.toml --claim 41 --claim 38", searches=False)
def verify(
    inputs: Inputs,
    limits: Limits,
    claims: Annotated[
        list[int] | None, _option("--claim", "N", "A claimed total; give one for each player.")
    ] = None,
) -> int:
    """Is this game legal, and is the claimed score true?"""
    return _answer_each(inputs, lambda position: hortus.verify(position, claims))


@command("leaves-finished --time 0.5", "game.toml --svg losses.svg --save missed.toml")
def review(
    inputs: Inputs,
    limits: Limits,
    svg: Svg = None,
    save: Annotated[Path | None, _option("--save", "OUT", "Write a missed turn as a file.")] = None,
    turn: Annotated[int, _option("--turn", "N", "Which to save; 1 is the costliest.")] = 1,
) -> int:
    """Where were points lost in this game?

    The time is for each move, 2 seconds unless told otherwise.
    """
    ask = _searching(hortus.review, limits)
    return _answer_each(inputs, ask, svg, save, lambda answer: hortus.missed_turn(answer, turn))


@command("leaves-midgame --time 0.5", "solo.log --time 600 --portable --save plan.toml")
def play(
    inputs: Inputs,
    limits: Limits,
    goal: Goal = "score",
    portable: Portable = False,
    svg: Svg = None,
    save: Annotated[Path | None, _option("--save", "OUT", "Write the finished game.")] = None,
) -> int:
    """Play this position out to the end.

    The time is for each move (default 2 seconds), but for the whole of a solo Ora game (60).
    """
    ask = _searching(hortus.play, limits, goal=goal, portable=portable)
    return _answer_each(inputs, ask, svg, save, lambda answer: answer.after)


@command("leaves-midgame --svg table.svg", "game.log --at 120 --toml", searches=False)
def show(
    inputs: Inputs,
    limits: Limits,
    svg: Svg = None,
    toml: Annotated[bool, Option("--toml", help="Print it as a file that loads back.")] = False,
) -> int:
    """Draw a position."""
    _check_one_file(inputs, toml)
    _check_outputs(inputs, svg)

    def draw(output: Output, file: str, position: Position) -> int:
        if toml or output.as_json:
            check_rules(position)
        if svg:
            from hortus.views import pictures

            editing.save(svg, pictures.of_position(position).encode())
        if toml and not output.as_json:
            print(hortus.dumps(position), end="")
        else:
            output.position(file, table_of(position), position)
        return ANSWERED

    return _for_each(inputs, draw)


@command('game.toml "PP/OG* 1,0" --draw WY/VV', 'game.log "USE LR1"', "game.toml --undo")
def move(
    file: Annotated[str, Argument(metavar="FILE", help="A game file or a log.")],
    text: Annotated[
        str, Argument(metavar="MOVE", help="As best prints it.", show_default=False)
    ] = "",
    draw: Annotated[str | None, _option("--draw", "TILE", "Leaves: the tile drawn next.")] = None,
    undo: Annotated[bool, Option("--undo", help="Take the last move back.")] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> int:
    """Check a move and add it to the file.

    Comments are kept. If anything fails, the file stays as it was.
    """
    if undo == bool(text.strip() or draw):
        raise InputError("give either a move or --undo")
    output = Output(as_json)
    try:
        before, after = (
            editing.undo_move(file, rules) if undo else editing.add_move(file, text, draw, rules)
        )
    except HortusError as error:
        return output.failure(file, None, error)
    output.position(file, table_of(after), after, None if undo else before)
    return ANSWERED


@command("leaves > game.toml", "ora > table.toml")
def new(game: Game) -> int:
    """Print a commented file to fill in."""
    print(template(GAME_NAMES.read(game)), end="")
    return ANSWERED


@command("", "--json")
def puzzles(as_json: Json = False) -> int:
    """List the bundled puzzles."""
    listings = hortus.library()
    if as_json:
        for listing in listings:
            Output(as_json).keys(listing.name, listing.game, listing)
        return ANSWERED
    from hortus.views import terminal

    terminal.print_library((one.name, one.title, one.value, one.ceiling) for one in listings)
    return ANSWERED


@command("leaves --seed 7 > puzzle.toml", "ora --size 3 --seed 1")
def generate(
    game: Game,
    limits: Limits,
    size: Annotated[int, _option("--size", "N", "Tiles or cards to place. Default 2.")] = 2,
    as_json: Json = False,
) -> int:
    """Make a new puzzle with a proved optimum, from a seed."""
    position, solution = _searching(hortus.generate, limits, size=size)(GAME_NAMES.read(game))
    record = record_of(solution)
    if as_json:
        Output(as_json).position("-", table_of(position, record), position)
    else:
        print(hortus.dumps(position, record), end="")
    return ANSWERED


@command("leaves > leaves.schema.json", "best")
def schema(
    of: Annotated[str, Argument(metavar="position|GAME|COMMAND", show_default=False)] = "position",
) -> int:
    """Print the JSON Schema of a file, or of an answer."""
    names = ["position", *GAMES, *data.ANSWERS, "puzzles"]
    name = Vocabulary("schema", {name: name for name in names}).read(of)
    if name == "position" or name in GAMES:
        found = file_schema(GAMES if name == "position" else [name])
    else:
        found = data.line_schema(name, [Listing] if name == "puzzles" else data.answer_types(name))
    print(json.dumps({"$schema": data.DIALECT, **found}, indent=2))
    return ANSWERED


def _searching(
    question: Callable[..., Any], limits: Limits, **options: Any
) -> Callable[[Any], Any]:
    def ask(subject: Any) -> Any:
        with progress_line() as hear:
            return question(subject, on_progress=hear, **options, **asdict(limits))

    return ask


def _answer_each(
    inputs: Inputs,
    ask: Callable[[Position], Answer],
    svg: Path | None = None,
    save: Path | None = None,
    to_save: Callable[[Any], Position] | None = None,
) -> int:
    _check_outputs(inputs, svg, save)

    def answer(output: Output, file: str, position: Position) -> int:
        found = ask(position)
        try:
            if svg:
                from hortus.views import pictures

                editing.save(svg, pictures.of_answer(found, position).encode())
            if save and to_save:
                editing.save(save, hortus.dumps(to_save(found)).encode())
        except InputError as error:
            return output.unsaved(file, found, position, error)
        output.answer(file, found, position)
        if isinstance(found, SearchAnswer) and found.interrupted and file != inputs.files[-1]:
            raise KeyboardInterrupt
        is_false = isinstance(found, Verification) and found.verdict in ("refuted", "illegal")
        return REFUTED if is_false else ANSWERED

    return _for_each(inputs, answer)


def _check_outputs(inputs: Inputs, *paths: Path | None) -> None:
    """Before the search, whose answer would otherwise have nowhere to go."""
    others = list(inputs.files)
    for path in filter(None, paths):
        _check_one_file(inputs, path)
        editing.check_writable(path, others)
        others.append(str(path))


def _check_one_file(inputs: Inputs, writes: object) -> None:
    if writes and len(inputs.files) > 1:
        raise InputError("--svg, --toml and --save take one file at a time")


def _for_each(inputs: Inputs, job: Callable[[Output, str, Position], int]) -> int:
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


def run(arguments: list[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    try:
        return app(arguments, prog_name="hortus", standalone_mode=False) or ANSWERED
    except typer.TyperException as error:
        complain(f"{error.format_message()} See --help.")
        return UNREADABLE
    except Exception as error:
        status, message = diagnosis(error)
        complain(message)
        return status


def main() -> None:
    # Most runs are mainly imports, which the collector would walk again and again, and at exit.
    gc.set_threshold(100_000)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` ends it quietly, as any filter.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    status = run()
    if status == INTERRUPTED:
        # A search may still be in compiled code, and an orderly exit would wait for it.
        complain("interrupted")
        sys.stdout.flush()
        os._exit(status)
    gc.freeze()
    sys.exit(status)
