"""How soon hortus answers what needs no search, process start included, and how that scales."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "format_1"
HORTUS = [sys.executable, "-m", "hortus"]
SEARCH_LIBRARIES = ("numba", "numpy", "ortools")

QUESTIONS = {
    "--help": ["--help"],
    "score, a Leaves game": ["score", "leaves-finished"],
    "score, an Ora log": ["score", str(SAMPLES / "ora-bare.log")],
    "score, an Ora land": ["score", str(SAMPLES / "ora-land.toml")],
}


def seconds(command: list[str]) -> float:
    """The median time. A first run, not counted, caches the bytecode as an install does."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(RUNS + 1):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def search_libraries(arguments: list[str]) -> list[str]:
    command = [sys.executable, "-X", "importtime", *HORTUS[1:], *arguments]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    return [name for name in SEARCH_LIBRARIES if name in loaded]


def many_files(sample: str, counts: tuple[int, ...]) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        files = [shutil.copy(SAMPLES / sample, f"{folder}/{n}") for n in range(max(counts))]
        return [seconds([*HORTUS, "score", "--json", *files[:count]]) for count in counts]


def main() -> None:
    print(f"Median of {RUNS} runs. Python alone: {seconds([sys.executable, '-c', '']):.2f} s")
    for name, arguments in QUESTIONS.items():
        loaded = ", ".join(search_libraries(arguments)) or "none"
        print(f"{name:22} {seconds([*HORTUS, *arguments]):5.2f} s   search libraries: {loaded}")

    print("\nscore --json          1 file    100   1,000   1,000 against 100, less the start")
    for sample in ("leaves-game.toml", "ora-bare.log", "ora-land.toml"):
        one, hundred, thousand = many_files(sample, (1, 100, 1000))
        ratio = (thousand - one) / (hundred - one)
        print(f"{sample:20} {one:5.2f} s {hundred:5.2f} s {thousand:5.2f} s   {ratio:.1f} times")


if __name__ == "__main__":
    main()
