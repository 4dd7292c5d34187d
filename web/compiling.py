"""Compiling in the background, while the table is set up."""

import gc
import threading
from dataclasses import dataclass

from hortus.games.errors import HortusError


@dataclass
class Compiling:
    compiled: int = 0
    kernels: int | None = None
    ready: bool = False
    error: str | None = None
    """Why not all could be compiled now. A search then compiles what it needs by itself."""

    def start(self) -> threading.Thread:
        thread = threading.Thread(target=self._compile, name="hortus-compile", daemon=True)
        thread.start()
        return thread

    def _compile(self) -> None:
        from hortus.solver.prepare import prepare

        try:
            prepare(self._hear)
        except HortusError as error:
            self.error = str(error)
        finally:
            # Or each full collection would walk the search libraries, while a tap waits.
            gc.collect()
            gc.freeze()
            self.ready = True

    def _hear(self, compiled: int, kernels: int) -> None:
        self.compiled, self.kernels = compiled, kernels
