"""LLVM's vector code, and the one operation that each kind of processor does in its own way."""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir

BYTE, WORD, NUMBER = ir.IntType(8), ir.IntType(32), ir.IntType(64)
# Portable code calls a function of this name, and `look_up_module` supplies it.
LOOK_UP = "look_up_bytes"

# Writes the LLVM code of an operation, given a builder and the operands.
Emit: TypeAlias = Callable[..., Any]

_TABLE_BYTES = 16
# By a feature of the processor, best first: its instruction, and how many lanes that takes.
_SHUFFLES = {
    "+avx512bw": ("x86.avx512.pshuf.b.512", 64),
    "+avx2": ("x86.avx2.pshuf.b", 32),
    "+ssse3": ("x86.ssse3.pshuf.b.128", 16),
    "+neon": ("aarch64.neon.tbl1.v16i8", 16),
    "+simd128": ("wasm.swizzle", 16),
}


def call(builder: Any, name: str, result: Any, *operands: Any) -> Any:
    signature = ir.FunctionType(result, [operand.type for operand in operands])
    function = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(function, operands)


def vector_function(name: str) -> Emit:
    """One of LLVM's own. A reduction gives a number, and the others give a vector."""

    def emit(builder: Any, *operands: Any) -> Any:
        vector = operands[0].type
        result = vector.element if "reduce" in name else vector
        return call(builder, f"llvm.{name}.v{vector.count}{vector.element}", result, *operands)

    return emit


def picked(builder: Any, vector: Any, indexes: list[int], sequel: Any = None) -> Any:
    """These items of a vector, which may run on into a second."""
    mask = ir.VectorType(WORD, len(indexes))(indexes)
    return builder.shuffle_vector(vector, sequel or vector, mask)


def look_up_module(lanes: int, features: list[str]) -> ir.Module:
    module, vector = ir.Module(), ir.VectorType(BYTE, lanes)
    signature = ir.FunctionType(vector, [vector, NUMBER, NUMBER, ir.IntType(1)])
    function = ir.Function(module, signature, LOOK_UP)
    function.attributes.add("alwaysinline")
    builder = ir.IRBuilder(function.append_basic_block())
    places, *halves, are_near = function.args
    table = ir.VectorType(NUMBER, 2)(None)
    for index, half in enumerate(halves):
        table = builder.insert_element(table, half, WORD(index))
    table = builder.bitcast(table, ir.VectorType(BYTE, _TABLE_BYTES))
    shuffle = next((_SHUFFLES[each] for each in _SHUFFLES if each in features), None)
    builder.ret(
        _shuffled(builder, places, are_near, table, *shuffle)
        if shuffle
        else _compared(builder, places, table)
    )
    return module


def _shuffled(
    builder: Any, places: Any, are_near: Any, table: Any, instruction: str, size: int
) -> Any:
    if instruction.startswith("x86"):
        # These read the low four bits of a place, and give 0 only if its top bit is set.
        raised = vector_function("uadd.sat")(builder, places, places.type(128 - _TABLE_BYTES))
        places = builder.select(are_near, places, raised)
    table = picked(builder, table, [index % _TABLE_BYTES for index in range(size)])
    spans = (list(range(start, start + size)) for start in range(0, places.type.count, size))
    pieces = [
        call(builder, f"llvm.{instruction}", table.type, table, picked(builder, places, span))
        for span in spans
    ]
    while len(pieces) > 1:
        both = list(range(2 * pieces[0].type.count))
        pairs = zip(pieces[::2], pieces[1::2], strict=True)
        pieces = [picked(builder, left, both, right) for left, right in pairs]
    return pieces[0]


def _compared(builder: Any, places: Any, table: Any) -> Any:
    found = places.type(None)
    for place in range(_TABLE_BYTES):
        is_here = builder.sext(builder.icmp_unsigned("==", places, places.type(place)), places.type)
        value = picked(builder, table, [place] * places.type.count)
        found = builder.or_(found, builder.and_(is_here, value))
    return found
