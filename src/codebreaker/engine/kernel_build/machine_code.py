"""LLVM turns the kernels' portable code into machine code.

Run as a program, this writes the code for this computer to standard output.
"""

import sys
from contextlib import suppress
from typing import Any

from llvmlite import binding as llvm

from codebreaker.engine.kernel_build.optimising import optimised, plain_machine
from codebreaker.engine.kernel_build.vectors import LOOK_UP, look_up_module
from codebreaker.engine.loading import this_machine
from codebreaker.engine.portable import shipped_path


def machine_code(module: Any, machine: Any, features: str) -> bytes:
    lanes = module.get_function(LOOK_UP).global_value_type.get_function_return().element_count
    look_up = llvm.parse_assembly(str(look_up_module(lanes, features.split(","))))
    for each in (module, look_up):
        each.triple, each.data_layout = machine.triple, str(machine.target_data)
    module.link_in(look_up)
    module.get_function(LOOK_UP).linkage = "internal"
    passes = llvm.create_new_module_pass_manager()
    passes.add_always_inliner_pass()
    passes.add_instruction_combine_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    return bytes(machine.emit_object(module))


def _portable_module() -> Any:
    # A wheel comes with it, unless the kernels have been edited. Then Numba is needed.
    with suppress(OSError, RuntimeError):
        return llvm.parse_bitcode(shipped_path().read_bytes())
    return optimised(plain_machine())


if __name__ == "__main__":
    sys.stdout.buffer.write(machine_code(_portable_module(), *this_machine()))
