"""The command line. It parses, calls and prints. A command imports what it alone needs."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import hortus
from hortus.commands.answering import (
    answer_each,
    check_one_file,
    check_outputs,
    for_each,
    searching,
)
from hortus.commands.options import (
    Game,
    Goal,
    Inputs,
    Json,
    Lang,
    Limits,
    Portable,
    Rules,
    Svg,
    app,
    command,
    option,
    read_claims,
)
from hortus.commands.translating import from_typer, language_of, translate_help
from hortus.games.errors import InputError
from hortus.games.position import GAMES, Position
from hortus.games.words import Vocabulary
from hortus.languages import speaking, spoken, tr
from hortus.puzzles import saving
from hortus.views import data
from hortus.views.output import ANSWERED, INTERRUPTED, UNREADABLE, Output, complain, diagnosis
from hortus.views.progress import progress_bar


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hortus {version('hortus')}", flush=True)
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
    lang: Lang = None,
) -> None:
    """A constraint solver for the board games Under the Leaves and Ora et Labora.

    Exit status: 0 for an answer, 1 for a refuted claim or a broken rule, 2 for unreadable input.
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


@command("", "game.toml --lan", "--games ~/games --port 8000 --no-open")
def serve(
    context: typer.Context,
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE...]", help="Games to open.", show_default=False)
    ] = None,
    port: Annotated[
        int | None, option("--port", "N", "Default: 8765, or the next that is free.")
    ] = None,
    games: Annotated[Path | None, option("--games", "DIR", "The folder of saved games.")] = None,
    lan: Annotated[bool, Option("--lan", help="Let a phone in, by a QR code.")] = False,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
) -> int:
    """Open the board in a browser.

    Every change is saved as an ordinary file in the games folder.
    """
    from hortus.commands import serving

    is_chosen = context.params["lang"] or context.find_root().params["lang"]
    return serving.serve(
        files or [], port, games, lan, not no_open, spoken() if is_chosen else None
    )


@command("leaves-midgame", 'game.toml --time 10 --move "PP/OG* 1,0" --svg advice.svg')
def best(
    inputs: Inputs,
    limits: Limits,
    top: Annotated[int, option("--top", "N", "How many moves to list. Default 5.")] = 5,
    moves: Annotated[
        list[str] | None, option("--move", "TEXT", "Rate this move too. May be repeated.")
    ] = None,
    player: Annotated[
        str | None, option("--player", "NAME", "What they would do, if it were their turn.")
    ] = None,
    goal: Goal = "score",
    portable: Portable = False,
    svg: Svg = None,
) -> int:
    """What should I play now?

    Searches for 2 seconds, unless told otherwise.
    """
    ask = searching(
        hortus.best, limits, top=top, move=moves, player=player, goal=goal, portable=portable
    )
    return answer_each(inputs, ask, svg)


@command(
    "leaves-01-second-zone --hint",
    'puzzle.toml --try "PP/OG* 1,0; YY/PW 0,1"',
    'ora-03-give-way --try "Market 3,3; Market Town 4,3"',
)
def solve(
    inputs: Inputs,
    limits: Limits,
    attempt: Annotated[
        list[str] | None, option("--try", "TEXT", "Try your own answer, or its first moves.")
    ] = None,
    hint: Annotated[bool, Option("--hint", help="Give away one move.")] = False,
    hint_level: Annotated[
        int | None, option("--hint-level", "1|2|3", "Give away: which piece; where; the move.")
    ] = None,
    top: Annotated[int, option("--top", "N", "Ora, one card: how many spaces to rank.")] = 5,
    svg: Svg = None,
) -> int:
    """What is the highest score in this puzzle, and how?

    Searches until it has a proof, or for 30 seconds.
    """
    hint = hint or hint_level is not None
    if hint and (attempt or svg):
        raise InputError(tr("--hint goes with neither --try nor --svg"))
    if attempt:
        ask = searching(hortus.attempt, limits, secretly=True, text="\n".join(attempt))
        return answer_each(inputs, ask, svg)
    if hint:
        level = 3 if hint_level is None else hint_level
        return answer_each(inputs, searching(hortus.hint, limits, secretly=True, level=level))
    return answer_each(inputs, searching(hortus.solve, limits, top=top), svg)


