"""How a kernel gets its machine code at its first call: from the cache, or from the compiler."""

import hashlib
import inspect
import pickle
import sys
import threading
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

from hortus.solver.jit.cache import Entry, source_digest
from hortus.solver.jit.compiler import Order, compiler_for
from hortus.solver.limits import Budget, Limit

KERNELS: list["Loader"] = []
"""Those of the modules imported so far."""


def load_through_cache(kernel: Any) -> None:
    loader = Loader(kernel)
    kernel._cache, kernel.compile = loader, loader.compile
    KERNELS.append(loader)


class Loader(NullCache):  # type: ignore[misc]
    """Stands in for numba's own cache, which misses edits to callees and trips on a torn file."""

    def __init__(self, kernel: Any) -> None:
        self._kernel, self._compile = kernel, kernel.compile
        self._sources = Path(inspect.getfile(kernel.py_func)).parent
        # Taken now, since an upgrade may replace the files under a running program.
        self._digest = source_digest(self._sources)
        self._lock = threading.Lock()
        self._fetched: dict[Any, bytes | None] = {}

    @property
    def is_loaded(self) -> bool:
        return bool(self._kernel.overloads)

    @property
    def is_cached(self) -> bool:
        return self.is_loaded and all(self._entry(t).read() for t in self._kernel.overloads)

    def compile(self, types: Any) -> Any:
        """The code is fetched outside numba's global lock, so that other kernels can load."""
        with compiler_for(Budget(Limit())) as compiler, compiler.holding(self._lock):
            if types not in self._kernel.overloads:
                entry, function = self._entry(types), self._kernel.py_func
                order = Order(function.__module__, function.__name__, self._digest, types)
                if not (code := entry.read()) and (code := compiler.compile(order)):
                    entry.write(code)
                self._fetched[types] = code
            return self._compile(types)

    def load_overload(self, types: Any, context: Any) -> Any:
        """With no code, numba compiles in this process, which also shows a kernel's errors."""
        if not (code := self._fetched.pop(types, None)):
            return None
        context.refresh()
        return CompileResult._rebuild(context, *pickle.loads(code))

    def _entry(self, types: Any) -> Entry:
        config, function = numba.config, self._kernel.py_func
        setting = (
            types,
            self._kernel.targetctx.codegen().magic_tuple(),
            (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__),
            (str(config.OPT), config.BOUNDSCHECK, config.LOOP_VECTORIZE, config.SLP_VECTORIZE),
        )
        package, _, module = function.__module__.rpartition(".")
        variant = hashlib.sha256(repr(setting).encode()).hexdigest()[:16]
        name = f"{module}.{function.__name__}-{variant}"
        return Entry(self._sources, package.removeprefix("hortus.solver."), name)
