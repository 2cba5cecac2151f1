"""Puts the kernels' machine code into this process, compiling it first if need be."""

import os
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any

from llvmlite import binding as llvm

from codebreaker.core.errors import NoAnswerError
from codebreaker.engine.kernel_cache import cached_code
from codebreaker.engine.portable import output_of, shipped_path


def this_machine() -> tuple[Any, str]:
    """With its features. Numba's two variables can name another processor."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    processor, features = os.environ.get("NUMBA_CPU_NAME"), os.environ.get("NUMBA_CPU_FEATURES")
    target = llvm.Target.from_triple(llvm.get_process_triple())
    is_arm = target.name in ("aarch64", "arm64")
    if is_arm and "apple" not in target.triple:
        # LLVM aborts on some of their names, such as a Snapdragon X's oryon-1.
        processor = processor or "generic"
    if features is None:
        features = "+neon" if is_arm else ""
        with suppress(RuntimeError):
            features = features or ("" if processor else llvm.get_host_cpu_features().flatten())
    machine = target.create_target_machine(
        cpu=processor or llvm.get_host_cpu_name(),
        features=features,
        reloc="static" if target.name.startswith("x86") else "default",
        jit=True,
    )
    return machine, features


def address_of(entry: str) -> int:
    return int(_loaded().get_function_address(entry))


def _machine_code() -> bytes:
    if not (shipped_path().exists() or find_spec("numba")):
        raise NoAnswerError(
            "The engine has changed since Code Breaker was installed. Install it again."
        )
    return output_of("machine_code")


@cache
def _loaded() -> Any:
    code = cached_code(_machine_code)
    loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_machine()[0])
    loader.add_object_file(llvm.ObjectFileRef.from_data(code))
    loader.finalize_object()
    return loader
