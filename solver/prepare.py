"""Compiling every kernel ahead of its first use."""

from collections.abc import Callable

from hortus.games.errors import InputError
from hortus.games.position import GAMES
from hortus.languages import tr
from hortus.solver.game import adapter
from hortus.solver.jit.compiler import Compiler
from hortus.solver.jit.loading import KERNELS
from hortus.solver.limits import Progress, all_cores, on_workers
from hortus.solver.running import Run


def prepare(on_progress: Callable[[int, int], None]) -> int:
    """Return how many kernels there are. The listener hears how many are ready, and of how many."""
    jobs = [job for game in GAMES for job in adapter(game).warm_ups()]
    waiting = iter(jobs)

    def count(_: Progress) -> None:
        on_progress(sum(kernel.is_loaded for kernel in KERNELS), len(KERNELS))

    run = Run({"effort": 1, "workers": 1, "on_progress": count}, 0)

    def work(_: int) -> None:
        for job in waiting:
            with Compiler(run.budget).in_use():
                job(run.budget.renewed())

    run.wait_for(lambda: on_workers(min(all_cores(), len(jobs)), work))
    count(Progress())
    if not all(kernel.is_cached for kernel in KERNELS):
        raise InputError(tr("nothing is prepared, since the compiled search could not be kept"))
    return len(KERNELS)
