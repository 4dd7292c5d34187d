import subprocess
import sys

from support.command import run

FIRST_CALLS = """
import hortus
from concurrent.futures import ThreadPoolExecutor
heard = []
def ask(question, name, **at):
    position = hortus.load(name, **at)
    return getattr(hortus, question)(position, effort=30, workers=1, on_progress=heard.append)
with ThreadPoolExecutor(8) as pool:
    calls = [
        pool.submit(ask, "best", "leaves-midgame"),
        pool.submit(ask, "best", "leaves-midgame"),
        pool.submit(ask, "best", "leaves-finished", at=22),
        pool.submit(ask, "bound", "leaves-midgame"),
        pool.submit(ask, "solve", "leaves-17-last-four"),
        pool.submit(ask, "best", "ora-midgame"),
        pool.submit(ask, "best", "ora-solo-france", at=100),
        pool.submit(ask, "solve", "ora-16-abbey-town"),
    ]
answers = [call.result() for call in calls]
print(answers[0].moves == answers[1].moves, any(progress.compiling for progress in heard))
"""


def test_after_prepare_first_calls_from_many_threads_compile_nothing():
    result = run("prepare")
    assert result.status == 0, result.err
    done, _, kernels = result.err.splitlines()[-1].split()[-3:]
    assert done == kernels
    calls = subprocess.run([sys.executable, "-c", FIRST_CALLS], capture_output=True, text=True)
    assert (calls.stdout, calls.stderr) == ("True False\n", "")
