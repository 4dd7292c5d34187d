import json
import subprocess
import sys
import tomllib
from contextlib import nullcontext
from functools import cache
from xml.etree import ElementTree

import jsonschema
import pytest

import hortus
from hortus import cli
from hortus.commands import answering
from hortus.games.position import GAMES
from support.command import QUICK, run
from support.samples import FOLDER, SAMPLES

COMMANDS = [command.callback.__name__ for command in cli.app.registered_commands]
LEGAL = 'start = "WP/VY*"\nmoves = ["PP/OG* 1,0"]\n'
ILLEGAL = LEGAL.replace("1,0", "2,0")
LEAVES_PUZZLE, ORA_PUZZLE = FOLDER / "leaves-puzzle.toml", FOLDER / "ora-land.toml"
ORA_LOG = FOLDER / "ora-bare.log"

QUESTIONS = [
    ("score", "leaves-finished"),
    ("score", "leaves-picture"),
    ("score", ORA_PUZZLE),
    ("verify", "leaves-picture"),
    ("verify", ORA_LOG),
    ("show", "leaves-midgame"),
    ("show", ORA_LOG),
    ("best", "leaves-midgame", "--move", "WV/PP 1,0"),
    ("best", "leaves-last-move", "--goal", "win"),
    ("best", ORA_LOG, "--portable"),
    ("solve", LEAVES_PUZZLE),
    ("solve", LEAVES_PUZZLE, "--hint"),
    ("solve", LEAVES_PUZZLE, "--try", "WP/YY 0,-1"),
    ("solve", ORA_PUZZLE),
    ("solve", ORA_PUZZLE, "--hint"),
    ("bound", "leaves-midgame"),
    ("bound", ORA_PUZZLE),
    ("bound", ORA_LOG),
    ("review", "leaves-finished", "--at", 4),
    ("review", ORA_LOG),
    ("play", "leaves-finished", "--at", 20),
    ("play", FOLDER / "ora-log.toml"),
]


@cache
def validator(name):
    schema = json.loads(run("schema", name).out)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def label(question):
    return " ".join(getattr(word, "name", str(word)) for word in question)


@pytest.mark.parametrize("question", QUESTIONS, ids=label)
def test_an_answer_meets_its_schema(question):
    result = run(*question, *QUICK, "--json")
    assert result.status == 0, result.err
    assert result.json["file"] == str(question[1])
    validator(question[0]).validate(result.json)
    assert not validator(question[0]).is_valid({"format": 1, "file": "-", "game": "ora"})


@pytest.mark.parametrize("question", QUESTIONS, ids=label)
def test_an_answer_fits_80_columns_and_has_a_picture(question, tmp_path):
    draws = question[0] in ("show", "best", "solve", "review", "play") and "--hint" not in question
    result = run(*question, *QUICK, *(["--svg", tmp_path / "out.svg"] if draws else []))
    assert result.status == 0, result.err
    assert 0 < max(map(len, result.out.splitlines())) <= 80
    assert "\x1b" not in result.out
    if draws:
        assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")


def test_real_files_meet_the_schema_and_wrong_ones_do_not():
    tables = [tomllib.loads(text) for name, text in SAMPLES.items() if name.endswith(".toml")]
    tables += [tomllib.loads(run("new", game).out) for game in GAMES]
    tables += [tomllib.loads(hortus.dumps(hortus.load(one.name))) for one in hortus.library()]
    for table in tables:
        validator("position").validate(table)
        validator(table["game"]).validate(table)
        assert not validator("position").is_valid({**table, "marekt": []})
    assert not validator("ora").is_valid(tomllib.loads(SAMPLES["leaves-game.toml"]))


