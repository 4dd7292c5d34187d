"""The compiler's process: orders come on standard input, and machine code goes to its output.

numba optimises and emits every helper by itself, and then again inside each kernel. Nothing runs
here, so only the kernel needs that. The patch would harm a program's own use of numba, which is
one more reason for a separate process.
"""

import gc
import importlib
import inspect
import os
import pickle
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from numba.core import codegen, serialize

from hortus.solver.jit.cache import source_digest
from hortus.solver.jit.compiler import Order
from hortus.solver.jit.decorators import uncached_kernel

_RUNTIME = "nrt"


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Any but the ordered kernel's is only linked into its callers."""

    ordered = ""

    def _optimize_final_module(self) -> None:
        if self._is_emitted:
            super()._optimize_final_module()

    def _finalize_final_module(self) -> None:
        if self._is_emitted:
            super()._finalize_final_module()
        else:
            self._finalized = True

    @property
    def _is_emitted(self) -> bool:
        return self.name in (self.ordered, _RUNTIME)


def _emit_kernels_only() -> None:
    target = codegen.JITCPUCodegen
    set_env = target.set_env

    def set_env_if_emitted(self: Any, name: str, environment: Any) -> None:
        if self._engine.is_symbol_defined(name):
            set_env(self, name, environment)

    target._library_class, target.set_env = _Library, set_env_if_emitted


def _compiled(order: Order) -> bytes:
    function = getattr(importlib.import_module(order.module), order.name).py_func
    if source_digest(Path(inspect.getfile(function)).parent) != order.digest:
        raise RuntimeError("the sources have changed since the caller read them")
    _Library.ordered, kernel = order.name, uncached_kernel(function)
    kernel.compile(order.types)
    result = kernel.overloads[order.types]
    if result.library.has_dynamic_globals:
        raise RuntimeError("the code holds addresses of this process")
    code: bytes = serialize.dumps(result._reduce())
    return code


def _listen(orders: SimpleQueue[bytes]) -> None:
    """The pipe closes when the caller ends, however it ends. So does this process."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _main() -> None:
    gc.set_threshold(100_000)  # Compiling makes many objects, and little garbage.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders,), daemon=True).start()
    _emit_kernels_only()
    while True:
        pickle.dump(_compiled(pickle.loads(orders.get())), answers)
        answers.flush()


if __name__ == "__main__":
    _main()
