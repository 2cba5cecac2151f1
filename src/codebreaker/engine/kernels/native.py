"""How Numba compiles kernels for this processor, and caches them."""

import shutil
from collections.abc import Callable
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from numba import extending
from numba.core import config, types

from codebreaker.engine.compiling import writable_cache_folder

# For operations written in LLVM's terms. Numba's annotation would have callers pass its context.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

_Function = TypeVar("_Function", bound=Callable[..., object])
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    return extending.register_jitable(forceinline=True, **_OPTIONS)(function)


def entry(function: _Function) -> _Function:
    """It is compiled now, for its annotations, and frees the GIL."""
    *arguments, result = map(_numba_type, get_type_hints(function, include_extras=True).values())

    def compiled(cache: bool) -> _Function:
        jit = numba.njit(result(*arguments), cache=cache, nogil=True, **_OPTIONS)
        return cast(_Function, jit(function))

    if folder := writable_cache_folder():
        usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            return compiled(cache=True)
        except Exception:
            # A full disk, or a damaged file, which can raise anything. A fault in the kernel
            # itself is raised again below.
            shutil.rmtree(folder, ignore_errors=True)
        finally:
            config.CACHE_DIR = usual_folder
    return compiled(cache=False)


def _numba_type(annotation: Any) -> Any:
    if hasattr(annotation, "__metadata__"):
        dtype, dimensions = annotation.__metadata__
        return types.Array(numba.from_dtype(dtype), dimensions, "C")
    if get_origin(annotation) is tuple:
        return types.BaseTuple.from_types([_numba_type(item) for item in get_args(annotation)])
    if issubclass(annotation, tuple):
        fields = get_type_hints(annotation, include_extras=True).values()
        return types.BaseTuple.from_types([_numba_type(field) for field in fields], annotation)
    return {int: types.int64, bool: types.boolean, type(None): types.void}[annotation]
