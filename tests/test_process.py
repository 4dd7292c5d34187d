"""The command as a process: its streams and signals."""

import os
import subprocess
import sys

import pytest

from hortus.puzzles.editing import add_move

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's devices")
GAME = 'start = "WP/VY*"\nmoves = []\n'


def shell(words, folder=None):
    line = f"set -o pipefail; '{sys.executable}' -m hortus {words}"
    return subprocess.run(["bash", "-c", line], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("output", [">/dev/full", "--json >/dev/full", "| true", "&>/dev/full"])
def test_a_saved_move_is_a_success_whatever_becomes_of_its_receipt(tmp_path, output):
    (tmp_path / "game.toml").write_text(GAME)
    result = shell(f"move game.toml 'PP/OG* 1,0' {output}", tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)
    assert "PP/OG* 1,0" in (tmp_path / "game.toml").read_text()
    assert "the change is saved" in result.stderr or output.startswith(("&", "|"))


@pytest.mark.parametrize("command", ["new leaves", "score leaves-finished", "--version"])
def test_an_answer_that_cannot_be_printed_is_an_error(command):
    result = shell(f"{command} >/dev/full")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("closed", ["2>&-", ">&-"])
def test_a_closed_stream_is_no_fault(closed):
    result = shell(f"solve leaves-01-second-zone --engine cp-sat {closed}")
    assert (result.returncode, "Traceback" in result.stdout + result.stderr) == (0, False)


@pytest.mark.parametrize("module", ["typer", "hortus.solver.leaves.adapter"])
def test_ctrl_c_during_an_import_is_no_traceback(module):
    script = f"""
import os, signal, sys
class Press:
    def find_spec(self, name, *_):
        if name == {module!r}:
            os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Press())
sys.argv[1:] = ["score", "leaves-finished"]
from hortus.__main__ import main
main()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "hortus: interrupted\n")


@pytest.mark.parametrize("step", ["chown", "fsync", "replace"])
def test_a_kill_during_a_move_leaves_the_game_and_no_lock_or_lasting_draft(tmp_path, step):
    (game := tmp_path / "game.toml").write_text(GAME)
    script = f"""
import os
from hortus.puzzles.editing import add_move
os.{step} = lambda *_: os.kill(os.getpid(), 9)
add_move({str(game)!r}, "PP/OG* 1,0")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert (game.read_text(), len([*tmp_path.iterdir()])) == (GAME, 2)
    add_move(str(game), "PP/OG* 1,0")
    assert [*tmp_path.iterdir()] == [game]