@command("leaves-midgame", "game.log --horizon 4")
def bound(
    inputs: Inputs,
    limits: Limits,
    horizon: Annotated[
        int | None, option("--horizon", "N", "With no fixed end: bound N more actions each.")
    ] = None,
) -> int:
    """What can this player still reach at most?"""
    return answer_each(inputs, searching(hortus.bound, limits, horizon=horizon))


@command("leaves-finished", "games/*.toml --json", searches=False)
def score(inputs: Inputs, limits: Limits) -> int:
    """What is the score, line by line?"""
    return answer_each(inputs, hortus.score)


@command(
    "leaves-finished", "game.toml --claim 41 --claim 38", "game.toml --claim Ann=41", searches=False
)
def verify(
    inputs: Inputs,
    limits: Limits,
    claims: Annotated[
        list[str] | None,
        option("--claim", "[NAME=]N", "A claimed total: one for each player, or by name."),
    ] = None,
) -> int:
    """Is this game legal, and is the claimed score true?"""
    totals = read_claims(claims or [])
    return answer_each(inputs, lambda position: hortus.verify(position, totals))


@command("leaves-finished --time 0.5", "game.toml --svg losses.svg --save missed.toml")
def review(
    inputs: Inputs,
    limits: Limits,
    svg: Svg = None,
    save: Annotated[Path | None, option("--save", "OUT", "Write a missed turn as a file.")] = None,
    turn: Annotated[int, option("--turn", "N", "Which to save; 1 is the costliest.")] = 1,
    player: Annotated[str | None, option("--player", "NAME", "Only this player's turns.")] = None,
) -> int:
    """Where were points lost in this game?

    The time is for each move, 2 seconds unless told otherwise.
    """
    ask = searching(hortus.review, limits, player=player)
    return answer_each(inputs, ask, svg, save, lambda answer: hortus.missed_turn(answer, turn))


@command("leaves-midgame --time 0.5", "solo.log --time 600 --portable --save plan.toml")
def play(
    inputs: Inputs,
    limits: Limits,
    goal: Goal = "score",
    portable: Portable = False,
    svg: Svg = None,
    save: Annotated[Path | None, option("--save", "OUT", "Write the finished game.")] = None,
) -> int:
    """Play this position out to the end.

    The time is for each move (default 2 seconds), but for the whole of a solo Ora game (60).
    """
    ask = searching(hortus.play, limits, goal=goal, portable=portable)
    return answer_each(inputs, ask, svg, save, lambda answer: answer.after)


@command("leaves-midgame --svg table.svg", "game.log --at 120 --toml", searches=False)
def show(
    inputs: Inputs,
    limits: Limits,
    svg: Svg = None,
    toml: Annotated[bool, Option("--toml", help="Print it as a file that loads back.")] = False,
) -> int:
    """Draw a position."""
    from hortus.puzzles.writing import table_of
    from hortus.solver.questions import check_rules

    check_one_file(inputs, toml)
    check_outputs(inputs, svg)

    def draw(output: Output, file: str, position: Position) -> int:
        if toml or output.as_json:
            check_rules(position)
        if svg:
            from hortus.views import pictures

            saving.save(svg, pictures.of_position(position).encode())
        if toml and not output.as_json:
            print(hortus.dumps(position), end="", flush=True)
        else:
            output.position(file, table_of(position), position)
        return ANSWERED

    return for_each(inputs, draw)


