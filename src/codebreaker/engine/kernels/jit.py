"""What kernels are written with: their decorators, and the types of their arrays.

Kernels never allocate: the caller hands them every array. That lets Numba drop its reference
counts, which threads would otherwise fight over, and lets the same code run as WebAssembly.

While Numba translates the kernels, `kernel_build/translating.py` puts its own decorators here.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.kernels import calling

_Function = TypeVar("_Function", bound=Callable[..., object])


def _as_it_is(function: _Function) -> _Function:
    return function


# A function that is compiled into the kernels that call it.
kernel = _as_it_is
# One that is compiled only once, since it is long, and slow enough to be worth a call.
subroutine = _as_it_is
# A function with no body: `kernel_build/operations.py` writes its code.
operation = _as_it_is
# A kernel that Python calls, with exactly the types of its annotations. It frees the GIL.
entry = calling.entry

# An array is annotated with the type of its items and its dimensions. It is always contiguous.
Bytes: TypeAlias = Annotated[NDArray[np.uint8], np.uint8, 1]
ByteGrid: TypeAlias = Annotated[NDArray[np.uint8], np.uint8, 2]
ByteCube: TypeAlias = Annotated[NDArray[np.uint8], np.uint8, 3]
Shorts: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 1]
ShortGrid: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 2]
ShortCube: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 3]
Words: TypeAlias = Annotated[NDArray[np.uint32], np.uint32, 1]
WordGrid: TypeAlias = Annotated[NDArray[np.uint32], np.uint32, 2]
Longs: TypeAlias = Annotated[NDArray[np.int64], np.int64, 1]
LongGrid: TypeAlias = Annotated[NDArray[np.int64], np.int64, 2]

# In a kernel, `int` leaves an unsigned number unsigned. This makes it an ordinary one.
signed = cast(Callable[[Any], int], np.int64)
