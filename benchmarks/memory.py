"""The most memory that a benchmark has held."""

import resource
import sys


def print_peak_memory() -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10  # macOS counts bytes.
    print(f"peak memory {peak / per_megabyte:.0f} MB")