@command('game.toml "PP/OG* 1,0" --draw WY/VV', 'game.log "USE LR1"', "game.toml --undo")
def move(
    file: Annotated[str, Argument(metavar="FILE", help="A game file or a log.")],
    text: Annotated[
        str,
        Argument(
            metavar="MOVE", help="In your own words, or as best prints it.", show_default=False
        ),
    ] = "",
    draw: Annotated[str | None, option("--draw", "TILE", "Leaves: the tile drawn next.")] = None,
    undo: Annotated[bool, Option("--undo", help="Take the last move back.")] = False,
    player: Annotated[
        str | None, option("--player", "NAME", "Refuse it unless it is this player's.")
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> int:
    """Check a move and add it to the file.

    Comments are kept. If anything fails, the file stays as it was.
    """
    from hortus.commands.changing import change_file
    from hortus.puzzles import editing

    if undo == bool(text.strip() or draw):
        raise InputError(tr("give either a move or --undo"))
    if undo:
        return change_file(file, as_json, lambda: editing.undo_move(file, rules, player))
    return change_file(file, as_json, lambda: editing.add_move(file, text, draw, rules, player))


@command("leaves > game.toml", "ora > table.toml")
def new(game: Game) -> int:
    """Print a commented file to fill in."""
    from hortus.puzzles.game import template
    from hortus.puzzles.reading import GAME_NAMES

    print(template(GAME_NAMES.read(game)), end="", flush=True)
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


@command("ora windmill", 'ora "2 wood 1 clay"', '"economic 6"', "leaves puddle", dashes=True)
def cards(
    words: Annotated[
        list[str] | None, Argument(metavar="[GAME] [WORDS]...", show_default=False)
    ] = None,
    as_json: Json = False,
) -> int:
    """List the cards, or find some by name, cost or values."""
    from hortus.games.catalogue import find_cards

    Output(as_json).cards(find_cards(" ".join(words or ())))
    return ANSWERED


@command("leaves --seed 7 > puzzle.toml", "ora --size 3 --seed 1")
def generate(
    game: Game,
    limits: Limits,
    size: Annotated[int, option("--size", "N", "Tiles or cards to place. Default 2.")] = 2,
    cards: Annotated[str | None, option("--cards", "A,B,C", "Leaves: the dweller cards.")] = None,
    as_json: Json = False,
) -> int:
    """Make a new puzzle with a proved optimum, from a seed."""
    from hortus.puzzles.reading import GAME_NAMES
    from hortus.puzzles.writing import record_of, table_of

    make = searching(hortus.generate, limits, size=size, cards=cards)
    position, solution = make(GAME_NAMES.read(game))
    if solution.status != "optimal":
        complain(tr("interrupted: this puzzle's optimum is not proved"))
    record = record_of(solution)
    if as_json:
        Output(as_json).position("-", table_of(position, record), position)
    else:
        print(hortus.dumps(position, record), end="", flush=True)
    return ANSWERED


@command("leaves > leaves.schema.json", "best")
def schema(
    of: Annotated[str, Argument(metavar="position|GAME|COMMAND", show_default=False)] = "position",
) -> int:
    """Print the JSON Schema of a file, or of an answer."""
    from hortus.puzzles.reading import Listing
    from hortus.puzzles.schema import file_schema

    names = ["position", *GAMES, *data.ANSWERS, "puzzles"]
    name = Vocabulary("schema", {name: name for name in names}).read(of)
    if name == "position" or name in GAMES:
        found = file_schema(GAMES if name == "position" else [name])
    else:
        found = data.line_schema(name, [Listing] if name == "puzzles" else data.answer_types(name))
    print(json.dumps({"$schema": data.DIALECT, **found}, indent=2), flush=True)
    return ANSWERED


@command("")
def prepare() -> int:
    """Compile every search now, so that no question waits for it."""
    from hortus.solver.prepare import prepare

    with progress_bar(tr("Compiling")) as hear:
        kernels = prepare(hear)
    print(tr("Ready: all {kernels} kernels are compiled.", kernels=kernels), flush=True)
    return ANSWERED


def run(arguments: list[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    with ExitStack() as language:
        try:
            code = language_of(sys.argv[1:] if arguments is None else arguments)
            language.enter_context(speaking(code))
            commands = typer.main.get_command(app)
            translate_help(commands)
            status = commands(arguments, prog_name="hortus", standalone_mode=False) or ANSWERED
        except typer.TyperException as error:
            complain(tr("{problem} See --help.", problem=from_typer(error.format_message())))
            return UNREADABLE
        except Exception as error:
            status, message = diagnosis(error)
            complain(message)
        if status == INTERRUPTED:
            complain(tr("interrupted"))
        return status


def main() -> None:
    from hortus.__main__ import main

    main()
