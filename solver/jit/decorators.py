"""Compiling search kernels with numba, once, and off the clock."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk.

    numba's cache misses an edit to a callee in another file. So the cache is kept under a digest
    of the kernel's whole folder. Whatever comes from outside that folder must be an argument.
    """
    configured = numba.config.CACHE_DIR
    folder = Path(inspect.getfile(function)).parent
    numba.config.CACHE_DIR = str(Path(configured or folder / "__pycache__") / _digest(folder))
    try:
        return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = configured


def helper(function: F) -> F:
    """Compile a function that only kernels call.

    It may not allocate arrays. In return it counts no references, which would otherwise cost more
    than a small function's own work, and it compiles faster for having no Python wrapper.
    """
    return _for_kernels(function, forceinline=False)


def inlined(function: F) -> F:
    """A `helper` that is copied into each caller: faster on a hot path, slower to compile."""
    return _for_kernels(function, forceinline=True)


def spliced(function: F) -> F:
    """A thin layer over large helpers. Compiled by itself, it would optimise them all again."""
    return cast(F, numba.njit(inline="always")(function))


def _for_kernels(function: F, **options: bool) -> F:
    compiled = numba.njit(_nrt=False, no_cpython_wrapper=True, **options, **_OPTIONS)(function)
    for_call = compiled.get_call_template
    # Left alone, numba compiles anew for each constant and each width of integer that is passed.
    compiled.get_call_template = lambda args, keys: for_call(tuple(map(_widened, args)), keys)
    return cast(F, compiled)


def _widened(kind: Any) -> Any:
    plain = numba.types.unliteral(kind)
    return numba.int64 if isinstance(plain, numba.types.Integer) and plain.signed else plain


_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


@cache
def _digest(folder: Path) -> str:
    shared = [Path(__file__), Path(__file__).with_name("intrinsics.py")]
    sources = b"".join(path.read_bytes() for path in [*sorted(folder.glob("*.py")), *shared])
    return "kernel-" + hashlib.sha256(sources).hexdigest()[:16]
