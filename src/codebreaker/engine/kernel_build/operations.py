"""Teaches Numba the operations that `kernels/lanes.py` and `kernels/locks.py` declare."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import types
from numba.core.datamodel.models import PrimitiveModel
from numba.extending import lower_builtin, register_model, type_callable

from codebreaker.engine.kernel_build.vectors import (
    BYTE,
    LOOK_UP,
    NUMBER,
    WORD,
    Emit,
    call,
    picked,
    vector_function,
)
from codebreaker.engine.kernels import lanes, locks

_CACHE_LINE = 64


class _LanesType(types.Type):
    def __init__(self, bits: int) -> None:
        super().__init__(f"Lanes({bits})")
        self.vector = ir.VectorType(ir.IntType(bits), lanes.LANES)


class _LanesModel(PrimitiveModel):
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        super().__init__(manager, kind, kind.vector)


def _resized(builder: Any, value: Any, kind: Any) -> Any:
    old, new = (getattr(each, "element", each).width for each in (value.type, kind))
    return builder.zext(value, kind) if old < new else builder.trunc(value, kind)


def _converted(builder: Any, value: Any, vector: Any) -> Any:
    """Lanes at another width, or a number copied into every lane."""
    if isinstance(value.type, ir.VectorType):
        return _resized(builder, value, vector)
    first = builder.insert_element(vector(None), _resized(builder, value, vector.element), WORD(0))
    return picked(builder, first, [0] * lanes.LANES)


def _lanewise(emit: Emit) -> Emit:
    """The operands after the first take on its width."""
    return lambda builder, *operands: emit(
        builder, *(_converted(builder, each, operands[0].type) for each in operands)
    )


def _equal(builder: Any, left: Any, right: Any) -> Any:
    return builder.zext(builder.icmp_unsigned("==", left, right), left.type)


def _address(builder: Any, data: Any, start: Any) -> Any:
    vector = ir.VectorType(data.type.pointee, lanes.LANES)
    address = builder.gep(data, [_resized(builder, start, NUMBER)])
    return builder.bitcast(address, vector.as_pointer())


def _load(builder: Any, data: Any, start: Any) -> Any:
    return builder.load(_address(builder, data, start), align=1)


def _store(builder: Any, data: Any, start: Any, values: Any) -> None:
    address = _address(builder, data, start)
    builder.store(_converted(builder, values, address.type.pointee), address, align=1)


def _prefetch(builder: Any, data: Any, start: Any) -> None:
    first = builder.bitcast(_address(builder, data, start), BYTE.as_pointer())
    for offset in range(0, lanes.LANES, _CACHE_LINE):
        # To be read, into the second cache, as data.
        address, how = builder.gep(first, [WORD(offset)]), map(WORD, (0, 2, 1))
        call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *how)


def _look_up(builder: Any, places: Any, low: Any, high: Any, are_near: Any) -> Any:
    found = call(builder, LOOK_UP, places.type, places, low, high, are_near)
    # Or LLVM must allow for its changing any array.
    found.callee.attributes.add("readnone")
    found.callee.attributes.add("nounwind")
    return found


def _try_lock(builder: Any, data: Any) -> Any:
    before = builder.atomic_rmw("xchg", data, NUMBER(1), "acquire")
    return builder.icmp_unsigned("==", before, NUMBER(0))


def _unlock(builder: Any, data: Any) -> None:
    builder.atomic_rmw("xchg", data, NUMBER(0), "release")


def _define(
    function: Any, result: Callable[..., Any], emit: Emit | None, first: Any = types.Any
) -> None:
    """`result` gives the type from the operands' types. `emit` gets an array as its address."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        if emit is None:
            return context.get_value_type(signature.return_type)(None)
        if isinstance(signature.args[0], types.Array):
            array = context.make_array(signature.args[0])(context, builder, operands[0])
            operands = [array.data, *operands[1:]]
        return emit(builder, *operands) or context.get_dummy_value()

    type_callable(function)(lambda _: result)
    lower_builtin(function, first, *[types.Any] * (result.__code__.co_argcount - 1))(generate)


def _as_left(left: Any, right: Any) -> Any:
    return left if isinstance(left, _LanesType) else None


def _one_lane(values: Any) -> Any:
    return types.Integer.from_bitwidth(values.vector.element.width, signed=False)


def define_operations() -> None:
    register_model(_LanesType)(_LanesModel)
    for function, emit in {
        operator.add: ir.IRBuilder.add,
        operator.iadd: ir.IRBuilder.add,
        operator.sub: ir.IRBuilder.sub,
        operator.mul: ir.IRBuilder.mul,
        operator.and_: ir.IRBuilder.and_,
        operator.or_: ir.IRBuilder.or_,
        operator.ior: ir.IRBuilder.or_,
        operator.rshift: ir.IRBuilder.lshr,
        operator.eq: _equal,
        lanes.lesser: vector_function("umin"),
        lanes.greater: vector_function("umax"),
        lanes.excess: vector_function("usub.sat"),
    }.items():
        _define(function, _as_left, _lanewise(emit), _LanesType)
    _define(lanes.load, lambda array, start: _LanesType(array.dtype.bitwidth), _load)
    _define(lanes.store, lambda array, start, values: types.void, _store)
    _define(lanes.prefetch, lambda array, start: types.void, _prefetch)
    _define(lanes.zeros, lambda dtype: _LanesType(dtype.instance_type.bitwidth), None)
    _define(lanes.look_up, lambda places, low, high, are_near: places, _look_up)
    _define(lanes.bit_count, lambda values: values, vector_function("ctpop"))
    _define(lanes.least, _one_lane, vector_function("vector.reduce.umin"))
    _define(lanes.greatest, _one_lane, vector_function("vector.reduce.umax"))
    _define(locks.try_lock, lambda lock: types.boolean, _try_lock)
    _define(locks.unlock, lambda lock: types.void, _unlock)
