"""What numba lacks: bit counts, record copies, and random numbers with their own state."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from hortus.solver.jit.decorators import helper

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]


def _count(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


def _lowest(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), emit


def copier(up_to: str | None = None) -> Any:
    """An intrinsic that copies the second record over the first, or its fields before `up_to`."""

    def _copy(_: Any, target: Any, source: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            size = context.get_constant(types.intp, target.offset(up_to) if up_to else target.size)
            cgutils.raw_memcpy(builder, args[0], args[1], size, 1)
            return context.get_dummy_value()

        return types.none(target, target), emit

    return intrinsic(_copy)


count = intrinsic(_count)
"""How many bits of a mask are set."""
lowest = intrinsic(_lowest)
"""The index of the lowest set bit. The mask may not be 0."""
copy = copier()
"""Copy the second record over the first."""


@helper
def below(seed: Ints, limit: int) -> int:
    """A random number from 0 to `limit` - 1, which must be under 2**31."""
    seed[0] = seed[0] * 6364136223846793005 + 1442695040888963407
    return int(((seed[0] >> 32) & 0xFFFFFFFF) * limit >> 32)


@helper
def uniform(seed: Ints) -> float:
    return (below(seed, 1 << 30) + 0.5) / (1 << 30)
