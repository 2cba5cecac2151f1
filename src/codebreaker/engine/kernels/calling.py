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
from typing import (
    Any,
    Concatenate,
    NamedTuple,
    ParamSpec,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_type_hints,
)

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
_First = TypeVar("_First")
_Result = TypeVar("_Result")
_Rest = ParamSpec("_Rest")
# Adds a value to the list, in the order in which Numba passes its parts.
_Writer: TypeAlias = Callable[[list[int], Any], None]


class _Entry(NamedTuple):
    name: str
    compiled: Callable[[int], int]
    result: Any
    # For the arguments that are still to come.
    writers: list[_Writer]
    # Those given already, held so that their arrays last, and their numbers.
    given: tuple[object, ...] = ()
    numbers: tuple[int, ...] = ()

    def __call__(self, *values: object) -> object:
        numbers = list(self.numbers)
        _write_all(self.writers, numbers, values)
        memory = array("q", numbers)
        if self.compiled(memory.buffer_info()[0]):
            raise RuntimeError(f"{self.name} failed")
        if self.result is type(None):
            return None
        if items := get_args(self.result):
            return tuple(memory[: len(items)])
        return memory[0]


def entry(function: _Function) -> _Function:
    *arguments, result = get_type_hints(function, include_extras=True).values()
    name = function.__name__
    if not set(get_args(result) or [result]) <= {int, type(None)}:
        raise TypeError(f"{name} may return only whole numbers")
    return cast(_Function, _Entry(name, _compiled(name), result, list(map(_writer, arguments))))


def with_first(
    function: Callable[Concatenate[_First, _Rest], _Result], first: _First
) -> Callable[_Rest, _Result]:
    """Like `partial` for an entry, but the argument is turned into numbers only once."""
    called = cast(_Entry, function)
    (write, *writers), numbers = called.writers, list(called.numbers)
    write(numbers, first)
    bound = called._replace(writers=writers, given=(*called.given, first), numbers=tuple(numbers))
    return cast("Callable[_Rest, _Result]", bound)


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
