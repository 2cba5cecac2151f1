"""Numba translates the kernels into LLVM's code, which suits any processor.

Run as a program, this writes that code to standard output. It leans on Numba's insides and spoils
Numba for other work, so it needs a process of its own.
"""

import pkgutil
import re
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, get_args, get_origin, get_type_hints

import numba
from llvmlite import binding as llvm
from llvmlite import ir
from numba import extending
from numba.core import codegen, config, types

from codebreaker.engine import kernels
from codebreaker.engine.kernel_build.operations import define_operations
from codebreaker.engine.kernel_build.vectors import NUMBER
from codebreaker.engine.kernels import jit

_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


class _Translation:
    """Takes the code as Numba makes it, and leaves Numba only empty functions to compile."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.entries: dict[str, str] = {}
        self._types: dict[str, ir.FunctionType] = {}

    def take(self, module: ir.Module) -> None:
        self.texts.append(re.sub(r"(?m)^target .*", "", str(module)))
        for function in module.functions:
            self._types[function.name] = function.ftype
            if function.blocks:
                function.blocks.clear()
                ir.IRBuilder(function.append_basic_block()).unreachable()

    def entry(self, function: Callable[..., Any]) -> Any:
        *arguments, result = map(_type, get_type_hints(function, include_extras=True).values())
        compiled = numba.njit(result(*arguments), **_OPTIONS)(function)
        [overload] = compiled.overloads.values()
        self.entries[function.__name__] = overload.fndesc.mangled_name
        return compiled

    def entry_points(self) -> ir.Module:
        """Functions that unpack a list of numbers, as `kernels/calling.py` calls them."""
        module = ir.Module()
        for name, symbol in self.entries.items():
            target = ir.Function(module, self._types[symbol], symbol)
            signature = ir.FunctionType(target.ftype.return_type, [NUMBER.as_pointer()])
            function = ir.Function(module, signature, name)
            builder, (numbers,) = ir.IRBuilder(function.append_basic_block()), function.args
            result, exception, *wanted = target.ftype.args
            arguments = [builder.bitcast(numbers, result), builder.alloca(exception.pointee)]
            for place, kind in enumerate(wanted):
                number = builder.load(builder.gep(numbers, [NUMBER(place)]))
                convert = builder.inttoptr if kind.is_pointer else builder.trunc
                arguments.append(convert(number, kind))
            builder.ret(builder.call(target, arguments))
        return module


def _type(annotation: Any) -> Any:
    if hasattr(annotation, "__metadata__"):
        dtype, dimensions = annotation.__metadata__
        return types.Array(numba.from_dtype(dtype), dimensions, "C")
    if get_origin(annotation) is tuple:
        return types.BaseTuple.from_types([_type(item) for item in get_args(annotation)])
    if issubclass(annotation, tuple):
        fields = get_type_hints(annotation, include_extras=True).values()
        return types.BaseTuple.from_types([_type(field) for field in fields], annotation)
    return {int: types.int64, bool: types.boolean, type(None): types.void}[annotation]


def _translated() -> _Translation:
    translation, add = _Translation(), codegen.CPUCodeLibrary.add_ir_module

    def divert(library: Any, module: ir.Module) -> None:
        translation.take(module)
        add(library, module)

    codegen.CPUCodeLibrary.add_ir_module = divert
    config.OPT, config.DISABLE_JIT = config._OptLevel(0), False
    jit.kernel = extending.register_jitable(forceinline=True, **_OPTIONS)
    jit.subroutine = extending.register_jitable(**_OPTIONS)
    jit.entry = translation.entry
    define_operations()
    for found in pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}."):
        import_module(found.name)
    return translation


def portable_code() -> bytes:
    """One module, which exports the entries and has no target yet."""
    translation = _translated()
    whole = llvm.parse_assembly(str(translation.entry_points()))
    for module in map(llvm.parse_assembly, translation.texts):
        for function in module.functions:
            if not function.is_declaration and function.linkage.name != "internal":
                function.linkage = "weak_odr"
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in translation.entries:
            value.linkage = "internal"
    whole.verify()
    return bytes(whole.as_bitcode())


if __name__ == "__main__":
    sys.stdout.buffer.write(portable_code())
