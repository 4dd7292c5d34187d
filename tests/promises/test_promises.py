"""What was written against a release, or saved with one, keeps working.

`program.py`, `keys.json`, `saved/` and `saved.json` come from release 0.1.0 (commit 38aa472). A
later release adds its own beside them, and none is ever edited.
"""

import json
import runpy
import shutil
from pathlib import Path

import pytest

import hortus
from support.command import run
from support.shapes import shape_of

HERE = Path(__file__).parent
KEYS = json.loads((HERE / "keys.json").read_text())
SAVED = json.loads((HERE / "saved.json").read_text(encoding="utf-8"))


def test_a_program_for_the_first_release_runs():
    runpy.run_path(str(HERE / "program.py"))


@pytest.mark.parametrize("call", KEYS, ids=lambda call: " ".join(call["arguments"][:4]))
def test_a_command_line_keeps_its_status_and_its_keys(call, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "saved", tmp_path / "saved"))
    result = run(*call["arguments"])
    assert result.status == call["status"], result.err
    assert set(call["keys"]) <= shape_of(result.lines[0])


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_opens_whole(name):
    position = hortus.load(HERE / "saved" / name)
    shown = run("show", HERE / "saved" / name, "--json").json["position"]
    assert shown.items() >= SAVED[name]["position"].items()
    assert [player.total for player in hortus.score(position).players] == SAVED[name]["totals"]
    if "optimum" in SAVED[name]:
        assert hortus.solve(position, workers=1).value == SAVED[name]["optimum"]


@pytest.mark.parametrize("name", [name for name in SAVED if "undone" in SAVED[name]])
def test_a_move_that_the_first_release_wrote_can_be_taken_back(name, tmp_path):
    path = shutil.copy(HERE / "saved" / name, tmp_path)
    undone = run("move", path, "--undo", "--json").json["position"]
    assert undone.items() >= SAVED[name]["undone"].items()


def test_every_saved_file_is_checked():
    assert {path.name for path in (HERE / "saved").iterdir()} == SAVED.keys()
