"""Operations on whole rows and records, written as vector instructions."""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from hortus.solver.jit.intrinsics import copier
from hortus.solver.ora.kernel.records import COUNTERS, GOODS_ROW, HIDDEN

_UNITS = ir.VectorType(ir.FloatType(), HIDDEN)
_GOODS = ir.VectorType(ir.IntType(16), GOODS_ROW)
_COUNTERS = ir.VectorType(ir.IntType(8), COUNTERS)


def _load(builder: Any, record: Any, kind: Any = _UNITS) -> Any:
    return builder.load(builder.bitcast(record, kind.as_pointer()), align=1)


def _sum(builder: Any, terms: Any, add: Any) -> Any:
    """Fold a vector in halves. An odd length is finished term by term."""
    while (width := terms.type.count) % 2 == 0:
        lanes = ir.VectorType(ir.IntType(32), width // 2)
        halves = (ir.Constant(lanes, list(range(at, at + width // 2))) for at in (0, width // 2))
        terms = add(*(builder.shuffle_vector(terms, terms, half) for half in halves))
    return reduce(add, (builder.extract_element(terms, ir.IntType(32)(n)) for n in range(width)))


def _swap_row(_: Any, target: Any, plus: Any, minus: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        units, added, taken = (_load(builder, row) for row in args)
        total = builder.fadd(units, builder.fsub(added, taken))
        builder.store(total, builder.bitcast(args[0], _UNITS.as_pointer()), align=1)
        return context.get_dummy_value()

    return types.none(target, plus, minus), emit


def _rectified_dot(_: Any, hidden: Any, weights: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        units, zeros = _load(builder, args[0]), ir.Constant(_UNITS, None)
        active = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
        return _sum(builder, builder.fmul(active, _load(builder, args[1])), builder.fadd)

    return types.float32(hidden, weights), emit


def _worth(_: Any, goods: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wide = ir.VectorType(ir.IntType(32), GOODS_ROW)
        rows = (
            _load(builder, context.make_array(kind)(context, builder, array).data, _GOODS)
            for kind, array in zip(signature.args, args, strict=True)
        )
        terms = builder.mul(*(builder.sext(row, wide) for row in rows))
        return builder.sext(_sum(builder, terms, builder.add), ir.IntType(64))

    return types.int64(goods, values), emit


def _differing(_: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        counters = (_load(builder, view, _COUNTERS) for view in args)
        return builder.bitcast(builder.icmp_signed("!=", *counters), ir.IntType(COUNTERS))

    return types.int64(one, other), emit


def _word(_: Any, record: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = builder.bitcast(args[0], ir.IntType(64).as_pointer())
        return builder.load(builder.gep(words, [args[1]]), align=1)

    return types.int64(record, types.int64), emit


swap_row = intrinsic(_swap_row)
"""Add the second row to the first, and take the third away."""
rectified_dot = intrinsic(_rectified_dot)
"""The positive units of the first row, weighed by the second."""
worth_of = intrinsic(_worth)
"""A row of goods, each counted at its value in another such row."""
differing = intrinsic(_differing)
"""The counters in which two views differ, as bits."""
word = intrinsic(_word)
"""Eight bytes of a record, by their index."""
copy_table = copier(up_to="lands")
"""Copy the second game over the first, all but its lands."""
