"""Running a trainer or a benchmark as the docs say."""

import subprocess
import sys
from pathlib import Path


def run(command, *arguments):
    words, root = [sys.executable, "-m", *command.split(), *arguments], Path(__file__).parents[2]
    return subprocess.run(words, cwd=root, check=True, capture_output=True, text=True).stdout
