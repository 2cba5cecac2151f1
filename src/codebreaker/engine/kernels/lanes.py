"""Lanes: a vector of small unsigned numbers, one for each of LANES guesses.

Kernels use `+ - * | >> ==` on lanes as on NumPy arrays: a plain number on the right stands for
itself in every lane, and `==` gives 0 or 1. Unlike an array, lanes live in registers, and LLVM
turns each operation into whatever vector instructions the processor has.
"""

import operator
from collections.abc import Callable
from contextvars import ContextVar
from functools import reduce
from typing import Any, TypeAlias

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel.models import PrimitiveModel
from numba.extending import lower_builtin, register_model, type_callable

from codebreaker.engine.kernels.native import intrinsic

LANES = 128

# The site's build sets this while it compiles.
for_webassembly = ContextVar("for_webassembly", default=False)

Lanes: TypeAlias = Any
# Writes the LLVM code of an operation, given a builder and the operands.
_Emit: TypeAlias = Callable[..., Any]


class _LanesType(types.Type):
    def __init__(self, bits: int) -> None:
        super().__init__(f"Lanes({bits})")
        self.vector = ir.VectorType(ir.IntType(bits), LANES)


@register_model(_LanesType)
class _LanesModel(PrimitiveModel):
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, lanes.vector)


