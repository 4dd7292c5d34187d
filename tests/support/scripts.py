"""Running a trainer or a benchmark as the docs say."""

import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def run(command, *arguments):
    words = [sys.executable, "-m", *command.split(), *arguments]
    return subprocess.run(words, cwd=CHECKOUT, check=True, capture_output=True, text=True).stdout
