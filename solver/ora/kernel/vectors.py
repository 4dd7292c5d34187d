"""Operations on whole rows and records, written as vector instructions."""

from functools import partial, reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from hortus.solver.jit.intrinsics import copier
from hortus.solver.ora.kernel.records import COUNTERS, GOODS_ROW, HIDDEN, PRIOR_UNITS, VALUE_UNITS

_ROW, _PART = ir.VectorType(ir.IntType(16), HIDDEN), ir.VectorType(ir.IntType(16), PRIOR_UNITS)
_VALUE = ir.ArrayType(_PART, VALUE_UNITS // PRIOR_UNITS)
"""In parts, since LLVM takes a vector apart unit by unit if its length is no power of two."""
_GOODS = ir.VectorType(ir.IntType(16), GOODS_ROW)
_COUNTERS = ir.VectorType(ir.IntType(8), COUNTERS)


class _Units(types.Type):  # type: ignore[misc]
    """The value's part of a hidden layer. Unlike a record, it can stay in registers."""


_UNITS = _Units("ValueUnits")
register_model(_Units)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VALUE))


def _load(builder: Any, record: Any, kind: Any, offset: int = 0) -> Any:
    first = builder.gep(
        builder.bitcast(record, kind.element.as_pointer()), [ir.IntType(32)(offset)]
    )
    return builder.load(builder.bitcast(first, kind.as_pointer()), align=1)


def _value_parts(builder: Any, row: Any) -> list[Any]:
    return [_load(builder, row, _PART, first) for first in range(0, VALUE_UNITS, _PART.count)]


def _dot(builder: Any, one: Any, other: Any) -> Any:
    wide = ir.VectorType(ir.IntType(32), one.type.count)
    name = f"llvm.vector.reduce.add.v{wide.count}i32"
    total = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(wide.element, [wide]), name
    )
    terms = builder.mul(builder.sext(one, wide), builder.sext(other, wide))
    return builder.sext(builder.call(total, [terms]), ir.IntType(64))


def _rectified(builder: Any, units: Any) -> Any:
    zeros = ir.Constant(units.type, None)
    return builder.select(builder.icmp_signed(">", units, zeros), units, zeros)


def _add_row(_: Any, target: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        total = builder.add(*(_load(builder, record, _ROW) for record in args))
        builder.store(total, builder.bitcast(args[0], _ROW.as_pointer()), align=1)
        return context.get_dummy_value()

    return types.none(target, row), emit


def _value_units(_: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return cgutils.pack_array(builder, _value_parts(builder, args[0]))

    return _UNITS(row), emit


def _swapped(_: Any, units: Any, plus: Any, minus: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        added, taken = (_value_parts(builder, row) for row in args[1:])
        raised = map(builder.add, cgutils.unpack_tuple(builder, args[0]), added)
        return cgutils.pack_array(builder, list(map(builder.sub, raised, taken)))

    return _UNITS(units, plus, minus), emit


def _value_dot(_: Any, units: Any, weights: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts = (_rectified(builder, part) for part in cgutils.unpack_tuple(builder, args[0]))
        terms = map(partial(_dot, builder), parts, _value_parts(builder, args[1]))
        return reduce(builder.add, terms)

    return types.int64(units, weights), emit


def _prior_dot(_: Any, hidden: Any, first: Any, second: Any, third: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        units, *weights = (_load(builder, row, _PART, VALUE_UNITS) for row in args)
        return _dot(builder, _rectified(builder, units), reduce(builder.add, weights))

    return types.int64(hidden, first, second, third), emit


def _worth(_: Any, goods: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        rows = (
            _load(builder, context.make_array(kind)(context, builder, array).data, _GOODS)
            for kind, array in zip(signature.args, args, strict=True)
        )
        return _dot(builder, *rows)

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


add_row = intrinsic(_add_row)
"""Add the second row to the first."""
value_units = intrinsic(_value_units)
"""Those of a row."""
swapped = intrinsic(_swapped)
"""The units, plus those of one row and less those of another."""
value_dot = intrinsic(_value_dot)
"""The positive ones of the units, weighed by a row."""
prior_dot = intrinsic(_prior_dot)
"""The positive prior units of the first row, weighed by the sum of three others."""
worth_of = intrinsic(_worth)
"""A row of goods, each counted at its value in another such row."""
differing = intrinsic(_differing)
"""The counters in which two views differ, as bits."""
word = intrinsic(_word)
"""Eight bytes of a record, by their index."""
copy_table = copier(up_to="lands")
"""Copy the second game over the first, all but its lands."""
