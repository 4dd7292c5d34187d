"""Advice from another install of hortus, so that a match can set one commit against another.

A commit is installed once, with its own libraries, under `build/installs`. The other install's
Python runs this file, which asks it only through the public API.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from contextlib import contextmanager
from pathlib import Path

import hortus

CHECKOUT = Path(__file__).resolve().parents[1]


def best_play(position, **keywords):
    """The lines of the move that `hortus.best` advises."""
    return hortus.best(position, **keywords).moves[0].play


def solo_total(position, **keywords):
    """The total of the plan that `hortus.play` makes."""
    return hortus.play(position, **keywords).players[0].total


def python_of(name):
    """The name is the path of a Python, or a commit of this checkout."""
    if Path(name).is_file():
        return name
    git = ["git", "-C", CHECKOUT]
    asking = [*git, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"]
    commit = subprocess.run(asking, capture_output=True, text=True, check=False).stdout.strip()
    if not commit:
        sys.exit(f"{name} is neither a Python nor a commit")
    folder = CHECKOUT / "build" / "installs" / commit[:12]
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (done := folder / "installed").exists():
        print(f"Installing {commit[:12]} in {folder}", file=sys.stderr)
        venv.create(folder, clear=True, with_pip=True)
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch, "hortus.tar.gz")
            subprocess.run([*git, "archive", "--prefix=hortus/", "-o", source, commit], check=True)
            pip = [python, "-I", "-m", "pip", "install", "--quiet", source]
            subprocess.run(pip, check=True)
        done.touch()
    return python


@contextmanager
def other_install(name, question=best_play):
    """Gives a function of this file, answered by another Python's hortus or by a commit's."""
    # Isolated, it cannot import this checkout by way of the working folder or PYTHONPATH.
    command, pipe = [python_of(name), "-I", __file__, question.__name__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(position, **keywords):
            print(json.dumps([hortus.dumps(position), keywords]), file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise RuntimeError(f"{name} stopped without an answer")
            return json.loads(answer)

        yield ask


def _serve(question):
    for request in sys.stdin:
        text, keywords = json.loads(request)
        print(json.dumps(question(hortus.loads(text), **keywords)), flush=True)


if __name__ == "__main__":
    _serve(globals()[sys.argv[1]])