def _converted(builder: Any, value: Any, vector: Any) -> Any:
    """Lanes at another width, or a number copied into every lane."""
    is_number = not isinstance(value.type, ir.VectorType)
    bits = (value.type if is_number else value.type.element).width
    resize = builder.zext if bits < vector.element.width else builder.trunc
    if not is_number:
        return resize(value, vector)
    first = builder.insert_element(vector(None), resize(value, vector.element), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _llvm(name: str) -> _Emit:
    """One of LLVM's own vector functions. A reduction gives a number, the others give lanes."""

    def emit(builder: Any, *operands: Any) -> Any:
        vector = operands[0].type
        result = vector.element if "reduce" in name else vector
        signature = ir.FunctionType(result, [vector] * len(operands))
        full_name = f"llvm.{name}.v{LANES}{vector.element}"
        function = cgutils.get_or_insert_function(builder.module, signature, full_name)
        return builder.call(function, operands)

    return emit


def _lanewise(emit: _Emit) -> _Emit:
    """The operands after the first take on its width."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return emit(builder, *(_converted(builder, each, operands[0].type) for each in operands))

    return generate


def _equal(builder: Any, left: Any, right: Any) -> Any:
    return builder.zext(builder.icmp_unsigned("==", left, right), left.type)


def _type_of_operator(left: Any, right: Any) -> Any:
    return left if isinstance(left, _LanesType) else None


for _operator, _emit in {
    operator.add: ir.IRBuilder.add,
    operator.iadd: ir.IRBuilder.add,
    operator.sub: ir.IRBuilder.sub,
    operator.mul: ir.IRBuilder.mul,
    operator.and_: ir.IRBuilder.and_,
    operator.or_: ir.IRBuilder.or_,
    operator.ior: ir.IRBuilder.or_,
    operator.rshift: ir.IRBuilder.lshr,
    operator.eq: _equal,
}.items():
    type_callable(_operator)(lambda _: _type_of_operator)
    lower_builtin(_operator, _LanesType, types.Any)(_lanewise(_emit))


def _address(context: Any, builder: Any, signature: Any, array: Any, start: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, array).data
    vector = _LanesType(signature.args[0].dtype.bitwidth).vector
    return builder.bitcast(builder.gep(data, [start]), vector.as_pointer())


@intrinsic
def _load(_: Any, array: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.load(_address(context, builder, signature, *operands), align=1)

    return _LanesType(array.dtype.bitwidth)(array, types.intp), generate


@intrinsic
def _store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> None:
        address = _address(context, builder, signature, *operands[:2])
        builder.store(_converted(builder, operands[2], address.type.pointee), address, align=1)

    return types.void(array, types.intp, lanes), generate


@intrinsic
def _prefetch(_: Any, array: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> None:
        address = builder.bitcast(
            _address(context, builder, signature, *operands), ir.IntType(8).as_pointer()
        )
        word = ir.IntType(32)
        f = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(ir.VoidType(), [address.type, word, word, word]),
            "llvm.prefetch.p0",
        )
        for offset in (0, 64):
            builder.call(f, [builder.gep(address, [word(offset)]), word(0), word(2), word(1)])

    return types.void(array, types.intp), generate


@intrinsic
def _zeros(_: Any, dtype: Any) -> Any:
    lanes = _LanesType(dtype.instance_type.bitwidth)
    return lanes(dtype), lambda *_: lanes.vector(None)


@intrinsic
def _look_up(_: Any, places: Any, low: Any, high: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        places, low, high = operands
        features = context.codegen()._tm_features
        name, size = (
            ("x86.avx512.pshuf.b.512", 64) if "+avx512bw" in features else ("x86.avx2.pshuf.b", 32)
        )
        halves = ir.VectorType(low.type, 2)(None)
        halves = builder.insert_element(halves, low, ir.IntType(32)(0))
        halves = builder.insert_element(halves, high, ir.IntType(32)(1))
        table = builder.bitcast(halves, ir.VectorType(ir.IntType(8), 16))
        table = builder.shuffle_vector(
            table, table, ir.VectorType(ir.IntType(32), size)([n % 16 for n in range(size)])
        )
        places = _llvm("uadd.sat")(builder, places, places.type(112))
        shuffle = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(table.type, [table.type] * 2), "llvm." + name
        )
        pieces = [
            builder.call(shuffle, [table, _span(builder, places, start, size)])
            for start in range(0, LANES, size)
        ]
        while len(pieces) > 1:
            pairs = zip(pieces[::2], pieces[1::2], strict=True)
            pieces = [_span(builder, left, 0, 2 * left.type.count, right) for left, right in pairs]
        return pieces[0]

    return places(places, types.int64, types.int64), generate


@intrinsic
def _bit_count(_: Any, lanes: Any) -> Any:
    return lanes(lanes), _lanewise(_llvm("ctpop"))


def _span(builder: Any, vector: Any, start: int, length: int, sequel: Any = None) -> Any:
    """Consecutive items of a vector, which may run on into a second."""
    indexes = ir.VectorType(ir.IntType(32), length)(list(range(start, start + length)))
    return builder.shuffle_vector(vector, sequel or vector, indexes)


def _pairwise(name: str) -> Any:
    return intrinsic(lambda _, left, right: (left(left, right), _lanewise(_llvm(name))))


def _reduction(name: str) -> Any:
    def define(_: Any, lanes: Any) -> Any:
        number = types.Integer.from_bitwidth(lanes.vector.element.width, signed=False)
        return number(lanes), _lanewise(_llvm(f"vector.reduce.{name}"))

    return intrinsic(define)


# load(array, start) and store(array, start, lanes): the array must have room for all the lanes.
load: Callable[[Any, int], Lanes] = _load
store: Callable[[Any, int, Lanes], None] = _store
zeros: Callable[[type], Lanes] = _zeros
prefetch = _prefetch
look_up: Callable[[Lanes, int, int], Lanes] = _look_up
bit_count: Callable[[Lanes], Lanes] = _bit_count
lesser: Callable[[Lanes, Lanes], Lanes] = _pairwise("umin")
greater: Callable[[Lanes, Lanes], Lanes] = _pairwise("umax")
# The difference, or 0 where it would be negative.
excess: Callable[[Lanes, Lanes], Lanes] = _pairwise("usub.sat")
least: Callable[[Lanes], int] = _reduction("umin")
greatest: Callable[[Lanes], int] = _reduction("umax")
