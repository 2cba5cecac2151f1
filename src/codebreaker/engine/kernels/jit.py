"""What kernels are written with: two decorators, and the types of their arrays.

Kernels never allocate: the caller hands them every array. That lets Numba drop its reference
counts, which threads would otherwise fight over, and lets the same code run as WebAssembly.
"""

import sys
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

if sys.platform == "emscripten":
    from codebreaker.engine.kernels import webassembly as _compiler
else:
    from codebreaker.engine.kernels import native as _compiler

# A function that is compiled into the kernels that call it.
kernel = _compiler.kernel
# A kernel that Python calls, with exactly the types of its annotations.
entry = _compiler.entry

# An array is annotated with the type of its items and its dimensions. It is always contiguous.
Bytes: TypeAlias = Annotated[NDArray[np.uint8], np.uint8, 1]
ByteGrid: TypeAlias = Annotated[NDArray[np.uint8], np.uint8, 2]
Shorts: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 1]
ShortGrid: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 2]
ShortCube: TypeAlias = Annotated[NDArray[np.uint16], np.uint16, 3]
Words: TypeAlias = Annotated[NDArray[np.uint32], np.uint32, 1]
WordGrid: TypeAlias = Annotated[NDArray[np.uint32], np.uint32, 2]
Longs: TypeAlias = Annotated[NDArray[np.int64], np.int64, 1]
LongGrid: TypeAlias = Annotated[NDArray[np.int64], np.int64, 2]

# In a kernel, `int` leaves an unsigned number unsigned. This makes it an ordinary one.
signed = cast(Callable[[Any], int], np.int64)
