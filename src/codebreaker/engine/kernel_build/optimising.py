"""Does all of the optimising that suits any 64-bit processor, which is most of the wait.

Run as a program, this writes the optimised code to standard output.
"""

import sys
from typing import Any

from llvmlite import binding as llvm

from codebreaker.engine.portable import output_of


def optimised(machine: Any) -> Any:
    """The result suits every machine whose addresses are as wide as this one's."""
    module = llvm.parse_bitcode(output_of("translating"))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # The loops that matter are written in lanes.
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return module


def plain_machine() -> Any:
    llvm.initialize_native_target()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine()


if __name__ == "__main__":
    sys.stdout.buffer.write(optimised(plain_machine()).as_bitcode())
