"""On a phone, no command overflows, and none leaves out what a wide terminal is told."""

import random
import re
from collections import Counter

import pytest
from rich.cells import cell_len

import hortus
from hortus import cli
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import Holding, TablePosition
from hortus.solver.ora.layout.dealing import deal_cards, deal_land
from support.command import QUICK

LONG = "Wolfeschlegelsteinhausenbergerdorff 庭の葉の下で the Younger"
TABLE_HEADINGS = {"Name", "Title", "Best", "Cost", "Goes", "Econ", "Dwell", "Player", "Now"}
TABLE_HEADINGS |= {"Coût", "Terrain", "Éco", "Rés"}
PRINT_FILES = {"new", "generate", "schema"}
"""What these print is saved and read back, so its lines stay whole."""

CASES = [
    "show leaves-midgame",
    "show leaves-18-any-order",
    "show leaves-picture",
    "show row.toml",
    "show ora-midgame",
    "show ora-16-abbey-town",
    "show ora-solo-ireland",
    "show widest.toml",
    "score named.toml widest.toml ora-midgame leaves-picture",
    "verify named.toml --claim 1 --claim 2",
    "verify leaves-picture",
    "best named.toml --at 22",
    "best ora-midgame --top 2",
    "solve leaves-04-quiet-move --engine search",
    "solve leaves-04-quiet-move --engine search --hint",
    "solve ora-03-give-way --engine search",
    "bound named.toml --at 22 --engine search",
    "review named.toml --at 4",
    "play named.toml --at 20",
    "move named.toml --undo",
    "move game.log USE_LR1",
    "puzzles",
    "cards",
    "cards --lang fr",
    "show widest.toml --lang fr",
    "show ora-midgame --lang fr",
    "score named.toml ora-midgame --lang fr",
    "best named.toml --at 23 --lang fr",
]


def write_files(folder):
    finished = hortus.dumps(hortus.load("leaves-finished"))
    moves = [
        f"{''.join(t[:2])}/{''.join(t[2:])} {-x},0" for x, t in enumerate(GARDEN_TILES[:12], 1)
    ]
    dice = random.Random(0)
    buildings, settlements = deal_cards(dice)
    land = deal_land(dice, 9, 9, buildings + settlements)
    files = {
        "named.toml": finished.replace('"Ana"', f'"{LONG}"'),
        "row.toml": f'title = "{LONG}"\ncards = "runner host diver"\nstart = "WP/VY*"\n{moves = }',
        "widest.toml": hortus.dumps(TablePosition(players=(Holding(LONG, Picture(land)),))),
        "game.log": "CONFIG 3 france long\nSTART R G B\n",
    }
    assert LONG in files["named.toml"]
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")


@pytest.fixture
def printed(tmp_path, monkeypatch, capsys):
    def run(case, columns):
        write_files(tmp_path)
        monkeypatch.setenv("COLUMNS", str(columns))
        words = [word.replace("_", " ") for word in case.split()]
        searches = words[0] in ("best", "solve", "bound", "review", "play")
        status = cli.run([*words, *QUICK] if searches else words)
        out, err = capsys.readouterr()
        assert status in (0, 1), err
        return re.sub(r"\([\d.]+\s+s\)", "(0.00 s)", out)

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("case", CASES)
def test_a_narrow_terminal_overflows_nowhere_and_loses_nothing(case, printed):
    wide = printed(case, 400)
    prose = [line for line in wide.splitlines() if "│" not in line]
    words = {word for line in prose for word in re.findall(r"\w+", line)} - TABLE_HEADINGS
    for columns in (30, 40):
        narrow = printed(case, columns)
        assert [line for line in narrow.splitlines() if cell_len(line) > columns] == []
        squeezed = re.sub(r"\s", "", narrow).lower()
        assert {word for word in words if word.lower() not in squeezed} == set()
        assert not Counter(re.findall(r"[\d*†^@=]", wide)) - Counter(narrow)


def test_every_command_that_prints_for_people_has_a_case():
    commands = {command.callback.__name__ for command in cli.app.registered_commands}
    assert commands - PRINT_FILES - {"prepare", "serve"} == {case.split()[0] for case in CASES}


@pytest.mark.parametrize(
    ("case", "answer"),
    [
        ("best leaves-last-move", "Best moves"),
        ("solve leaves-04-quiet-move --engine search", "Optimal"),
        ("play named.toml --at 22", "total"),
    ],
)
def test_the_answer_comes_before_any_drawing(case, answer, printed):
    assert answer in re.split("[┌╔]", printed(case, 40))[0]


def test_a_score_comes_before_its_working(printed):
    sheet, _, working = printed("score leaves-finished", 40).partition("Player Ana")
    assert "Bo wins." in sheet
    assert "pollinated" in working
