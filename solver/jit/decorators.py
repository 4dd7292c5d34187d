"""The four kinds of compiled function."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from hortus.solver.jit.loading import load_through_cache

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile a function that Python calls, and no other kernel. It releases the GIL.

    It is cached under a digest of its whole folder, so that an edit to a callee counts too.
    Whatever comes from outside that folder must be an argument.
    """
    compiled = uncached_kernel(function)
    load_through_cache(compiled)
    return cast(F, compiled)


def uncached_kernel(function: Callable[..., Any]) -> Any:
    return numba.njit(nogil=True, **_OPTIONS)(function)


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
    """A thin layer over large helpers. Compiled by itself, it would link them all again."""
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