@pytest.mark.parametrize(
    ("arguments", "text", "status", "error"),
    [
        (["verify"], LEGAL + "claim = 1", 0, ""),
        (["verify"], LEGAL + "claim = 2", 1, ""),
        (["verify", "--claim", 1], LEGAL + "claim = 2", 0, ""),
        (["verify"], ILLEGAL, 1, ""),
        (["score"], ILLEGAL, 1, "standard input: player 1, move 1 (PP/OG* 2,0): "),
        (["show", "--toml"], ILLEGAL, 1, "shares no side"),
        (["score"], LEGAL + "clam = 1", 2, "standard input: unknown key 'clam'"),
        (["score", "--at", 2], LEGAL, 2, "at: must be from 0 to 1"),
        (["best", "--time", "soon"], LEGAL, 2, "--time"),
        (["best", "--time", "nan"], LEGAL, 2, "time: must be"),
        (["best", "--tim", 1], LEGAL, 2, "--time"),
        (["solve", "--hint", "--try", "x"], LEGAL, 2, "--hint"),
        (["show", "--svg", "a.svg", "leaves-midgame"], LEGAL, 2, "one file at a time"),
        (["show", "--svg", FOLDER / "none" / "a.svg"], LEGAL, 2, "cannot be written"),
    ],
)
def test_exit_status_and_one_line_of_error(arguments, text, status, error):
    result = run(*arguments, "-", stdin=text)
    assert result.status == status
    assert error in result.err
    assert len(result.err.splitlines()) == bool(error)


def test_all_files_are_tried_and_the_highest_status_is_returned():
    result = run("score", "-", "missing.toml", "leaves-finished", "--json", stdin=ILLEGAL)
    assert result.status == 2
    assert [(line["file"], line["game"], "error" in line) for line in result.lines] == [
        ("-", "leaves", True),
        ("missing.toml", None, True),
        ("leaves-finished", "leaves", False),
    ]
    for line in result.lines:
        validator("score").validate(line)


def test_a_fault_in_hortus_is_no_traceback(monkeypatch, capsys):
    monkeypatch.delenv("HORTUS_DEBUG", raising=False)
    monkeypatch.setattr(hortus, "score", lambda position: 1 / 0)
    assert cli.run(["score", "leaves-finished"]) == 3
    assert "a fault in hortus itself" in capsys.readouterr().err


def test_an_attempt_does_not_give_the_answer_away():
    line = run("solve", LEAVES_PUZZLE, "--try", "WP/YY 0,-1", "--json", *QUICK).json
    assert (line["value"], line["optimal"]) == (1, False)
    assert not {"bound", "play", "steps"} & line.keys()


@pytest.mark.parametrize("name", SAMPLES)
def test_show_prints_a_file_that_loads_back(name):
    printed = run("show", FOLDER / name, "--toml").out
    assert run("score", "-", stdin=printed).out == run("score", FOLDER / name).out


def test_a_missed_turn_and_a_finished_game_can_be_saved(tmp_path):
    saved = tmp_path / "saved.toml"
    review = run("review", "leaves-finished", "--at", 4, "--save", saved, "--json", *QUICK).json
    worst, position = review["turns"][0], hortus.load(saved)
    assert position.names[position.to_move] == worst["player"]
    assert len(position.players[position.to_move].moves) == worst["move"] - 1
    assert position.title == f"Player {worst['player']}, move {worst['move']}: try again"
    assert run("solve", saved, "--json").json["status"] == "optimal"

    played = run("play", "leaves-last-move", "--save", saved, "--json", *QUICK).json
    totals = [player.total for player in hortus.score(hortus.load(saved)).players]
    assert totals == [player["total"] for player in played["players"]]


def test_an_answer_is_not_lost_when_it_cannot_be_saved(tmp_path):
    review = ("review", "leaves-finished", "--at", 2, *QUICK)
    result = run(*review, "--save", tmp_path / "missed.toml", "--turn", 3)
    assert (result.status, "Ana: " in result.out) == (2, True)
    assert "no turn 3" in result.err
    line = run(*review, "--svg", tmp_path, "--json").json
    assert (len(line["turns"]), "cannot be written" in line["error"]) == (2, True)
    validator("review").validate(line)


def test_every_advised_ora_move_can_be_added_to_the_log_and_taken_back(tmp_path):
    (path := tmp_path / "game.log").write_text(log := ORA_LOG.read_text())
    moves = run("best", path, "--json", *QUICK).json["moves"]
    assert moves
    for move in moves:
        assert run("move", path, "; ".join(move["play"])).status == 0
        assert run("move", path, "--undo").status == 0
        assert path.read_text() == log


@pytest.mark.parametrize("game", GAMES)
def test_a_generated_puzzle_repeats_and_has_its_recorded_optimum(game):
    text = run("generate", game, "--seed", 5, "--workers", 1).out
    assert text == run("generate", game, "--seed", 5, "--workers", 1).out
    assert text != run("generate", game, "--seed", 6, "--workers", 1).out
    value = hortus.solve(hortus.loads(text), workers=1).value
    assert tomllib.loads(text)["record"] == {"value": value, "proved": True}


