"""How Python calls a compiled kernel, on the desktop and in a browser alike.

Each entry takes a single address: that of its arguments, as a list of 64-bit numbers. It writes
its results over them.
"""

import ctypes
import sys
from array import array
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_type_hints

import numpy as np

# The site's build compiles the kernels into this.
LIBRARY = Path(__file__).with_name("kernels.wasm")

if sys.platform == "emscripten":
    _library = ctypes.CDLL(str(LIBRARY))

    def _compiled(name: str) -> Callable[[int], int]:
        function = _library[name]
        function.argtypes = [ctypes.c_void_p]
        return function

else:
    from codebreaker.engine.loading import address_of

    def _compiled(name: str) -> Callable[[int], int]:
        return ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(address_of(name))


_Function = TypeVar("_Function", bound=Callable[..., object])
# Adds a value to the list, in the order in which Numba passes its parts.
_Writer: TypeAlias = Callable[[list[int], Any], None]


def entry(function: _Function) -> _Function:
    *arguments, result = get_type_hints(function, include_extras=True).values()
    write = partial(_write_all, [_writer(argument) for argument in arguments])
    compiled = _compiled(function.__name__)

    def call(*values: object) -> object:
        numbers: list[int] = []
        write(numbers, values)
        memory = array("q", numbers)
        if compiled(memory.buffer_info()[0]):
            raise RuntimeError(f"{function.__name__} failed")
        if result is type(None):
            return None
        if items := get_args(result):
            return tuple(memory[: len(items)])
        return memory[0]

    if not set(get_args(result) or [result]) <= {int, type(None)}:
        raise TypeError(f"{function.__name__} may return only whole numbers")
    return cast(_Function, call)


@cache
def _writer(annotation: Any) -> _Writer:
    if hasattr(annotation, "__metadata__"):
        dtype, dimensions = annotation.__metadata__
        return partial(_write_array, np.dtype(dtype), dimensions)
    if annotation in (int, bool):
        return list.append
    fields = get_args(annotation) or get_type_hints(annotation, include_extras=True).values()
    return partial(_write_all, [_writer(field) for field in fields])


def _write_all(writers: list[_Writer], numbers: list[int], values: tuple[object, ...]) -> None:
    for write, value in zip(writers, values, strict=True):
        write(numbers, value)


def _write_array(dtype: np.dtype[Any], dimensions: int, numbers: list[int], items: Any) -> None:
    if items.dtype != dtype or items.ndim != dimensions or not items.flags.c_contiguous:
        raise TypeError(f"a kernel wants a contiguous {dimensions}-dimensional array of {dtype}")
    # The first two are the array's owners, which kernels never look at.
    numbers += (0, 0, items.size, items.itemsize, items.ctypes.data, *items.shape, *items.strides)
