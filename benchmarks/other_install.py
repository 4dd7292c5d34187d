"""Advice from another install of hortus, so that a match can set one commit against another.

    git worktree add ../before COMMIT
    python -m venv ../before/.venv && ../before/.venv/bin/pip install ../before

The other install's Python runs this file, which asks it only through the public API.
"""

import json
import subprocess
import sys
from contextlib import contextmanager

import hortus


def best_play(position, **keywords):
    """The lines of the move that `hortus.best` advises."""
    return hortus.best(position, **keywords).moves[0].play


@contextmanager
def other_install(python):
    """Gives a function like `best_play`, answered by the hortus that `python` imports."""
    # Isolated, it cannot import this checkout by way of the working folder or PYTHONPATH.
    command, pipe = [python, "-I", __file__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(position, **keywords):
            print(json.dumps([hortus.dumps(position), keywords]), file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise RuntimeError(f"{python} stopped without an answer")
            return tuple(json.loads(answer))

        yield ask


def _serve():
    for request in sys.stdin:
        text, keywords = json.loads(request)
        print(json.dumps(best_play(hortus.loads(text), **keywords)), flush=True)


if __name__ == "__main__":
    _serve()