def test_move_draws_the_new_position(tmp_path):
    (path := tmp_path / "game.toml").write_text(run("new", "leaves").out)
    assert "║ O  G*║" in run("move", path, "PP/OG* 1,0", "--draw", "WO/GG").out
    validator("move").validate(run("move", path, "--undo", "--json").json)
    assert run("move", path).status == run("move", path, "WY/VV 1,0", "--undo").status == 2


def test_puzzles_lists_the_library():
    lines = run("puzzles", "--json").lines
    assert [line["name"] for line in lines] == [one.name for one in hortus.library()]
    for line in lines:
        validator("puzzles").validate(line)
    listed = run("puzzles").out
    assert len(listed.splitlines()) == len(lines) + 1
    assert "to ?" not in listed


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    assert f"Examples:\n    hortus {command}" in run(command, "--help").out


def test_version():
    assert run("--version").out.startswith("hortus 0.")


def test_the_shell_completes_bundled_names(monkeypatch, capsys):
    monkeypatch.setenv("_HORTUS_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "hortus best leaves-mi")
    monkeypatch.setenv("COMP_CWORD", "2")
    with pytest.raises(SystemExit):
        cli.run([])
    assert capsys.readouterr().out.split() == ["leaves-midgame"]


def test_plain_questions_load_no_search_library():
    files = [str(FOLDER / name) for name in SAMPLES]
    script = f"""
import sys
from hortus import cli
statuses = [cli.run(["--help"]), *(cli.run([c, *{files}]) for c in ("score", "verify", "show"))]
sys.exit(repr((statuses, {{"numba", "numpy", "ortools"}} & sys.modules.keys())))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.strip() == "([0, 0, 0, 0], set())"


@pytest.mark.parametrize(
    ("command", "option"), [("show", "--svg"), ("best", "--svg"), ("review", "--save")]
)
def test_the_file_that_is_read_is_never_written_over(tmp_path, command, option):
    (path := tmp_path / "game.toml").write_text(LEGAL)
    (link := tmp_path / "link").symlink_to(path)
    for out, cause in ((path, "already uses"), (link, "already uses"), ("-", "a file's name")):
        result = run(command, path, option, out)
        assert (result.status, cause in result.err) == (2, True)
    assert path.read_text() == LEGAL


def test_the_start_of_a_bundled_name_suggests_the_rest():
    assert "'leaves-01-second-zone'" in run("score", "leaves-01").err


@pytest.mark.parametrize(
    ("options", "tells"), [([], True), (["--hint"], False), (["--try", "PP/OG* 1,0"], False)]
)
def test_progress_gives_no_answer_away_to_one_who_is_still_trying(monkeypatch, options, tells):
    def search(_, on_progress, **__):
        on_progress(hortus.Progress(value=7, bound=9))
        raise hortus.Interrupted

    heard = []
    monkeypatch.setattr(answering, "progress_line", lambda: nullcontext(heard.append))
    for question in ("solve", "hint", "attempt"):
        monkeypatch.setattr(hortus, question, search)
    run("solve", "leaves-01-second-zone", *options)
    assert [(news.value, news.bound) for news in heard] == [(7, 9) if tells else (None, None)]


def test_a_ctrl_c_is_named_in_the_language_of_the_command(monkeypatch):
    def press(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(hortus, "score", press)
    result = run("score", "leaves-finished", "--lang", "fr")
    assert (result.status, result.err) == (130, "hortus: interrompu\n")


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        (["--help"], {"msgspec", "tomlkit", "rich.console"}),
        (["score", "leaves-finished"], {"tomlkit", "hortus.games.ora"}),
        (["score", str(ORA_LOG)], {"tomlkit", "hortus.games.leaves"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, needless):
    script = f"import sys, hortus.cli; hortus.cli.run({arguments}); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ({*result.stdout.split()} & {"typer", *needless}, result.stderr) == ({"typer"}, "")


def test_the_list_of_commands_cuts_no_sentence_short():
    listed = run("--help", "--lang", "fr").out.partition("Commandes")[2]
    assert ("solve" in listed, "..." in listed) == (True, False)
